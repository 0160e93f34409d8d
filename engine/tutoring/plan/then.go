package plan

import (
	"slices"

	"foothold/engine/learner"
	"foothold/engine/record"
)

// Unstretched gives a plan's only concept no more than its own minutes, if it leads
// to others. With nothing to move on to, a lesson stays on it for as long as it takes.
func (s Situation) Unstretched(p Plan) Plan {
	ready, last := s.ready(), len(p.Steps)-1
	if len(ready) != 1 || ready[0].Level() == learner.Stuck || last < 0 || !teaches(p.Steps[last], ready[0].topic) {
		return p
	}
	shorter := p
	shorter.Steps = slices.Clone(p.Steps)
	shorter.Steps[last].Minutes = ready[0].minutes()
	if len(s.Then(shorter)) == 0 {
		return p
	}
	return shorter
}

// Then returns the steps that would take a plan's spare minutes if all before them
// were learned. They are no part of it: a lesson plans again when it gets there.
func (s Situation) Then(p Plan) []Step {
	steps, stakes := slices.Clone(p.Steps), s.stakes()
	for spare := p.Minutes - Minutes(p.Steps) - Minutes(p.Visit); spare >= fewestMinutes; {
		var opened []candidate
		most := 0
		for _, key := range s.Opens(steps) {
			opened, most = append(opened, candidate{s.topic(key), stakes[key]}), max(most, stakes[key].unlocks)
		}
		if len(opened) == 0 {
			break
		}
		best := sortedBy(opened, func(c candidate) float64 { return -s.merit(c, most, nil) })[0]
		step := Step{Key: best.key, Kind: record.ToLearn, Minutes: best.minutes(), Why: s.whyThen(best.topic)}
		if spare-step.Minutes < fewestMinutes {
			step.Minutes = spare
		}
		steps, spare = append(steps, step), spare-step.Minutes
	}
	return steps[len(p.Steps):]
}

func (s Situation) whyThen(t *topic) string {
	if base := s.unlearnedBase(t); base != nil {
		return "Once " + base.concept.Name + " has gone well."
	}
	return "Once what it builds on has gone well."
}
