package adaptive

import (
	"cmp"
	"math"
	"slices"

	"foothold/engine/base/prob"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

const (
	masteredFrom   = 0.9
	inProgressFrom = 0.5
	// unlinkedAtMost keeps a concept uncertain while only general ability speaks for it.
	unlinkedAtMost = 0.79
)

// Finding is what a test concludes of one concept.
type Finding struct {
	course.Key
	Learned  float64
	Status   record.Status
	Velocity float64
	// Informed is false if there is no evidence. The concept is then unstarted, at its prior.
	Informed  bool
	Uncertain bool
	// Asked are the answers on the concept itself, and Because the few others
	// that did most to bring its estimate where it is. Both index Answers.
	Asked, Because []int
}

// Findings returns a finding for each concept under test, in file order.
func (t *Test) Findings() []Finding {
	findings := make([]Finding, len(t.model.placed))
	learned := t.estimates()
	aptitude := t.aptitude()
	for i, at := range t.model.placed {
		topic := &t.model.topics[at]
		f := Finding{Key: topic.key, Learned: topic.concept.Rule.Start(), Status: record.Unstarted, Velocity: 1, Uncertain: true}
		if t.informed(at) {
			f.Learned = learned[at]
			f.Status = statusAt(learned[at])
			f.Velocity = aptitude.velocity(at)
			f.Informed, f.Uncertain = true, prob.Entropy(learned[at]) > uncertainAbove
			f.Asked, f.Because = t.grounds(at)
		}
		findings[i] = f
	}
	return findings
}

// estimates returns what the test stands behind. No concept is called mastered
// without an answer on it, or on something above or beneath it.
func (t *Test) estimates() []float64 {
	learned := slices.Clone(t.belief.learned())
	for at, linked := range t.linked {
		if !linked {
			learned[at] = min(learned[at], unlinkedAtMost)
		}
	}
	return learned
}

func (t *Test) informed(topic int) bool {
	return len(t.counted) > 0 && t.belief.reaches(topic, t.linked[topic])
}

func statusAt(learned float64) record.Status {
	switch {
	case learned >= masteredFrom:
		return record.Mastered
	case learned >= inProgressFrom:
		return record.InProgress
	}
	return record.Unstarted
}

func (t *Test) grounds(topic int) (asked, because []int) {
	const most, leastPush = 3, 0.25 // logits
	known := t.belief.learned()[topic] >= inProgressFrom
	push := func(number int) float64 {
		return math.Abs(prob.Logit(t.trace[number+1][topic]) - prob.Logit(t.trace[number][topic]))
	}
	for _, c := range t.counted {
		rose := t.trace[c.number+1][topic] > t.trace[c.number][topic]
		switch {
		case c.item.topic == topic:
			asked = append(asked, c.number)
		case rose == known && (c.Outcome == record.Correct) == known && push(c.number) >= leastPush:
			because = append(because, c.number)
		}
	}
	slices.SortStableFunc(because, func(a, b int) int { return cmp.Compare(push(b), push(a)) })
	return asked, because[:min(len(because), most)]
}
