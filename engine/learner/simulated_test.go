package learner_test

import (
	"math/rand/v2"

	"foothold/engine/bkt"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

const perSession = 10

// curve is a simulated learner's chance of getting each answer right, from the first.
type curve func(answer int) float64

func steady(rate float64) func(*rand.Rand) curve {
	return func(*rand.Rand) curve { return func(int) float64 { return rate } }
}

// learns is right one time in five until any of their first twenty answers, and knows from then on.
func learns(dice *rand.Rand) curve {
	at := dice.IntN(20)
	return func(answer int) float64 {
		if answer < at {
			return 0.2
		}
		return 0.92
	}
}

// rising starts anywhere from 10% to 40%, and gains so much at each session.
func rising(gain float64) func(*rand.Rand) curve {
	return func(dice *rand.Rand) curve {
		start := 0.1 + 0.3*dice.Float64()
		return func(answer int) float64 { return min(start+gain*float64(answer/perSession), 0.92) }
	}
}

// study is many learners of one kind, each with one session a day through the real fold.
type study struct {
	learner func(*rand.Rand) curve
	answers int
	form    bkt.Form

	undated, tallied, asTarget bool
}

// findings are percentages of a study's learners.
type findings struct {
	movedOn, everMastered, mastered float64
	// Of those who are not mastered at the end:
	onPlateau, level, stuck float64
}

func (s study) run(learners int, seed uint64) (f findings) {
	dice, each := rand.New(rand.NewPCG(seed, 0)), 100/float64(learners)
	count := func(share *float64, holds bool) {
		if holds {
			*share += each
		}
	}
	for range learners {
		ever := false
		standing := learner.Fold(s.log(dice), func(step learner.Step) { ever = ever || step.Mastered }).Concepts[ball]
		plateau, _ := standing.Evidence.Plateau()
		count(&f.movedOn, standing.MayMoveOn())
		count(&f.everMastered, ever)
		count(&f.mastered, standing.Status == record.Mastered)
		count(&f.onPlateau, standing.Trouble() == learner.OnPlateau)
		count(&f.level, standing.Trouble() == learner.OnPlateau && plateau.Level)
		count(&f.stuck, standing.Level() == learner.Stuck)
	}
	return f
}

func (s study) log(dice *rand.Rand) []record.Entry {
	l, chance := newLog(), s.learner(dice)
	if s.undated {
		l.day = 0
	}
	if s.asTarget {
		criteria := map[string]*program.Criterion{ball.Concept: new(program.DefaultCriterion())}
		l.add(record.Body{Rules: &record.Rules{Course: ball.Course, Rule: bkt.DefaultRule(), Criteria: criteria}})
	}
	for first := 0; first < s.answers; first += perSession {
		tally := &record.Tally{Key: ball, Kind: record.Teaching, Total: perSession}
		for answer := first; answer < first+perSession; answer++ {
			mark := wrong
			if dice.Float64() < max(chance(answer), s.luck()) {
				mark = right
				tally.Correct++
			}
			if !s.tallied {
				l.add(record.Body{Trial: &record.Trial{Key: ball, Mark: mark, Form: s.form}})
			}
		}
		if s.tallied {
			l.add(record.Body{Tally: tally})
		}
		l.day = l.day.Plus(1)
	}
	return l.entries
}

func (s study) luck() float64 {
	if s.form.Choices == 0 {
		return 0
	}
	return 1 / float64(s.form.Choices)
}
