package selector

import (
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Ending is what a stretch of practice has shown, and so what the learner may be told.
type Ending string

const (
	Mastered   Ending = "mastered"
	MovedOn    Ending = "moved_on"   // it is still to be confirmed
	HadARun    Ending = "had_a_run"  // that lets the learner move on, though they are stuck
	Remembered Ending = "remembered" // a review of what is mastered
	Passed     Ending = "passed"     // a check, or a review that could not yet confirm
	Repaired   Ending = "repaired"   // the misconception is still to be checked on a later day
	Resolved   Ending = "resolved"
	Missed     Ending = "missed"
)

// Ending returns nothing unless the stage is Done.
func (s Situation) Ending(stage Stage) Ending {
	stretch, errand := s.Session.Stretch, s.Session.Focus.Errand
	mastered := s.Standing.Status == record.Mastered
	switch {
	case stage != Done:
		return ""
	case errand == record.Repair && s.Against != nil && s.Against.Resolved:
		return Resolved
	case errand == record.Repair:
		return Repaired
	case stretch.Mastered && mastered:
		return Mastered
	case errand == "" && s.Standing.Level() == learner.Stuck:
		return HadARun
	case errand == "":
		return MovedOn
	case stretch.Passed == 0:
		return Missed
	case errand == record.Review && mastered:
		return Remembered
	}
	return Passed
}
