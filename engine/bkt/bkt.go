// Package bkt is Bayesian Knowledge Tracing: one probability that a concept is
// learned, revised after each independent answer.
package bkt

import (
	"errors"
	"fmt"
)

// An estimate that reached 0 or 1 could never be moved again.
const (
	Floor   = 0.001
	Ceiling = 0.999
)

// Params shape the estimate for one concept.
type Params struct {
	Prior float64 `json:"prior"` // learned before any teaching
	Learn float64 `json:"learn"` // learned at each opportunity
	Guess float64 `json:"guess"` // right without knowing
	Slip  float64 `json:"slip"`  // wrong despite knowing
}

// Default returns the parameters of a course that sets none.
func Default() Params {
	return Params{Prior: 0.2, Learn: 0.1, Guess: 0.2, Slip: 0.1}
}

// Validate says why p cannot be used, if it cannot.
func (p Params) Validate() error {
	for _, probability := range []float64{p.Prior, p.Learn, p.Guess, p.Slip} {
		if !(probability >= 0 && probability <= 1) {
			return errors.New("prior, learn, guess and slip must each be between 0 and 1")
		}
	}
	if p.Guess+p.Slip >= 1 {
		return fmt.Errorf("guess (%g) and slip (%g) must add up to less than 1, or a right answer would count against the learner",
			p.Guess, p.Slip)
	}
	return nil
}

// Start returns P(learned) before any answer.
func (p Params) Start() float64 { return Clamp(p.Prior) }

// Update returns P(learned) after one independent answer.
func (p Params) Update(learned float64, correct bool) float64 {
	known, unknown := learned*p.Slip, (1-learned)*(1-p.Guess)
	if correct {
		known, unknown = learned*(1-p.Slip), (1-learned)*p.Guess
	}
	posterior := learned
	if known+unknown > 0 { // zero when the parameters call this answer impossible
		posterior = known / (known + unknown)
	}
	return Clamp(posterior + (1-posterior)*p.Learn)
}

// Solve returns the chance that the next answer is right.
func (p Params) Solve(learned float64) float64 {
	return learned*(1-p.Slip) + (1-learned)*p.Guess
}

// Clamp keeps an estimate between Floor and Ceiling.
func Clamp(p float64) float64 { return min(max(p, Floor), Ceiling) }
