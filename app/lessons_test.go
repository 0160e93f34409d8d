package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/app/records/ledger"
	"foothold/app/records/progress"
	"foothold/app/sample/synthetic"
	"foothold/app/sharing/reports"
	"foothold/app/tutoring/lessons"
	"foothold/app/tutoring/practice"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

func (u *tutor) plan(minutes int) lessons.Plan {
	return must.Get(u.Lessons.Plan(u.learner, minutes, 0))
}

func (u *tutor) nextStep() practice.Screen {
	return must.Get(u.Lessons.Next(u.learner, must.Get(u.Lessons.Running(u.learner)).At))
}

// learnOne teaches a concept in a session of its own, until the learner may move on.
func (u *tutor) learnOne(concept string) {
	u.start(concept)
	u.answer("+++")
	u.check(u.Practice.Finish(u.learner))
}

func outline(steps []lessons.Step) string {
	var parts []string
	for _, s := range steps {
		parts = append(parts, fmt.Sprintf("%s %s %d", s.Kind, s.Concept, s.Minutes))
	}
	return strings.Join(parts, ", ")
}

func TestALessonRunsFromStepToStepAcrossARestart(t *testing.T) {
	u := newTutor(t, sums())
	u.learnOne("count")
	u.now = u.now.AddDate(0, 0, 7)
	want.Equal(t, "plan", outline(u.plan(0).Steps), "review count 5, learn add 12")

	want.Equal(t, "errand", must.Get(u.Lessons.Start(u.learner)).Errand, record.Review)
	want.Equal(t, "after the review", u.answer("+++++").Ending, selector.Mastered)
	want.Equal(t, "a second Start", must.Get(u.Lessons.Start(u.learner)).Stage, selector.Done)
	u.nextStep()
	want.Equal(t, "a second Next", must.Get(u.Lessons.Next(u.learner, 1)).Step, 2)
	u.answer("+")

	u.now = u.now.Add(3 * time.Hour)
	u.restart()
	want.Equal(t, "resumed", must.Get(u.Practice.Resume(u.learner)).Step, 2)
	u.answer("++")
	running := must.Get(u.Lessons.Running(u.learner))
	want.Equal(t, "minutes spent, with the break cut short", running.Spent, 10)
	want.Equal(t, "the time left is filled", outline(running.Steps[2:]), "learn multiply 17, learn talk 17")

	u.check(u.Practice.Finish(u.learner))
	s := must.Get(u.Lessons.Summary(u.learner))
	want.Equal(t, "summary", fmt.Sprint(s.Alone, s.Mastered, s.ToConfirm, s.Kept, s.Reviews), "8 of 8 1 1 1 1")
	note := must.Get(u.Notes.Session(u.learner, must.Get(record.ParseID(s.Session))))
	want.Equal(t, "the note tells of it", strings.Contains(note.Figures, "Adding: "), true)
}

func TestEveryCountOfALessonLeavesOutGuidedAndRepeatedAnswers(t *testing.T) {
	u := newTutor(t, sums())
	must.Get(u.Lessons.Start(u.learner))
	u.answer("+-")
	must.Get(u.Practice.Guide(u.learner, true))
	u.answer("++")
	must.Get(u.Practice.Guide(u.learner, false))
	u.answer("+")
	must.Get(u.Practice.Undo(u.learner))
	u.answer("+")
	s := must.Get(u.Lessons.Summary(u.learner))
	want.Equal(t, "in the summary", s.Alone.String(), "1 of 2")
	want.Equal(t, "on stopping", must.Get(u.Practice.Resume(u.learner)).Alone, s.Alone)
	want.Equal(t, "among the sessions", must.Get(u.Progress.History(u.learner, 1)).Sessions[0].Alone, s.Alone)
	u.wantAll(u.report(reports.Request{Reader: reports.Parent}), "1 of 2 right with no help")
}

func TestALessonOfOneStepSaysWhatItLeadsTo(t *testing.T) {
	u := newTutor(t, sums())
	want.Equal(t, "plan", outline(u.plan(0).Steps), "learn count 12")
	want.Equal(t, "then", outline(u.plan(0).Later), "learn add 12, learn talk 12, learn multiply 9")
	must.Get(u.Lessons.Start(u.learner))
	want.Equal(t, "opens", must.Get(u.Lessons.Running(u.learner)).Opens, "Adding")
}

func TestWhatAReviewReopensIsTaughtBeforeWhatBuildsOnIt(t *testing.T) {
	u := newTutor(t, sums())
	u.learnOne("count")
	u.now = u.now.AddDate(1, 0, 0)
	must.Get(u.Lessons.Start(u.learner))
	u.answer("--")
	screen := u.nextStep()
	want.Equal(t, "next", fmt.Sprint(screen.Step, screen.Concept.ID, screen.Concept.Percent), "2count50")

	screen = must.Get(u.Practice.Undo(u.learner))
	want.Equal(t, "undo goes back to the review", fmt.Sprint(screen.Step, screen.Errand, screen.Concept.MoveOn), fmt.Sprint(1, record.Review, true))
}

