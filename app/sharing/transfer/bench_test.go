package transfer_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"foothold/engine/base/test/want"
)

func publicLog(b *testing.B, name string) string {
	path := filepath.Join("..", "..", "..", "..", "shared", "data", "trials", name)
	if _, err := os.Stat(path); err != nil {
		b.Skipf("%s is not here", name)
	}
	return path
}

const assistments = "assistments09-train.tsv"

// measure reports the time of work, and the most heap that was in use during it.
func measure(b *testing.B, work func()) time.Duration {
	runtime.GC()
	done, peak := make(chan struct{}), make(chan uint64)
	go func() {
		sample, most := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}, uint64(0)
		for tick := time.Tick(5 * time.Millisecond); ; {
			select {
			case <-tick:
				metrics.Read(sample)
				most = max(most, sample[0].Value.Uint64())
			case <-done:
				peak <- most
				return
			}
		}
	}()
	b.StartTimer()
	start := time.Now()
	work()
	took := time.Since(start)
	b.StopTimer()
	close(done)
	b.ReportMetric(float64(<-peak)/1e6, "peak-heap-MB")
	return took
}

// each runs a benchmark's rounds with the timer stopped, for measure to start.
func each(b *testing.B, round func()) {
	b.StopTimer()
	b.ResetTimer()
	for range b.N {
		round()
	}
}

func BenchmarkImport(b *testing.B) {
	for _, name := range []string{assistments, "eedi-options.csv"} {
		b.Run(name, func(b *testing.B) {
			path := publicLog(b, name)
			each(b, func() {
				d := newDesk(b)
				measure(b, func() { d.loadFile(path) })
			})
		})
	}
}

func BenchmarkImportAgain(b *testing.B) {
	path, d := publicLog(b, assistments), newDesk(b)
	d.loadFile(path)
	each(b, func() { measure(b, func() { want.Equal(b, "added", d.loadFile(path).Added, 0) }) })
}

// BenchmarkImportTenfold reports how many times longer ten times the rows take.
func BenchmarkImportTenfold(b *testing.B) {
	for _, name := range []string{"more-learners", "longer-histories"} {
		b.Run(name, func(b *testing.B) {
			path := publicLog(b, assistments)
			tenfold := repeated(b, path, 10, name == "more-learners")
			each(b, func() {
				const rounds = 3
				var once time.Duration
				for range rounds {
					d := newDesk(b)
					once += measure(b, func() { d.loadFile(path) }) / rounds
				}
				b.ResetTimer()
				d := newDesk(b)
				b.ReportMetric(float64(measure(b, func() { d.loadFile(tenfold) }))/float64(once), "times-as-long")
			})
		})
	}
}

// repeated writes a table's rows so many times, each time for new learners or the same.
func repeated(b *testing.B, path string, times int, newLearners bool) string {
	header, rows, _ := strings.Cut(strings.TrimSpace(text(path)), "\n")
	var table strings.Builder
	table.WriteString(header)
	for i := range times {
		start := "\n"
		if newLearners {
			start = fmt.Sprintf("\n%d-", i)
		}
		table.WriteString(strings.ReplaceAll("\n"+rows, "\n", start))
	}
	path = filepath.Join(b.TempDir(), filepath.Base(path))
	if err := os.WriteFile(path, []byte(table.String()), 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

func BenchmarkRoundTrip(b *testing.B) {
	path, from := publicLog(b, assistments), newDesk(b)
	from.loadFile(path)
	for _, format := range []string{"csv", "xlsx", "json"} {
		b.Run("export-"+format, func(b *testing.B) {
			each(b, func() { measure(b, func() { from.export("out." + format) }) })
		})
		b.Run("import-"+format, func(b *testing.B) {
			exported := from.export("out." + format)
			each(b, func() {
				to := newDesk(b)
				measure(b, func() { to.loadFile(exported) })
			})
		})
	}
}
