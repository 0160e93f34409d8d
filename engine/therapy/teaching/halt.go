package teaching

import (
	"slices"

	"foothold/engine/content/program"
	"foothold/engine/record"
)

// HaltAfter is the number of errors in a row after which more of the same would
// only be failure, and a supervisor should look at the plan.
const HaltAfter = 6

// Halting stops the teaching of targets that keep failing with the most help.
type Halting struct {
	settings *program.Settings
	targets  Targets
	visit    *visit
}

// Halts returns the ids of the targets to stop if a turn is not answered rightly.
// The errors may be on one target, which has failed with the most help too, or
// on several, all with the most help.
func (turn *Turn) Halts() (ids []string) {
	h, t := turn.Run.Halting, turn.Target
	if !turn.Kind.IsTaught() {
		return nil
	}
	atMost := h.isMostHelp(t, turn.Support.Prompt)
	if failed := append(h.failedWithMostHelp(), t); atMost && len(failed) >= HaltAfter {
		for _, t := range h.targets.where(func(t *Target) bool { return slices.Contains(failed, t) }) {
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
func (h Halting) isMostHelp(t *Target, prompt string) bool {
	return prompt == h.settings.Prompts[0] || t.IsPinned()
}

// failedWithMostHelp returns the target of each such error since the program's last right answer or halt.
func (h Halting) failedWithMostHelp() (failed []*Target) {
	for _, a := range slices.Backward(h.visit.attempts) {
		if a.Mark.Outcome == record.Correct || a.Halts {
			break
		}
		if t := h.targets.find(a.Key); a.Mark.Kind.IsTaught() && h.isMostHelp(t, a.Planned.Prompt) {
			failed = append(failed, t)
		}
	}
	return failed
}

// JustHalted returns the targets that are halted, if the run's latest attempt halted any.
func (h Halting) JustHalted() []*Target {
	if len(h.visit.attempts) == 0 || !h.visit.attempts[len(h.visit.attempts)-1].Halts {
		return nil
	}
	return h.targets.where(func(t *Target) bool { return t.Halted })
}
