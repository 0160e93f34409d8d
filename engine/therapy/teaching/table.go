package teaching

import (
	"cmp"
	"slices"

	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// AtTable reports whether the instructor scores a target's trials. A matching
// target comes to the table for generalisation, which the same pictures on the
// same screen cannot show.
func (r *Run) AtTable(t *Target) bool {
	return r.Program.Procedure != program.Matching || t.Phase == program.Generalisation
}

// NextAtTable returns the next trial for the instructor to score, or nil once
// every target has had its trials. A target that the instructor has chosen comes
// first, then a correction, then the rest of a chain; otherwise targets take turns.
func NextAtTable(runs []*Run, open *learner.OpenSession) *Turn {
	latest, _ := open.Latest()
	var inHand *Run
	var chosen, correction *Turn
	for _, r := range runs {
		if t := r.Target(open.Focus.Key); t != nil && r.AtTable(t) {
			chosen = r.turn(t, r.kindFor(t))
		}
		if r.Target(latest.Key) != nil && r.Program.Procedure != program.Matching {
			inHand, correction = r, r.correction()
		}
	}
	switch {
	case chosen != nil && (correction == nil || !open.Focus.CarryOn || chosen.Target != correction.Target):
		return chosen
	case correction != nil:
		return correction
	case inHand != nil && inHand.stepAfter(latest) != nil:
		step := inHand.stepAfter(latest)
		return inHand.turn(step, inHand.kindFor(step))
	}
	return interleave(runs, inHand, latest)
}

// IsInPlay is false for the steps of a chain that the instructor still does.
func (r *Run) IsInPlay(t *Target) bool {
	return r.Program.Procedure != program.Chain || slices.Contains(r.Steps(), t)
}

// kindFor returns the kind of trial that a target's phase calls for.
func (r *Run) kindFor(t *Target) record.Kind {
	switch t.Phase {
	case program.Baseline, program.Generalisation, program.Waiting, program.Hold:
		return record.Probe
	case program.Maintenance, program.Maintained, program.Known:
		return record.Maintenance
	case program.Teaching:
	}
	return record.Teaching
}

// interleave picks the target that is furthest behind, and never the same one
// twice running while there is another.
func interleave(runs []*Run, inHand *Run, latest learner.Attempt) *Turn {
	type choice struct {
		run                *Run
		target             *Target
		share              float64
		again, sameProgram int
	}
	var choices []choice
	for _, r := range runs {
		for _, t := range r.starts() {
			if w := r.pending(t); w.Left > 0 {
				choices = append(choices, choice{r, t, float64(w.Done) / float64(w.Done+w.Left), one(t.Key == latest.Key), one(r == inHand)})
			}
		}
	}
	if len(choices) == 0 {
		return nil
	}
	best := slices.MinFunc(choices, func(a, b choice) int {
		return cmp.Or(cmp.Compare(a.again, b.again), cmp.Compare(a.share, b.share), cmp.Compare(a.sameProgram, b.sameProgram))
	})
	return best.run.turn(best.target, best.run.kindFor(best.target))
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// starts returns the targets with which a trial at the table can begin.
func (r *Run) starts() []*Target {
	if r.Program.Procedure != program.Chain {
		return r.where(r.AtTable)
	}
	steps := slices.DeleteFunc(r.Steps(), isHalted)
	return steps[:min(len(steps), 1)]
}

// pending is Work, except that a chain is begun for whichever step has most left.
func (r *Run) pending(start *Target) Work {
	most := r.Work(start)
	if r.Program.Procedure == program.Chain {
		for _, step := range r.Steps() {
			if w := r.Work(step); w.Left > most.Left {
				most = w
			}
		}
	}
	return most
}

// Steps returns the steps of a chain that the learner does; the instructor does
// the others. Forward and backward chains go as far as the one step in teaching.
func (r *Run) Steps() []*Target {
	steps := r.where(func(t *Target) bool { return t.Phase != program.Waiting && t.Phase != program.Hold })
	if r.Settings.Chaining == program.TotalTask || len(r.inPhase(program.Baseline)) > 0 {
		return steps
	}
	teaching := r.inPhase(program.Teaching)
	switch {
	case len(teaching) == 0:
		return steps
	case r.Settings.Chaining == program.Backward:
		return steps[slices.Index(steps, teaching[len(teaching)-1]):]
	}
	return steps[:slices.Index(steps, teaching[0])+1]
}

func (r *Run) stepAfter(attempt learner.Attempt) *Target {
	if r.Program.Procedure != program.Chain {
		return nil
	}
	steps := r.Steps()
	i := slices.IndexFunc(steps, func(t *Target) bool { return t.Key == attempt.Key })
	if later := slices.DeleteFunc(steps[i+1:], isHalted); i >= 0 && len(later) > 0 {
		return later[0]
	}
	return nil
}

func isHalted(t *Target) bool { return t.Halted }
