package adaptive

import (
	"foothold/engine/base/prob"
	"foothold/engine/bkt"
	"foothold/engine/record"
)

// upwardShare makes what a wrong answer passes up smaller than what a right one passes down.
const upwardShare = 0.8

// propagation keeps one probability for each topic.
type propagation struct {
	syllabus *Syllabus
	p        []float64
	shares   []float64 // scratch
}

func newPropagation(s *Syllabus, odds []float64) *propagation {
	b := &propagation{s, make([]float64, len(odds)), make([]float64, len(odds))}
	for at, ratio := range odds {
		b.p[at] = bkt.Clamp(prob.OfOdds(ratio))
	}
	return b
}

func (b *propagation) learned() []float64 { return b.p }

func (b *propagation) reaches(_ int, linked bool) bool { return linked }

func (b *propagation) foresee(item Item, ifRight, ifWrong []float64) float64 {
	b.update(item, record.Correct, ifRight)
	b.update(item, record.Incorrect, ifWrong)
	return item.rule.For(item.form).Solve(b.p[item.topic])
}

func (b *propagation) observe(item Item, outcome record.Outcome) { b.update(item, outcome, b.p) }

// update writes the probabilities after an answer to after, which may be b.p.
func (b *propagation) update(item Item, outcome record.Outcome, after []float64) {
	params, right := item.rule.For(item.form), outcome == record.Correct
	if outcome == record.NoResponse {
		params.Slip, params.Guess = min(params.Slip, disownedIfKnown/disownedIfUnknown), 0
	}
	before := b.p[item.topic]
	asked := params.Update(before, right)
	params.Learn = 0 // the evidence is passed on, but not the practice
	change := params.Update(before, right) - before
	if !right {
		change *= upwardShare
	}
	b.spread(item.topic, right)
	for at, p := range b.p {
		after[at] = bkt.Clamp(p + b.shares[at]*change)
	}
	after[item.topic] = asked
}

// spread sets shares to the weight of the strongest path from a topic to each
// of those beneath it, or above it. Topics are in order, so one pass does.
func (b *propagation) spread(from int, down bool) {
	clear(b.shares)
	b.shares[from] = 1
	step := 1
	if down {
		step = -1
	}
	for at := from; at >= 0 && at < len(b.shares); at += step {
		edges := b.syllabus.topics[at].up
		if down {
			edges = b.syllabus.topics[at].down
		}
		for _, e := range edges {
			b.shares[e.to] = max(b.shares[e.to], b.shares[at]*e.weight)
		}
	}
}
