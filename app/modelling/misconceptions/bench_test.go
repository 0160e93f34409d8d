package misconceptions

import (
	"encoding/csv"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"foothold/app/storage/settings"
	"foothold/engine/base/test/must"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/content/template"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// hearing puts explanations to a classifier of the shipped maths course.
type hearing struct {
	*course.Course
	view   survey
	reader reader
}

func newHearing() *hearing {
	c := coursefile.Read(os.DirFS("../../../courses/fractions-to-algebra"), "course.yaml").Courses[0]
	return &hearing{Course: c, view: survey{known: course.NewSet([]*course.Course{c})}}
}

func (h *hearing) train(tb testing.TB) {
	tb.Helper()
	material, confirmed := h.view.material(h.ID, nil)
	s := &student{KnowsSound: true, Thorough: confirmed > 0}
	if err := s.train(tb.Context(), material); err != nil {
		tb.Fatal(err)
	}
	h.reader = h.view.reader(h.ID, s, settings.DefaultTeaching().UnsureShare)
}

// said is words about the first problem that lists a misconception. The answer
// is right, or wrong in a way that the course does not expect, so it gives no hint.
func (h *hearing) said(misconception, words string, outcome record.Outcome) answered {
	for _, concept := range h.Concepts {
		for p := range concept.Problems() {
			if !p.Lists(misconception) {
				continue
			}
			compiled, _ := template.Compile(p)
			drawn, _, _ := compiled.Draw(rand.New(rand.NewPCG(1, 2)))
			trial := &record.Trial{Mark: record.Mark{Outcome: outcome}, Lists: p.Misconceptions()}
			if outcome == record.Correct {
				trial.Answer = answer.Key(drawn)
			}
			return answered{Remark: learner.Remark{Explanation: words}, key: h.Key(concept.ID), trial: trial, problem: drawn}
		}
	}
	panic("no problem lists " + misconception)
}

// score reports on rows of a misconception, words that show it, and sound words on the same topic.
func (h *hearing) score(rows [][]string, report func(share float64, name string)) {
	counts := map[string]float64{}
	count := func(name string, so bool) {
		counts[name] += 0
		if so {
			counts[name]++
		}
	}
	for _, row := range rows {
		id := row[0]
		wrong := h.reader.read(h.said(id, row[1], record.Incorrect))
		rank := slices.IndexFunc(wrong.Suggestions, func(s Suggestion) bool { return s.Label.Misconception == id })
		count("named-first", rank == 0)
		count("in-top-three", rank >= 0)
		count("deferred", wrong.Reading == Unsure)
		count("misnamed-undeferred", wrong.Reading != Unsure && rank != 0)
		lucky := h.reader.read(h.said(id, row[1], record.Correct))
		count("lucky-caught", lucky.Reading == Lucky)
		count("lucky-deferred", lucky.Reading == Unsure)
		sound := h.reader.read(h.said(id, row[2], record.Correct))
		count("sound-called-lucky", sound.Reading == Lucky)
		count("sound-deferred", sound.Reading == Unsure)
	}
	for name, n := range counts {
		report(n/float64(len(rows)), name)
	}
}

func fresh(path string) [][]string {
	file := must.Get(os.Open(path))
	defer file.Close()
	return must.Get(csv.NewReader(file).ReadAll())[1:]
}

// BenchmarkFirstSuggestions times training from the course alone, and scores it on
// model-written explanations that are not among the course's examples.
func BenchmarkFirstSuggestions(b *testing.B) {
	h := newHearing()
	for b.Loop() {
		h.train(b)
	}
	h.score(fresh("testdata/explanations.csv"), b.ReportMetric)
}
