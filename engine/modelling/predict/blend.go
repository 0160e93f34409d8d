package predict

import (
	"context"
	"slices"

	"foothold/engine/base/prob"
	"foothold/engine/base/task"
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

// heldSums is about how many sums of logits are held at once, which bounds the memory.
const heldSums = 4 << 20

func (b blend) trace(ctx context.Context, tracks []track, ask Ask, visit visitor) error {
	if !slices.ContainsFunc(b.parts, func(p Part) bool { return p.Kind.isNetwork() }) {
		ask.Passes = 0
	}
	for first, last := 0, 0; first < len(tracks); first = last {
		for held := 0; held < heldSums && last < len(tracks); last++ {
			held += len(tracks[last].steps) * max(ask.Passes, 1)
		}
		if err := b.traceSome(ctx, tracks[first:last], ask, func(i, at int, probabilities []float64) {
			visit(first+i, at, probabilities)
		}); err != nil {
			return err
		}
	}
	return nil
}

func (b blend) traceSome(ctx context.Context, tracks []track, ask Ask, visit visitor) error {
	width, sums := max(ask.Passes, 1), make([][]float32, len(tracks))
	for i, t := range tracks {
		sums[i] = make([]float32, (len(t.steps)-t.from)*width)
	}
	sumsAt := func(i, at int) []float32 { return sums[i][(at-tracks[i].from)*width:][:width] }
	for part, p := range b.predictors {
		err := p.trace(ctx, tracks, ask, func(i, at int, probabilities []float64) {
			own, weighted := sumsAt(i, at), float32(0)
			for pass := range own {
				if pass < len(probabilities) { // a part without dropout says the same at every pass
					weighted = float32(b.parts[part].Weight * prob.Logit(probabilities[pass]))
				}
				own[pass] += weighted
			}
		})
		if err != nil {
			return err
		}
	}
	return task.Each(ctx, ask.Threads, len(tracks), func(i int) error {
		probabilities := make([]float64, width)
		for at := tracks[i].from; at < len(tracks[i].steps); at++ {
			for pass, sum := range sumsAt(i, at) {
				probabilities[pass] = prob.Sigmoid(float64(sum))
			}
			visit(i, at, probabilities)
		}
		return nil
	})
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
			logits[j] = float32(prob.Logit(e.guesses[i].P))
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
		blended.guesses[i].P = prob.Sigmoid(float64(dot(weights, r.dense[i*n:(i+1)*n])))
	}
	return blended, nil
}