func TestAnEditedPlanIsKeptUntilItIsRun(t *testing.T) {
	u := newTutor(t, sums())
	steps := slices.Concat(must.Get(u.Lessons.Choices(u.learner)).Others[:1], u.plan(0).Steps)
	steps[1].Minutes = 18
	u.check(u.Lessons.Prepare(u.learner, 30, steps))
	u.restart()
	want.Equal(t, "edited", outline(u.plan(0).Steps), "learn add 12, learn count 18")
	want.Equal(t, "another length", outline(u.plan(20).Steps), "learn count 12")
	want.Equal(t, "a month on", must.Get(u.Lessons.Plan(u.learner, 0, 20261202)).Edited, false)

	want.Equal(t, "first step", must.Get(u.Lessons.Start(u.learner)).Concept.ID, "add")
	want.Equal(t, "used up", u.plan(0).Edited, false)

	steps[0].Minutes = 0
	want.Equal(t, "no minutes", fault.CodeOf(u.Lessons.Prepare(u.learner, 30, steps)), fault.Invalid)
	u.check(u.Lessons.Prepare(u.learner, 30, nil))
	u.check(u.Practice.Finish(u.learner))
	_, err := u.Lessons.Start(u.learner)
	want.Equal(t, "no steps", fault.CodeOf(err), fault.Invalid)
	u.check(u.Lessons.Replan(u.learner, 45))
	want.Equal(t, "afresh", u.plan(0).Edited, false)
}

func TestALessonOutlivesAConceptThatLeavesTheCourse(t *testing.T) {
	u := newTutor(t, sums())
	u.learnOne("count")
	u.now = u.now.AddDate(0, 0, 7)
	must.Get(u.Lessons.Start(u.learner))
	u.edit(strings.NewReplacer("id: add,", "id: plus,", "[add]", "[plus]").Replace(sums()))
	u.answer("+")
	want.Equal(t, "next", u.nextStep().Concept.ID, "plus")
}

func TestReviewsGoByTheLocalCalendarDay(t *testing.T) {
	u := newTutor(t, sums())
	auckland, honolulu := time.FixedZone("", 13*3600), time.FixedZone("", -10*3600)
	u.now = time.Date(2026, 11, 2, 23, 50, 0, 0, auckland)
	must.Get(u.Corrections.Override(u.learner, key("count"), record.RuledMastered, "Seen."))
	for at, due := range map[time.Time]bool{
		time.Date(2026, 11, 3, 23, 59, 0, 0, auckland): false,
		time.Date(2026, 11, 4, 0, 1, 0, 0, auckland):   true,  // 24 hours on
		time.Date(2026, 11, 3, 23, 59, 0, 0, honolulu): false, // 47 hours on
		time.Date(2019, 1, 1, 0, 0, 0, 0, time.UTC):    false,
	} {
		u.now = at
		want.Equal(t, at.String(), u.plan(0).Steps[0].Kind == record.ToReview, due)
		want.Equal(t, "on the map", u.concept("count").Concept.Review.IsDue, due)
	}
}

func TestAClockSetBackInALessonLosesNothing(t *testing.T) {
	u := newTutor(t, sums())
	must.Get(u.Lessons.Start(u.learner))
	u.now = u.now.Add(5 * time.Minute)
	u.answer("+")
	u.now = u.now.Add(-2 * time.Hour)
	u.answer("++")
	want.Equal(t, "spent", must.Get(u.Lessons.Running(u.learner)).Spent, 5)
	want.Equal(t, "next", u.nextStep().Concept.ID, "add")
	want.Equal(t, "answers", must.Get(u.Lessons.Summary(u.learner)).Alone.Total, 3)
}

func TestTheDashboardFollowsTheLogAndTheDay(t *testing.T) {
	u := newTutor(t, sums())
	counts := func() string {
		a := must.Get(u.Dashboard.Attention())
		return fmt.Sprint(len(a.Due), len(a.Stuck), len(a.Decision))
	}
	u.learnOne("count")
	want.Equal(t, "at first", counts(), "0 0 0")
	u.start("add")
	u.answer("---")
	want.Equal(t, "after three misses", counts(), "0 1 0")
	u.now = u.now.AddDate(0, 0, 2)
	want.Equal(t, "two days on", counts(), "1 1 0")
	card := must.Get(u.Progress.Cards(u.learner))[0]
	want.Equal(t, "left over", card.LeftOver && card.HasLesson, true)
	want.Equal(t, "flagged", slices.Contains(card.Flags, progress.Flag{Text: "1 concept to confirm", Need: progress.Due, Place: progress.AtLesson}), true)
}

