package shipped

import (
	"math/rand/v2"
	"os"
	"sync"
	"testing"

	"foothold/app/courses/catalog"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/content/template"
)

const (
	folder    = "../../../courses/fractions-to-algebra"
	drawCount = 60
)

var (
	read  = sync.OnceValue(func() coursefile.Result { return coursefile.Read(os.DirFS(folder), "course.yaml") })
	drawn = map[string][]*course.Problem{}
)

func fractions(t *testing.T) *course.Course {
	t.Helper()
	if read().Failed() {
		t.Fatal(read().Findings)
	}
	return read().Courses[0]
}

// draws returns the same seeded draws of p to every test.
func draws(t *testing.T, p *course.Problem) []*course.Problem {
	t.Helper()
	if drawn[p.ID] != nil {
		return drawn[p.ID]
	}
	compiled, faults := template.Compile(p)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for range drawCount {
		draw, _, err := compiled.Draw(rng)
		if err != nil {
			t.Fatal(err)
		}
		drawn[p.ID] = append(drawn[p.ID], draw)
	}
	return drawn[p.ID]
}

// eachDraw checks draws of every template, as far as its first that fails.
func eachDraw(t *testing.T, check func(t *testing.T, p *course.Problem)) {
	t.Helper()
	for _, concept := range fractions(t).Concepts {
		for p := range concept.Problems() {
			t.Run(p.ID, func(t *testing.T) {
				for _, draw := range draws(t, p) {
					check(t, draw)
					if t.Failed() {
						t.Fatal("in:", draw.Question, draw.Options)
					}
				}
			})
		}
	}
}

func TestTheCourseHasNoFindings(t *testing.T) {
	result, err := catalog.Check(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, finding := range result.Findings {
		t.Error(finding)
	}
}

func TestEveryConceptIsTaughtAndPractised(t *testing.T) {
	c := fractions(t)
	if len(c.Concepts) < 60 {
		t.Errorf("there are only %d concepts", len(c.Concepts))
	}
	for _, concept := range c.Concepts {
		if lesson := concept.Points[0]; lesson.Instruction.IsEmpty() || lesson.WorkedExample.IsEmpty() {
			t.Errorf("%s needs an explanation and a worked example", concept.ID)
		}
		if concept.ProblemCount() < 3 {
			t.Errorf("%s needs three templates", concept.ID)
		}
		for p := range concept.Problems() {
			if !p.IsTemplate() || len(p.Hints) == 0 || p.Explanation == "" {
				t.Errorf("%s needs vars, hints and an explanation", p.ID)
			}
		}
	}
}

func TestEveryMisconceptionCanBeCaughtAndRetaught(t *testing.T) {
	caught := map[string]bool{}
	eachDraw(t, func(t *testing.T, p *course.Problem) {
		for _, wrong := range p.Wrong {
			got := answer.Mark(p, wrong.Answer, "en")
			if got.Verdict != answer.Incorrect || got.Misconception != wrong.Misconception || got.Feedback == "" {
				t.Errorf("%s is marked %+v, want %q with feedback", wrong.Answer, got, wrong.Misconception)
			}
			caught[got.Misconception] = true
		}
	})
	all := fractions(t).Misconceptions
	if len(all) < 40 {
		t.Errorf("there are only %d misconceptions", len(all))
	}
	for _, m := range all {
		if !caught[m.ID] || m.Description == "" || m.Reteach == "" || len(m.Examples) < 10 || len(m.Sound) < 4 {
			t.Errorf("%s needs a wrong answer, a description, a reteaching note, ten examples and four sound ones", m.ID)
		}
	}
}
