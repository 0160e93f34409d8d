package misconception

import (
	"math"
	"math/rand/v2"
	"slices"

	"foothold/engine/modelling/nn"
)

// network is a linear model with a hidden layer beside it. The linear part
// learns from a handful of examples, and the hidden layer learns what cues mean together.
//
// Each feature has a row of Labels+Hidden weights, so a pass is one sum of rows.
type network struct {
	Labels, Hidden int
	Rows           []float32
	Bias           []float32 // one row
	Output         []float32 // Labels weights for each hidden unit
}

// widthOf adds hidden units up to a multiple of eight, on which the kernels are fastest.
func widthOf(labels, hidden int) int { return (labels + hidden + 7) / 8 * 8 }

func newNetwork(features, labels, hidden int, random *rand.Rand) *network {
	hidden = widthOf(labels, hidden) - labels
	n := &network{Labels: labels, Hidden: hidden}
	n.Rows = make([]float32, features*n.width())
	n.Bias = make([]float32, n.width())
	n.Output = make([]float32, hidden*labels)
	for unit := range hidden {
		n.Bias[labels+unit] = 0.05 // so that every unit starts awake
	}
	for i := range n.Output {
		n.Output[i] = float32(random.NormFloat64() * 2 / math.Sqrt(float64(hidden)))
	}
	return n
}

func (n *network) width() int { return n.Labels + n.Hidden }

func (n *network) row(feature int32) []float32 { return n.Rows[int(feature)*n.width():][:n.width()] }

func (n *network) output(unit int) []float32 { return n.Output[unit*n.Labels:][:n.Labels] }

func (n *network) clone() *network {
	return &network{n.Labels, n.Hidden, slices.Clone(n.Rows), slices.Clone(n.Bias), slices.Clone(n.Output)}
}

// forward fills state with the logits, and after them the hidden units' inputs.
func (n *network) forward(v vector, state []float32) (logits []float32) {
	copy(state, n.Bias)
	for _, e := range v {
		nn.AddScaled(state, n.row(e.feature), e.value)
	}
	logits = state[:n.Labels]
	for unit, input := range state[n.Labels:] {
		if input > 0 {
			nn.AddScaled(logits, n.output(unit), input)
		}
	}
	return logits
}

// backward extends a gradient on the logits to the hidden units' inputs.
func (n *network) backward(state, gradient []float32) {
	for unit, input := range state[n.Labels:] {
		gradient[n.Labels+unit] = 0
		if input > 0 {
			gradient[n.Labels+unit] = nn.Dot(gradient[:n.Labels], n.output(unit))
		}
	}
}

// descend takes one step down a gradient that backward has extended.
func (n *network) descend(v vector, state, gradient []float32, rate float32) {
	// These weights take part in every row, and would swing at the full rate.
	shared := rate / 10
	for _, e := range v {
		nn.AddScaled(n.row(e.feature), gradient, -rate*e.value)
	}
	nn.AddScaled(n.Bias, gradient, -shared)
	for unit, input := range state[n.Labels:] {
		if input > 0 {
			nn.AddScaled(n.output(unit), gradient[:n.Labels], -shared*input)
		}
	}
}

func (n *network) logits(v vector) []float32 { return n.forward(v, make([]float32, n.width())) }

func (n *network) predict(v vector) Distribution { return softmax(n.logits(v), 1) }
