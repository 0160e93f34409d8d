package practice

import "foothold/engine/record"

const (
	// reviewTries is the number of failed reviews that reopens a concept.
	reviewTries = 2
	// repairRun is the run of right answers that resolves a misconception.
	repairRun = 3
)

func (s Situation) isErrandOver() bool {
	stretch := s.Sitting.Stretch
	switch s.Sitting.Focus.Errand {
	case record.Review:
		// A failure that reopens the concept leaves nothing to review.
		return stretch.Passed > 0 || stretch.Asked >= reviewTries || stretch.Asked > 0 && s.Standing.Status != record.Mastered
	case record.Check:
		return stretch.Asked > 0
	case record.Repair:
		return stretch.Passed >= repairRun
	}
	return false
}

// forErrand narrows a repair to the problems that draw its misconception out, if there are any.
func (s Situation) forErrand(all pool) pool {
	against := s.Sitting.Focus.Against
	drawsOut := all.where(func(c *candidate) bool { return c.problem.Lists(against) })
	if against == "" || len(drawsOut) == 0 {
		return all
	}
	return drawsOut
}
