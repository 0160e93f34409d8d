package models_test

import (
	"context"
	"errors"
	"runtime"
	"testing"

	"foothold/app/records/ledger"
	"foothold/app/sample/synthetic"
	"foothold/engine/base/test/must"
	"foothold/engine/record"
)

func largeOffice(b *testing.B, learners, trialsEach int) *office {
	o := newOffice(b)
	o.edit(synthetic.Course(300, 1000))
	o.check(synthetic.Practice(o.Ledger, o.Catalog, learners, trialsEach))
	return o
}

func BenchmarkForecastWith50000Trials(b *testing.B) {
	o := largeOffice(b, 4, 50_000)
	o.fit()
	c, rows := must.Get(o.Catalog.Known()).Course(synthetic.CourseID), o.Ledger.Rows()
	for name, turns := range map[string][]ledger.Row{"same-learner": rows[:1], "another-learner": rows[:2]} {
		b.Run(name, func(b *testing.B) {
			var logs [][]record.Entry
			for _, row := range turns {
				logs = append(logs, must.Get(o.Ledger.Log(row.ID)))
			}
			state, turn := must.Get(o.Ledger.State(rows[0].ID)), 0
			for b.Loop() {
				turn = (turn + 1) % len(turns)
				must.Get(o.Models.Forecast(turns[turn].ID, logs[turn], state, c, c.Concepts[0]))
			}
		})
	}
}

// The fit is cancelled once it has read its data: training is timed in engine/modelling/predict.
func BenchmarkReadingForAFitWith2MillionTrials(b *testing.B) {
	o := largeOffice(b, 200, 10_000)
	runtime.GC()
	var peak uint64
	for b.Loop() {
		ctx, cancel := context.WithCancel(b.Context())
		_, err := o.Models.Fit(ctx, func(share float64) {
			if share > 0.1 {
				cancel()
				return
			}
			var now runtime.MemStats
			runtime.ReadMemStats(&now)
			peak = max(peak, now.HeapAlloc)
		})
		cancel()
		if !errors.Is(err, context.Canceled) {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(peak>>20), "peak-heap-MB")
}
