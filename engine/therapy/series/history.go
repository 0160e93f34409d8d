package series

import (
	"slices"

	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// History is one target's sessions, phase by phase. The zero value is empty.
type History struct {
	stages []stage
	worked map[record.ID]bool // the sessions in which it had trials
}

type stage struct {
	phase    program.Phase
	sessions Tallies // a missing one has no counts
}

// Add takes the target's next step.
func (h *History) Add(step learner.Step) {
	if step.Undone {
		return
	}
	if h.stages == nil {
		h.stages, h.worked = []stage{{phase: program.Waiting}}, map[record.ID]bool{}
	}
	if was := h.stages[len(h.stages)-1].phase; PhaseAfter(was, step) != was {
		h.stages = append(h.stages, stage{phase: PhaseAfter(was, step)})
	}
	h.stages[len(h.stages)-1].sessions.Add(step)
	if isCounted(step) {
		h.worked[step.Entry.Session.ID] = true
	}
}

// PhaseAfter returns the phase that a step leaves its target in. Unlike the fold, it
// also follows a concept that is in no program.
func PhaseAfter(was program.Phase, step learner.Step) program.Phase {
	switch e := step.Entry; {
	case e.Phase != nil && (!e.Phase.Opens || was == program.Waiting):
		return e.Phase.Phase
	case e.Override != nil && was.IsMastered() && step.Status != record.Mastered:
		return program.Teaching
	case e.IsObservation():
		return e.AsTally().Kind.Announces(was)
	}
	return was
}

// Pass takes the next step of another target in the same program. A session of
// theirs that leaves this target out is a missing one.
func (h *History) Pass(step learner.Step) {
	if len(h.worked) > 0 && isCounted(step) {
		h.stages[len(h.stages)-1].sessions.open(step.Entry)
	}
}

// shown returns the stages from the first with trials on, without the missing
// sessions after the last trial, or those that are not missing in another phase.
func (h *History) shown() []stage {
	stages, trailing := slices.Clone(h.stages), true
	for i := range slices.Backward(stages) {
		var kept Tallies
		for _, s := range slices.Backward(stages[i].sessions) {
			trailing = trailing && s.isMissing()
			if !s.isMissing() || !trailing && !h.worked[s.Session] {
				kept = append(kept, s)
			}
		}
		slices.Reverse(kept)
		stages[i].sessions = kept
	}
	for len(stages) > 0 && len(stages[0].sessions) == 0 {
		stages = stages[1:]
	}
	return stages
}
