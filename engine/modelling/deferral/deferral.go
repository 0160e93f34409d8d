// Package deferral knows when not to trust a prediction. It measures
// uncertainty, decides which calls go to the instructor, and studies what
// handing them over gains.
package deferral

import (
	"math"

	"foothold/engine/base/prob"
)

// Uncertainty is a chance of a right answer, and how unsure it is. Entropies are in bits.
type Uncertainty struct {
	P        float64 `json:"p"`
	Entropy  float64 `json:"entropy"`
	Variance float64 `json:"variance"` // among the dropout passes
	BALD     float64 `json:"bald"`     // the part of Entropy that comes from their disagreeing
}

// Of sums up the chances that the passes gave. One pass has entropy alone.
func Of(passes []float64) Uncertainty {
	if len(passes) == 1 {
		return Uncertainty{P: passes[0], Entropy: Entropy(passes[0])}
	}
	var mean, squares, entropy float64
	for _, p := range passes {
		mean += p
		squares += p * p
		entropy += Entropy(p)
	}
	n := float64(len(passes))
	mean /= n
	whole := Entropy(mean)
	return Uncertainty{P: mean, Entropy: whole, Variance: max(squares/n-mean*mean, 0), BALD: max(whole-entropy/n, 0)}
}

// Entropy returns, in bits, that of an answer that is right with chance p.
func Entropy(p float64) float64 { return prob.Entropy(p) / math.Ln2 }
