// Package prob is the arithmetic of a single probability.
package prob

import "math"

// Odds returns p against 1−p.
func Odds(p float64) float64 { return p / (1 - p) }

// OfOdds is the inverse of Odds.
func OfOdds(odds float64) float64 { return odds / (1 + odds) }

// Logit returns the log of the odds. It is finite even for a certainty.
func Logit(p float64) float64 { return math.Log(Odds(Within(p, 1e-6))) }

// Sigmoid is the inverse of Logit.
func Sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// Within keeps p at least margin away from 0 and from 1.
func Within(p, margin float64) float64 { return min(max(p, margin), 1-margin) }

// Entropy returns, in nats, that of something that happens with chance p.
func Entropy(p float64) float64 {
	if p <= 0 || p >= 1 {
		return 0
	}
	return -p*math.Log(p) - (1-p)*math.Log(1-p)
}
