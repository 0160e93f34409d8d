package selector

import (
	"foothold/engine/content/answer"
	"foothold/engine/learner"
	"foothold/engine/record"
)

func (s Situation) isErrandOver(all pool) bool {
	stretch := s.Session.Stretch
	switch s.Session.Focus.Errand {
	case record.Review:
		return stretch.Asked > 0 && (s.isReviewOver() || len(all) > 0 && len(all.fresh()) == 0)
	case record.Check:
		return stretch.Asked > 0
	case record.Repair:
		if s.Against != nil {
			return !s.Against.NeedsWorkOn(s.Today)
		}
		return stretch.Passed >= learner.RunToResolve
	}
	return false
}

// isReviewOver follows a review's first answer. A pass is enough for what is
// mastered. What is not goes on to the evidence that is missing, while that is in reach.
func (s Situation) isReviewOver() bool {
	stretch := s.Session.Stretch
	if !s.Standing.MayMoveOn() || stretch.Missed >= learner.ReopenAfterLapses {
		return true
	}
	return stretch.Passed > 0 && !CanConfirm(s.Standing, s.Concept, s.Today, stretch.Asked)
}

// endsOnRepeat reports whether a review stops at a question whose answer has just been
// shown. That is no evidence, so a template with few values would never bring it to an end.
func (s Situation) endsOnRepeat(pick *candidate) bool {
	focus := s.Session.Focus
	return focus.Errand == record.Review && !focus.Guided && s.Session.Stretch.Asked > 0 && pick.retracted == nil
}

// forErrand returns the fresh problems that serve it best. Much hangs on the one
// answer to a review or a check, so those ask what is hardest to guess, and of
// that what the learner has never met: new numbers in an old template show less.
func (s Situation) forErrand(all pool) pool {
	if s.Session.Focus.Errand != record.Repair {
		hardest := all.fresh().least(0, func(c *candidate) float64 { return s.Concept.Rule.Luck(answer.FormOf(c.problem)) })
		if unmet := hardest.where(func(c *candidate) bool { return c.shown == 0 }); len(unmet) > 0 {
			return unmet
		}
		return hardest.least(0, func(c *candidate) float64 { return float64(c.attempts) })
	}
	if drawsOut := all.where(func(c *candidate) bool { return c.problem.Lists(s.Session.Focus.Against) }); len(drawsOut) > 0 {
		return drawsOut.fresh()
	}
	return all.fresh()
}
