package app_test

import (
	"bytes"
	"context"
	"strings"
	"testing"

	"foothold/app/formats/table"
	"foothold/app/modelling/misconceptions"
	"foothold/app/records/corrections"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

const fractionSums = `course: {id: sums, name: Sums}
misconceptions:
  - id: across
    name: Adds across
    reteach: Draw bars.
    examples: [I added the tops and the bottoms, top plus top and bottom plus bottom, you add straight across, added both tops then both bottoms]
    sound: [I found a common denominator, I made the pieces the same size, I changed them to a common denominator first, I used equivalent fractions]
  - id: product
    name: Multiplies
    examples: [I timesed them, I multiplied the numbers, you times them together, multiplied both]
concepts:
  - id: add
    name: Adding
    problems:
      - {id: p, type: number, vars: {a: 2..90}, question: 1/<<a>> + 1/<<a + 1>>, correct: <<1/a + 1/(a + 1)>>, wrong: [{answer: <<2/(2*a + 1)>>, misconception: across}]}
`

func newListener(t *testing.T) *tutor {
	u := newTutor(t, fractionSums)
	u.start("add")
	return u
}

// says answers the next problem and explains it.
func (u *tutor) says(right bool, words string) record.ID {
	must.Get(u.Practice.CarryOn(u.learner, false)) // however many were wrong
	trial := must.Get(u.Practice.Answer(u.learner, u.response(right))).Trial
	u.check(u.Misconceptions.Explain(u.learner, trial, words))
	return trial
}

// opinion asks as a screen does: once to no avail, and again when the classifier is ready.
func (u *tutor) opinion(trial record.ID) *misconceptions.Opinion {
	must.Get(u.Misconceptions.Answer(u.learner, trial))
	u.check(u.Misconceptions.Learn(u.t.Context()))
	return must.Get(u.Misconceptions.Answer(u.learner, trial)).Opinion
}

func (u *tutor) names(trial record.ID, name string) {
	u.check(u.Misconceptions.Label(u.learner, trial, misconceptions.Label{Reasoning: record.Mistaken, Name: name}))
}

func TestAnExplanationIsReadConfirmedAndResolvedByPractice(t *testing.T) {
	u := newListener(t)
	words := "i just added the bottoms and the tops"
	trial := u.says(false, words)
	first := u.opinion(trial).Suggestions[0]
	want.Equal(t, "suggestion", first.Label.Name, "Adds across")
	want.Equal(t, "matches the answer", first.MatchesAnswer, true)
	want.Equal(t, "quotes the learner", len(first.Words) > 0 && strings.Contains(words, first.Words[0]), true)

	u.check(u.Misconceptions.Label(u.learner, trial, first.Label))
	held := must.Get(u.Misconceptions.Page(u.learner)).Active[0]
	want.Equal(t, "reteaching", held.Topic.Reteach, "Draw bars.")
	want.Equal(t, "evidence", held.Evidence[0].Label.Misconception, "across")
	want.Equal(t, "shared", must.Get(u.Misconceptions.Shared())[0].Active[0].Name, "Al")

	must.Get(u.Practice.Take(u.learner, record.Focus{Key: *held.Practise, Errand: record.Repair, Against: "across"}))
	want.Equal(t, "that day", u.answer("+++").Ending, selector.Repaired)
	want.Equal(t, "resolved that day", len(must.Get(u.Misconceptions.Page(u.learner)).Resolved), 0)
	u.now = u.now.AddDate(0, 0, 1)
	must.Get(u.Practice.Take(u.learner, record.Focus{Key: *held.Practise, Errand: record.Repair, Against: "across"}))
	want.Equal(t, "the next day", u.answer("+").Ending, selector.Resolved)
	want.Equal(t, "resolved", len(must.Get(u.Misconceptions.Page(u.learner)).Resolved), 1)
	want.Equal(t, "still shared", len(must.Get(u.Misconceptions.Shared())), 0)
}

func TestARightAnswerByWrongReasoningComesFirstButCountsOnlyOnceConfirmed(t *testing.T) {
	u := newListener(t)
	lucky := u.says(true, "top plus top and bottom plus bottom")
	u.says(true, "I found a common denominator")
	u.says(true, "idk")
	want.Equal(t, "reading", u.opinion(lucky).Reading, misconceptions.Lucky)
	var order []string
	for _, queued := range must.Get(u.Misconceptions.Queue(10)).Waiting.First {
		order = append(order, queued.Answer.Opinion.Suggestions[0].Label.Name)
	}
	want.Equal(t, "order", strings.Join(order, ", "), "Adds across, Sound reasoning, Can’t tell from this")
	want.Equal(t, "active before", len(must.Get(u.Misconceptions.Page(u.learner)).Active), 0)
	u.names(lucky, "adds ACROSS")
	want.Equal(t, "active after", must.Get(u.Misconceptions.Page(u.learner)).Active[0].Topic.Label.Misconception, "across")
}

func TestUnfamiliarWordsAreDeferredEvenWhenTheAnswerPointsSomewhere(t *testing.T) {
	u := newListener(t)
	for _, words := range []string{"idk", "???", "Ich habe oben und unten addiert", "我把分子和分母加起来", strings.Repeat("I added the tops. ", 100)} {
		opinion := u.opinion(u.says(false, words))
		want.Equal(t, words, opinion.Reading, misconceptions.Unsure)
		want.Equal(t, "says why", opinion.Doubt != "", true)
	}
}

func TestBadExplanationsAndLabelsAreRefusedAndBlankOnesAreNone(t *testing.T) {
	u := newListener(t)
	trial := u.says(false, " \n")
	want.Equal(t, "waiting", must.Get(u.Misconceptions.Queue(10)).Waiting.Total, 0)
	label := func(l misconceptions.Label) fault.Code {
		return fault.CodeOf(u.Misconceptions.Label(u.learner, trial, l))
	}
	want.Equal(t, "a pasted book", fault.CodeOf(u.Misconceptions.Explain(u.learner, trial, strings.Repeat("é", 2001))), fault.Invalid)
	want.Equal(t, "no such trial", fault.CodeOf(u.Misconceptions.Explain(u.learner, u.learner, "why")), fault.NotFound)
	want.Equal(t, "no name", label(misconceptions.Label{Reasoning: record.Mistaken, Name: " "}), fault.Invalid)
	want.Equal(t, "no such id", label(misconceptions.Label{Reasoning: record.Mistaken, Misconception: "gone"}), fault.NotFound)
}

func TestAnAddedLabelIsLearnedAndTheStudentOutlastsARestart(t *testing.T) {
	u := newListener(t)
	for _, words := range []string{"I used the butterfly trick", "butterfly wings", "did the butterfly", "you draw a butterfly"} {
		u.names(u.says(false, words), "Butterfly  muddle")
	}
	want.Equal(t, "times", must.Get(u.Misconceptions.Page(u.learner)).Active[0].Times, 4)
	trial := u.says(true, "I did a butterfly")
	u.check(u.Misconceptions.Learn(t.Context())) // though no screen has asked
	opinion := must.Get(u.Misconceptions.Answer(u.learner, trial)).Opinion
	want.Equal(t, "reading", opinion.Reading, misconceptions.Lucky)
	want.Equal(t, "suggestion", opinion.Suggestions[0].Label.Name, "Butterfly muddle")

	u.restart()
	want.Equal(t, "before learning", must.Get(u.Misconceptions.Answer(u.learner, trial)).Opinion.Reading, misconceptions.Pending)
	stopped, stop := context.WithCancel(t.Context())
	stop() // so that it cannot have been trained again
	u.check(u.Misconceptions.Learn(stopped))
	want.Equal(t, "kept", must.Get(u.Misconceptions.Answer(u.learner, trial)).Opinion.Suggestions[0].Label.Name, "Butterfly muddle")
}

func TestACourseWithNoMisconceptionsLeavesEverythingToTheInstructor(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	trial := u.says(false, "I counted one twice")
	want.Equal(t, "reading", u.opinion(trial).Reading, misconceptions.Unsure)
	u.names(trial, "Counts twice")
	want.Equal(t, "with one example", u.opinion(u.says(false, "I counted one twice")).Reading, misconceptions.Unsure)
}

func TestAMovedSessionTakesItsExplanationsAndLabelsAlong(t *testing.T) {
	u := newListener(t)
	u.names(u.says(true, "I timesed them"), "Multiplies")
	bo := must.Get(u.People.Add("Bo", nil))
	must.Get(u.Corrections.Reassign(u.learner, must.Get(u.Ledger.State(u.learner)).OpenSession.Session.ID, bo))
	want.Equal(t, "left behind", len(must.Get(u.Misconceptions.Page(u.learner)).Active), 0)
	want.Equal(t, "taken along", must.Get(u.Misconceptions.Page(bo)).Active[0].Evidence[0].Explanation, "I timesed them")
	want.Equal(t, "labels", must.Get(u.Misconceptions.Queue(10)).Labelled.Total, 1)
}

func TestTheExportHoldsTheLabelsThatStandAndNoNames(t *testing.T) {
	u := newListener(t)
	u.names(u.says(false, "=1+1, then the bottoms"), "Adds across")
	u.says(false, "not labelled")
	undone := u.says(false, "undone")
	u.names(undone, "Multiplies")
	u.check(u.Corrections.Amend(u.learner, undone, corrections.Undo))

	var output bytes.Buffer
	u.check(must.Get(u.Misconceptions.Export()).Write(&output, table.CSV))
	rows := strings.Split(strings.TrimSpace(output.String()), "\n")
	want.Equal(t, "rows", len(rows), 2)
	want.Equal(t, rows[1], strings.Contains(rows[1], `"'=1+1, then the bottoms",across,`), true)
	want.Equal(t, "names", strings.Contains(output.String(), "Al"), false)
}