func BenchmarkPlanFor1000ConceptsAnd50000Trials(b *testing.B) {
	u := newTutor(b, sums())
	u.edit(synthetic.Course(1000, 3000))
	u.check(synthetic.Practice(u.Ledger, u.Catalog, 1, 50_000))
	u.learner = must.Get(u.People.Find("Learner 1"))
	run := func(b *testing.B) {
		for b.Loop() {
			u.plan(45)
		}
	}
	b.Run("no-goal", run)

	goal := &record.Goal{ID: u.learner, Name: "Everything", By: 20280101}
	large := u.Catalog.Shelf().Course(synthetic.CourseID)
	for _, concept := range large.Concepts {
		goal.Concepts = append(goal.Concepts, large.Key(concept.ID))
	}
	must.Get(u.Ledger.Update(u.learner, func(d *ledger.Draft) error { d.Add(record.Body{Goal: goal}); return nil }))
	b.Run("whole-course-as-goal", run)
	b.Run("its-outlook-after-a-restart", func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			u.restart()
			b.StartTimer()
			must.Get(u.Goals.Outlooks(u.learner))
		}
	})
	b.Run("its-outlook-again", func(b *testing.B) {
		for b.Loop() {
			must.Get(u.Goals.Outlooks(u.learner))
		}
	})
}

func BenchmarkTodayWith200Learners(b *testing.B) {
	u := largePractice(b, 200, 2_000)
	b.Run("first-look", func(b *testing.B) {
		for b.Loop() {
			must.Get((&progress.Dashboard{Progress: u.Progress}).Attention())
		}
	})
	b.Run("again", func(b *testing.B) {
		must.Get(u.Dashboard.Attention())
		for b.Loop() {
			must.Get(u.Dashboard.Attention())
		}
	})
	b.Run("rows-in-view", func(b *testing.B) {
		var inView []record.ID
		for _, row := range u.Ledger.Rows()[1:13] {
			inView = append(inView, row.ID)
		}
		for b.Loop() {
			must.Get(u.Progress.Cards(inView...))
		}
	})
}

func TestALengthIsNoEdit(t *testing.T) {
	u := newTutor(t, sums())
	u.check(u.Lessons.Replan(u.learner, 30))
	u.place("count")
	u.now = u.now.AddDate(0, 0, 2)
	u.restart()
	p := u.plan(0)
	want.Equal(t, "plan", fmt.Sprint(p.Minutes, p.Edited, " ", p.Steps[0].Kind, " ", p.Steps[0].Concept, " ", p.Steps[1].Concept), "30 false review count add")
}

func TestAnEditedPlanDropsWhatIsDoneAndKeepsItsReasonsTrue(t *testing.T) {
	for how, learn := range map[string]func(*tutor){
		"placed":    func(u *tutor) { u.place("count") },
		"practised": func(u *tutor) { u.learnOne("count") },
	} {
		u := newTutor(t, sums())
		steps := slices.Concat(u.plan(0).Steps, must.Get(u.Lessons.Choices(u.learner)).Others[:1])
		u.check(u.Lessons.Prepare(u.learner, 30, steps))
		want.Mention(t, u.plan(0).Steps[1].Why, "Counting, which is not learned yet")
		u.now = u.now.Add(time.Minute)
		learn(u)
		u.now = u.now.AddDate(0, 0, 2)
		p := u.plan(0)
		want.Equal(t, how, outline(p.Steps), "learn add 12")
		want.Equal(t, how+": the old reason", strings.Contains(p.Steps[0].Why, "not learned"), false)
		want.Equal(t, how+": notes", p.Notes[0], "Left for later: 1 review. Add any that you want as steps.")
	}
}

func TestAPausedLessonCanBeResumedAfterOtherWork(t *testing.T) {
	for other, work := range map[string]func(*tutor){
		"practice, paused":   func(u *tutor) { u.start("multiply"); u.answer("-") },
		"practice, finished": func(u *tutor) { u.learnOne("multiply") },
		"a placement":        func(u *tutor) { u.place("") },
	} {
		u := newTutor(t, sums())
		must.Get(u.Lessons.Start(u.learner))
		u.answer("+++")
		u.nextStep()
		u.answer("+")
		work(u)
		u.restart()
		card := must.Get(u.Progress.Cards(u.learner))[0]
		want.Equal(t, other+": offered", fmt.Sprint(card.InLesson, " ", card.Open.ID), "true add")
		screen := must.Get(u.Lessons.Start(u.learner))
		want.Equal(t, other+": resumed", fmt.Sprint(screen.Step, " ", screen.Concept.ID, " ", screen.Alone), "2 add 4 of 4")
		u.check(u.Practice.Finish(u.learner))
		want.Equal(t, other+": once finished", must.Get(u.Progress.Cards(u.learner))[0].InLesson, false)
	}
}

func TestAPausedLessonWhoseConceptHasGoneIsPlannedAfresh(t *testing.T) {
	const adding = "  - {id: add, name: Adding, problems: [{id: a, type: number, question: a, correct: 1}]}\n"
	u := newTutor(t, header+"  - {id: count, name: Counting, problems: "+problems("c", 9)+"}\n"+adding)
	want.Equal(t, "begun", must.Get(u.Lessons.Start(u.learner)).Concept.ID, "count")
	u.start("add")
	u.edit(header + adding)
	want.Equal(t, "begun again", must.Get(u.Lessons.Start(u.learner)).Concept.ID, "add")
}
