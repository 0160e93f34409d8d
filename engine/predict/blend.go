package predict

import (
	"context"
	"slices"
)

// Part is one of the models that make up the one in use.
type Part struct {
	Kind   Kind    `json:"kind"`
	Weight float64 `json:"weight"` // on its logit
}

// blend adds up the logits of its parts, pass by pass.
type blend struct {
	parts      []Part
	predictors []predictor
}

func (b blend) trace(steps []step, from, passes int, each func(int, []float64)) {
	width := 1
	if slices.ContainsFunc(b.parts, func(p Part) bool { return p.Kind.isNetwork() }) {
		width = max(passes, 1)
	}
	sums := make([]float32, (len(steps)-from)*width)
	for i, p := range b.predictors {
		p.trace(steps, from, passes, func(at int, chances []float64) {
			var weighted float32
			for pass := range width {
				if pass < len(chances) { // a part without dropout says the same at every pass
					weighted = float32(b.parts[i].Weight * logit(chances[pass]))
				}
				sums[(at-from)*width+pass] += weighted
			}
		})
	}
	chances := make([]float64, width)
	for at := from; at < len(steps); at++ {
		for pass := range chances {
			chances[pass] = sigmoid(float64(sums[(at-from)*width+pass]))
		}
		each(at, chances)
	}
}

// blendOf weighs entries by regressing the held-out answers on their logits,
// leaning toward a plain average.
func blendOf(ctx context.Context, entries []entry) (entry, error) {
	const precision = 20
	n := len(entries)
	r := &regression{width: n, precisions: slices.Repeat([]float64{precision}, n)}
	blended := entry{guesses: slices.Clone(entries[0].guesses)}
	logits := make([]float32, n)
	for i, g := range blended.guesses {
		var average, outcome float64
		for j, e := range entries {
			logits[j] = float32(logit(e.guesses[i].P))
			average += float64(logits[j]) / float64(n)
		}
		if g.Correct {
			outcome = 1
		}
		r.endRow(logits, average, outcome)
	}
	weights, err := r.solve(ctx)
	if err != nil {
		return entry{}, err
	}
	for j, e := range entries {
		weights[j] += 1 / float32(n)
		blended.parts = append(blended.parts, Part{e.kind(), float64(weights[j])})
	}
	for i := range blended.guesses {
		blended.guesses[i].P = sigmoid(float64(dot(weights, r.dense[i*n:(i+1)*n])))
	}
	return blended, nil
}
