//go:build unix

package tracer

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

// A workload is what both sides are asked to do. Each is timed by its best run.
type workload struct {
	Config
	Histories    [][][4]int // item, its place among the common ones or 0, skill, outcome
	Passes, Runs int
}

type seconds struct{ Wall, CPU float64 }

func now(b *testing.B) seconds {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return seconds{float64(time.Now().UnixMicro()) / 1e6, float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e9}
}

type timings struct {
	Training, Sampling seconds
	ByProduct          seconds // PyTorch sampling with this package's algebra
}

func (c workload) inPyTorch(b *testing.B, python string) (took timings) {
	job, err := json.Marshal(c)
	must(b, err)
	peer := exec.CommandContext(b.Context(), python, "testdata/dkt.py")
	peer.Stdin, peer.Stderr = bytes.NewReader(job), b.Output()
	result, err := peer.Output()
	must(b, err)
	must(b, json.Unmarshal(result, &took))
	return took
}

func (c workload) inGo(b *testing.B, histories [][]Step) timings {
	tr, err := newTrainer(c.Config, histories)
	must(b, err)
	best := func(work func() error) seconds {
		least := seconds{math.Inf(1), math.Inf(1)}
		for range c.Runs {
			began := now(b)
			must(b, work())
			ended := now(b)
			least = seconds{min(least.Wall, ended.Wall-began.Wall), min(least.CPU, ended.CPU-began.CPU)}
		}
		return least
	}
	return timings{
		Training: best(func() error { return tr.epoch(b.Context(), func(float64) {}) }),
		Sampling: best(func() error {
			return tr.model.Sample(b.Context(), histories, c.Passes, c.Threads, func(_, _ int, _ []float32) {})
		}),
	}
}

// BenchmarkDKTBesidePyTorch needs PyTorch in the Python that FOOTHOLD_PYTHON names, or in python3.
func BenchmarkDKTBesidePyTorch(b *testing.B) {
	python := cmp.Or(os.Getenv("FOOTHOLD_PYTHON"), "python3")
	if exec.CommandContext(b.Context(), python, "-c", "import torch").Run() != nil {
		b.Skipf("%s cannot import torch; set FOOTHOLD_PYTHON to a Python that can", python)
	}
	histories := publicSet(b, "assistments09-train")
	c, rows := workload{Config: Default(DKT), Passes: 100, Runs: 3}, 0.0
	tr, err := newTrainer(c.Config, histories)
	must(b, err)
	for _, history := range histories {
		var coded [][4]int
		for _, step := range history {
			coded = append(coded, [4]int{step.Item, tr.model.common.row(step.Item) + 1, step.Skill, int(step.outcome())})
		}
		c.Histories, rows = append(c.Histories, coded), rows+float64(len(history))
	}
	for _, c.Threads = range []int{1, 2} {
		b.Run(fmt.Sprint("threads=", c.Threads), func(b *testing.B) {
			var ours, theirs timings
			for b.Loop() {
				ours, theirs = c.inGo(b, histories), c.inPyTorch(b, python)
			}
			compare := func(what string, count float64, ours, theirs seconds) {
				b.Logf("%s a second: %.0f against PyTorch's %.0f (%.2f×); by CPU time %.0f against %.0f (%.2f×)", what,
					count/ours.Wall, count/theirs.Wall, theirs.Wall/ours.Wall, count/ours.CPU, count/theirs.CPU, theirs.CPU/ours.CPU)
				b.ReportMetric(theirs.Wall/ours.Wall, what+"-×PyTorch")
			}
			compare("rows-trained", rows, ours.Training, theirs.Training)
			compare("row-passes", rows*float64(c.Passes), ours.Sampling, theirs.Sampling)
			compare("row-passes-by-product", rows*float64(c.Passes), ours.Sampling, theirs.ByProduct)
		})
	}
}
