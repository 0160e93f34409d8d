package adaptive_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/record"
	"foothold/engine/tutoring/adaptive"
	"foothold/engine/tutoring/sim"
)

// subject gives the courses for one intake of learners.
type subject func(intake int) []*course.Course

func fixed(courses ...*course.Course) subject { return func(int) []*course.Course { return courses } }

func simulated(intake int) []*course.Course {
	return []*course.Course{sim.Course(80, dice(1000+intake))}
}

// simulate starts a test for each of some learners, of every background in turn.
func simulate(s subject, method adaptive.Method, learners int, sit func(*adaptive.Simulation)) {
	intake := sim.Intake()
	for i := range learners {
		courses, d := s(i/len(intake)), dice(i)
		model := adaptive.NewModel(adaptive.NewSyllabus(courses, ""), method, nil, uint64(i))
		sit(model.Simulate(intake[i%len(intake)].Knowledge(courses, d), d))
	}
}

// errorCurve returns the percentage of concepts misjudged after each question.
func errorCurve(s subject, method adaptive.Method, learners, questions int) []float64 {
	curve := make([]float64, questions)
	simulate(s, method, learners, func(r *adaptive.Simulation) {
		for asked := range curve {
			r.Step()
			curve[asked] += 100 * r.Misjudged() / float64(learners)
		}
	})
	return curve
}

// compare reports both methods' errors, and what share of propagate's 40
// questions joint needs to do as well.
func compare(b *testing.B, s subject, mostShare float64) {
	const learners, questions = 200, 40
	var joint, propagate []float64
	for b.Loop() {
		joint, propagate = errorCurve(s, adaptive.Joint, learners, questions), errorCurve(s, adaptive.Propagate, learners, questions)
	}
	b.Logf("\njoint     %.1f\npropagate %.1f", joint, propagate)
	for _, asked := range []int{10, 20, 40} {
		b.ReportMetric(joint[asked-1], fmt.Sprintf("%%wrong-joint@%d", asked))
		b.ReportMetric(propagate[asked-1], fmt.Sprintf("%%wrong-propagate@%d", asked))
	}
	needed := 1 + slices.IndexFunc(joint, func(wrong float64) bool { return wrong <= propagate[questions-1] })
	b.ReportMetric(100*float64(needed)/questions, "%questions")
	if needed == 0 || float64(needed) > mostShare*questions {
		b.Errorf("joint needs %d questions to match propagate's %d", needed, questions)
	}
}

func BenchmarkQuestionsOnSimulatedCourses(b *testing.B) { compare(b, simulated, 0.5) }

func BenchmarkQuestionsOnRealGraphs(b *testing.B) {
	const dir = "../../../../shared/data/graspful"
	if _, err := os.Stat(dir); err != nil {
		b.Skip("Graspful's sample courses are not here:", err)
	}
	for name, entry := range map[string]string{"electrical-code": "electrical-nec/course.yaml", "academy": "posthog-tam/academy.yaml"} {
		b.Run(name, func(b *testing.B) { compare(b, fixed(coursefile.Read(os.DirFS(dir), entry).Courses...), 0.6) })
	}
}

func BenchmarkDefaultStoppingRules(b *testing.B) {
	const learners = 200
	var asked, mastered, known, misjudged float64
	rules := simulated(0)[0].Diagnostic
	for b.Loop() {
		asked = 0
		mastered = 0
		known = 0
		misjudged = 0
		simulate(simulated, adaptive.Joint, learners, func(r *adaptive.Simulation) {
			for r.Ending(rules) == "" {
				r.Step()
			}
			asked, misjudged = asked+float64(len(r.Answers())), misjudged+r.Misjudged()
			for _, f := range r.Findings() {
				if f.Status != record.Mastered {
					continue
				}
				mastered++
				if r.Knows[f.Key] {
					known++
				}
			}
		})
	}
	b.ReportMetric(asked/learners, "questions")
	b.ReportMetric(100*misjudged/learners, "%wrong")
	b.ReportMetric(100*known/mastered, "%mastered-known")
	if asked/learners > 40 || known/mastered < 0.9 {
		b.Error("tests must average at most 40 questions, and 90% of what they call mastered must be known")
	}
}

// BenchmarkNextQuestion times taking in one answer and choosing the next question.
func BenchmarkNextQuestion(b *testing.B) {
	for _, size := range []int{100, 1000} {
		b.Run(fmt.Sprint(size, "-concepts"), func(b *testing.B) {
			c := sim.Course(size, dice(1))
			model, knows := modelOf(c, adaptive.Joint), sim.Grown.Knowledge([]*course.Course{c}, dice(2))
			var r *adaptive.Simulation
			for b.Loop() {
				if r == nil || len(r.Answers()) == 30 {
					b.StopTimer()
					r = model.Simulate(knows, dice(3))
					b.StartTimer()
				}
				r.Step()
			}
		})
	}
}
