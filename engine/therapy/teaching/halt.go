package teaching

import (
	"slices"

	"foothold/engine/learner"
	"foothold/engine/record"
)

// HaltAfter is the number of errors in a row after which more of the same would
// only be failure, and a supervisor should look at the plan.
const HaltAfter = 6

// Halts returns the ids of the targets to stop if a turn is not answered rightly.
// The errors may be on one target, which has failed with the most help too, or
// on several, all with the most help.
func (turn *Turn) Halts() (ids []string) {
	r, t := turn.Run, turn.Target
	if !turn.Kind.IsTaught() {
		return nil
	}
	atMost := r.isMostHelp(t, turn.Support.Prompt)
	if failed := append(r.failedWithMostHelp(), t); atMost && len(failed) >= HaltAfter {
		for _, t := range r.where(func(t *Target) bool { return slices.Contains(failed, t) }) {
			ids = append(ids, t.Concept.ID)
		}
		return ids
	}
	if t.Errors.Count+1 >= HaltAfter && (atMost || t.Errors.WithMostHelp) {
		return []string{t.Concept.ID}
	}
	return nil
}

// isMostHelp counts any level as the most while one is pinned, since no more will come.
func (r *Run) isMostHelp(t *Target, prompt string) bool {
	return prompt == r.Settings.Prompts[0] || t.IsPinned()
}

// failedWithMostHelp returns the target of each such error since the program's last right answer or halt.
func (r *Run) failedWithMostHelp() (failed []*Target) {
	for _, a := range slices.Backward(r.attempts) {
		if a.Mark.Outcome == record.Correct || a.Halts {
			break
		}
		if t := r.Target(a.Key); a.Mark.Kind.IsTaught() && r.isMostHelp(t, a.Planned.Prompt) {
			failed = append(failed, t)
		}
	}
	return failed
}

// JustHalted returns the targets that are halted, if the run's latest attempt halted any.
func (r *Run) JustHalted() []*Target {
	if len(r.attempts) == 0 || !r.attempts[len(r.attempts)-1].Halts {
		return nil
	}
	return r.where(func(t *Target) bool { return t.Halted })
}

// join takes what a visit holds of the run's program.
func (r *Run) join(open *learner.OpenSession) {
	r.session = open.Session.ID
	reached := 0
	for i, attempt := range open.Attempts {
		if !attempt.Undone && r.Target(attempt.Key) != nil {
			r.attempts = append(r.attempts, attempt)
			r.letUp, reached = attempt.Halts, i+1
		}
	}
	r.letUp = r.letUp || slices.ContainsFunc(open.Breaks, func(b learner.Break) bool { return b.After >= reached })
}
