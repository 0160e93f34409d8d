package app_test

import (
	"fmt"
	"strings"
	"testing"

	"foothold/app/records/corrections"
	"foothold/app/records/question"
	"foothold/app/tutoring/practice"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

// doubling is a course of one template, with the key and the values given.
func doubling(correct, values string) string {
	return "misconceptions: [{id: squares, name: Squares it, reteach: Use counters.}]\n" + header + `
  - id: count
    name: Doubling
    problems:
      - id: double
        type: number
        vars: {n: ` + values + `}
        question: <<n>>
        correct: ` + correct + `
        hints: [Add it to itself., Work out <<n>> + <<n>>.]
        wrong: [{answer: <<n^2>>, misconception: squares}]
`
}

func (u *tutor) give(text string) practice.Reply {
	return must.Get(u.Practice.Answer(u.learner, question.Response{Turn: must.Get(u.Practice.Resume(u.learner)).Turn, Text: text}))
}

func TestATemplateNeverRunsOutAndAvoidsValuesThatWereShown(t *testing.T) {
	u := newTutor(t, doubling("<<2*n>>", "3..999"))
	screen, seen := u.start("count"), map[string]bool{}
	for range 10 {
		want.Equal(t, "a repeat", screen.Question.Repeat || seen[screen.Question.Text], false)
		seen[screen.Question.Text] = true
		screen = u.answer("h")
	}
	want.Equal(t, "stage", u.answer("+++").Stage, selector.Done)
}

func TestValuesThatWereJustShownAreARepeat(t *testing.T) {
	u := newTutor(t, doubling("<<2*n>>", "[3]"))
	u.start("count")
	want.Equal(t, "a repeat", u.answer("+").Question.Repeat, true)
	u.answer("+++")
	want.Equal(t, "estimate", u.concept("count").Concept.Percent, 57)
}

func TestAMisconceptionIsStoredExplainedAndShownWithWhatTheLearnerSaw(t *testing.T) {
	u := newTutor(t, doubling("<<2*n>>", "[7]"))
	u.start("count")
	feedback := u.give("49").Feedback
	want.Equal(t, "advice", feedback.Advice, "A common mistake: **Squares it.**")
	want.Equal(t, "for the instructor", feedback.Reteach, "Use counters.")
	want.Equal(t, "key", feedback.KeyText, "$14$")

	u.edit(doubling("<<2*n>>", "[8]"))
	line := u.concept("count").Lines[0]
	want.Equal(t, "question", line.Question, "7")
	want.Equal(t, "misconception", line.Misconception, "Squares it")
	want.Equal(t, "advice once overruled", must.Get(u.Practice.Revise(u.learner, corrections.Right)).Feedback.Advice, "")
}

func TestALessonsSummaryNamesItsMisconceptions(t *testing.T) {
	u := newTutor(t, doubling("<<2*n>>", "[7]"))
	want.Equal(t, "advice on fractions", must.Get(u.Lessons.Start(u.learner)).Question.Advice, "")
	u.give("49")
	want.Equal(t, "met", fmt.Sprint(must.Get(u.Lessons.Summary(u.learner)).Misconceptions), "[{Squares it false false}]")
}

func TestAHintOutlastsARestartAndMakesTheTrialPrompted(t *testing.T) {
	u := newTutor(t, doubling("<<2*n>>", "3..999"))
	screen := u.start("count")
	want.Equal(t, "hints at first", len(screen.Question.Hints), 0)
	must.Get(u.Practice.Hint(u.learner, screen.Turn))
	u.restart()
	again := must.Get(u.Practice.Resume(u.learner)).Question
	want.Equal(t, "question", again.Text, screen.Question.Text)
	want.Equal(t, "hints", strings.Join(again.Hints, "|"), "Add it to itself.")

	must.Get(u.Practice.Hint(u.learner, screen.Turn))
	_, err := u.Practice.Hint(u.learner, screen.Turn)
	want.Equal(t, "a third hint", fault.CodeOf(err), fault.Invalid)
	want.Equal(t, "hints on the next question", len(u.answer("+").Question.Hints), 0)
	line := u.concept("count").Lines[0]
	want.Equal(t, "trial", [3]any{line.Prompt, line.Hints, line.Counted}, [3]any{record.Prompted, 2, false})
}

func TestNumbersAreReadInTheLearnersLocale(t *testing.T) {
	u := newTutor(t, doubling("<<2*n>>", "[625]"))
	turn := u.start("count").Turn
	want.Equal(t, "in the course's", must.Get(u.Practice.Read(u.learner, turn, "1.250")).Markdown, "$1.250$")
	u.check(u.People.SetLocale(u.learner, "de"))
	want.Equal(t, "in their own", must.Get(u.Practice.Read(u.learner, turn, "1.250")).Markdown, "$1250$")
	want.Equal(t, "outcome", u.give("1.250").Feedback.Outcome, record.Correct)

	u.check(u.People.SetLocale(u.learner, "en"))
	want.Equal(t, "re-marked as it was typed", must.Get(u.Corrections.PreviewRemark(key("count"), "double")), corrections.Remarking{Answers: 1})
}

func TestOnlyTheInstructorMarksAnOpenProblem(t *testing.T) {
	u := newTutor(t, header+"- {id: count, name: Why, problems: [{id: p, type: open, question: Why, correct: Because.}]}")
	response := question.Response{Turn: u.start("count").Turn, Text: "Because."}
	_, err := u.Practice.Answer(u.learner, response)
	want.Equal(t, "without a ruling", fault.CodeOf(err), fault.Invalid)
	want.Equal(t, "model answer", must.Get(u.Practice.ModelAnswer(u.learner, response.Turn)), "Because.")
	response.Ruling = record.Incorrect
	want.Equal(t, "outcome", must.Get(u.Practice.Answer(u.learner, response)).Feedback.Outcome, record.Incorrect)
}

func TestPastAnswersAreMarkedAgainOnceAKeyIsMended(t *testing.T) {
	u := newTutor(t, doubling("<<2*n + 1>>", "[5]"))
	u.start("count")
	u.give("10")
	u.give("11")
	u.give("12")
	must.Get(u.Practice.Revise(u.learner, corrections.Right))
	first := u.learner
	u.learner = must.Get(u.People.Add("Bo", []string{"sums"}))
	u.start("count")
	u.give("10")

	u.edit(doubling("<<2*n>>", "[9]"))
	mended := corrections.Remarking{Answers: 4, NowRight: 2, NowWrong: 1, Learners: 2, Kept: 1}
	want.Equal(t, "preview", must.Get(u.Corrections.PreviewRemark(key("count"), "double")), mended)
	want.Equal(t, "outcome after the preview", u.concept("count").Lines[0].Outcome, record.Incorrect)
	want.Equal(t, "applied", must.Get(u.Corrections.Remark(key("count"), "double")), mended)
	want.Equal(t, "estimate", u.concept("count").Concept.Percent, 57)
	want.Equal(t, "again", must.Get(u.Corrections.Remark(key("count"), "double")), corrections.Remarking{Answers: 4, Kept: 1})

	u.edit(doubling("<<2*n + 1>>", "[9]"))
	want.Equal(t, "changed back", must.Get(u.Corrections.Remark(key("count"), "double")), corrections.Remarking{Answers: 4, NowRight: 1, NowWrong: 2, Learners: 2, Kept: 1})
	u.learner = first
	want.Equal(t, "the instructor's ruling", u.concept("count").Lines[0].Outcome, record.Correct)
}

func TestAChoiceIsMarkedAgainByItsTextNotItsPlace(t *testing.T) {
	choice := func(options, correct string) string {
		return header + "- {id: count, name: C, problems: [{id: p, type: multiple_choice, question: Q, options: " + options + ", correct: " + correct + "}]}"
	}
	u := newTutor(t, choice("[a, b]", "0"))
	u.start("count")
	u.answer("+")
	for edited, remarking := range map[string]corrections.Remarking{
		choice("[b, a]", "1"): {Answers: 1},
		choice("[b, a]", "0"): {Answers: 1, NowWrong: 1, Learners: 1},
		choice("[c, b]", "0"): {Answers: 1, Kept: 1},
	} {
		u.edit(edited)
		want.Equal(t, edited, must.Get(u.Corrections.PreviewRemark(key("count"), "p")), remarking)
	}
}

func TestAnUndoneTemplateReturnsWithItsNumbersAndNoOtherQuestionsHint(t *testing.T) {
	u := newTutor(t, doubling("<<2*n>>", "3..999"))
	first := u.start("count").Question.Text
	next := u.answer("-")
	must.Get(u.Practice.Hint(u.learner, next.Turn))

	again := must.Get(u.Practice.Undo(u.learner)).Question
	want.Equal(t, "asked again", fmt.Sprint(again.Text, again.Repeat, again.Hints), fmt.Sprint(first, true, []string{}))
	hinted := u.answer("+").Question
	want.Equal(t, "counted", u.concept("count").Concept.Recent.Total, 0)
	want.Equal(t, "the hint is with its own numbers", fmt.Sprint(hinted.Text, len(hinted.Hints)), fmt.Sprint(next.Question.Text, 1))
	want.Equal(t, "and with no others", len(u.answer("+").Question.Hints), 0)
}
