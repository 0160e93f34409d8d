package predict

import (
	"math/rand/v2"
	"slices"
)

// cut returns how many of n to train on.
func cut(n int, heldOut float64) int { return min(max(n-int(float64(n)*heldOut+0.5), 1), n-1) }

func shuffled[T any](list []T, seed uint64) []T {
	list = slices.Clone(list)
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

// fold is one way to hold learners out.
type fold struct{ train, heldOut []track }

// foldsOf holds each learner out once, in at most n folds. A lone learner has
// one fold, which holds out their latest answers.
func foldsOf(tracks []track, n int) []fold {
	if len(tracks) == 1 {
		steps := tracks[0].steps
		at := cut(len(steps), 0.3)
		return []fold{{[]track{{steps: steps[:at]}}, []track{{steps, at}}}}
	}
	folds := make([]fold, min(n, len(tracks)))
	for i := range folds {
		from, to := i*len(tracks)/len(folds), (i+1)*len(tracks)/len(folds)
		folds[i] = fold{slices.Concat(tracks[:from], tracks[to:]), tracks[from:to]}
	}
	return folds
}

// firstFolds returns the fewest folds that hold out so many answers, or else all.
func firstFolds(folds []fold, answers int) []fold {
	for i, f := range folds {
		answers -= countSteps(f.heldOut)
		if answers <= 0 {
			return folds[:i+1]
		}
	}
	return folds
}
