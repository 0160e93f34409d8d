package practice

import (
	"foothold/engine/answer"
	"foothold/engine/learner"
	"foothold/engine/record"
)

func (s Situation) isErrandOver() bool {
	stretch := s.Sitting.Stretch
	switch s.Sitting.Focus.Errand {
	case record.Review:
		// A failure that reopens the concept leaves nothing to review.
		return stretch.Passed > 0 || stretch.Asked >= learner.ReopenAfterLapses || stretch.Asked > 0 && s.Standing.Status != record.Mastered
	case record.Check:
		return stretch.Asked > 0
	case record.Repair:
		if s.Against != nil {
			return !s.Against.IsActive()
		}
		return stretch.Passed >= learner.RunToResolve
	}
	return false
}

// forErrand returns the fresh problems that serve it best. Much hangs on the one
// answer to a review or a check, so those ask what is hardest to guess.
func (s Situation) forErrand(all pool) pool {
	if s.Sitting.Focus.Errand != record.Repair {
		return all.fresh().least(0, func(c *candidate) float64 { return s.Concept.Rule.Luck(answer.FormOf(c.problem)) })
	}
	if drawsOut := all.where(func(c *candidate) bool { return c.problem.Lists(s.Sitting.Focus.Against) }); len(drawsOut) > 0 {
		return drawsOut.fresh()
	}
	return all.fresh()
}
