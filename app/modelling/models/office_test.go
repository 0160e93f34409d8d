package models_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"foothold/app"
	"foothold/app/modelling/models"
	"foothold/app/sample"
	"foothold/app/sharing/transfer"
	"foothold/app/storage/store"
	"foothold/engine/base/test/must"
	"foothold/engine/content/course"
	"foothold/engine/record"
	"foothold/engine/tutoring/sim"
)

// sums has two concepts. Adding starts with two problems that list mistakes.
func sums() string {
	typed := func(prefix string) (list string) {
		for i := range 8 {
			list += fmt.Sprintf("      - {id: %s%d, type: number, question: Problem %[1]s%d, correct: 1}\n", prefix, i)
		}
		return list
	}
	return `course: {id: sums, name: Sums}
misconceptions:
  - {id: subtracts, name: Subtracts}
  - {id: multiplies, name: Multiplies}
concepts:
  - id: count
    name: Counting
    problems:
` + typed("c") + `  - id: add
    name: Adding
    problems:
      - id: fixed
        type: number
        question: 5 + 3
        correct: 8
        wrong: [{answer: 2, misconception: subtracts}, {answer: 15, misconception: multiplies}]
      - id: drawn
        type: number
        vars: {a: 5..9}
        question: <<a>> + 3
        correct: <<a + 3>>
        wrong: [{answer: <<a - 3>>, misconception: subtracts}, {answer: <<a * 3>>, misconception: multiplies}]
` + typed("a")
}

// office is real records with one course.
type office struct {
	*app.Records
	t      testing.TB
	dir    string
	rand   *rand.Rand
	pupils int
}

func newOffice(t testing.TB) *office {
	o := &office{t: t, dir: t.TempDir(), rand: rand.New(rand.NewPCG(1, 1))}
	o.edit(sums())
	t.Cleanup(func() { o.check(o.Close()) })
	return o
}

func (o *office) check(err error) {
	o.t.Helper()
	if err != nil {
		o.t.Fatal(err)
	}
}

func (o *office) write(name, text string) string {
	path := filepath.Join(o.dir, name)
	o.check(os.WriteFile(path, []byte(text), 0o600))
	return path
}

func (o *office) edit(text string) {
	o.write("course.yaml", text)
	o.restart()
}

// restart closes the records, lets each of meanwhile at their file, and opens them again.
func (o *office) restart(meanwhile ...func(*store.Store) error) {
	data := filepath.Join(o.dir, "data")
	if o.Records != nil {
		o.check(o.Close())
	}
	for _, change := range meanwhile {
		s := must.Get(store.Open(filepath.Join(data, "records.db"), store.Options{}))
		o.check(change(s))
		o.check(s.Close())
	}
	home := must.Get(
		app.Open(app.Config{BuiltIn: fstest.MapFS{}, Dir: data, Courses: []string{filepath.Join(o.dir, "course.yaml")}, Instructor: "Tutor"}),
	)
	o.Records = must.Get(home.Records(nil))
}

func (o *office) importRows(into, rows string) {
	path := o.write("sheet.csv", "learner,date,concept,problem,outcome,prompt\n"+rows)
	must.Get(o.Imports.Run(context.Background(), transfer.ImportOptions{Path: path, Course: into}, func(float64) {}))
}

// class returns the trials of some new pupils, who each know a concept beforehand with the chance given.
func (o *office) class(size int, prior float64) string {
	var rows strings.Builder
	for range size {
		o.pupils++
		pupil := &sim.Pupil{Prior: prior, Learn: 0.1, Slip: 0.04, Rand: o.rand}
		for i := range 16 {
			concept, outcome := []string{"count", "add"}[i/8], record.Incorrect
			if pupil.Answer(course.Key{Concept: concept}, 0.1) {
				outcome = record.Correct
			}
			fmt.Fprintf(&rows, "Pupil %d,2026-01-05,%s,%c%d,%s,\n", o.pupils, concept, concept[0], i%8, outcome)
		}
	}
	return rows.String()
}

// ableOffice has pupils who know far more than the course's prior says.
func ableOffice(t testing.TB) *office {
	o := newOffice(t)
	o.importRows("sums", o.class(24, 0.97))
	return o
}

func (o *office) fit() string { return must.Get(o.Models.Fit(context.Background(), func(float64) {})) }

func (o *office) add(name string) record.ID { return must.Get(o.People.Add(name, []string{"sums"})) }

func (o *office) forecast(id record.ID, concept string) []models.Forecast {
	c := must.Get(o.Catalog.Known()).Course("sums")
	state := must.Get(o.Ledger.State(id))
	return must.Get(o.Models.Forecast(id, must.Get(o.Ledger.Log(id)), state, c, c.Concept(concept)))
}

// practise plays + for right, - for wrong and h for right with help, on Counting.
func (o *office) practise(id record.ID, script string) {
	must.Get(o.Practice.Start(id, course.Key{Course: "sums", Concept: "count"}))
	for _, move := range script {
		_, turn, err := o.Practice.Peek(id)
		o.check(err)
		response := sample.Respond(turn, move != '-')
		response.Helped = move == 'h'
		must.Get(o.Practice.Answer(id, response))
	}
}

func (o *office) learned(id record.ID, courseID string) string {
	return fmt.Sprintf("%.4f", must.Get(o.Ledger.State(id)).Concepts[course.Key{Course: courseID, Concept: "count"}].Learned)
}
