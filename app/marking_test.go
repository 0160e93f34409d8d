package app_test

import (
	"strings"
	"testing"

	"foothold/app/corrections"
	apppractice "foothold/app/practice"
	"foothold/engine/fault"
	"foothold/engine/practice"
	"foothold/engine/record"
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

func (u *tutor) give(text string) apppractice.Reply {
	return must(u.Practice.Answer(u.learner, apppractice.Response{Turn: must(u.Practice.Resume(u.learner)).Turn, Text: text}))
}

func TestATemplateNeverRunsOutAndAvoidsValuesThatWereShown(t *testing.T) {
	u := newTutor(t, doubling("<<2*n>>", "3..999"))
	screen, seen := u.start("count"), map[string]bool{}
	for range 10 {
		want(t, "a repeat", screen.Question.Repeat || seen[screen.Question.Text], false)
		seen[screen.Question.Text] = true
		screen = u.answer("h")
	}
	want(t, "stage", u.answer("+++").Stage, practice.Done)
}

func TestValuesThatWereJustShownAreARepeat(t *testing.T) {
	u := newTutor(t, doubling("<<2*n>>", "[3]"))
	u.start("count")
	want(t, "a repeat", u.answer("+").Question.Repeat, true)
	u.answer("+++")
	want(t, "estimate", u.concept("count").Concept.Percent, 57)
}

func TestAMisconceptionIsStoredExplainedAndShownWithWhatTheLearnerSaw(t *testing.T) {
	u := newTutor(t, doubling("<<2*n>>", "[7]"))
	u.start("count")
	feedback := u.give("49").Feedback
	want(t, "advice", feedback.Advice, "A common mistake: **Squares it.**")
	want(t, "for the instructor", feedback.Reteach, "Use counters.")
	want(t, "key", feedback.KeyText, "$14$")

	u.edit(doubling("<<2*n>>", "[8]"))
	line := u.concept("count").Lines[0]
	want(t, "question", line.Question, "7")
	want(t, "misconception", line.Misconception, "Squares it")
	want(t, "advice once overruled", must(u.Practice.Revise(u.learner, corrections.Right)).Feedback.Advice, "")
}

func TestAHintOutlastsARestartAndMakesTheTrialPrompted(t *testing.T) {
	u := newTutor(t, doubling("<<2*n>>", "3..999"))
	screen := u.start("count")
	want(t, "hints at first", len(screen.Question.Hints), 0)
	must(u.Practice.Hint(u.learner, screen.Turn))
	u.restart()
	again := must(u.Practice.Resume(u.learner)).Question
	want(t, "question", again.Text, screen.Question.Text)
	want(t, "hints", strings.Join(again.Hints, "|"), "Add it to itself.")

	must(u.Practice.Hint(u.learner, screen.Turn))
	_, err := u.Practice.Hint(u.learner, screen.Turn)
	want(t, "a third hint", fault.CodeOf(err), fault.Invalid)
	want(t, "hints on the next question", len(u.answer("+").Question.Hints), 0)
	line := u.concept("count").Lines[0]
	want(t, "trial", [3]any{line.Prompt, line.Hints, line.Counted}, [3]any{record.Prompted, 2, false})
}

func TestNumbersAreReadInTheLearnersLocale(t *testing.T) {
	u := newTutor(t, doubling("<<2*n>>", "[625]"))
	turn := u.start("count").Turn
	want(t, "in the course's", must(u.Practice.Read(u.learner, turn, "1.250")).Markdown, "$1.250$")
	u.check(u.People.SetLocale(u.learner, "de"))
	want(t, "in their own", must(u.Practice.Read(u.learner, turn, "1.250")).Markdown, "$1250$")
	want(t, "outcome", u.give("1.250").Feedback.Outcome, record.Correct)

	u.check(u.People.SetLocale(u.learner, "en"))
	want(t, "re-marked as it was typed", must(u.Corrections.PreviewRemark(key("count"), "double")), corrections.Remarking{Answers: 1})
}

func TestOnlyTheInstructorMarksAnOpenProblem(t *testing.T) {
	u := newTutor(t, header+"- {id: count, name: Why, problems: [{id: p, type: open, question: Why, correct: Because.}]}")
	response := apppractice.Response{Turn: u.start("count").Turn, Text: "Because."}
	_, err := u.Practice.Answer(u.learner, response)
	want(t, "without a ruling", fault.CodeOf(err), fault.Invalid)
	want(t, "model answer", must(u.Practice.ModelAnswer(u.learner, response.Turn)), "Because.")
	response.Ruling = record.Incorrect
	want(t, "outcome", must(u.Practice.Answer(u.learner, response)).Feedback.Outcome, record.Incorrect)
}

func TestPastAnswersAreMarkedAgainOnceAKeyIsMended(t *testing.T) {
	u := newTutor(t, doubling("<<2*n + 1>>", "[5]"))
	u.start("count")
	u.give("10")
	u.give("11")
	u.give("12")
	must(u.Practice.Revise(u.learner, corrections.Right))
	first := u.learner
	u.learner = must(u.People.Add("Bo", []string{"sums"}))
	u.start("count")
	u.give("10")

	u.edit(doubling("<<2*n>>", "[9]"))
	mended := corrections.Remarking{Answers: 4, NowRight: 2, NowWrong: 1, Learners: 2, Kept: 1}
	want(t, "preview", must(u.Corrections.PreviewRemark(key("count"), "double")), mended)
	want(t, "outcome after the preview", u.concept("count").Lines[0].Outcome, record.Incorrect)
	want(t, "applied", must(u.Corrections.Remark(key("count"), "double")), mended)
	want(t, "estimate", u.concept("count").Concept.Percent, 57)
	want(t, "again", must(u.Corrections.Remark(key("count"), "double")), corrections.Remarking{Answers: 4, Kept: 1})

	u.edit(doubling("<<2*n + 1>>", "[9]"))
	want(t, "changed back", must(u.Corrections.Remark(key("count"), "double")), corrections.Remarking{Answers: 4, NowRight: 1, NowWrong: 2, Learners: 2, Kept: 1})
	u.learner = first
	want(t, "the instructor's ruling", u.concept("count").Lines[0].Outcome, record.Correct)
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
		want(t, edited, must(u.Corrections.PreviewRemark(key("count"), "p")), remarking)
	}
}
