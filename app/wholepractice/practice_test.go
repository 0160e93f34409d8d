package wholepractice

import (
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

const stepsInARun = 100

var firstSeed = flag.Uint64("seed", 0, "of the first run")

func TestAWholePractice(t *testing.T) {
	for run := range uint64(6) {
		t.Run(fmt.Sprint("seed-", *firstSeed+run), func(t *testing.T) {
			t.Parallel()
			play(t, *firstSeed+run)
		})
	}
}

// BenchmarkWholePractice takes a hundred steps for each of -benchtime's iterations, on other seeds than the test.
func BenchmarkWholePractice(b *testing.B) {
	seed := 1000 + *firstSeed
	for b.Loop() {
		play(b, seed)
		seed++
	}
	b.ReportMetric(float64(b.N*stepsInARun), "steps")
}

// practice is the real world of one run.
type practice struct {
	t       testing.TB
	dir     string
	dice    *rand.Rand
	entropy io.Reader
	now     time.Time
	step    int
	diary   []string
	serial  int

	laptops  []*laptop
	children []*child
	parts    map[string]*part // by teacher
	order    []*part
}

// action reports whether it found anything to do.
type action struct {
	name   string
	weight int
	do     func(*laptop) bool
}

var actions = []action{
	{"add a child", 3, (*laptop).addChild},
	{"practise", 4, (*laptop).practise},
	{"carry on", 3, (*laptop).carryOn},
	{"take a lesson", 2, (*laptop).takeLesson},
	{"place", 2, (*laptop).place},
	{"examine", 2, (*laptop).examine},
	{"visit", 3, (*laptop).visit},
	{"make a program", 2, (*laptop).makeProgram},
	{"mark homework", 1, (*laptop).markHomework},
	{"import", 3, (*laptop).importSheet},
	{"import again", 4, (*laptop).importAgain},
	{"undo an import and restore it", 1, (*laptop).undoImport},
	{"type in", 3, (*laptop).typeIn},
	{"practise on a wrong key", 2, (*laptop).practiseMisprint},
	{"write a note", 3, (*laptop).writeNote},

	{"amend", 5, (*laptop).amend},
	{"retype", 3, (*laptop).retype},
	{"re-mark", 1, (*laptop).remark},
	{"redate", 2, (*laptop).redate},
	{"move", 5, (*laptop).move},
	{"do and undo", 4, (*laptop).doAndUndo},

	{"merge", 6, (*laptop).mergeBackup},
	{"merge a bundle", 2, (*laptop).mergeBundle},
	{"bring all in step", 1, (*laptop).bringInStep},
	{"back up", 2, (*laptop).backUp},
	{"restore", 1, (*laptop).restore},
	{"erase", 1, (*laptop).erase},
	{"export", 2, (*laptop).export},
	{"restart", 1, func(l *laptop) bool { l.restart(); return true }},
}

func play(t testing.TB, seed uint64) {
	p := &practice{
		t: t, dir: t.TempDir(), dice: rand.New(rand.NewPCG(seed, 0)), entropy: rand.NewChaCha8([32]byte{byte(seed), byte(seed >> 8)}),
		now: time.Date(2026, 11, 2, 9, 0, 0, 0, time.UTC), parts: map[string]*part{},
	}
	defer p.end(seed)
	for _, name := range []string{"A", "B", "C"} {
		p.laptops = append(p.laptops, p.newLaptop(name))
	}
	for p.step = 1; p.step <= stepsInARun && !t.Failed(); p.step++ {
		p.takeStep()
	}
	if !t.Failed() {
		p.diary = append(p.diary, "at the end")
		p.laptops[0].bringInStep()
	}
}

func (p *practice) takeStep() {
	p.now = p.now.Add(time.Minute)
	if p.dice.IntN(12) == 0 {
		p.now = p.now.AddDate(0, 0, 1)
	}
	var hat []action
	for _, a := range actions {
		hat = append(hat, slices.Repeat([]action{a}, a.weight)...)
	}
	for {
		l, a := pick(p, p.laptops), pick(p, hat)
		p.diary = append(p.diary, fmt.Sprint(p.step, " ", l.name, ": ", a.name))
		if a.do(l) {
			l.check()
			return
		}
		p.diary = p.diary[:len(p.diary)-1]
	}
}

func (p *practice) end(seed uint64) {
	cause := recover()
	if cause != nil {
		p.t.Errorf("%v\n%s", cause, debug.Stack())
	}
	for _, l := range p.laptops {
		if !p.t.Failed() {
			want.Equal(p.t, "problems on "+l.name, must.Get(l.Ledger.Verify(task.Ctx, nil)).Problems, []string{})
		}
		_ = l.Close()
	}
	_ = os.RemoveAll(p.dir) // now, since a benchmark makes a thousand
	if p.t.Failed() {
		p.t.Fatalf("with -seed %d, after:\n%s", seed, strings.Join(p.diary, "\n"))
	}
}

// check is made after every step: each answer is held exactly once, by its child, as given.
func (l *laptop) check() {
	want.Equal(l.t, "what "+l.name+" holds", l.held(), l.knows.held())
	for w := range l.knows.notes {
		if w.isDisputed {
			continue
		}
		book := must.Get(l.Notes.Book(l.id(l.knows.holder(w)), 999))
		want.Equal(l.t, "notes with "+w.word, strings.Count(fmt.Sprint(book), w.word), 1)
	}
}

// say adds to the diary's line for the step.
func (p *practice) say(details ...any) {
	p.diary[len(p.diary)-1] += " " + strings.TrimSpace(fmt.Sprintln(details...))
}

// tick keeps what is done in one step in order.
func (p *practice) tick() { p.now = p.now.Add(time.Second) }

func (p *practice) today() record.Day { return record.DayOf(p.now) }

// newWord returns one that is no part of any other.
func (p *practice) newWord(kind string) string {
	p.serial++
	return fmt.Sprintf("%s%dq", kind, p.serial)
}

func (p *practice) newFile(extension string) string {
	return filepath.Join(p.dir, p.newWord("file")+extension)
}

// pick returns the zero value if there is nothing to pick.
func pick[T any](p *practice, among []T) (chosen T) {
	if len(among) > 0 {
		chosen = among[p.dice.IntN(len(among))]
	}
	return chosen
}

func (p *practice) someMarks() []mark {
	marks := make([]mark, 1+p.dice.IntN(4))
	for i := range marks {
		marks[i].right = p.dice.IntN(3) > 0
	}
	return marks
}

func (l *laptop) someChild() *child {
	return pick(l.practice, slices.DeleteFunc(slices.Clone(l.children), func(c *child) bool { return !l.knows.children[c] }))
}

// somePart returns one that this laptop has, and whose fate the model can still tell.
func (l *laptop) somePart(suits func(*part) bool) *part {
	return pick(l.practice, slices.DeleteFunc(slices.Clone(l.order), func(p *part) bool {
		_, known := l.knows.given[p]
		metErased := p.work.first.isErased || slices.ContainsFunc(p.work.movedTo, func(c *child) bool { return c.isErased })
		return !known || p.work.isDisputed || metErased || !suits(p)
	}))
}
