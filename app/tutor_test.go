package app_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"foothold/app"
	"foothold/app/courses/library"
	"foothold/app/records/progress"
	"foothold/app/records/question"
	"foothold/app/sample"
	"foothold/app/tutoring/practice"
	"foothold/engine/base/test/must"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

var builtIn = library.ReadOnce(os.DirFS("../courses"))

// tutor is someone at a laptop with real records, one course file, one learner,
// and a clock that a test can set.
type tutor struct {
	*app.Records
	t       testing.TB
	dir     string
	now     time.Time
	learner record.ID
}

func key(concept string) course.Key { return course.Key{Course: "sums", Concept: concept} }

// problems writes typed problems whose answers are 1, 2, 3 and so on.
func problems(prefix string, count int) string {
	list := make([]string, count)
	for i := range list {
		list[i] = fmt.Sprintf("{id: %s%d, type: fill_blank, question: %[1]s%d, correct: %[2]d}", prefix, i+1)
	}
	return "[" + strings.Join(list, ", ") + "]"
}

// sums is a chain: count, add, a concept without problems, and multiply.
func sums() string {
	return `course: {id: sums, name: Sums}
concepts:
  - {id: count, name: Counting, problems: ` + problems("c", 20) + `}
  - {id: add, name: Adding, prerequisites: [count], problems: ` + problems("a", 6) + `}
  - {id: talk, name: Talking, prerequisites: [add]}
  - {id: multiply, name: Multiplying, prerequisites: [talk], problems: ` + problems("m", 3) + `}
`
}

func newTutor(t testing.TB, courseText string) *tutor {
	u := &tutor{t: t, dir: t.TempDir(), now: time.Date(2026, 11, 2, 9, 0, 0, 0, time.UTC)}
	u.check(os.Mkdir(filepath.Join(u.dir, "courses"), 0o700))
	u.edit(courseText)
	u.learner = must.Get(u.People.Add("Al", []string{"sums"}))
	t.Cleanup(func() {
		if audit := must.Get(u.Ledger.Verify(context.Background(), nil)); len(audit.Problems) > 0 {
			t.Error(audit.Problems)
		}
		u.check(u.Close())
	})
	return u
}

func (u *tutor) check(err error) {
	u.t.Helper()
	if err != nil {
		u.t.Fatal(err)
	}
}

func (u *tutor) restart() {
	if u.Records != nil {
		u.check(u.Close())
	}
	home := must.Get(app.Open(app.Config{
		BuiltIn: builtIn, Dir: filepath.Join(u.dir, "data"), Courses: []string{filepath.Join(u.dir, "courses")},
		Instructor: "Tutor", Now: func() time.Time { return u.now },
	}))
	u.Records = must.Get(home.Records(nil))
}

func (u *tutor) coursePath() string { return filepath.Join(u.dir, "courses", "sums.yaml") }

func (u *tutor) edit(courseText string) {
	u.check(os.WriteFile(u.coursePath(), []byte(courseText), 0o600))
	u.restart()
}

func (u *tutor) start(concept string) practice.Screen {
	return must.Get(u.Practice.Start(u.learner, key(concept)))
}

func (u *tutor) response(right bool) question.Response {
	_, turn, err := u.Practice.Peek(u.learner)
	u.check(err)
	return sample.Respond(turn, right)
}

// answer plays + for right, - for wrong and h for right with help.
func (u *tutor) answer(script string) (screen practice.Screen) {
	for _, move := range script {
		u.now = u.now.Add(time.Second)
		response := u.response(move != '-')
		response.Helped = move == 'h'
		screen = must.Get(u.Practice.Answer(u.learner, response)).Screen
	}
	return screen
}

func (u *tutor) concept(id string) progress.Evidence {
	return must.Get(u.Progress.Concept(u.learner, key(id), 100))
}

func (u *tutor) frontier() string {
	var ids []string
	for _, row := range must.Get(u.Progress.Mastery(u.learner)) {
		if row.Frontier {
			ids = append(ids, row.Concept)
		}
	}
	return strings.Join(ids, " ")
}
