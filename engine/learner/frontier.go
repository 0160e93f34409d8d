package learner

import (
	"foothold/engine/content/course"
)

// Frontier says which concepts a learner is ready for. It remembers its
// answers, so make a new one when the state changes.
type Frontier struct {
	state   *State
	courses course.Set
	passed  map[course.Key]bool
}

// Frontier returns the learner's frontier among courses.
func (s *State) Frontier(courses course.Set) Frontier {
	return Frontier{s, courses, map[course.Key]bool{}}
}

// Holds reports whether the learner has yet to move on from a concept, and nothing stands before it.
func (f Frontier) Holds(c *course.Course, concept *course.Concept) bool {
	return !f.state.MayMoveOn(c.Key(concept.ID)) && f.isOpen(concept)
}

// Passed reports whether a prerequisite lets its dependants through. One that
// cannot be practised does as soon as its own prerequisites do.
func (f Frontier) Passed(key course.Key) bool {
	passed, known := f.passed[key]
	if known {
		return passed
	}
	f.passed[key] = true // courses of different versions could form a cycle
	concept := f.courses.Concept(key)
	passed = concept == nil || f.state.MayMoveOn(key) || !concept.CanBeTaught() && f.isOpen(concept)
	f.passed[key] = passed
	return passed
}

func (f Frontier) isOpen(concept *course.Concept) bool {
	for _, prerequisite := range concept.Prerequisites {
		if !f.Passed(prerequisite) {
			return false
		}
	}
	return true
}
