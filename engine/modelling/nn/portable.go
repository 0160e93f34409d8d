package nn

import (
	"math"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/gonum"
)

// These are the kernels for any processor, and the measure of the fast ones.

// expLimit bounds the argument of exp. Past it a gate is shut or a weight is
// nothing, and smaller results would breed denormal numbers, which are slow.
const expLimit = 30

func multiplyPortable(c Matrix, a factor, b Matrix) {
	if c.Rows == 0 || b.Rows == 0 {
		return
	}
	side := blas.NoTrans
	if a.transposed {
		side = blas.Trans
	}
	gonum.Implementation{}.Sgemm(side, blas.NoTrans, c.Rows, c.Cols, b.Rows, 1, a.Data, a.stride, b.Data, b.stride, 1, c.Data, c.stride)
}

// addScaledPortable adds scale·x to sum.
func addScaledPortable(sum, x []float32, scale float32) {
	x = x[:len(sum)]
	for i := range sum {
		sum[i] += scale * x[i]
	}
}

// addTimesPortable adds x·y to sum, element by element.
func addTimesPortable(sum, x, y []float32) {
	x, y = x[:len(sum)], y[:len(sum)]
	for i := range sum {
		sum[i] += x[i] * y[i]
	}
}

// addWherePortable adds x to sum wherever gate is positive.
func addWherePortable(sum, x, gate []float32) {
	x, gate = x[:len(sum)], gate[:len(sum)]
	for i := range sum {
		if gate[i] > 0 {
			sum[i] += x[i]
		}
	}
}

func dotPortable(x, y []float32) (sum float32) {
	y = y[:len(x)]
	for i := range x {
		sum += x[i] * y[i]
	}
	return sum
}

// exp32 is within a few units of the last place, and several times as quick as
// math.Exp. It splits x into k·ln 2 + r, and sums the series for the small r.
func exp32(x float32) float32 {
	const rounder = 3 << 22 // adding it leaves the nearest integer in the low bits
	if x > expLimit {
		x = expLimit
	} else if x < -expLimit {
		x = -expLimit
	}
	rounded := x*math.Log2E + rounder
	r := x - (rounded-rounder)*math.Ln2
	series := 1 + r*(1+r*(1./2+r*(1./6+r*(1./24+r*(1./120+r*(1./720))))))
	return math.Float32frombits(math.Float32bits(series) + math.Float32bits(rounded)<<23)
}

func expPortable(x []float32) {
	for i := range x {
		x[i] = exp32(x[i])
	}
}

// The logistic function and tanh are one curve at two scales.
const (
	sigmoid float32 = 1
	tanh    float32 = 2
)

// squashPortable replaces each x by sigmoid(x) or tanh(x).
func squashPortable(x []float32, curve float32) {
	for i := range x {
		x[i] = curve/(1+exp32(-curve*x[i])) + (1 - curve)
	}
}

func softmaxPortable(x []float32) {
	var total float32
	top := x[0]
	for _, score := range x {
		if score > top {
			top = score
		}
	}
	for i := range x {
		x[i] = exp32(x[i] - top)
		total += x[i]
	}
	for i := range x {
		x[i] /= total
	}
}

// An adamStep is the constants of one update, in the order that the assembly reads them.
type adamStep struct {
	meanShare, squareShare float32 // of the new gradient, in the running averages
	rate, epsilon          float32
	keep                   float32 // what weight decay leaves
}

// descendPortable moves weights against grad, and clears grad.
func descendPortable(weights, grad, mean, square []float32, s *adamStep) {
	for i, g := range grad {
		mean[i] += s.meanShare * (g - mean[i])
		square[i] += s.squareShare * (g*g - square[i])
		weights[i] = s.keep*weights[i] - s.rate*mean[i]/(float32(math.Sqrt(float64(square[i])))+s.epsilon)
		grad[i] = 0
	}
}

// cellBackwardPortable replaces an LSTM's gates by their gradients, and takes dCell back one step.
func cellBackwardPortable(gates, carried, shown, dState, dCell []float32) {
	input, forget, output, candidate := quarters(gates)
	for j := range dCell {
		i := input[j]
		f := forget[j]
		o := output[j]
		g := candidate[j]
		s := shown[j]
		d := dCell[j] + dState[j]*o*(1-s*s)
		input[j] = d * g * i * (1 - i)
		forget[j] = d * carried[j] * f * (1 - f)
		output[j] = dState[j] * s * o * (1 - o)
		candidate[j] = d * i * (1 - g*g)
		dCell[j] = d * f
	}
}
