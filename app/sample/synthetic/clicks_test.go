package synthetic_test

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/app"
	"foothold/app/formats/pdf"
	"foothold/app/sample"
	"foothold/app/sample/synthetic"
	"foothold/app/sharing/reports"
	"foothold/app/therapy/visit"
	"foothold/app/tutoring/goals"
	"foothold/app/tutoring/homework"
	"foothold/app/tutoring/placement"
	"foothold/engine/base/test/must"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// walk times the work behind each click, in the order that a user makes them.
type walk struct {
	*app.Records
	b     *testing.B
	home  *app.Home
	times map[string][]time.Duration
}

func click[T any](w *walk, name string, work func() (T, error)) T {
	start := time.Now()
	result, err := work()
	w.times[name] = append(w.times[name], time.Since(start))
	if err != nil {
		w.b.Fatalf("%s: %v", name, err)
	}
	return result
}

func (w *walk) do(name string, work func() error) {
	click(w, name, func() (any, error) { return nil, work() })
}

func (w *walk) restart() {
	if w.Records != nil {
		w.do("close", w.Close)
	}
	w.Records = click(w, "open", func() (*app.Records, error) { return w.home.Records(nil) })
}

// BenchmarkEveryClick reports the median for each, slowest first. Every round
// starts the app again, so nothing is remembered from the last.
func BenchmarkEveryClick(b *testing.B) {
	for _, size := range []struct{ learners, trialsEach int }{{3, 200}, {200, 10_000}, {3, 50_000}, {2000, 1000}, {3, 500_000}} {
		b.Run(fmt.Sprintf("%dx%d", size.learners, size.trialsEach), func(b *testing.B) {
			w := &walk{b: b, times: map[string][]time.Duration{}}
			w.home = must.Get(app.Open(app.Config{BuiltIn: os.DirFS("../../../courses"), Dir: b.TempDir()}))
			simulated := must.Get(w.home.Sample(false, nil))
			models := must.Get(synthetic.Models(simulated.Ledger))
			w.restart()
			ids := must.Get(synthetic.Repeat(w.Ledger, w.Catalog, models, size.learners, size.trialsEach))
			for range 5 {
				w.restart()
				w.morning()
				w.tutor(ids[0], models[0].Trials[0].Key)
				w.therapist(ids[1], models[1].Trials[0].Key)
				w.place(ids[2], models[2].Course)
			}
			w.do("close", simulated.Close)
			w.do("close", w.Close)
			w.report()
		})
	}
}

func (w *walk) report() {
	median := func(name string) time.Duration {
		return slices.Sorted(slices.Values(w.times[name]))[len(w.times[name])/2]
	}
	names := slices.SortedFunc(maps.Keys(w.times), func(a, b string) int { return cmp.Compare(median(b), median(a)) })
	var table strings.Builder
	for _, name := range names {
		fmt.Fprintf(&table, "\n%7.1f ms  %s", median(name).Seconds()*1000, name)
	}
	w.b.Log(table.String())
	w.b.ReportMetric(0, "ns/op")
	w.b.ReportMetric(median(names[0]).Seconds()*1000, "slowest-ms")
}

func (w *walk) morning() {
	var inView []record.ID
	w.do("today", func() error {
		for _, person := range w.People.List() {
			inView = append(inView, must.Get(record.ParseID(person.ID)))
		}
		_, err := w.Progress.Cards(inView[:min(len(inView), 12)]...)
		return err
	})
	w.do("today: counts", func() error { return errorOf(w.Dashboard.Attention()) })
	w.do("review: calls", func() error { return errorOf(w.Calls.Queue()) })
	w.do("review: explanations", func() error { return errorOf(w.Misconceptions.Queue(20)) })
	w.do("review: shared", func() error { return errorOf(w.Misconceptions.Shared()) })
	w.do("models", func() error { w.Models.Overview(); return errorOf(w.Models.Parameters()) })
}

func errorOf[T any](_ T, err error) error { return err }

