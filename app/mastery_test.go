package app_test

import (
	"fmt"
	"strings"
	"testing"

	"foothold/app/records/backfill"
	"foothold/app/records/progress"
	"foothold/app/sharing/reports"
	"foothold/app/tutoring/homework"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

// threeTemplates is Counting, and Adding which builds on it.
func threeTemplates() string {
	template := func(id string) string {
		return fmt.Sprintf("{id: %s, type: number, vars: {n: 100..999}, question: %[1]s <<n>>, correct: <<n+1>>}", id)
	}
	return header + fmt.Sprintf(`  - {id: count, name: Counting, problems: [%s, %s, %s]}
  - {id: add, name: Adding, prerequisites: [count], problems: [%s]}
`, template("a"), template("b"), template("c"), template("d"))
}

func (u *tutor) flags(need progress.Need) (texts []string) {
	for _, flag := range must.Get(u.Progress.Cards(u.learner))[0].Flags {
		if flag.Need == need {
			texts = append(texts, flag.Text)
		}
	}
	return texts
}

func (u *tutor) parentsReport() string { return u.report(reports.Request{Reader: reports.Parent}) }

func TestAPupilWhoKnowsMovesOnAtOnceAndIsConfirmedAtTheNextLesson(t *testing.T) {
	u := newTutor(t, threeTemplates())
	must.Get(u.Lessons.Start(u.learner))
	want.Equal(t, "after three", u.answer("+++").Ending, selector.MovedOn)
	want.Equal(t, "frontier", u.frontier(), "add")
	u.check(u.Practice.Finish(u.learner))
	want.Equal(t, "flags", u.flags(progress.Aside), []string{"1 concept to confirm"})
	u.wantAll(u.parentsReport(), "0 topics mastered", "still to be confirmed Counting 3 of 3 right with no help.")

	u.now = u.now.AddDate(0, 0, 7)
	want.Equal(t, "it confirms", u.plan(0).Steps[0].Confirms, true)
	must.Get(u.Lessons.Start(u.learner))
	want.Equal(t, "after four more", u.answer("++++").Stage, selector.Ask)
	want.Equal(t, "after five", u.answer("+").Ending, selector.Mastered)
	u.wantAll(u.parentsReport(), "1 topic mastered", "Counting 8 of 8 right with no help. Mastered on 9 Nov.")
}

func TestAPupilAtHalfRightIsShownAsStuckWithWhatToTry(t *testing.T) {
	u := newTutor(t, threeTemplates())
	u.start("count")
	want.Equal(t, "by luck", u.answer("-+--+-+++").Ending, selector.MovedOn)
	u.now = u.now.AddDate(0, 0, 7)
	must.Get(u.Lessons.Start(u.learner))
	want.Equal(t, "the next lesson", u.answer("--").Ending, selector.Missed)
	u.nextStep()
	u.answer("+-+-+")

	const said = "Right 6 of the last 10 without help. Stuck, with no clear gain so far."
	concept := u.concept("count").Concept
	want.Equal(t, "said", concept.Summary, said)
	want.Equal(t, "to try", concept.Remedy, "Try a few together, and ask how they got each answer.")
	want.Equal(t, "on Today", u.flags(progress.Stuck), []string{"Stuck: Counting"})
	u.check(u.Practice.Finish(u.learner))
	want.Equal(t, "in the plan", u.plan(0).Steps[0].Why, said+" "+concept.Remedy+" It leads to Adding.")
	u.wantAll(u.parentsReport(), "They are having difficulty with “Counting”.", "Counting 8 of 16 right with no help; 6 of the last 10. Stuck")
}

func TestFlatTalliesAreFlaggedAndDescribed(t *testing.T) {
	u := newTutor(t, threeTemplates())
	for session := range 78 {
		work := schoolWork(record.DayOf(u.now).String(), key("count"), "")
		work.Rows[0] = backfill.Row{Course: "sums", Concept: "count", Kind: record.Teaching, Correct: 4 + session%3/2, Total: 10}
		must.Get(u.Sheets.Save(u.learner, work))
		u.now = u.now.AddDate(0, 0, 2)
	}
	want.Equal(t, "said", u.concept("count").Concept.Summary, "Right 5 of the last 10 without help. Not improving since 2 November 2026.")
	want.Equal(t, "on Today", u.flags(progress.Stuck), []string{"Not improving: Counting"})
	u.wantAll(u.parentsReport(), "338 of 780 right with no help; 5 of the last 10. Not improving since 2 November 2026.")
}

func TestWhatAPlacementFoundUnknownIsNeverSaidToBeKnown(t *testing.T) {
	u := newTutor(t, sums())
	u.place("")
	want.Equal(t, "placed", u.concept("count").Concept.Summary, "Placement suggests that this needs teaching.")
	u.start("count")
	u.answer("h")
	want.Equal(t, "practised", u.concept("count").Concept.Summary, "Right 0 of 1 without help. Still learning.")

	u = newTutor(t, sums())
	u.place("count add")
	must.Get(u.Corrections.Override(u.learner, key("count"), record.RuledReopened, "The exam."))
	want.Equal(t, "reopened", u.concept("count").Concept.Summary, "Marked as needing to be taught.")
}

func TestAReviewPrefersATemplateThatHasNotBeenMet(t *testing.T) {
	u := newTutor(t, threeTemplates())
	u.start("count")
	u.answer("++")
	must.Get(u.Corrections.Override(u.learner, key("count"), record.RuledMastered, "Seen."))
	u.now = u.now.AddDate(0, 0, 7)
	want.Mention(t, must.Get(u.Lessons.Start(u.learner)).Question.Text, "c ")
}

func TestHomeworkAsksForTheMissingEvidence(t *testing.T) {
	u := newTutor(t, threeTemplates())
	u.learnOne("count")
	printed, _ := u.setHomework(10)
	u.now = u.now.AddDate(0, 0, 3)
	u.check(u.Homework.Mark(printed.Code, u.marksOf("++++++++++")))
	want.Equal(t, "level", u.concept("count").Concept.Level, learner.Mastered)
}

func TestHomeworkSaysWhatItLeftOutAndRepeatsNoSum(t *testing.T) {
	u := newTutor(t, header+`  - id: count
    name: Adding fractions
    problems:
      - {id: plain, type: number, question: "Work out 1/2 + 1/5.", correct: 7/10}
      - {id: story, type: number, question: "Al eats 1/5 of a pie, and then 1/2. How much is gone?", correct: 7/10}
      - {id: less, type: number, question: "Work out 1/2 - 1/5.", correct: 3/10}
  - {id: add, name: Adding, problems: `+problems("a", 1)+"}\n")
	issue := func(questions int) string {
		order := homework.Order{Questions: questions, Topics: []course.Key{key("count"), key("add")}}
		return strings.Join(must.Get(u.Homework.Issue(u.learner, order, u.job())).Warnings, " ")
	}
	want.Equal(t, "too few", issue(1), "With 1 question there was no room for: Adding.")
	want.Equal(t, "too many", issue(4), "It has 3 questions, since these topics have no more that are different.")
}

func TestConfirmingEndsWhenOnlyRepeatsAreLeft(t *testing.T) {
	u := newTutor(t, header+"  - {id: count, name: Counting, problems: [{id: a, type: number, vars: {n: 1..4}, question: a <<n>>, correct: <<n>>}]}\n")
	u.learnOne("count")
	u.now = u.now.AddDate(0, 0, 7)
	must.Get(u.Lessons.Start(u.learner))
	want.Equal(t, "after all four", u.answer("++++").Ending, selector.Passed)
}

func TestAPupilWhoCarriesOnAndDoesWellIsNotToldToStepBack(t *testing.T) {
	u := newTutor(t, threeTemplates())
	u.start("count")
	u.answer("+++")
	must.Get(u.Practice.CarryOn(u.learner, false))
	want.Equal(t, "stage", u.answer(strings.Repeat("+", 14)+"-"+strings.Repeat("+", 12)).Stage, selector.Ask)
}

func TestANoteAgreesWithTheScreenOnAPupilWhoMovedOnByLuck(t *testing.T) {
	u := newTutor(t, threeTemplates())
	u.start("count")
	u.answer("-+--+--+--+")
	u.now = u.now.AddDate(0, 0, 7)
	u.start("count")
	u.answer("--+--+")
	must.Get(u.Practice.CarryOn(u.learner, false))
	want.Equal(t, "the pupil is told", u.answer("++").Ending, selector.HadARun)
	want.Equal(t, "level", u.concept("count").Concept.Level, learner.Stuck)
	session := must.Get(u.Progress.View(u.learner)).State.OpenSession.Session.ID
	want.Mention(t, must.Get(u.Notes.Session(u.learner, session)).Figures, "moved on after a run but still stuck")
}

func TestAReportTellsWhatWasTaughtFromWhatWasOnlyFoundOrTested(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	u.answer("-++")
	u.check(u.Practice.Finish(u.learner))
	u.place("count add")
	test := schoolWork(record.DayOf(u.now).String(), key("multiply"), "")
	test.Rows[0] = backfill.Row{Course: "sums", Concept: "multiply", Kind: record.Probe, Correct: 1, Total: 5}
	must.Get(u.Sheets.Save(u.learner, test))
	u.wantAll(u.parentsReport(),
		"Counting 2 of 3 right with no help. Mastered on 2 Nov, by a check that is still to be confirmed.",
		"Already known Adding", "Tested, and not taught yet Multiplying 1 of 5 right with no help.")
}
