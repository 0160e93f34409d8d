package deferral

import "math/rand/v2"

// branch is part of a regression tree. A leaf has nothing below or above.
type branch struct {
	factor       int
	threshold    float64
	below, above *branch
	mean         float64
}

const (
	treeDepth = 12
	leastLeaf = 10
	// Each branch takes the best of so many splits, at factors and values drawn at random.
	splitsTried = 8
)

// grow reorders examples.
func grow(examples []example, depth int, random *rand.Rand) *branch {
	var all mean
	for _, e := range examples {
		all.add(e.target)
	}
	b := &branch{mean: all.value()}
	if depth == 0 || len(examples) < 2*leastLeaf || !b.chooseSplit(examples, all, random) {
		return b
	}
	edge := 0
	for i, e := range examples {
		if e.factors[b.factor] < b.threshold {
			examples[i], examples[edge] = examples[edge], e
			edge++
		}
	}
	b.below, b.above = grow(examples[:edge], depth-1, random), grow(examples[edge:], depth-1, random)
	return b
}

func (b *branch) chooseSplit(examples []example, all mean, random *rand.Rand) (found bool) {
	best := all.sum * all.value()
	for range splitsTried {
		factor := random.IntN(factors)
		threshold := examples[random.IntN(len(examples))].factors[factor]
		var below mean
		for i := range examples {
			in := indicator(examples[i].factors[factor] < threshold)
			below.sum, below.count = below.sum+in*examples[i].target, below.count+in
		}
		above := mean{all.sum - below.sum, all.count - below.count}
		if fit := below.sum*below.value() + above.sum*above.value(); fit > best && min(below.count, above.count) >= leastLeaf {
			best = fit
			b.factor = factor
			b.threshold = threshold
			found = true
		}
	}
	return found
}

func (b *branch) estimate(e example) float64 {
	for b.below != nil {
		if e.factors[b.factor] < b.threshold {
			b = b.below
		} else {
			b = b.above
		}
	}
	return b.mean
}
