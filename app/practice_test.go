package app_test

import (
	"encoding/json"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"foothold/app/records/corrections"
	"foothold/app/records/question"
	"foothold/app/tutoring/practice"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

const header = "course: {id: sums, name: Sums}\nconcepts:\n"

func TestMasteringAConceptMovesTheFrontier(t *testing.T) {
	u := newTutor(t, sums())
	want.Equal(t, "frontier", u.frontier(), "count")
	u.start("count")
	done := u.answer("+++")
	want.Equal(t, "stage", done.Stage, selector.Done)
	want.Equal(t, "offered next", done.Next[0].ID, "add")
	want.Equal(t, "frontier", u.frontier(), "add")

	must.Get(u.Practice.Switch(u.learner, key("add")))
	u.answer("+++")
	want.Equal(t, "a concept without problems blocks nothing", u.frontier(), "talk multiply")
	want.Equal(t, "after choosing to go on", must.Get(u.Practice.CarryOn(u.learner, false)).Stage, selector.Ask)
}

func TestADoubleClickRecordsOnce(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	response := u.response(true)
	var clicks sync.WaitGroup
	for range 8 {
		clicks.Go(func() {
			if _, err := u.Practice.Answer(u.learner, response); err != nil && fault.CodeOf(err) != fault.Stale {
				t.Error(err)
			}
		})
	}
	clicks.Wait()
	want.Equal(t, "trials", u.concept("count").Total, 1)
}

func TestAnUnreadableAnswerIsNotATrial(t *testing.T) {
	u := newTutor(t, sums())
	_, err := u.Practice.Answer(u.learner, question.Response{Turn: u.start("count").Turn, Text: "  "})
	want.Equal(t, "error", fault.CodeOf(err), fault.Invalid)
	want.Equal(t, "trials", u.concept("count").Total, 0)
}

func TestASessionResumesWhereItWas(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	before := u.answer("+-+")
	u.restart()
	if diff := cmp.Diff(before, must.Get(u.Practice.Resume(u.learner))); diff != "" {
		t.Error(diff)
	}

	u.now = u.now.AddDate(0, 0, 7)
	want.Equal(t, "answers in the session a week later", must.Get(u.Practice.Resume(u.learner)).Answered, 0)
	u.answer("+")
	u.check(u.Practice.Finish(u.learner))
	want.Equal(t, "sessions", must.Get(u.Progress.History(u.learner, 10)).Total, 2)
	want.Equal(t, "a finished session is open", must.Get(u.Progress.Learner(u.learner)).Card.Open != nil, false)
}

func TestHelpedAndGuidedAnswersAreKeptButNotCounted(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	u.answer("hh")
	must.Get(u.Practice.Guide(u.learner, true))
	u.answer("++++")
	must.Get(u.Practice.Guide(u.learner, false))
	u.answer("+")
	reply := must.Get(u.Practice.Revise(u.learner, corrections.Helped))
	want.Equal(t, "marked as helped afterwards", reply.Feedback.Helped, true)
	page := u.concept("count")
	want.Equal(t, "trials", page.Total, 7)
	want.Equal(t, "estimate", page.Concept.Percent, 20)
}

func TestUndoTakesBackTheTrialButNotWhatWasSeen(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	asked := u.answer("++")
	u.answer("+")
	must.Get(u.Practice.Switch(u.learner, key("add")))

	again := must.Get(u.Practice.Undo(u.learner))
	want.Equal(t, "concept", again.Concept, asked.Concept)
	want.Equal(t, "question", again.Question.Text, asked.Question.Text)
	want.Equal(t, "said to be a repeat", again.Question.Repeat, true)
	want.Equal(t, "estimate after the repeat", u.answer("+").Concept.Percent, asked.Concept.Percent)
	want.Equal(t, "after a fresh problem", u.answer("+").Stage, selector.Done)
}

func TestProblemsAreNotRepeatedWhileOthersAreUnused(t *testing.T) {
	u := newTutor(t, sums())
	seen := map[string]bool{}
	for range 4 {
		screen := u.start("count")
		for range 5 {
			if seen[screen.Question.Text] {
				t.Errorf("%s came again", screen.Question.Text)
			}
			seen[screen.Question.Text] = true
			screen = u.answer("h")
		}
		u.now = u.now.AddDate(0, 0, 1)
	}
}

func TestWhenProblemsRunOutErrorsAreGoneOverAndTheInstructorCanAsk(t *testing.T) {
	u := newTutor(t, sums())
	u.start("multiply")
	again := u.answer("-++")
	want.Equal(t, "asked again", again.Question.Text, "m1")
	screen := u.answer("+")
	want.Equal(t, "its kind", u.concept("multiply").Lines[0].Kind, record.Correction)
	want.Equal(t, "stage", screen.Stage, selector.Exhausted)
	want.Equal(t, "in a new session that day", u.start("multiply").Stage, selector.Exhausted)

	screen = must.Get(u.Practice.Resume(u.learner))
	screen = must.Get(u.Practice.Score(u.learner, practice.Score{Turn: screen.Turn, Outcome: record.Correct})).Screen
	want.Equal(t, "after an open question of their own", screen.Concept.MoveOn, true)

	u.now = u.now.AddDate(0, 0, 1)
	want.Equal(t, "a repeat on the next day", u.start("multiply").Question.Repeat, false)
}

func TestThreeChoicesAllRightLetTheLearnerMoveOn(t *testing.T) {
	problem := func(id string) string {
		return "{id: " + id + ", type: multiple_choice, question: " + id + ", options: [a, b, c, d], correct: 1}"
	}
	u := newTutor(t, header+"  - {id: one, name: One, problems: ["+problem("p")+", "+problem("q")+", "+problem("r")+"]}\n"+
		"  - {id: two, name: Two, prerequisites: [one]}\n")
	u.start("one")
	want.Equal(t, "level", u.answer("+++").Concept.Level, learner.ToConfirm)
	want.Equal(t, "frontier", u.frontier(), "two")
	want.Equal(t, "flag", must.Get(u.Progress.Cards(u.learner))[0].Flags[0].Text, "1 concept to confirm")
}

func TestAStruggleBringsTheOfferToStepBack(t *testing.T) {
	u := newTutor(t, header+
		"  - {id: strong, name: Strong, problems: "+problems("s", 3)+"}\n"+
		"  - {id: weak, name: Weak, problems: "+problems("w", 6)+"}\n"+
		"  - {id: hard, name: Hard, prerequisites: [strong, weak], problems: "+problems("h", 30)+"}\n")
	u.start("strong")
	u.answer("+")
	u.start("hard")
	want.Equal(t, "after two errors", u.answer("--").Stage, selector.Ask)
	want.Equal(t, "after three", u.answer("-").StepBack.ID, "weak")
	want.Equal(t, "flag", must.Get(u.Progress.Cards(u.learner))[0].Flags[0].Text, "Stuck: Hard")

	must.Get(u.Practice.CarryOn(u.learner, false))
	want.Equal(t, "after eleven without progress", u.answer("+"+strings.Repeat("h", 11)).Stage, selector.Ask)
	want.Equal(t, "after twelve", u.answer("h").Stage, selector.Stuck)

	must.Get(u.Practice.Switch(u.learner, key("weak")))
	want.Equal(t, "the way back", u.answer("+++").Next[0].ID, "hard")
}

func TestEveryKnowledgePointIsTaughtAndAsked(t *testing.T) {
	text := header + "  - id: long\n    name: Long\n    knowledgePoints:\n      - {id: intro, instruction: intro}\n"
	for _, point := range []string{"a", "b", "c", "d"} {
		text += "      - {id: " + point + ", instruction: " + point + ", problems: " + problems(point, 3) + "}\n"
	}
	u := newTutor(t, text+"      - {id: end, instruction: end}\n")
	var shown []string
	for screen := u.start("long"); screen.Stage == selector.Ask; screen = u.answer("+") {
		want.Equal(t, "the lesson comes first", screen.LessonFirst, true)
		for _, lesson := range screen.Lessons {
			shown = append(shown, lesson.Instruction.Markdown)
		}
		shown = append(shown, screen.Question.Text)
	}
	want.Equal(t, "shown", strings.Join(shown, " "), "intro a a1 b b1 c c1 d end d1")
}

func TestAScreenGivesNoKeyAway(t *testing.T) {
	u := newTutor(t, header+`  - id: one
    name: One
    problems:
      - {id: p, type: fill_blank, question: Say it., correct: secret-key, explanation: secret-reason}
      - {id: q, type: matching, question: Match., options: [a|1, b|2, c|3, d|4, e|5, f|6, g|7, h|8, i|9, j|10], correct: "0,1,2,3,4,5,6,7,8,9"}
`)
	want.Equal(t, "a secret on screen", strings.Contains(string(must.Get(json.Marshal(u.start("one")))), "secret"), false)
	reply := must.Get(u.Practice.Answer(u.learner, u.response(false)))
	want.Equal(t, "the key afterwards", reply.Feedback.KeyText, "secret-key")
	want.Equal(t, "right sides in file order", strings.Join(reply.Screen.Question.Options, " ") == "1 2 3 4 5 6 7 8 9 10", false)
}

func TestAClockThatJumpsBackReordersNothing(t *testing.T) {
	u := newTutor(t, sums())
	u.start("count")
	u.answer("-")
	u.now = u.now.Add(-30 * time.Hour)
	want.Equal(t, "stage", u.answer("+++").Stage, selector.Done)
	want.Equal(t, "the first trial", u.concept("count").Lines[3].Outcome, record.Incorrect)
}

func TestALateSessionCountsForItsLocalDayInAnyZone(t *testing.T) {
	u := newTutor(t, sums())
	u.now = time.Date(2026, 10, 25, 23, 28, 0, 0, time.FixedZone("Berlin", 3600))
	u.start("count")
	u.answer("+")
	u.now = u.now.In(time.FixedZone("Tokyo", 9*3600))
	u.restart()
	session := must.Get(u.Progress.History(u.learner, 1)).Sessions[0]
	want.Equal(t, "when", session.Day+" "+session.Time, "2026-10-25 23:28")
}

func TestHelpIsRememberedHoweverTheLearnerLeavesAndComesBack(t *testing.T) {
	u := newTutor(t, sums())
	must.Get(u.Practice.Help(u.learner, u.start("count").Turn, true))
	must.Get(u.Practice.Switch(u.learner, key("add")))
	u.check(u.Practice.Finish(u.learner))
	u.restart()
	want.Equal(t, "shown as helped", u.start("count").Question.Helped, true)
	next := u.answer("+")
	want.Equal(t, "estimate", next.Concept.Percent, 20)
	want.Equal(t, "the next problem", next.Question.Helped, false)
}

func TestAnAnswerLeftOvernightIsNotMarkedAgainstAnotherProblem(t *testing.T) {
	u := newTutor(t, sums())
	u.start("multiply")
	u.answer("+")
	u.start("multiply")
	want.Equal(t, "left on screen", u.answer("-+").Question.Text, "m2")
	response := u.response(true)
	u.now = u.now.AddDate(0, 0, 1)
	_, err := u.Practice.Answer(u.learner, response)
	want.Equal(t, "error", fault.CodeOf(err), fault.Stale)
}
