package transfer_test

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"
	_ "time/tzdata"

	"foothold/app"
	"foothold/app/records/progress"
	"foothold/app/sharing/transfer"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/learner"
	"foothold/engine/record"
)

var background = context.Background()

const sums = `course: {id: sums, name: Little sums, bkt: {prior: 0.3}}
concepts:
  - id: count
    name: Counting
    problems:
      - {id: c1, type: fill_blank, question: One, correct: 1}
      - {id: c2, type: multiple_choice, question: Two, options: [a, b, c], correct: 1}
  - id: add
    name: Adding up
    prerequisites: [count]
    problems:
      - {id: a1, type: true_false, question: Three, correct: true}
      - {id: a2, type: true_false, question: Four, correct: true}
      - {id: a3, type: true_false, question: Five, correct: true}
      - {id: a4, type: true_false, question: Six, correct: true}
      - {id: a5, type: true_false, question: Seven, correct: true}
`

// desk is real records, empty at first, and a folder for the files that go in and out.
type desk struct {
	instructor string
	*app.Records
	t   testing.TB
	dir string
	now *time.Time
}

func newDesk(t testing.TB) *desk {
	d := &desk{t: t, dir: t.TempDir(), now: new(time.Date(2026, 12, 1, 9, 0, 0, 0, time.UTC))}
	d.open()
	t.Cleanup(func() {
		if audit := must.Get(d.Ledger.Verify(background, nil)); len(audit.Problems) > 0 {
			t.Error(audit.Problems)
		}
		d.check(d.Close())
	})
	return d
}

// open starts Foothold again, which reads the course files afresh.
func (d *desk) open() {
	if d.Records != nil {
		d.check(d.Close())
	}
	home := must.Get(app.Open(app.Config{
		BuiltIn: fstest.MapFS{}, Dir: filepath.Join(d.dir, "data"), Instructor: cmp.Or(d.instructor, "Tutor"),
		Now: func() time.Time { return *d.now },
	}))
	d.Records = must.Get(home.Records(nil))
	d.Imports.Zone = time.UTC
}

func (d *desk) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desk) file(name, content string) string {
	path := filepath.Join(d.dir, name)
	d.check(os.WriteFile(path, []byte(content), 0o600))
	return path
}

// teach puts a course in the library, or edits the one that is there.
func (d *desk) teach(courseText string) {
	d.check(d.Catalog.AddPath(d.file("course.yaml", courseText)))
	d.open()
}

type options = transfer.ImportOptions

// try imports a table, in which a space between rows stands for a line break.
func (d *desk) try(name, table string, o options) (transfer.Report, error) {
	o.Path = d.file(name, strings.NewReplacer(" ", "\n", "·", " ").Replace(table))
	return d.Imports.Run(background, o, nil)
}

// load is try for a table that must import, with so many rows added and present.
func (d *desk) load(name, table string, o options, added, present int) transfer.Report {
	d.t.Helper()
	report, err := d.try(name, table, o)
	d.check(err)
	if report.Added != added || report.AlreadyPresent != present {
		d.t.Fatalf("%s: %d added and %d present, want %d and %d", name, report.Added, report.AlreadyPresent, added, present)
	}
	return report
}

func (d *desk) loadFile(path string) transfer.Report {
	d.t.Helper()
	report, err := d.Imports.Run(background, options{Path: path}, nil)
	d.check(err)
	return report
}

func (d *desk) export(name string) string {
	d.t.Helper()
	path := filepath.Join(d.dir, name)
	d.check(d.Exports.Save(background, path, transfer.ExportOptions{Data: transfer.Trials}, nil))
	return path
}

func (d *desk) id(name string) record.ID { return must.Get(d.People.Find(name)) }

func (d *desk) mastery() []progress.MasteryRow { return must.Get(d.Progress.Mastery()) }

// steps returns the trials and tallies that count, in the order that they do.
func (d *desk) steps(name string) (steps []learner.Step) {
	must.Get(d.Ledger.Replay(d.id(name), func(step learner.Step) {
		if step.Entry.IsObservation() && !step.Undone {
			steps = append(steps, step)
		}
	}))
	return steps
}

// story writes a learner's trials as "course:concept+", with - for a wrong one.
func (d *desk) story(name string) string {
	var parts []string
	for _, step := range d.steps(name) {
		parts = append(parts, fmt.Sprintf("%s%c", step.Key, "-+"[min(1, step.Entry.AsTally().Correct)]))
	}
	return strings.Join(parts, " ")
}

func (d *desk) roster() string {
	var parts []string
	for _, person := range d.People.List() {
		parts = append(parts, fmt.Sprintf("%s=%d", person.Name, person.Trials))
	}
	return strings.Join(parts, " ")
}

func wantMention(t testing.TB, texts []string, parts ...string) {
	t.Helper()
	want.Mention(t, strings.Join(texts, "\n"), parts...)
}
