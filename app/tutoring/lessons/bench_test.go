package lessons_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"foothold/app/courses/catalog"
	"foothold/engine/content/course"
	"foothold/engine/tutoring/sim"
)

var tuning = flag.Bool("tuning", false, "simulate the courses and learners that are set aside for tuning the plan")

type baseline struct {
	name  string
	teach teacher
}

func baselines() []baseline {
	return []baseline{
		{"order", inCourseOrder},
		{"lowest", lowestFirst(true)},
		{"lowest-anywhere", lowestFirst(false)},
		{"order-revised", inOrderWithRevision},
		{"plan-unconfirmed", withoutConfirming},
	}
}

// BenchmarkTwelveWeeks reports the concepts retained under each way of teaching,
// and the widest 95% interval on the plan's lead over another.
func BenchmarkTwelveWeeks(b *testing.B) {
	madeUp := func(size int) func(uint64) *course.Course {
		return func(seed uint64) *course.Course { return sim.Course(size, rand.New(rand.NewPCG(seed, 1))) }
	}
	if *tuning {
		simulate(b, "tuning", madeUp(60), 0)
		return
	}
	shipped, err := catalog.Read("../../../courses/fractions-to-algebra")
	if err != nil {
		b.Fatal(err)
	}
	simulate(b, "fractions", func(uint64) *course.Course { return shipped.Courses[0] }, 1000)
	simulate(b, "made-up", madeUp(100), 2000)
}

func simulate(b *testing.B, name string, courseFor func(seed uint64) *course.Course, firstSeed uint64) {
	const learners = 100
	for _, halfLife := range []float64{14, 28, 84, math.Inf(1)} {
		run := func(teach teacher) (expected, likely []float64) {
			for n := range uint64(learners) {
				e, l := retained(courseFor(firstSeed+n), halfLife, firstSeed+n, teach)
				expected, likely = append(expected, e), append(likely, l)
			}
			return expected, likely
		}
		b.Run(fmt.Sprintf("%s/half-life-%v", name, halfLife), func(b *testing.B) {
			for b.Loop() {
				planned, likely := run(byThePlan)
				b.ReportMetric(stat.Mean(planned, nil), "plan")
				b.ReportMetric(stat.Mean(likely, nil), "plan-likely")
				widest := 0.0
				for _, other := range baselines() {
					expected, likely := run(other.teach)
					b.ReportMetric(stat.Mean(expected, nil), other.name)
					b.ReportMetric(stat.Mean(likely, nil), other.name+"-likely")
					floats.Sub(expected, planned)
					widest = max(widest, 1.96*stat.StdErr(stat.StdDev(expected, nil), learners))
				}
				b.ReportMetric(widest, "±lead")
			}
		})
	}
}
