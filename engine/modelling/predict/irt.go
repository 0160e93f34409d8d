package predict

import (
	"context"
	"math"

	"foothold/engine/base/prob"
)

// irt is the two-parameter logistic model. A learner's ability is a belief
// that each answer revises, and items are fitted to the ability as it stood
// before their answers, since that is all that a prediction will have.
type irt struct {
	Ease   float64   `cbor:"Ease"`
	Skills []float32 `cbor:"Skills"` // added to Ease
	Items  []curve   `cbor:"Items"`
}

// curve is how an item departs from its skill: zero is no different.
type curve struct {
	_           struct{} `cbor:",toarray"`
	Ease, Slope float32
}

func (m *irt) curveOf(s step) (ease, slope float64) {
	ease, slope = m.Ease+s.authorsEase(), 1
	if int(s.skill) < len(m.Skills) {
		ease += float64(m.Skills[s.skill])
	}
	if int(s.item) < len(m.Items) {
		ease, slope = ease+float64(m.Items[s.item].Ease), slope+float64(m.Items[s.item].Slope)
	}
	return ease, slope
}

// belief is a normal distribution over an ability.
type belief struct{ mean, variance float64 }

// revise is one step of a Kalman filter, after which the ability may drift.
func (b *belief) revise(outcome, probability, slope, drift float64) {
	b.variance /= 1 + b.variance*slope*slope*probability*(1-probability)
	b.mean += b.variance * slope * (outcome - probability)
	b.variance += drift
}

const (
	abilityVariance = 0.8
	abilityDrift    = 0.005
)

// rating follows one learner's ability.
type rating struct {
	*irt
	ability belief
}

func (m *irt) newRating() *rating { return &rating{m, belief{variance: abilityVariance}} }

func (m *irt) follow() follower { return m.newRating() }

func (r *rating) probability(next step) float64 {
	ease, slope := r.curveOf(next)
	return prob.Sigmoid(ease + slope*r.ability.mean)
}

func (r *rating) observe(s step) {
	ease, slope := r.curveOf(s)
	r.ability.revise(s.outcome(), prob.Sigmoid(ease+slope*r.ability.mean), slope, abilityDrift)
}

// pull is the gradient and the curvature of the log likelihood in one parameter.
type pull struct{ gradient, curvature float64 }

func (p *pull) add(outcome, probability, by float64) {
	p.gradient += by * (outcome - probability)
	p.curvature += by * by * probability * (1 - probability)
}

// from takes a Newton step, under a normal prior about zero with the given precision.
func (p pull) from(value, precision float64) float64 {
	const longest = 1.5
	return value + min(max((p.gradient-precision*value)/(p.curvature+precision), -longest), longest)
}

const (
	irtRounds = 3
	// The precisions of the priors.
	overallPrecision = 0.5
	skillPrecision   = 2
	itemPrecision    = 1.2
	slopePrecision   = 12
	leastSlope       = 0.1
)

func fitIRT(ctx context.Context, tracks []track, v *vocabulary) (*irt, error) {
	m := &irt{Skills: make([]float32, len(v.Skills)), Items: make([]curve, len(v.Items))}
	for range irtRounds {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		eases, slopes := make([]pull, len(v.Items)), make([]pull, len(v.Items))
		for _, t := range tracks {
			r := m.newRating()
			for _, s := range t.steps {
				ease, slope := m.curveOf(s)
				probability := prob.Sigmoid(ease + slope*r.ability.mean)
				eases[s.item].add(s.outcome(), probability, 1)
				slopes[s.item].add(s.outcome(), probability, r.ability.mean)
				r.ability.revise(s.outcome(), probability, slope, abilityDrift)
			}
		}
		m.moveEases(eases, v)
		for i, p := range slopes {
			m.Items[i].Slope = float32(math.Max(p.from(float64(m.Items[i].Slope), slopePrecision), leastSlope-1))
		}
	}
	return m, nil
}

// moveEases takes one Newton step in the three levels of ease together: each
// level passes up the pull that its own prior will not let it absorb.
func (m *irt) moveEases(items []pull, v *vocabulary) {
	var overall pull
	skills := make([]pull, len(m.Skills))
	for i, p := range items {
		skills[v.Items[i].Skill].inherit(p, float64(m.Items[i].Ease), itemPrecision)
	}
	for i, p := range skills {
		overall.inherit(p, float64(m.Skills[i]), skillPrecision)
	}
	shift := overall.from(m.Ease, overallPrecision) - m.Ease
	m.Ease += shift
	shifts := make([]float64, len(skills))
	for i, p := range skills {
		moved := p.after(shift).from(float64(m.Skills[i]), skillPrecision)
		shifts[i], m.Skills[i] = shift+moved-float64(m.Skills[i]), float32(moved)
	}
	for i, p := range items {
		m.Items[i].Ease = float32(p.after(shifts[v.Items[i].Skill]).from(float64(m.Items[i].Ease), itemPrecision))
	}
}

func (p *pull) inherit(child pull, value, precision float64) {
	share := precision / (child.curvature + precision)
	p.gradient += share * (child.gradient + child.curvature*value)
	p.curvature += share * child.curvature
}

func (p pull) after(shift float64) pull { return pull{p.gradient - p.curvature*shift, p.curvature} }
