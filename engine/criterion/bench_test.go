package criterion_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"foothold/engine/bkt"
	"foothold/engine/course"
	"foothold/engine/learner"
	"foothold/engine/program"
	"foothold/engine/record"
	"foothold/engine/sim"
)

// passes holds the trial at which each rule first called a target mastered, or 0.
type passes struct{ criterion, threshold, eightyTwice int }

// teach gives a child unprompted identity-matching trials in daily sessions, and
// judges them with the real fold. The criterion counts from the first moment at
// which the target shows as mastered, even in mid-session.
func teach(child *sim.Pupil, comparisons, perSession, trials int) (p passes) {
	key, rule := course.Key{Course: "c", Concept: "t"}, bkt.Rule{Params: program.Identity.Params(), Threshold: 0.95}
	log := []record.Entry{{Recorded: 1, Body: record.Body{Rules: &record.Rules{
		Course: "c", Rule: rule, Criteria: map[string]*program.Criterion{"t": new(program.DefaultCriterion())},
	}}}}
	for n := range trials {
		mark := record.Mark{Outcome: record.Incorrect, Kind: record.Teaching}
		if child.Answer(key, 1/float64(comparisons)) {
			mark.Outcome = record.Correct
		}
		session := n/perSession + 1
		log = append(log, record.Entry{
			When: record.When{Day: record.Day(session)}, Recorded: 2, Session: record.Session{ID: record.ID{byte(session)}}, Place: int64(n),
			Body: record.Body{Trial: &record.Trial{Key: key, Mark: mark, Form: bkt.Form{Choices: comparisons}}},
		})
	}

	n, right, row := 0, 0, 0
	first := func(at *int, now bool) {
		if now && *at == 0 {
			*at = n
		}
	}
	learner.Fold(log, func(step learner.Step) {
		n, right = n+1, right+step.Entry.AsTally().Correct
		if n%perSession == 0 {
			if row++; right*100 < 80*perSession {
				row = 0
			}
			right = 0
		}
		first(&p.criterion, step.Mastered)
		first(&p.threshold, step.After >= rule.Threshold)
		first(&p.eightyTwice, row >= 2)
	})
	return p
}

// BenchmarkFalseMastery reports how often each rule passes a child who only
// guesses within 100 trials, and its median trials for a child who has a 10%
// chance of learning at each. Five trials is the shortest session that counts.
func BenchmarkFalseMastery(b *testing.B) {
	const guessers, learners = 100_000, 2000
	for _, perSession := range []int{5, 10} {
		for comparisons := 2; comparisons <= 4; comparisons++ {
			b.Run(fmt.Sprintf("%d-a-session/%d-comparisons", perSession, comparisons), func(b *testing.B) {
				rng := rand.New(rand.NewPCG(1, uint64(comparisons)))
				var guessed, learned []passes
				for range guessers {
					guessed = append(guessed, teach(&sim.Pupil{Rand: rng}, comparisons, perSession, 100))
				}
				for range learners {
					learned = append(learned, teach(&sim.Pupil{Learn: 0.1, Slip: 0.05, Rand: rng}, comparisons, perSession, 300))
				}
				b.ReportMetric(0, "ns/op")
				for name, rule := range map[string]func(passes) int{
					"criterion": func(p passes) int { return p.criterion },
					"threshold": func(p passes) int { return p.threshold },
					"80-twice":  func(p passes) int { return p.eightyTwice },
				} {
					failed := slices.DeleteFunc(slices.Clone(guessed), func(p passes) bool { return rule(p) > 0 })
					b.ReportMetric(100*float64(guessers-len(failed))/guessers, name+"-guessers-%")
					slices.SortFunc(learned, func(x, y passes) int { return rule(x) - rule(y) })
					b.ReportMetric(float64(rule(learned[learners/2])), name+"-trials")
				}
			})
		}
	}
}
