package teaching

import (
	"cmp"
	"slices"

	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// NextAtTable returns the next trial for the instructor to score, or nil once
// every target has had its trials. A target that the instructor has chosen comes
// first, then a correction, then the rest of a chain; otherwise targets take turns.
func NextAtTable(runs []*Run, open *learner.OpenSession) *Turn {
	latest, _ := open.Latest()
	var inHand *Run
	var chosen, correction *Turn
	for _, r := range runs {
		if t := r.Target(open.Focus.Key); t != nil && r.Table.Has(t) {
			chosen = r.turn(t, kindFor(t))
		}
		if r.Target(latest.Key) != nil && r.Program.Procedure != program.Matching {
			inHand, correction = r, r.correctionTurn()
		}
	}
	switch {
	case chosen != nil && (correction == nil || !open.Focus.CarryOn || chosen.Target != correction.Target):
		return chosen
	case correction != nil:
		return correction
	case inHand != nil && inHand.Table.stepAfter(latest) != nil:
		step := inHand.Table.stepAfter(latest)
		return inHand.turn(step, kindFor(step))
	}
	return interleave(runs, inHand, latest)
}

// kindFor returns the kind of trial that a target's phase calls for.
func kindFor(t *Target) record.Kind {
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
		for _, t := range r.Table.starts() {
			if w := r.Table.pending(t); w.Left > 0 {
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
	return best.run.turn(best.target, kindFor(best.target))
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
