package deferral

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// Point is the score of the calls that are kept, when Coverage is the share kept.
type Point struct {
	Coverage float64  `json:"coverage"`
	Accuracy Interval `json:"accuracy"`
	AUC      Interval `json:"auc"`
	F1       Interval `json:"f1"`
}

// Interval is a figure with its 95% bootstrap interval over learners.
type Interval struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

const bootstraps = 200

// resampleLearners returns how often each resample draws each learner. The
// first is the learners as they are.
func resampleLearners(guesses []Guess, random *rand.Rand) [][]float64 {
	var present []int32
	for _, g := range guesses {
		present = append(present, g.Learner)
	}
	slices.Sort(present)
	present = slices.Compact(present)
	resamples := [][]float64{slices.Repeat([]float64{1}, int(slices.Max(present))+1)}
	for range bootstraps {
		weights := make([]float64, len(resamples[0]))
		for range present {
			weights[present[random.IntN(len(present))]]++
		}
		resamples = append(resamples, weights)
	}
	return resamples
}

func curve(guesses []Guess, surestFirst []int, resamples [][]float64) (points []Point) {
	for _, coverage := range []float64{0.5, 0.6, 0.7, 0.8, 0.9, 1} {
		kept := make([]Guess, portion(len(guesses), coverage))
		for i := range kept {
			kept[i] = guesses[surestFirst[i]]
		}
		slices.SortFunc(kept, byProbability)
		var accuracy, auc, f1 []float64
		for _, weights := range resamples {
			score := weighted(kept, weights)
			accuracy = append(accuracy, score.Accuracy)
			auc = append(auc, score.AUC)
			f1 = append(f1, score.F1)
		}
		points = append(points, Point{coverage, intervalOf(accuracy), intervalOf(auc), intervalOf(f1)})
	}
	return points
}

func intervalOf(figures []float64) Interval {
	resampled := figures[1:]
	slices.Sort(resampled)
	return Interval{figures[0], stat.Quantile(0.025, stat.Empirical, resampled, nil), stat.Quantile(0.975, stat.Empirical, resampled, nil)}
}
