package models

import (
	"math"
	"slices"

	"foothold/engine/bkt"
	"foothold/engine/course"
)

// baseline is the forecast that needs no training: BKT's chance of solving,
// moved by how hard the author says that the problem is.
type baseline struct{ courses course.Set }

func (b baseline) chance(q question) float64 {
	if concept := b.courses.Concept(q.key); concept != nil {
		return chanceOn(concept, q)
	}
	return bkt.DefaultRule().For(q.form).Solve(q.learned)
}

func chanceOn(concept *course.Concept, q question) float64 {
	const logOddsALevel = 0.4
	// Difficulty makes a problem harder to solve, and no harder to guess.
	params := concept.Rule.For(q.form)
	solved := (params.Solve(q.learned) - params.Guess) / (1 - params.Guess)
	odds := math.Exp(-logOddsALevel * levelsAboveUsual(concept, q.problem))
	return params.Guess + (1-params.Guess)*solved*odds/(solved*odds+1-solved)
}

// levelsAboveUsual compares a problem with its own concept's, since BKT's
// parameters already describe those as a whole.
func levelsAboveUsual(concept *course.Concept, problem string) float64 {
	var own, sum, rated int
	for p := range concept.Problems() {
		if p.Difficulty > 0 {
			sum, rated = sum+p.Difficulty, rated+1
		}
		if p.ID == problem {
			own = p.Difficulty
		}
	}
	if own == 0 {
		return 0
	}
	return float64(own) - float64(sum)/float64(rated)
}

// unsureWithin returns how near to even a chance must be to count as unsure,
// so that about share of this learner's own recent forecasts would have.
func (b baseline) unsureWithin(past []attempt, share float64) float64 {
	const recent, assumed = 100, 10
	// A few evenly spread forecasts stand in for the history that a newcomer lacks.
	var margins []float64
	for i := range assumed {
		margins = append(margins, 0.5*float64(i)/assumed)
	}
	for _, a := range latest(past, recent) {
		margins = append(margins, margin(b.chance(a.question)))
	}
	slices.Sort(margins)
	return margins[min(int(share*float64(len(margins))), len(margins)-1)]
}

// margin orders chances as entropy does, the other way round.
func margin(chance float64) float64 { return math.Abs(chance - 0.5) }
