package plan

import (
	"cmp"
	"slices"

	"foothold/engine/learner"
)

// preparedKeeps is the number of days for which the instructor's choices for a lesson still hold.
const preparedKeeps = 7

// Next returns the plan for the next lesson. With no minutes given it is as long
// as the instructor chose, or else usual. It is the one that they edited, if they did.
func (s Situation) Next(minutes, usual int) Plan {
	prepared := s.State.Prepared
	switch {
	case prepared == nil || s.Day.Since(prepared.Day) > preparedKeeps:
		minutes = cmp.Or(minutes, usual)
	case prepared.Edited && (minutes == 0 || minutes == prepared.Minutes):
		return s.edited(prepared)
	default:
		minutes = cmp.Or(minutes, prepared.Minutes)
	}
	return s.Unstretched(s.Plan(minutes))
}

// edited leaves out the steps that events have overtaken, and gives the rest today's reasons.
func (s Situation) edited(prepared *learner.Preparation) Plan {
	steps := slices.DeleteFunc(slices.Clone(prepared.Steps), func(step Step) bool {
		return s.isMoot(step, func(t *topic) bool { return t.Judged > prepared.Recorded })
	})
	for i, step := range steps {
		steps[i].Why = s.why(step)
	}
	left := budget(max(prepared.Minutes-Minutes(steps), 0))
	return Plan{Minutes: prepared.Minutes, Steps: steps, Visit: left.fit(s.visit(), prepared.Minutes), Edited: true}
}
