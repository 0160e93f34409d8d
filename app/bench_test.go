package app_test

import (
	"strings"
	"testing"

	"foothold/app/synthetic"
	"foothold/engine/course"
	"foothold/engine/record"
	"foothold/engine/test/must"
)

// largePractice returns a tutor at the first of many made-up learners.
func largePractice(b *testing.B, learners, trialsEach int) *tutor {
	u := newTutor(b, sums())
	u.edit(synthetic.Course(300, 1000))
	u.check(synthetic.Practice(u.Ledger, u.Catalog, learners, trialsEach))
	u.learner = must.Get(u.People.Find("Learner 1"))
	return u
}

func BenchmarkLearnerWith50000Trials(b *testing.B) {
	u, first := largePractice(b, 1, 50_000), course.Key{Course: synthetic.CourseID, Concept: "c0"}
	answer := func() {
		if u.now = u.now.AddDate(0, 0, 1); u.now.Day() == 1 { // fresh problems, and sessions of a believable length
			must.Get(u.Practice.Start(u.learner, first))
		}
		u.answer("+")
	}
	must.Get(u.Practice.Start(u.learner, first))
	for _, c := range []struct {
		name string
		work func()
	}{
		{"answer", answer},
		{"answer and undo", func() { answer(); must.Get(u.Practice.Undo(u.learner)) }},
		{"map", func() { must.Get(u.Progress.Learner(u.learner)) }},
		{"concept", func() { must.Get(u.Progress.Concept(u.learner, first, 30)) }},
		{"sessions", func() { must.Get(u.Progress.History(u.learner, 30)) }},
		{"concept after a restart", func() { u.restart(); must.Get(u.Progress.Concept(u.learner, first, 30)) }},
	} {
		b.Run(strings.ReplaceAll(c.name, " ", "-"), func(b *testing.B) {
			for b.Loop() {
				c.work()
			}
		})
	}
}

func BenchmarkPracticeWith2MillionTrials(b *testing.B) {
	u := largePractice(b, 200, 10_000)
	b.Run("roster", func(b *testing.B) {
		for b.Loop() {
			var inView []record.ID
			for _, person := range u.People.List()[:12] {
				inView = append(inView, must.Get(record.ParseID(person.ID)))
			}
			must.Get(u.Progress.Cards(inView...))
		}
	})
	b.Run("verify", func(b *testing.B) {
		for b.Loop() {
			must.Get(u.Ledger.Verify(b.Context(), nil))
		}
	})
}
