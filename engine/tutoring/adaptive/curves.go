package adaptive

import (
	"gonum.org/v1/gonum/floats"

	"foothold/engine/base/prob"
	"foothold/engine/bkt"
)

// curves say how the chance of knowing each topic rises with general ability:
// a two-parameter logistic model, fitted to earlier learners.
type curves struct {
	shares    byAbility
	known     [len(abilities)][]float64
	belonging [][]float64 // how likely each ability is for each learner
}

// curve is one topic's, in logits.
type curve struct{ ease, steepness float64 }

func (c curve) at(ability float64) float64 {
	return bkt.Clamp(prob.Sigmoid(c.ease + c.steepness*ability))
}

// fitCurves is EM from what the course says. Each curve is pulled toward that,
// and toward the steepness of the others.
func fitCurves(s *Syllabus, sheets []sheet) curves {
	const rounds, usualSteepness, usualSlope = 25, 2.2, 1.3
	c, fitted := curves{shares: bellCurve()}, make([]curve, len(s.topics))
	usual := curve{steepness: usualSteepness}
	expect := func(at int) curve {
		return curve{usual.ease - usualSlope*s.topics[at].difficulty[byRating], usual.steepness}
	}
	for at := range fitted {
		fitted[at] = expect(at)
	}
	for range rounds {
		var tallies []tally
		c.tabulate(fitted)
		c.belonging, tallies = assign(sheets, c.groups())
		var drift curve
		for at := range fitted {
			fitted[at].improve(at, tallies, expect(at))
			drift.ease += fitted[at].ease - expect(at).ease
			drift.steepness += fitted[at].steepness - usual.steepness
		}
		// As if two more topics had been just as usual.
		usual.ease += (drift.ease - 2*usual.ease) / float64(len(fitted)+2)
		usual.steepness += (drift.steepness - 2*(usual.steepness-usualSteepness)) / float64(len(fitted)+2)
	}
	c.tabulate(fitted)
	return c
}

func (c *curves) tabulate(fitted []curve) {
	for level, ability := range abilities {
		c.known[level] = make([]float64, len(fitted))
		for at, topic := range fitted {
			c.known[level][at] = topic.at(ability)
		}
	}
}

// groups returns each ability as a group.
func (c *curves) groups() []group {
	groups := make([]group, len(abilities))
	for level := range groups {
		groups[level] = group{c.shares[level], c.known[level]}
	}
	return groups
}

// improve takes one Newton step, of bounded length, toward the most probable curve.
func (c *curve) improve(topic int, tallies []tally, expected curve) {
	const easePull, steepnessPull = 0.4, 1.0 // one over the prior variance
	byEase, bySteepness := easePull*(expected.ease-c.ease), steepnessPull*(expected.steepness-c.steepness)
	ee := easePull
	es := 0.0
	ss := steepnessPull
	for level, ability := range abilities {
		p, seen := c.at(ability), tallies[level].seen[topic]
		surplus, spread := tallies[level].known[topic]-seen*p, seen*p*(1-p)
		byEase, bySteepness = byEase+surplus, bySteepness+surplus*ability
		ee += spread
		es += spread * ability
		ss += spread * ability * ability
	}
	determinant := ee*ss - es*es
	c.ease += min(max((ss*byEase-es*bySteepness)/determinant, -1), 1)
	c.steepness += min(max((ee*bySteepness-es*byEase)/determinant, -1), 1)
}

// expected returns the chance of knowing each topic for a mixture of abilities.
func (c *curves) expected(levels []float64) []float64 {
	known := make([]float64, len(c.known[0]))
	for level, weight := range levels {
		floats.AddScaled(known, weight, c.known[level])
	}
	return known
}
