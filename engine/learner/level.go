package learner

import (
	"foothold/engine/content/program"
	"foothold/engine/record"
)

// StuckAfter is the number of misses in a row at which a learner is stuck.
const StuckAfter = 3

// Level is what can be said of a learner on a concept, in a word. Every badge,
// flag and sentence starts from it, so that no two disagree.
type Level string

const (
	NotStarted Level = "not_started"
	Learning   Level = "learning"
	Stuck      Level = "stuck"      // whether or not the learner has moved on
	ToConfirm  Level = "to_confirm" // they may move on, and have yet to show mastery
	Mastered   Level = "mastered"
)

// Level returns what can be said of the learner.
func (s Standing) Level() Level {
	switch {
	case s.Status == record.Mastered:
		return Mastered
	case s.Trouble() != "":
		return Stuck
	case s.MayMoveOn():
		return ToConfirm
	case s.Status == record.Unstarted:
		return NotStarted
	}
	return Learning
}

// Trouble is the way in which a learner is stuck.
type Trouble string

const (
	OnPlateau Trouble = "plateau" // many sessions have brought no gain
	Slipped   Trouble = "slipped" // mastery has been withdrawn
	Stalled   Trouble = "stalled" // a fair number of answers show no sign of learning
	Missing   Trouble = "missing" // the latest were all missed
)

// Trouble returns the best-founded way in which the learner is stuck, if they are.
// A therapy target is expected to take many sessions, so it is never merely Stalled.
func (s Standing) Trouble() Trouble {
	if s.Status == record.Mastered || s.Therapy().Phase == program.Hold {
		return ""
	}
	switch _, flat := s.Evidence.Plateau(); {
	case flat:
		return OnPlateau
	case s.Withdrawn && s.Evidence.IsAgainst():
		return Slipped
	case s.Target == nil && s.Evidence.IsStalled():
		return Stalled
	case s.Misses >= StuckAfter:
		return Missing
	}
	return ""
}
