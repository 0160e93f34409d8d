package misconception

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"foothold/engine/modelling/nn"
)

// target is a row to be fitted, and the loss on it.
type target struct {
	vector  vector
	label   int
	teacher Distribution
	loss    blend
}

// schedule says how to run stochastic gradient descent.
type schedule struct {
	epochs  int
	rate    float32 // at the start; it falls to zero in a straight line
	dropout float32 // the share of a row's features that each step leaves out
}

// forRows gives a small table more and longer steps, since weights need a number of them to grow.
func (s schedule) forRows(rows int) schedule {
	const enoughSteps, mostEpochs, large, mostHaste = 3000, 20, 20_000, 3
	s.epochs = min(max(s.epochs, enoughSteps/max(rows, 1)), mostEpochs)
	s.rate *= float32(min(max(1, math.Pow(large/float64(rows+1), 0.25)), mostHaste))
	return s
}

// fit stops early if ctx is cancelled, which the caller must check before it trusts the network.
func (n *network) fit(ctx context.Context, targets []target, s schedule, random *rand.Rand) {
	state, gradient := make([]float32, n.width()), make([]float32, n.width())
	order := count(len(targets))
	var kept vector
	for step, steps := 0, s.epochs*len(targets); step < steps; step++ {
		if step%len(order) == 0 {
			random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		}
		if step%1024 == 0 && ctx.Err() != nil {
			return
		}
		t := &targets[order[step%len(order)]]
		kept = thin(kept, t.vector, s.dropout, random.Uint64())
		t.loss.gradient(gradient, softmax(n.forward(kept, state), 1), t.teacher, t.label)
		n.backward(state, gradient)
		limit(gradient)
		n.descend(kept, state, gradient, s.rate*float32(steps-step)/float32(steps))
	}
}

// limit shortens a gradient so long that one step could undo the training.
func limit(gradient []float32) {
	const longest = 8
	if square := nn.Dot(gradient, gradient); square > longest*longest {
		for i := range gradient {
			gradient[i] *= longest * longest / square
		}
	}
}

// thin drops a share of v's entries, and scales up the rest to make good.
func thin(into, v vector, share float32, bits uint64) vector {
	into = slices.Grow(into[:0], len(v))[:len(v)]
	threshold := uint64(share * (1 << 16))
	scale := 1 / (1 - share)
	kept := 0
	for _, e := range v {
		bits = bits*6364136223846793005 + 1442695040888963407 // Knuth's generator: a call for each entry would cost more than the entry
		into[kept] = (entry{e.feature, e.value * scale})
		if bits>>48 >= threshold {
			kept++
		}
	}
	return into[:kept]
}
