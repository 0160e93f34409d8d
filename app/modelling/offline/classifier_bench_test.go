package offline_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"foothold/app/formats/table"
	"foothold/engine/modelling/misconception"
	"foothold/engine/modelling/misconception/cue"
)

const (
	dataDir = "../../../../shared/data/misconceptions"
	seeds   = 5
)

func readPublic(b *testing.B, name string) misconception.Material {
	path := filepath.Join(dataDir, name)
	if _, err := os.Stat(path); err != nil {
		b.Skip("The public explanations are not here:", err)
	}
	m, _, err := table.ReadExamples(path, func(float64) error { return nil })
	if err != nil {
		b.Fatal(err)
	}
	return m
}

// isTuning marks the third of texts, or of equations, on which features and
// settings were chosen. They are trained on, and never scored here.
func isTuning(key cue.Key) bool { return (key>>8)%3 == 0 }

func isTuningText(c misconception.Case) bool { return isTuning(cue.Text(c)) }

func reportSpread(b *testing.B, name string, values []float64) {
	mean, sd := stat.MeanStdDev(values, nil)
	b.ReportMetric(mean, name)
	b.ReportMetric(sd, name+"-sd")
}

func runStudy(b *testing.B, m misconception.Material, study misconception.Study) {
	study.Defer = misconception.DeferShare
	r, err := study.Run(b.Context(), m)
	if err != nil {
		b.Fatal(err)
	}
	whole, _ := json.Marshal(r)
	b.Logf("%s", whole)
	trained := r.Of(misconception.TrainedMethod)
	for name, s := range map[string]misconception.Spread{
		"accuracy": trained.Accuracy, "map3": trained.MAP3, "teacher-map3": r.Of(misconception.TeacherMethod).MAP3,
		"stage-one-map3": r.Of(misconception.StageOneMethod).MAP3, "deferred": r.Deferral.Share, "accuracy-of-rest": r.Deferral.Accuracy,
	} {
		b.ReportMetric(s.Mean, name)
		b.ReportMetric(s.SD, name+"-sd")
	}
}

// trainAndTest scores the model that each seed's material gives on that seed's test rows.
func trainAndTest(b *testing.B, split func(seed uint64) (training, test []misconception.Example)) {
	accuracy, map3 := make([]float64, seeds), make([]float64, seeds)
	for seed := range uint64(seeds) {
		training, test := split(seed)
		model, _, err := misconception.Train(b.Context(), misconception.Material{Examples: training},
			misconception.Options{Teacher: misconception.Ensemble{}, Seed: seed})
		if err != nil {
			b.Fatal(err)
		}
		for _, example := range test {
			suggested := model.Classify(example.Case, misconception.Asking{}).Suggestions
			rank := slices.IndexFunc(suggested, func(s misconception.Suggestion) bool { return s.Label == example.Label })
			if rank == 0 {
				accuracy[seed] += 1 / float64(len(test))
			}
			if rank >= 0 {
				map3[seed] += 1 / float64((rank+1)*len(test))
			}
		}
	}
	reportSpread(b, "accuracy", accuracy)
	reportSpread(b, "map3", map3)
}

// sample draws some rows of each question, and returns the others too.
func sample(examples []misconception.Example, each int, seed uint64) (drawn, others []misconception.Example) {
	counts := map[string]int{}
	for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(examples)) {
		counts[examples[i].Question]++
		if counts[examples[i].Question] <= each {
			drawn = append(drawn, examples[i])
		} else {
			others = append(others, examples[i])
		}
	}
	return drawn, others
}

func BenchmarkMisconceptionAblation(b *testing.B) {
	runStudy(b, readPublic(b, "map.csv"), misconception.Study{Teacher: misconception.Ensemble{}, Spent: isTuningText})
}

func BenchmarkMisconceptionTwentyRows(b *testing.B) {
	const testRows = 4000
	m := readPublic(b, "map.csv")
	trainAndTest(b, func(seed uint64) (training, test []misconception.Example) {
		training, others := sample(m.Examples, 20, seed)
		seen := map[cue.Key]bool{}
		for _, example := range training {
			seen[cue.Text(example.Case)] = true
		}
		others = slices.DeleteFunc(others, func(e misconception.Example) bool { return seen[cue.Text(e.Case)] || isTuningText(e.Case) })
		return training, others[:testRows]
	})
}

func BenchmarkMisconceptionEquations(b *testing.B) {
	m := readPublic(b, "equation-steps.csv")
	trainAndTest(b, func(seed uint64) (training, test []misconception.Example) {
		for _, example := range m.Examples {
			if equation := cue.Question(example.Case); !isTuning(equation) && uint64(equation>>16)%seeds == seed {
				test = append(test, example)
			} else {
				training = append(training, example)
			}
		}
		return training, test
	})
}

// withoutTopics hides a column that would narrow 55 labels to a few.
func withoutTopics(m misconception.Material) misconception.Material {
	for i := range m.Examples {
		m.Examples[i].Topic = ""
	}
	return m
}

func BenchmarkMisconceptionStudent(b *testing.B) {
	m := readPublic(b, "map.csv")
	model, _, err := misconception.Train(b.Context(), m, misconception.Options{Teacher: misconception.Ensemble{}})
	if err != nil {
		b.Fatal(err)
	}
	training := b.Elapsed()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	file, err := model.Encode()
	if err != nil {
		b.Fatal(err)
	}
	for i := 0; b.Loop(); i++ {
		model.Classify(m.Examples[i*7919%len(m.Examples)].Case, misconception.Asking{})
	}
	b.ReportMetric(training.Seconds(), "training-s")
	b.ReportMetric(float64(memory.Sys)/1e6, "process-MB")
	b.ReportMetric(float64(len(file))/1e6, "file-MB")
}
