package tracer

import (
	"fmt"
	"testing"
)

var kinds = []Kind{DKT, SAKT, AKT}

func BenchmarkNetworksOnPublicData(b *testing.B) {
	for _, set := range []string{"assistments09", "statics"} {
		for _, kind := range kinds {
			b.Run(set+"/"+string(kind), func(b *testing.B) {
				train, validation := holdOut(publicSet(b, set+"-train"), 10)
				var m *Model
				for b.Loop() {
					var err error
					m, err = Train(b.Context(), Default(kind), train, validation, nil)
					must(b, err)
				}
				b.ReportMetric(auc(m, publicSet(b, set+"-test")), "test-AUC")
			})
		}
	}
}

func fullSized(b *testing.B, kind Kind) *Model {
	c := Default(kind)
	c.Epochs = 1
	m, err := Train(b.Context(), c, class(1, 10, 100), nil, nil)
	must(b, err)
	return m
}

// BenchmarkNextProblem is 100 passes after a long history, with the window at its fullest.
func BenchmarkNextProblem(b *testing.B) {
	for _, kind := range kinds {
		for _, candidates := range []int{1, 30} {
			b.Run(fmt.Sprintf("%s/candidates=%d", kind, candidates), func(b *testing.B) {
				m := fullSized(b, kind)
				history := class(2, 1, 200*m.shape.Window-1)[0]
				for b.Loop() {
					m.Next(history, history[:candidates], 100)
				}
				b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms")
			})
		}
	}
}

// BenchmarkLongHistory is 100 passes for every row. The rate should not fall with the length.
func BenchmarkLongHistory(b *testing.B) {
	for _, kind := range kinds {
		for _, rows := range []int{5_000, 50_000} {
			b.Run(fmt.Sprintf("%s/rows=%d", kind, rows), func(b *testing.B) {
				m, history := fullSized(b, kind), class(2, 1, rows)[0]
				for b.Loop() {
					must(b, m.Sample(b.Context(), [][]Step{history}, 100, 1, func(_, _ int, _ []float32) {}))
				}
				b.ReportMetric(float64(rows*b.N)/b.Elapsed().Seconds(), "rows/s")
			})
		}
	}
}
