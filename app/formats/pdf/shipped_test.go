package pdf

import (
	"testing"

	"foothold/app/courses/library"
	"foothold/app/formats/typeset"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/template"
)

// everything returns a worksheet with each of a course's lessons and problems.
func everything(t *testing.T, c *course.Course) Worksheet {
	w := Worksheet{Learner: "Al", Code: "K7M-4QX", Day: 2027_01_02, Media: media}
	for _, concept := range c.Concepts {
		for _, point := range concept.Points {
			for _, problem := range point.Problems {
				p, _, err := template.Draw(problem, template.Proven())
				if err != nil {
					t.Fatal(err)
				}
				q := Question{
					Course: c.ID, Topic: concept.Name + point.ID, Lesson: point.Instruction, Example: point.WorkedExample,
					Problem: p, Order: answer.Shuffle(p, template.Proven()), Answer: append(answer.ShowKey(p, ""), "")[0],
				}
				for _, wrong := range p.Wrong {
					q.Wrong = append(q.Wrong, Wrong{Key: "1", Answer: answer.ShowWrong(p, wrong, "")})
				}
				w.Questions = append(w.Questions, q)
			}
		}
	}
	return w
}

func TestAllOfTheShippedCoursesCanBePrinted(t *testing.T) {
	t.Parallel()
	shipped, err := library.Read("../../../courses")
	if err != nil || len(shipped.Courses) == 0 {
		t.Fatal(err)
	}
	for _, c := range shipped.Courses {
		w, l := everything(t, c), newLayout(Setup{}, "", "")
		for i, q := range w.Questions { // laying out finds every fault, and painting is most of the time
			l.keyEntry(q, w.pictures(q, ""))
			if w.opensTopic(i) {
				l.openTopic(w, q, nil)
			}
			l.options(q, typeset.FromLeft, l.Measure(), w.pictures(q, ""))
		}
		if warnings := l.Warnings(); len(warnings) > 0 {
			t.Errorf("%s: %q", c.ID, warnings)
		}
	}
}
