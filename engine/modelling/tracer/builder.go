package tracer

import (
	"math"
	"math/rand/v2"

	"foothold/engine/modelling/nn"
)

// A builder makes a network's weights, always in the same order.
type builder struct {
	Shape
	Vocabulary
	random *rand.Rand // for a fresh network; nil for a stored one
	stored []float32
	needed int // weights so far
	params []*nn.Param
}

// A regimen is how training treats one sort of weight: see nn.Param.
type regimen struct{ pace, decay float32 }

var (
	free        = regimen{1, 0}
	layerMatrix = regimen{1, 0.05}
	skillVector = regimen{1, 0.02}
	itemVector  = regimen{1, 2}
	easeNumber  = regimen{2, 0.05} // met too rarely for the common pace
	// An item's place on its skill's direction reaches every layer. At any
	// quicker pace, AKT uses it to learn rare items' answers by heart.
	raschNumber = regimen{0.05, 30}
)

// param takes the next stored weights, if there are enough, or else fresh ones
// that are normal about zero.
func (b *builder) param(rows, cols int, spread float64, r regimen) *nn.Param {
	var values []float32
	count := rows * cols
	b.needed += count
	if b.random != nil {
		values = make([]float32, count)
		for i := 0; i < count && spread > 0; i++ {
			values[i] = float32(spread * b.random.NormFloat64())
		}
	} else if b.needed <= len(b.stored) {
		values = b.stored[b.needed-count : b.needed]
	}
	p := nn.NewParam(rows, cols, values)
	p.Pace, p.Decay = r.pace, r.decay
	b.params = append(b.params, p)
	return p
}

// preset is param for weights that begin at chosen values.
func (b *builder) preset(rows, cols int, at func(row, col int) float64) *nn.Param {
	p := b.param(rows, cols, 0, free)
	if b.random != nil {
		for i := range p.Data {
			p.Data[i] = float32(at(i/cols, i%cols))
		}
	}
	return p
}

func (b *builder) matrix(in, out int) *nn.Param {
	return b.param(in, out, 1/math.Sqrt(float64(2*in)), layerMatrix)
}

func (b *builder) zeros(cols int) *nn.Param { return b.param(1, cols, 0, free) }

func (b *builder) linear(in, out int) nn.Linear {
	return nn.Linear{Weights: b.matrix(in, out), Bias: b.zeros(out)}
}

func (b *builder) norm() nn.Norm { return nn.Norm{Gain: b.zeros(b.Width), Bias: b.zeros(b.Width)} }
