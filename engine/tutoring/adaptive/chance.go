package adaptive

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

const tiny = 1e-100

// product multiplies many chances without underflow, and with few logarithms.
type product struct{ value, logs float64 }

func newProduct() product { return product{value: 1} }

func (p *product) times(factor float64) {
	p.value *= factor
	if p.value < tiny || p.value > 1/tiny {
		p.value, p.logs = 1, p.log()
	}
}

func (p *product) log() float64 { return p.logs + math.Log(p.value) }

func normalise(weights []float64) { floats.Scale(1/floats.Sum(weights), weights) }

// exponentiate turns logarithms into weights that add up to 1.
func exponentiate(logs []float64) {
	total := floats.LogSumExp(logs)
	for i, log := range logs {
		logs[i] = math.Exp(log - total)
	}
}
