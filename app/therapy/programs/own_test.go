package programs_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"foothold/app/courses/catalog"
	"foothold/app/records/backfill"
	"foothold/app/sharing/reports"
	"foothold/app/therapy/programs"
	"foothold/app/therapy/visit"
	"foothold/app/tutoring/goals"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

func (d *desk) learner(name string) record.ID { return must.Get(d.People.Add(name, nil)) }

func (d *desk) saveFor(id record.ID, f programs.Form) programs.Form {
	f.Learner = id
	return d.save(f)
}

func (d *desk) begin(id record.ID, f programs.Form) visit.Pad {
	return must.Get(d.Visits.Start(id, []visit.ProgramKey{{Course: refOf(f).Course, Program: f.ID}}))
}

func (d *desk) score(id record.ID, pad visit.Pad) visit.Pad {
	return must.Get(d.Visits.Score(id, visit.Score{Turn: pad.Turn.ID, Response: visit.Independent}))
}

func TestEveryShippedProgramCanBeALearnersOwn(t *testing.T) {
	d := newDesk(t)
	al := d.learner("Al")
	for _, p := range d.home.Folders.Shelf().Course("early-learner").Programs {
		f := d.save(must.Get(d.Editor.Copy(programs.Ref{Course: "early-learner", Program: p.ID}, al)))
		want.Equal(t, "name and notes", []string{f.Name, f.Description}, []string{p.Name, p.Notes})
		want.Equal(t, "settings", f.Settings, p.Settings)
		d.begin(al, f)
	}
	_, err := os.Stat(filepath.Join(d.home.Dir, "courses"))
	want.Equal(t, "there is no plain file", os.IsNotExist(err), true)
}

func TestEverythingKnowsALearnersOwnTargetsByName(t *testing.T) {
	d := newDesk(t)
	al := d.learner("Al")
	f := d.saveFor(al, tabletop("Play", "Football"))
	key := course.Key{Course: record.OwnCourse, Concept: f.Targets[0].ID}
	session := must.Get(record.ParseID(d.score(al, d.begin(al, f)).Session))
	d.check(d.Visits.Finish(al))
	must.Get(d.Sheets.Save(al, backfill.Sheet{
		Token: "1", Day: d.Ledger.Today().String(), Instructor: "Sam", Rows: []backfill.Row{
			{Course: key.Course, Concept: key.Concept, Marks: []string{"+", "-"}},
		},
	}))
	must.Get(d.Goals.Set(al, goals.Form{Name: "Soon", By: d.Ledger.Today().Plus(90).String(), Concepts: []course.Key{key}}))
	d.restart()
	for what, shown := range map[string]any{
		"page":       must.Get(d.Progress.Learner(al)),
		"history":    must.Get(d.Progress.History(al, 9)),
		"mastery":    must.Get(d.Progress.Mastery()),
		"graph":      must.Get(d.Charts.Target(al, key)).Title,
		"note":       must.Get(d.Notes.Session(al, session)),
		"observer":   must.Get(d.Observers.Trials(al, session)),
		"sheet":      must.Get(d.Sheets.Desk(al)),
		"goal":       must.Get(d.Goals.Outlooks(al)),
		"report":     must.Get(d.Reports.Draft(al, reports.Request{Reader: reports.Parent})),
		"data sheet": must.Get(d.DataSheets.Programs(al)),
	} {
		if text := fmt.Sprint(shown); !strings.Contains(text, "Football") && !strings.Contains(text, "Play") {
			t.Errorf("the %s does not name it: %s", what, text)
		}
	}
	want.Equal(t, "a note on its course", must.Get(d.Progress.Learner(al)).Maps[0].Note, "")
}

func TestAVisitKeepsTheProgramThatItBeganWith(t *testing.T) {
	d := newDesk(t)
	al := d.learner("Al")
	f := d.saveFor(al, tabletop("Play", "Ball"))
	pad := d.begin(al, f)
	f.Targets[0].Name = "Football"
	d.save(f)
	must.Get(d.Editor.Remove(refOf(f)))
	d.restart()
	want.Equal(t, "on the pad", strings.Contains(fmt.Sprint(*d.score(al, pad).Turn), "Football"), false)
	want.Equal(t, "programs", must.Get(d.Visits.Programs(al)), []visit.Program{})
	_, err := d.Editor.Save(f)
	want.Equal(t, "saving the form that was open", fault.CodeOf(err), fault.Stale)
}

func TestACopyForAnyoneElseSaysNothingOfTheLearner(t *testing.T) {
	d, f := newDesk(t), tabletop("Al Reed’s ball games", "Ball")
	al, bea := d.learner("Al Reed"), d.learner("Bea")
	f.Description, f.Instruction = "Has epilepsy.", `Say "Al, catch."`
	f = d.saveFor(al, f)
	for to, texts := range map[record.ID][]string{
		al:  {f.Name + " (copy)", f.Instruction, f.Description},
		bea: {"Bea’s ball games", `Say "Bea, catch."`, ""},
		{}:  {"Learner’s ball games", `Say "Learner, catch."`, ""},
	} {
		copied := d.save(must.Get(d.Editor.Copy(refOf(f), to)))
		want.Equal(t, "name, instruction and notes", []string{copied.Name, copied.Instruction, copied.Description}, texts)
		want.Equal(t, "its target is the same one", copied.Targets[0].ID == f.Targets[0].ID, false)
	}
	_, err := d.Editor.Open(programs.Ref{Learner: bea, Course: record.OwnCourse, Program: f.ID})
	want.Equal(t, "his, from her page", fault.CodeOf(err), fault.NotFound)
	want.Equal(t, "findings in an export", len(must.Get(catalog.Check(must.Get(d.Editor.Export(refOf(f), t.TempDir())))).Findings), 0)
}

func TestAPhotoTakenOutStaysOnlyIfItWasShownOrIsAnothers(t *testing.T) {
	d := newDesk(t)
	al, bea := d.learner("Al"), d.learner("Bea")
	held := func(s course.Stimulus) bool {
		_, err := d.Editor.Kept(s.Picture)
		return err == nil
	}
	f := d.saveFor(al, d.family())
	mum := f.Targets[0].Sample
	dad := f.Targets[1].Sample
	nan := f.Targets[2].Sample
	hers := tabletop("Family", "Dad")
	hers.Targets[0].Sample = dad
	d.saveFor(bea, hers)
	f.Targets[1].Sample, f.Targets[2].Sample = d.picture(1), d.picture(50)
	d.begin(al, d.save(f))
	must.Get(d.Editor.Remove(refOf(f)))
	want.Equal(t, "shown, another's, and neither", []bool{held(mum), held(dad), held(nan)}, []bool{true, true, false})

	must.Get(d.Editor.Remove(refOf(d.save(hers))))
	want.Equal(t, "once a template that had it is deleted", held(dad), true)
}

func BenchmarkScoringWith30Programs(b *testing.B) {
	for _, kind := range []string{"own", "library"} {
		b.Run(kind, func(b *testing.B) {
			d := newDesk(b)
			al := d.learner("Al")
			var f programs.Form
			for n := range 30 {
				f = tabletop("Program "+strconv.Itoa(n), strings.Fields("a b c d e f g h i j")...)
				if kind == "own" {
					f.Learner = al
				}
				f.Settings.BaselineTrials, f.Settings.Trials = 0, 100
				f = d.save(f)
			}
			pad := d.begin(al, f)
			for b.Loop() {
				pad = d.score(al, pad)
				if pad.Turn == nil {
					pad = d.begin(al, f)
				}
			}
		})
	}
}
