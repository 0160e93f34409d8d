package plan

import (
	"fmt"

	"foothold/engine/learner/explain"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

const trialsInAMinute = 2

// visit returns a step for each therapy target that its program wants worked
// on: the checks that are due, and then the rest.
func (s Situation) visit() []Step {
	var checks, rest []Step
	for _, r := range teaching.Runs(s.Courses, s.State, s.Day) {
		for _, t := range r.Targets {
			work := r.Workload.Of(t)
			if work.Left == 0 {
				continue
			}
			step := Step{Key: t.Key, Kind: record.InVisit, Minutes: (work.Left + trialsInAMinute - 1) / trialsInAMinute}
			if due, isCheck := r.Checks.Due(t); isCheck {
				step.Why = fmt.Sprintf("%s: its %s check is %s, by the program's schedule.", r.Program.Name, t.Phase, explain.Due(due, s.Day))
				checks = append(checks, step)
			} else {
				step.Why = fmt.Sprintf("%s: in %s. %s", r.Program.Name, t.Phase, r.State(t))
				rest = append(rest, step)
			}
		}
	}
	return append(checks, rest...)
}
