package wholepractice

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"foothold/app"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/transfer"
	"foothold/engine/base/test/must"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

const (
	sums = `course: {id: sums, name: Sums}
sections:
  - {id: first, name: First, sectionExam: {questionCount: 3}}
concepts:
  - {id: count, name: Counting, section: first, problems: [{id: c, type: number, vars: {n: 1..9999}, question: After <<n>>, correct: <<n+1>>}]}
  - {id: add, name: Adding, section: first, problems: [{id: a, type: number, vars: {n: 1..9999}, question: Add <<n>>, correct: <<n+5>>}]}
`
	table = `course: {id: table, name: Table}
sections: [{id: copy, name: Copying, program: {baselineTrials: 1, trials: 3, autoAdvance: true, criterion: {sessions: 1, days: 1, minTrials: 2}}}]
concepts: [{id: clap, name: Clap, section: copy}, {id: wave, name: Wave, section: copy}]
`
	// misprinted has a key that is one too many, until it is mended.
	misprinted = `course: {id: misprinted, name: Misprinted}
concepts: [{id: next, name: Next, problems: [{id: n, type: number, vars: {n: 1..9999}, question: Next <<n>>, correct: <<n+2>>}]}]
`
)

var (
	counting = course.Key{Course: "sums", Concept: "count"}
	misprint = course.Key{Course: "misprinted", Concept: "next"}
	task     = backup.Task{Ctx: context.Background()}
)

type laptop struct {
	*app.Records
	*practice
	name, dir string
	home      *app.Home
	isMended  bool

	knows   knowledge
	backups []packed
}

type packed struct {
	path  string
	knows knowledge
}

func (p *practice) newLaptop(name string) *laptop {
	l := &laptop{practice: p, name: name, dir: filepath.Join(p.dir, name), knows: newKnowledge()}
	must.Do(os.MkdirAll(filepath.Join(l.dir, "courses"), 0o700))
	l.writeCourse("sums", sums)
	l.writeCourse("table", table)
	l.writeCourse("misprinted", misprinted)
	l.restart()
	must.Do(l.home.SetInstructor("Tutor"))
	return l
}

func (l *laptop) writeCourse(id, text string) {
	must.Do(os.WriteFile(filepath.Join(l.dir, "courses", id+".yaml"), []byte(text), 0o600))
}

func (l *laptop) dataDir() string { return filepath.Join(l.dir, "data") }

func (l *laptop) restart() {
	if l.Records != nil {
		must.Do(l.Close())
	}
	l.home = must.Get(app.Open(app.Config{
		Dir: l.dataDir(), Courses: []string{filepath.Join(l.dir, "courses")}, Entropy: l.entropy,
		Now: func() time.Time { return l.now },
	}))
	l.Records = must.Get(l.home.Records(nil))
}

// recordsOf finds a child by name, as a user would.
func (l *laptop) recordsOf(c *child) (ids []record.ID) {
	for _, row := range l.Ledger.Rows() {
		if row.Name == c.name {
			ids = append(ids, row.ID)
		}
	}
	return ids
}

func (l *laptop) id(c *child) record.ID { return l.recordsOf(c)[0] }

func (l *laptop) state(c *child) *learner.State { return must.Get(l.Ledger.State(l.id(c))) }

func (l *laptop) answersIn(id record.ID) []learner.Event {
	return slices.DeleteFunc(learner.Timeline(must.Get(l.Ledger.Log(id))), func(e learner.Event) bool { return e.Trial == nil })
}

// find returns the learner who holds a part, and its trials.
func (l *laptop) find(p *part) (record.ID, []learner.Event) {
	id := l.id(l.knows.holder(p.work))
	return id, slices.DeleteFunc(l.answersIn(id), func(e learner.Event) bool { return e.Instructor != p.teacher })
}

// held is knowledge.held as the records have it. A part that is in two places is described twice.
func (l *laptop) held() map[string]string {
	type place struct {
		teacher string
		session record.ID
		day     record.Day
	}
	held := map[string]string{}
	for _, row := range l.Ledger.Rows() {
		found := map[place][]mark{}
		for _, e := range l.answersIn(row.ID) {
			at := place{e.Instructor, e.Session.ID, e.Day}
			found[at] = append(found[at], mark{e.Trial.Outcome == record.Correct, !e.Stands()})
		}
		for at, marks := range found {
			held[at.teacher] += describe(l.parts[at.teacher].work, &child{name: row.Name}, at.day, marks)
		}
	}
	return held
}

func (l *laptop) table(data transfer.Data) string {
	var text strings.Builder
	must.Do(l.Exports.Write(task.Ctx, &text, transfer.ExportOptions{Data: data}, nil))
	return text.String()
}

// picture is all that is said of everyone.
func (l *laptop) picture() string {
	var text strings.Builder
	for _, data := range []transfer.Data{transfer.Trials, transfer.Mastery, transfer.Behaviours} {
		text.WriteString(l.table(data))
	}
	for _, person := range l.People.List() {
		fmt.Fprintln(&text, must.Get(l.Notes.Book(must.Get(record.ParseID(person.ID)), 999)))
	}
	return text.String()
}

func (l *laptop) pack(only record.ID) string {
	return must.Get(l.Packer.Pack(task, l.newFile(backup.Extension), backup.Packing{Learner: only})).Path
}

// merge also joins any two records of one child, as the user is told to.
func (l *laptop) merge(path string) {
	must.Get(l.Merger.Merge(task, backup.Source{Path: path}))
	l.restart()
	l.joinNamesakes()
}

func (l *laptop) joinNamesakes() {
	for _, c := range l.children {
		for ids := l.recordsOf(c); len(ids) > 1; ids = l.recordsOf(c) {
			must.Get(l.Merger.Join(task, ids[0], ids[1]))
			l.restart()
		}
	}
}

func (l *laptop) mergeFrom(other *laptop) {
	l.merge(other.pack(record.ID{}))
	l.knows.learn(other.knows)
}
