package teaching_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"foothold/engine/base/test/want"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

func (c *child) tallyProbes(id string, right, total int) {
	c.add(record.Body{Tally: &record.Tally{Key: c.course.Key(id), Kind: record.Probe, Correct: right, Total: total}})
}

func TestABaselineOnPaperMustRuleOutGuessingToo(t *testing.T) {
	for block, probes := range map[string]int{identity: 11, "skill: selecting": 11, "skill: speech": 3} {
		c := newChild(t, block, 2, nil)
		c.move(program.Baseline, "a")
		c.move(program.Hold, "b")
		c.tallyProbes("a", probes-1, probes-1)
		want.Equal(t, block+", one short", c.accept(), "")
		c.tallyProbes("a", 1, 1)
		want.Equal(t, block, c.accept(), "a:known")
	}
}

// generalising returns a child whose check on a is due, among so many choices.
func generalising(t testing.TB, choices int, tune func(*program.Settings)) *child {
	c := newChild(t, fmt.Sprintf("%s, maxComparisons: %d", identity, choices), 4, tune)
	c.move(program.Generalisation, "a")
	c.move(program.Hold, "bcd")
	c.visit(1)
	return c
}

func TestGeneralisationAmongChoicesGoesOnUntilItIsNoGuess(t *testing.T) {
	for marks, change := range map[string]string{"++++++": "a:maintenance", "+-++++++++": "a:maintenance", "+--": "a:teaching"} {
		c := generalising(t, 4, nil)
		want.Equal(t, "planned", c.run().Workload.Of(c.target("a")).Left, 6)
		c.play(marks, plan)
		want.Equal(t, "more after "+marks, c.next() != nil, false)
		want.Equal(t, "after "+marks, c.accept(), change)
	}
}

func TestGeneralisationOnPaperAddsUpUntilItIsNoGuess(t *testing.T) {
	c := generalising(t, 4, nil)
	for _, change := range []string{"", "a:maintenance"} {
		c.tallyProbes("a", 6, 6)
		c.visit(1)
		want.Equal(t, "after a sheet", c.accept(), change)
	}
}

// BenchmarkFalseMasteryAtChecks reports how often a child who only guesses is found
// to know a target at baseline, or to have generalised one, under the loosest settings.
func BenchmarkFalseMasteryAtChecks(b *testing.B) {
	const guessers = 50_000
	loosest := func(s *program.Settings) {
		s.Percent = 1
		s.BaselineTrials = 1
		s.GeneralisationTrials = 1
	}
	for choices := 2; choices <= 4; choices++ {
		b.Run(fmt.Sprintf("%d-choices", choices), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(2, uint64(choices)))
			passes := func(c *child, to program.Phase) float64 {
				for turn := c.next(); turn != nil; turn = c.next() {
					c.respond(turn, rune("+---"[rng.IntN(choices)]))
				}
				if c.run().Phases.Proposals()[0].To != to {
					return 0
				}
				return 100.0 / guessers
			}
			var known, generalised float64
			for range guessers {
				c := newChild(b, fmt.Sprint("skill: selecting, comparisons: ", choices), 1, loosest)
				c.move(program.Baseline, "a")
				known += passes(c, program.Known)
				generalised += passes(generalising(b, choices, loosest), program.Maintenance)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(known, "known-guessers-%")
			b.ReportMetric(generalised, "generalised-guessers-%")
		})
	}
}
