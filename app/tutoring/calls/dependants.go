package calls

import (
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/learner"
)

// dependants leads from a concept to those that have it as a prerequisite.
type dependants map[course.Key][]course.Key

func dependantsIn(known course.Set) dependants {
	all := dependants{}
	for _, c := range known.All() {
		for _, concept := range c.Concepts {
			for _, prerequisite := range concept.Prerequisites {
				all[prerequisite] = append(all[prerequisite], c.Key(concept.ID))
			}
		}
	}
	return all
}

// waiting counts the concepts of the learner's courses that key holds up.
func (all dependants) waiting(key course.Key, state *learner.State) int {
	held := map[course.Key]bool{}
	var visit func(course.Key)
	visit = func(key course.Key) {
		for _, next := range all[key] {
			if !held[next] && !state.MayMoveOn(next) && slices.Contains(state.Courses, next.Course) {
				held[next] = true
				visit(next)
			}
		}
	}
	visit(key)
	return len(held)
}
