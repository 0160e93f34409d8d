package criterion_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"foothold/engine/tutoring/sim"
)

// BenchmarkFalseMastery reports how often the criterion passes a child who only
// guesses within 100 trials, and its median trials for a child who has a 10% chance
// of learning at each. Under the default settings it does so for two other rules too.
func BenchmarkFalseMastery(b *testing.B) {
	for _, s := range settings {
		for _, comparisons := range []int{2, 3, 4, 6} {
			b.Run(fmt.Sprintf("%s/%d-comparisons", s.name, comparisons), func(b *testing.B) { s.measure(b, comparisons) })
		}
	}
}

func (s setting) measure(b *testing.B, comparisons int) {
	const guessers, learners = 100_000, 2000
	rng := rand.New(rand.NewPCG(1, uint64(comparisons)))
	var guessed, learned []passes
	for range guessers {
		guessed = append(guessed, s.teach(&sim.Pupil{Rand: rng}, comparisons, 100))
	}
	for range learners {
		learned = append(learned, s.teach(&sim.Pupil{Learn: 0.1, Slip: 0.05, Rand: rng}, comparisons, 300))
	}
	rules := map[string]func(passes) int{"criterion": func(p passes) int { return p.criterion }}
	if strings.HasPrefix(s.name, "default") {
		rules["threshold"] = func(p passes) int { return p.threshold }
		rules["80-twice"] = func(p passes) int { return p.eightyTwice }
	}
	b.ReportMetric(0, "ns/op")
	for name, rule := range rules {
		failed := slices.DeleteFunc(slices.Clone(guessed), func(p passes) bool { return rule(p) > 0 })
		b.ReportMetric(100*float64(guessers-len(failed))/guessers, name+"-guessers-%")
		slices.SortFunc(learned, func(x, y passes) int { return rule(x) - rule(y) })
		b.ReportMetric(float64(rule(learned[learners/2])), name+"-trials")
	}
}
