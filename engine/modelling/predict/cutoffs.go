package predict

import (
	"slices"

	"foothold/engine/modelling/deferral"
)

const (
	// ampleHeldOut answers make cut-offs steady to about a point of the share.
	ampleHeldOut = 150_000
	// Fewer learners than this leave the strongest bands thin, and the next learner's own predictions are a fairer guide.
	leastCutoffLearners = 50
)

// cutoffsOf fixes the best entry's cut-offs on held-out learners.
//
// One fold can tell models apart, yet be too few learners to give each ability
// its share. A network is too slow to train again, so where the logistic model
// leads, it alone is cross-validated on further folds. Its entropies there are
// carried over to the entry's scale, rank for rank.
func (c *selection) cutoffsOf(best entry, entries []entry) (deferral.Cutoffs, error) {
	lead := best.parts[0].Kind
	folds := c.judged
	entropies := entropiesOf(best.guesses)
	if best.kind() == NoHistory || len(c.tracks) < leastCutoffLearners {
		return deferral.Cutoffs{}, nil
	}
	if lead == Logistic {
		folds = firstFolds(c.folds, ampleHeldOut)
		further, err := c.crossValidate(lead, folds[len(c.judged):])
		if err != nil {
			return deferral.Cutoffs{}, err
		}
		from, to := entropiesOf(entries[slices.Index(c.kinds, lead)].guesses), slices.Clone(entropies)
		slices.Sort(from)
		slices.Sort(to)
		for _, entropy := range entropiesOf(further) {
			rank, _ := slices.BinarySearch(from, entropy)
			entropies = append(entropies, to[min(rank, len(to)-1)])
		}
	}
	return deferral.NewCutoffs(callsOf(folds, entropies)), nil
}

func entropiesOf(guesses []deferral.Guess) []float64 {
	entropies := make([]float64, len(guesses))
	for i, g := range guesses {
		entropies[i] = deferral.Entropy(g.P)
	}
	return entropies
}

// callsOf pairs the entropy of each held-out answer with its learner's past.
func callsOf(folds []fold, entropies []float64) []deferral.Call {
	calls := make([]deferral.Call, 0, len(entropies))
	for _, f := range folds {
		for _, t := range f.heldOut {
			var past deferral.Past
			for at, s := range t.steps {
				if at >= t.from {
					calls = append(calls, past.Call(entropies[len(calls)]))
				}
				past.Add(0, s.Correct)
			}
		}
	}
	return calls
}
