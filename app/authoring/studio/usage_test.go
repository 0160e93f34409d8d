package studio_test

import (
	"context"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"foothold/app/authoring/studio"
	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/app/sample/synthetic"
	"foothold/engine/base/test/must"
	"foothold/engine/bkt"
	"foothold/engine/record"
)

// teach adds a learner with these trials, each written as "problem answer" and ending in + if it was right.
func (a author) teach(name string, trials ...string) (id record.ID) {
	c := a.Folders.Shelf().Course("sums")
	version := must.Get(a.records.Catalog.Keep(c))
	a.check(a.records.Ledger.Write(func(tx *ledger.Tx) error {
		id = tx.NewID()
		d := must.Get(tx.Open(id))
		d.Add(record.Body{Name: &record.Name{Text: name}})
		d.Enrol(c)
		for _, text := range trials {
			text, right := strings.CutSuffix(text, "+")
			trial := &record.Trial{Key: times, Mark: record.Mark{Outcome: record.Incorrect, Kind: record.Teaching}, Form: bkt.Form{Typed: true}, Version: version}
			trial.Problem, trial.Answer, _ = strings.Cut(text, " ")
			if trial.Problem == "six" {
				trial.Order = []int{0, 1, 2}
			}
			if right {
				trial.Outcome = record.Correct
			}
			d.Add(record.Body{Trial: trial})
		}
		return tx.Save(d)
	}))
	return id
}

func (a author) usage(courseID string) studio.Usage {
	return must.Get(a.Usage(a.t.Context(), a.records.Ledger, courseID))
}

func TestAProblemIsFlaggedOnlyWhenSeveralStrongLearnersMissIt(t *testing.T) {
	a := newAuthor(t, sums)
	for _, name := range []string{"Weak 1", "Weak 2", "Weak 3"} {
		a.teach(name, "six 0")
	}
	strong := []string{"one 1+", "one 1+", "one 1+", "six 2"}
	a.teach("Al", strong...)
	a.teach("Bo", strong...)
	if got := a.usage("sums").Problems[0]; got.Flag != "" || got.Learners != 5 {
		t.Errorf("%+v", got)
	}
	a.teach("Cy", append(strong, "six 1+", "six 2")...)
	want := []studio.Performance{
		{Concept: "times", ConceptName: "Times", Problem: "six", Gist: "2 x 3", Learners: 6, Answers: 8, Percent: 13, Flag: "3 learners missed it while probably knowing the concept. Check its key and its wording."},
		{Concept: "times", ConceptName: "Times", Problem: "one", Gist: "1 x 1", Learners: 3, Answers: 9, Percent: 100},
	}
	if diff := cmp.Diff(want, a.usage("sums").Problems); diff != "" {
		t.Error(diff)
	}
}

func TestWrongOptionsAreCountedByWhatTheySaidAtTheTime(t *testing.T) {
	a := newAuthor(t, sums)
	a.teach("Al", "six 0", "six 2")
	a.save(sums, "[five, six, seven]", "[seven, six, five]")
	a.teach("Bo", "six 2")
	a.usage("sums")
	want := []studio.Mistake{{Answer: "five", Markdown: true, Times: 2}, {Answer: "seven", Markdown: true, Times: 1}}
	if diff := cmp.Diff(want, must.Get(a.Mistakes(a.records.Ledger, a.records.Catalog, studio.Draw{Key: times, Problem: "six"}))); diff != "" {
		t.Error(diff)
	}
}

func TestATemplatesWrongOptionsAreWrittenWithTheValuesOnShow(t *testing.T) {
	a := newAuthor(t, strings.Replace(sums, "options: [five,", "vars: {n: 1..99}, options: [$<<n>>$,", 1))
	a.teach("Al", "six 0")
	a.usage("sums")
	draw := studio.Draw{Key: times, Problem: "six", Chosen: map[string]string{"n": "5"}}
	if diff := cmp.Diff([]studio.Mistake{{Answer: "$5$", Markdown: true, Times: 1}}, must.Get(a.Mistakes(a.records.Ledger, a.records.Catalog, draw))); diff != "" {
		t.Error(diff)
	}
}

func TestCountingGoesInTurnsAndRereadsOnlyALogThatHasChanged(t *testing.T) {
	a := newAuthor(t, sums)
	al := a.teach("Al", "one 2")
	a.teach("Bo", "one 1+")
	a.teach("Cy", "one 1+")
	over, end := context.WithCancel(t.Context())
	end() // so that each turn reads one log
	turn := func() studio.Usage { return must.Get(a.Usage(over, a.records.Ledger, "sums")) }
	first := turn()
	second := turn()
	third := turn()
	if first.Left != 2 || second.Left != 1 || third.Problems[0].Percent != 67 {
		t.Errorf("%+v, %+v, %+v", first, second, third)
	}
	log := must.Get(a.records.Ledger.Log(al))
	a.check(a.records.Corrections.Amend(al, log[slices.IndexFunc(log, func(e record.Entry) bool { return e.Trial != nil })].ID, corrections.Undo))
	if got := turn(); got.Left != 0 || got.Problems[0].Answers != 2 {
		t.Errorf("after an undo: %+v", got)
	}
}

func TestAnEditThatCutsHistoryOffIsToldWithTheLineThatMendsIt(t *testing.T) {
	for name, c := range map[string]struct {
		course, from, to string
		want             studio.Cut
	}{
		"a concept's id":   {"sums", "id: times\n", "id: multiply\n", studio.Cut{ID: "times", Heir: "Times", Mend: "aliases: [times]", Line: 4}},
		"the course's id":  {"maths", "id: sums, ", "id: maths, ", studio.Cut{ID: "sums", WholeCourse: true, Heir: "Sums", Mend: "aliases: [sums]"}},
		"beside one alias": {"sums", "id: times\n", "id: by\n    aliases: [x]\n", studio.Cut{ID: "times", Heir: "Times", Mend: "aliases: [x, times]", Line: 4}},
	} {
		t.Run(name, func(t *testing.T) {
			a := newAuthor(t, sums)
			a.teach("Bo", "one 1+", "one 2")
			a.teach("Al", "six 0")
			a.save(sums, c.from, c.to)
			c.want.Learners, c.want.Trials = []string{"Al", "Bo"}, 3
			if diff := cmp.Diff([]studio.Cut{c.want}, a.usage(c.course).Cuts); diff != "" {
				t.Fatal(diff)
			}
			if cuts := a.usage("electrical-fundamentals").Cuts; len(cuts) > 0 {
				t.Errorf("another course is blamed: %+v", cuts)
			}

			mended := strings.TrimSuffix(c.to, "    aliases: [x]\n") + "    " + c.want.Mend + "\n"
			if c.want.WholeCourse {
				mended = c.to + c.want.Mend + ", "
			}
			a.save(sums, c.from, mended)
			if got := a.usage(c.course); len(got.Cuts) > 0 || len(got.Problems) != 2 {
				t.Errorf("once mended: %+v", got)
			}
		})
	}
}

func BenchmarkUsageWith2MillionTrials(b *testing.B) {
	a := newAuthor(b, synthetic.Course(300, 1000))
	a.check(synthetic.Practice(a.records.Ledger, a.records.Catalog, 200, 10_000))
	held := func() float64 {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return float64(memory.HeapAlloc) / 1e6
	}
	before, start := held(), time.Now()
	a.usage(synthetic.CourseID)
	first, size := time.Since(start), held()-before
	for b.Loop() {
		a.usage(synthetic.CourseID)
	}
	b.ReportMetric(first.Seconds(), "first-s")
	b.ReportMetric(size, "held-MB")
}
