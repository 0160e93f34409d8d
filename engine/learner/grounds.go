package learner

import (
	"foothold/engine/content/course"
	"foothold/engine/mastery/evidence"
	"foothold/engine/record"
)

// reconsider voids a decision that the answers before it no longer bear out.
func (s *State) reconsider(e *Event) {
	grounds := e.Grounds()
	if grounds == nil || !e.Stands() {
		return
	}
	if key, _ := e.Concept(); !s.bearsOut(grounds, key) {
		e.void = record.LostGrounds
	}
}

func (s *State) bearsOut(g *record.Grounds, logged course.Key) bool {
	var answers evidence.Count
	switch standing := s.Concepts[s.Present(logged)]; {
	case g.Mastered:
		return s.HasMastered(logged)
	case s.Exam(g.Exam) != nil:
		answers = s.examAnswers(s.Exam(g.Exam), s.Present(logged))
	case standing != nil && standing.Therapy().Phase == g.Phase:
		answers = standing.Therapy().Checked()
	default:
		return false
	}
	return answers.Right >= g.Right && answers.Misses() >= g.Misses
}

func (s *State) examAnswers(x *Exam, key course.Key) (answers evidence.Count) {
	for at, answer := range x.Answers {
		asked := course.Key{Course: x.Paper.Course, Concept: x.Paper.Questions[at].Concept}
		if s.Present(asked) != key || answer.Entry.IsZero() {
			continue
		}
		answers.Total++
		if answer.Right {
			answers.Right++
		}
	}
	return answers
}

// Checked counts the probes or reviews of the present phase.
func (t Target) Checked() (answers evidence.Count) {
	for _, check := range t.Checks {
		answers = answers.Plus(evidence.Count{Right: check.Right, Total: check.Trials})
	}
	return answers
}
