// Package forecast says when a learner may reach a goal, by simulating further
// lessons like the ones that they have had.
package forecast

import (
	"foothold/engine/course"
	"foothold/engine/explain"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Path is what lies between a learner and a goal.
type Path struct {
	Left   int          // of the goal's own concepts, those not mastered
	Before []course.Key // what they build on that is not, each after its prerequisites
	// Work counts both, less the part that is done of those in hand.
	Work float64

	serves  map[course.Key]bool // the goal, and all that it builds on
	courses map[string]bool     // of those
}

// PathTo follows a goal's concepts, which must be among courses, back to what is
// mastered. Like the frontier, it passes through a prerequisite that cannot be taught.
func PathTo(goal []course.Key, state *learner.State, courses course.Set) Path {
	p := Path{serves: map[course.Key]bool{}, courses: map[string]bool{}}
	for _, key := range ancestry(goal, courses, func(course.Key) bool { return false }) {
		p.serves[key], p.courses[key.Course] = true, true
	}
	own := map[course.Key]bool{}
	for _, key := range goal {
		own[key] = true
	}
	for _, key := range ancestry(goal, courses, state.HasMastered) {
		concept := courses.Concept(key)
		switch {
		case own[key]:
			p.Left++
		case concept.CanBeTaught():
			p.Before = append(p.Before, key)
		default:
			continue
		}
		p.Work += 1 - partDone(concept, state.Standing(courses.Course(key.Course), concept))
	}
	return p
}

// ancestry lists concepts, each after its prerequisites, going no further back than any at which it stops.
func ancestry(keys []course.Key, courses course.Set, stops func(course.Key) bool) (list []course.Key) {
	seen := map[course.Key]bool{}
	var visit func([]course.Key)
	visit = func(keys []course.Key) {
		for _, key := range keys {
			if concept := courses.Concept(key); concept != nil && !seen[key] && !stops(key) {
				seen[key] = true
				visit(concept.Prerequisites)
				list = append(list, key)
			}
		}
	}
	visit(keys)
	return list
}

// partDone is the share of a concept's run of right answers that the learner has behind them.
func partDone(concept *course.Concept, standing learner.Standing) float64 {
	if standing.Status == record.Mastered {
		return 1
	}
	left, _ := explain.StillNeeded(standing, concept)
	if left == 0 || concept.Program != nil { // no run brings mastery
		return 0
	}
	return float64(standing.Run) / float64(standing.Run+left)
}
