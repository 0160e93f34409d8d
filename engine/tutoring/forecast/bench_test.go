package forecast_test

import (
	"math/rand/v2"
	"testing"
)

// coverage counts how forecasts turned out.
type coverage struct {
	given, early, late float64
	width, wait        float64 // in days, summed
	// Of the dates that were given at least 3 chances in 4, how many were met.
	promised, kept float64
}

func cover(pupils int, h habits, before, after int) (c coverage) {
	const firstSeed = 1000 // the forecast's assumptions were chosen on pupils before this
	for n := range uint64(pupils) {
		seed := firstSeed + n
		f, from, reached, ok := outcome(seed, h, before, after)
		if !ok {
			continue
		}
		earliest, latest := f.Range()
		c.given++
		c.width += float64(latest.Since(earliest))
		c.wait += float64(reached.Since(from))
		if reached < earliest {
			c.early++
		} else if reached > latest {
			c.late++
		}
		if by := from.Plus(7 + rand.New(rand.NewPCG(seed, 3)).IntN(12*7)); f.Probability(by) >= 0.75 {
			c.promised++
			if reached <= by {
				c.kept++
			}
		}
	}
	return c
}

func (c coverage) within() float64 { return 1 - (c.early+c.late)/c.given }

// BenchmarkGoalCoverage reports how often a goal is reached within a range that
// is meant to hold eight times in ten.
func BenchmarkGoalCoverage(b *testing.B) {
	const pupils = 400
	for _, study := range []struct {
		name string
		habits
		before, after int
	}{
		{"steady", habits{}, 8, 0},
		{"three-lessons", habits{}, 3, 0},
		{"irregular", habits{absence: 0.25}, 8, 0},
		{"holidays", habits{holidays: true}, 8, 0},
		{"harder-ahead", habits{harder: 0.9}, 8, 0},
		{"half-elsewhere-when-set", habits{distract: 0.5}, 8, 0},
		{"half-elsewhere-3-weeks-on", habits{distract: 0.5}, 8, 3},
	} {
		b.Run(study.name, func(b *testing.B) {
			var c coverage
			for b.Loop() {
				c = cover(pupils, study.habits, study.before, study.after)
			}
			b.ReportMetric(c.given, "forecasts")
			b.ReportMetric(100*c.within(), "%within")
			b.ReportMetric(100*c.early/c.given, "%early")
			b.ReportMetric(100*c.late/c.given, "%late")
			b.ReportMetric(c.width/c.given/7, "weeks-wide")
			b.ReportMetric(c.wait/c.given/7, "weeks-taken")
			b.ReportMetric(100*c.kept/c.promised, "%on-track-met")
		})
	}
}

func BenchmarkGoalForecast(b *testing.B) {
	p := newPupil(1, habits{absence: 0.25})
	p.passWeeks(20)
	p.aim()
	for b.Loop() {
		p.pace(p.today).Simulate(p.path(), p.today, p.dice)
	}
}
