package progress

import (
	"cmp"
	"slices"

	"foothold/engine/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Next returns up to limit concepts to practise from the frontier, best first: those with a
// problem left for today, those in hand, those of the course last worked on,
// and then in the author's order.
func (v View) Next(today record.Day, limit int) []Concept {
	type choice struct {
		course                *course.Course
		concept               *course.Concept
		unusable              bool
		lastDay, courseActive record.Day
	}
	var choices []choice
	for _, c := range v.courses() {
		first, active := len(choices), record.Day(0)
		for _, concept := range c.Concepts {
			standing := v.State.Standing(c, concept)
			if active = max(active, standing.LastDay); concept.Program == nil && v.frontier.Holds(c, concept) {
				choices = append(choices, choice{c, concept, !hasFresh(concept, standing.Shown, today), inHandSince(standing), 0})
			}
		}
		for i := first; i < len(choices); i++ {
			choices[i].courseActive = active
		}
	}
	slices.SortStableFunc(choices, func(a, b choice) int {
		return cmp.Or(falseFirst(a.unusable, b.unusable), cmp.Compare(b.lastDay, a.lastDay), cmp.Compare(b.courseActive, a.courseActive))
	})

	next := []Concept{}
	for _, c := range choices[:min(limit, len(choices))] {
		next = append(next, v.Concept(c.course, c.concept))
	}
	return next
}

// Open returns the concept of the session that can be resumed, or nil.
func (v View) Open() *Concept {
	if !v.State.Sitting.IsPractice() {
		return nil
	}
	key := v.State.Sitting.Focus.Key
	return cmp.Or(v.Find(key), &Concept{Course: key.Course, ID: key.Concept, Name: key.Concept})
}

// inHandSince leaves out a concept that has only been asked about, as in a placement.
func inHandSince(standing learner.Standing) record.Day {
	if standing.Status == record.Unstarted || standing.Placed && standing.Evidence == 0 {
		return 0
	}
	return standing.LastDay
}

func hasFresh(concept *course.Concept, shown map[string]record.Day, today record.Day) bool {
	for problem := range concept.Problems() {
		if shown[problem.ID] != today {
			return true
		}
	}
	return false
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}
