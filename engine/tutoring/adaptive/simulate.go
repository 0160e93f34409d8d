package adaptive

import (
	"math/rand/v2"

	"foothold/engine/record"
	"foothold/engine/tutoring/sim"
)

// Simulation is a test being sat by a simulated learner, whose knowledge is known.
type Simulation struct {
	*Test
	Knows sim.Knowledge
	dice  *rand.Rand
	slip  float64
}

// Simulate starts a test for a simulated learner, who slips on between 3 and 13
// answers in 100, whatever the course expects.
func (m *Model) Simulate(knows sim.Knowledge, dice *rand.Rand) *Simulation {
	return &Simulation{m.Start(Learner{}), knows, dice, 0.03 + 0.1*dice.Float64()}
}

// Step asks and answers one question, if any is left.
func (r *Simulation) Step() bool {
	item, ok := r.Next()
	if !ok {
		return false
	}
	chance, outcome := item.rule.Luck(item.form), record.Incorrect
	if r.Knows[item.Key] {
		chance = 1 - r.slip
	}
	if r.dice.Float64() < chance {
		outcome = record.Correct
	}
	r.Record(Answer{Key: item.Key, Problem: item.Problem.ID, Outcome: outcome})
	return true
}

// Misjudged returns the share of concepts whose estimate is on the wrong side of a half.
func (r *Simulation) Misjudged() float64 {
	wrong, learned := 0, r.belief.learned()
	for _, at := range r.model.placed {
		if (r.informed(at) && learned[at] >= inProgressFrom) != r.Knows[r.model.topics[at].key] {
			wrong++
		}
	}
	return float64(wrong) / float64(max(1, r.model.Len()))
}