func (w *walk) tutor(id record.ID, key course.Key) {
	w.do("start a lesson from today", func() error { return errorOf(w.Lessons.Start(id)) })
	w.do("practise a concept", func() error { return errorOf(w.Practice.Start(id, key)) })
	for _, right := range []bool{false, true} {
		_, turn, err := w.Practice.Peek(id)
		w.do("answer", func() error { return cmp.Or(err, errorOf(w.Practice.Answer(id, sample.Respond(turn, right)))) })
	}
	w.do("undo an answer", func() error { return errorOf(w.Practice.Undo(id)) })
	w.do("end a lesson", func() error { return cmp.Or(w.Practice.Finish(id), errorOf(w.Lessons.Summary(id))) })
	w.records(id, key)
	w.do("plan", func() error { return errorOf(w.Lessons.Plan(id, 0, 0)) })
	w.do("misconceptions", func() error { return errorOf(w.Misconceptions.Page(id)) })
	w.do("exams", func() error { return errorOf(w.Exams.Board(id)) })
	goal := goals.Form{By: (w.Ledger.Today() + 90).String()}
	for _, concept := range w.Catalog.Shelf().Course(key.Course).Concepts {
		goal.Concepts = append(goal.Concepts, course.Key{Course: key.Course, Concept: concept.ID})
	}
	w.do("forecast a goal", func() error { return errorOf(w.Goals.Preview(id, goal)) })
	printed := click(w, "print homework", func() (homework.Printed, error) {
		return w.Homework.Issue(id, homework.Order{Questions: 10}, w.job())
	})
	w.do("worksheets", func() error { return errorOf(w.Homework.List(id)) })
	w.do("open a worksheet to mark", func() error { return errorOf(w.Homework.Grid(printed.Code)) })
	w.do("draft a report", func() error { return errorOf(w.Reports.Draft(id, reports.Request{Reader: reports.Parent})) })
	w.do("print a parent's report", func() error { return errorOf(w.Reports.Print(id, reports.Request{Reader: reports.Parent}, w.job())) })
}

func (w *walk) job() pdf.Job { return pdf.Job{Path: filepath.Join(w.b.TempDir(), "out.pdf")} }

func (w *walk) records(id record.ID, key course.Key) {
	w.do("learner", func() error { return errorOf(w.Progress.Learner(id)) })
	w.do("concept", func() error { return errorOf(w.Progress.Concept(id, key, 30)) })
	w.do("sessions", func() error { return errorOf(w.Progress.History(id, 30)) })
	w.do("notes", func() error { return errorOf(w.Notes.Book(id, 30)) })
	w.do("override", func() error { return errorOf(w.Corrections.Override(id, key, record.RuledReopened, "Seen at school")) })
}

func (w *walk) therapist(id record.ID, key course.Key) {
	var chosen []visit.ProgramKey
	click(w, "trends", func() ([]visit.Trend, error) { return w.Visits.Trends(id) })
	for _, p := range click(w, "programs", func() ([]visit.Program, error) { return w.Visits.Programs(id) }) {
		chosen = append(chosen, p.Key)
	}
	w.do("graph, first of a learner's pages", func() error { return errorOf(w.Charts.Target(id, key)) })
	pad := click(w, "start a visit", func() (visit.Pad, error) { return w.Visits.Start(id, chosen) })
	for range 3 {
		pad = click(w, "score a trial", func() (visit.Pad, error) {
			return w.Visits.Score(id, visit.Score{Turn: pad.Turn.ID, Response: visit.Error})
		})
	}
	w.do("undo a trial", func() error { return errorOf(w.Visits.Undo(id)) })
	w.do("end a visit", func() error { return w.Visits.Finish(id) })
	w.do("behaviours", func() error { return errorOf(w.Behaviours.Charts(id)) })
	w.do("enter a data sheet", func() error { return errorOf(w.Sheets.Desk(id)) })
	w.do("print a data sheet", func() error { return errorOf(w.DataSheets.Print(id, w.job())) })
	w.do("print a supervisor's report", func() error {
		return errorOf(w.Reports.Print(id, reports.Request{Reader: reports.Supervisor, From: (w.Ledger.Today() - 90).String()}, w.job()))
	})
}

func (w *walk) place(id record.ID, courseID string) {
	w.do("offer a placement", func() error { return errorOf(w.Placements.Offer(id, courseID)) })
	w.do("start a placement", func() error { return errorOf(w.Placements.Start(id, placement.Scope{Course: courseID}, false)) })
	w.do("discard a placement", func() error { return w.Placements.Discard(id) })
}
