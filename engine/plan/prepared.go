package plan

import "slices"

// preparedKeeps is the number of days for which an edited plan is still the plan.
const preparedKeeps = 7

// Prepared returns the plan that the instructor has edited, if there is a recent
// one. Steps that events have since overtaken are left out.
func (s Situation) Prepared() (Plan, bool) {
	prepared := s.State.Prepared
	if prepared == nil || s.Day.Since(prepared.Day) > preparedKeeps {
		return Plan{}, false
	}
	steps := slices.DeleteFunc(slices.Clone(prepared.Steps), func(step Step) bool {
		return s.isMoot(step, func(t *topic) bool { return t.Judged > prepared.Recorded })
	})
	left := budget(max(prepared.Minutes-Minutes(steps), 0))
	return Plan{Minutes: prepared.Minutes, Steps: steps, Visit: left.fit(s.visit(), prepared.Minutes), Edited: true}, true
}
