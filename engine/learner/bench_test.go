package learner_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"testing"

	"gonum.org/v1/gonum/stat"

	"foothold/engine/base/test/must"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/mastery/evidence"
	"foothold/engine/record"
)

const studySeed = 100 // the rules were chosen on others

// BenchmarkMasteryCalls reports the percentage of 20,000 simulated learners who may
// move on, who are ever called mastered, and who are at the end.
func BenchmarkMasteryCalls(b *testing.B) {
	for _, way := range []struct {
		name string
		study
	}{
		{"typed", study{form: typed}},
		{"four-choices", study{form: bkt.Form{Choices: 4}}},
		{"two-choices", study{form: bkt.Form{Choices: 2}}},
		{"tallies", study{tallied: true}},
		{"undated", study{form: typed, undated: true}},
	} {
		report := func(name string, s study) {
			b.Run(way.name+"/"+name, func(b *testing.B) {
				f := s.run(20_000, studySeed)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(f.movedOn, "%moved-on")
				b.ReportMetric(f.everMastered, "%ever")
				b.ReportMetric(f.mastered, "%at-end")
			})
		}
		s := way.study
		for _, rate := range []float64{0.4, 0.5, 0.6, 0.7} {
			s.learner, s.answers = steady(rate), 60
			report(fmt.Sprintf("stays-at-%.0f", 100*rate), s)
		}
		s.learner, s.answers = steady(0.92), 20
		report("knows", s)
		s.learner, s.answers = learns, 30
		report("learns", s)
	}
}

// BenchmarkNotImproving reports the percentage of 2,000 simulated targets that are
// on a plateau after some sessions of ten trials, and those called level.
func BenchmarkNotImproving(b *testing.B) {
	for _, tallied := range []bool{false, true} {
		report := func(name string, sessions int, s study) {
			s.answers = sessions * perSession
			s.tallied = tallied
			s.asTarget = true
			b.Run(fmt.Sprintf("tallied=%t/%s/%d-sessions", tallied, name, sessions), func(b *testing.B) {
				f := s.run(2000, studySeed)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(f.onPlateau, "%flagged")
				b.ReportMetric(f.level, "%level")
				b.ReportMetric(f.stuck, "%stuck")
				b.ReportMetric(f.mastered, "%mastered")
			})
		}
		for _, sessions := range []int{12, 24, 78} {
			for _, rate := range []float64{0.1, 0.4, 0.5, 0.6, 0.7} {
				report(fmt.Sprintf("flat-at-%.0f", 100*rate), sessions, study{learner: steady(rate)})
			}
		}
		report("rising-4", 12, study{learner: rising(0.04)})
		report("rising-4", 16, study{learner: rising(0.04)})
		report("rising-2", 24, study{learner: rising(0.02)})
		report("rising-1", 48, study{learner: rising(0.01)})
	}
}

// BenchmarkAnswersAfterMastery reports the share right of the five answers on a skill
// that follow each call, for the test learners of ASSISTments 2009–10, which are undated.
// Many histories end sooner, so it gives both the mean over calls and the share of all answers.
func BenchmarkAnswersAfterMastery(b *testing.B) {
	const path, ahead = "../../../shared/data/trials/assistments09-test.tsv", 5
	file, err := os.Open(path)
	if err != nil {
		b.Skip(err)
	}
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	histories := map[[2]string]*log{}
	for _, row := range must.Get(reader.ReadAll())[1:] { // user, item, time, correct, skill
		whose := [2]string{row[0], row[4]}
		if histories[whose] == nil {
			histories[whose] = &log{}
		}
		mark := map[string]record.Mark{"0": wrong, "1": right}[row[3]]
		histories[whose].add(record.Body{Trial: &record.Trial{Key: course.Key{Course: "c", Concept: row[4]}, Mark: mark, Form: typed}})
	}
	for name, calls := range map[string]func(learner.Step) bool{
		"moved-on": func(step learner.Step) bool { return step.MovedOn },
		"mastered": func(step learner.Step) bool { return step.Mastered },
	} {
		var pooled evidence.Count
		var shares []float64
		for _, history := range histories {
			var after evidence.Count
			called := false
			learner.Fold(history.entries, func(step learner.Step) {
				if called && after.Total < ahead {
					after = after.Plus(evidence.CountOf(step.Entry))
				}
				called = called || calls(step)
			})
			if after.Total > 0 {
				pooled, shares = pooled.Plus(after), append(shares, float64(after.Right)/float64(after.Total))
			}
		}
		mean, deviation := stat.MeanStdDev(shares, nil)
		b.ReportMetric(float64(len(shares)), name+"-calls")
		b.ReportMetric(mean, name+"-mean")
		b.ReportMetric(stat.StdErr(deviation, float64(len(shares))), name+"-error")
		b.ReportMetric(float64(pooled.Right)/float64(pooled.Total), name+"-pooled")
	}
	b.ReportMetric(0, "ns/op")
}
