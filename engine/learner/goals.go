package learner

import (
	"cmp"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Aims are what a learner is working toward.
type Aims struct {
	Goals []*Goal `cbor:",omitempty"` // soonest first
	Exams []*Exam `cbor:",omitempty"` // oldest first
	// Topics holds the latest word on each school topic: false if it was put away.
	Topics map[string]bool `cbor:",omitempty"`
}

// Goal is a goal as it now stands.
type Goal struct {
	record.Goal
	SetOn record.Day `cbor:"SetOn"` // when its concepts were last chosen
}

// Goal returns the goal with this id, or nil.
func (a *Aims) Goal(id record.ID) *Goal {
	if at := slices.IndexFunc(a.Goals, func(g *Goal) bool { return g.ID == id }); at >= 0 {
		return a.Goals[at]
	}
	return nil
}

// OpenGoals returns the goals that have not been closed, soonest first.
func (a *Aims) OpenGoals() []*Goal {
	return slices.DeleteFunc(slices.Clone(a.Goals), func(g *Goal) bool { return g.Closed })
}

// GoalConcepts returns the concepts of the open goals, those of the soonest
// first. One that was renamed before any work on it is still under its old key.
func (s *State) GoalConcepts() (keys []course.Key) {
	seen := map[course.Key]bool{}
	for _, goal := range s.OpenGoals() {
		for _, key := range goal.Concepts {
			key = s.Present(key)
			if !seen[key] {
				seen[key], keys = true, append(keys, key)
			}
		}
	}
	return keys
}

func (s *State) decideAims(e *record.Entry) {
	switch {
	case e.Goal != nil:
		s.SetGoal(e.Goal, e.Day)
	case e.Topic != nil:
		s.list(e.Topic)
	}
}

// SetGoal changes a as logging a goal on some day does, and returns it.
func (a *Aims) SetGoal(set *record.Goal, day record.Day) *Goal {
	goal := a.Goal(set.ID)
	if goal == nil {
		goal = &Goal{}
		a.Goals = append(a.Goals, goal)
	}
	if !slices.Equal(goal.Concepts, set.Concepts) {
		goal.SetOn = day
	}
	goal.Goal = *set
	slices.SortFunc(a.Goals, func(g, h *Goal) int { return cmp.Or(cmp.Compare(g.By, h.By), g.ID.Compare(h.ID)) })
	return goal
}

func (s *State) followAims(e Event, _ Step) {
	switch {
	case e.Exam != nil:
		s.sitExam(e)
	case e.Trial != nil:
		if x := s.Exam(e.Trial.Source); x != nil {
			x.answer(e)
		}
	}
}
