package app_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"foothold/app/records/progress"
	"foothold/engine/base/test/must"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
	"foothold/engine/tutoring/sim"
)

// pupil says whether the next question on a concept is answered right.
type pupil func(course.Key) bool

// followLesson runs the plan, at a minute an answer and two for an instruction.
func (u *tutor) followLesson(isRight pupil) {
	screen := must.Get(u.Lessons.Start(u.learner))
	for {
		running := must.Get(u.Lessons.Running(u.learner))
		asks, hasNext := screen.Stage == selector.Ask, running.At < len(running.Steps)
		switch {
		case screen.Stage == selector.Stuck && running.StepShare < 1 && !running.TimeIsUp:
			screen = must.Get(u.Practice.CarryOn(u.learner, false))
		case running.TimeIsUp || !asks && !hasNext:
			u.check(u.Practice.Finish(u.learner))
			return
		case !asks || running.StepShare == 1 && screen.Errand == "" && screen.Run == 0 && hasNext:
			screen = u.nextStep()
		default:
			if screen.LessonFirst {
				u.now = u.now.Add(2 * time.Minute)
			}
			u.now = u.now.Add(time.Minute)
			screen = must.Get(u.Practice.Answer(u.learner, u.response(isRight(screen.Concept.Key())))).Screen
		}
	}
}

// doHomework sets ten questions, and marks them three days later.
func (u *tutor) doHomework(isRight pupil) {
	printed, _ := u.setHomework(10)
	log, script := must.Get(u.Ledger.Log(u.learner)), ""
	for _, q := range log[slices.IndexFunc(log, func(e record.Entry) bool { return e.Worksheet != nil && e.Worksheet.Code == printed.Code })].Worksheet.Questions {
		script += map[bool]string{true: "+", false: "-"}[isRight(q.Key)]
	}
	u.now = u.now.AddDate(0, 0, 3)
	u.check(u.Homework.Mark(printed.Code, u.marksOf(script)))
	u.now = u.now.AddDate(0, 0, -3)
}

// BenchmarkWeeklyLessons follows the plan on the shipped maths course for 40 pupils. Of the concepts
// that they move on from in their first lesson, it reports the percentage mastered and stuck later.
func BenchmarkWeeklyLessons(b *testing.B) {
	steady := func(rate float64) func(*rand.Rand) pupil {
		return func(dice *rand.Rand) pupil { return func(course.Key) bool { return dice.Float64() < rate } }
	}
	learning := func(dice *rand.Rand) pupil {
		p := &sim.Pupil{Prior: 0.2, Learn: 0.15, Slip: 0.08, Rand: dice}
		return func(key course.Key) bool { return p.Answer(key, 0.1) }
	}
	for _, homework := range []bool{false, true} {
		b.Run(fmt.Sprint("learns/homework=", homework), func(b *testing.B) { weekly(b, learning, homework) })
		b.Run(fmt.Sprint("knows-it-all/homework=", homework), func(b *testing.B) { weekly(b, steady(0.92), homework) })
		b.Run(fmt.Sprint("half-right/homework=", homework), func(b *testing.B) { weekly(b, steady(0.5), homework) })
	}
}

func weekly(b *testing.B, newPupil func(*rand.Rand) pupil, homework bool) {
	const pupils, lessons = 40, 4
	var movedOn, mastered, stuck, flagged [lessons]int
	for seed := range uint64(pupils) {
		u, isRight := newTutor(b, sums()), newPupil(rand.New(rand.NewPCG(seed, 0)))
		u.learner = must.Get(u.People.Add("Bo", []string{"fractions-to-algebra"}))
		var first []progress.MasteryRow
		for lesson := range lessons {
			u.followLesson(isRight)
			rows := must.Get(u.Progress.Mastery(u.learner))
			if lesson == 0 {
				first = rows
			}
			for i, row := range rows {
				movedOn[lesson] += one(row.MoveOn)
				mastered[lesson] += one(first[i].MoveOn && row.Level == learner.Mastered)
				stuck[lesson] += one(first[i].MoveOn && row.Level == learner.Stuck)
			}
			flagged[lesson] += one(slices.ContainsFunc(rows, func(row progress.MasteryRow) bool { return row.Level == learner.Stuck }))
			if homework {
				u.doHomework(isRight)
			}
			u.now = u.now.AddDate(0, 0, 7)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*float64(flagged[1])/pupils, "%pupils-stuck-at-2")
	for _, lesson := range []int{1, lessons} {
		b.ReportMetric(float64(movedOn[lesson-1])/pupils, fmt.Sprintf("moved-on-at-%d", lesson))
	}
	for _, lesson := range []int{2, lessons} {
		b.ReportMetric(100*float64(mastered[lesson-1])/float64(movedOn[0]), fmt.Sprintf("%%mastered-at-%d", lesson))
		b.ReportMetric(100*float64(stuck[lesson-1])/float64(movedOn[0]), fmt.Sprintf("%%stuck-at-%d", lesson))
	}
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
