package offline_test

import (
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"testing"

	"foothold/app/modelling/offline"
	"foothold/engine/modelling/predict"
)

const publicTrials = "../../../../shared/data/trials/"

var publicSets = []string{"assistments09", "statics"}

func public(b *testing.B, name string) []predict.Learner {
	b.Helper()
	if _, err := os.Stat(publicTrials + name); err != nil {
		b.Skipf("the public data is not at %s", publicTrials)
	}
	table, err := offline.ReadTable(b.Context(), publicTrials+name, offline.Answers{})
	must(b, err)
	return table.Learners
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// BenchmarkAuto times the fit, and then studies it on the test learners.
func BenchmarkAuto(b *testing.B) {
	for _, set := range publicSets {
		b.Run(set, func(b *testing.B) {
			train := public(b, set+"-train.tsv")
			var model *predict.Model
			for b.Loop() {
				var err error
				model, err = predict.Fit(b.Context(), train, predict.Options{})
				must(b, err)
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB") // of the whole run so far
			b.Logf("chose %v", model.Summary().Parts)

			report, err := model.Report(b.Context(), public(b, set+"-test.tsv"), predict.Ask{Passes: 100, Share: 0.2}, nil)
			must(b, err)
			b.ReportMetric(report.Models[0].Score.AUC, "AUC")
			b.ReportMetric(100*report.InUse.AccuracyGain, "points-gained")
			b.ReportMetric(report.InUse.ErrorRatio, "error-ratio")
			b.ReportMetric(100*slices.Min(report.InUse.DeferredByAbility[:]), "least-%deferred")
			b.ReportMetric(100*slices.Max(report.InUse.DeferredByAbility[:]), "most-%deferred")
		})
	}
}

// BenchmarkLikelyWrong holds out each fifth of Eedi's learners in turn.
func BenchmarkLikelyWrong(b *testing.B) {
	const folds = 5
	learners := public(b, "eedi-options.csv")
	for b.Loop() {
		var answers, foreseen, commonest float64
		for fold := range folds {
			from, to := fold*len(learners)/folds, (fold+1)*len(learners)/folds
			model, err := predict.Fit(b.Context(), slices.Concat(learners[:from], learners[to:]), predict.Options{Kind: predict.IRT})
			must(b, err)
			report, err := model.Report(b.Context(), learners[from:to], predict.Ask{}, nil)
			must(b, err)
			w, n := report.LikelyWrong, float64(report.LikelyWrong.Answers)
			answers += n
			foreseen += n * w.Model
			commonest += n * w.Commonest
		}
		b.ReportMetric(100*foreseen/answers, "%foreseen")
		b.ReportMetric(100*commonest/answers, "%commonest")
	}
}

// BenchmarkBKTBesidePyBKT needs pyBKT's C++ build in the Python that FOOTHOLD_PYTHON
// names, or in python3. Both sides fit every skill from five starts, on all cores,
// to a table that they have already read.
func BenchmarkBKTBesidePyBKT(b *testing.B) {
	for _, set := range publicSets {
		for _, variant := range []string{"plain", "forgetting"} {
			b.Run(set+"/"+variant, func(b *testing.B) {
				train, options := public(b, set+"-train.tsv"), predict.Options{Kind: predict.BKT, Forgetting: variant == "forgetting"}
				var model *predict.Model
				for b.Loop() {
					var err error
					model, err = predict.Fit(b.Context(), train, options)
					must(b, err)
				}
				seconds := b.Elapsed().Seconds() / float64(b.N)
				score, err := model.Score(b.Context(), public(b, set+"-test.tsv"))
				must(b, err)
				b.ReportMetric(score.AUC, "AUC")
				b.ReportMetric(float64(len(slices.DeleteFunc(model.Skills(), func(s predict.Skill) bool { return s.Guess+s.Slip < 1 }))), "degenerate")
				besidePyBKT(b, set, variant, seconds)
			})
		}
	}
}

func besidePyBKT(b *testing.B, set, variant string, seconds float64) {
	b.Helper()
	python := cmp.Or(os.Getenv("FOOTHOLD_PYTHON"), "python3")
	if exec.CommandContext(b.Context(), python, "-c", "import pyBKT.models, pyBKT.fit.E_step").Run() != nil {
		b.Logf("skipping the peer: %s cannot import pyBKT's C++ build; set FOOTHOLD_PYTHON to a Python that can", python)
		return
	}
	command := exec.CommandContext(b.Context(), python, "testdata/pybkt_peer.py", publicTrials+set, variant)
	command.Stderr = os.Stderr
	printed, err := command.Output()
	must(b, err)
	var peer struct{ Seconds, AUC, Degenerate float64 }
	must(b, json.Unmarshal(printed, &peer))
	b.ReportMetric(peer.Seconds, "pyBKT-s")
	b.ReportMetric(peer.Seconds/seconds, "×pyBKT")
	b.ReportMetric(peer.AUC, "pyBKT-AUC")
	b.ReportMetric(peer.Degenerate, "pyBKT-degenerate")
}
