package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"foothold/app/records/corrections"
	"foothold/app/records/progress"
	"foothold/app/tutoring/practice"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

// taught is a course whose concepts have instruction. Its first has the prior given.
func taught(prior float64) string {
	var graded []string
	for difficulty := 1; difficulty <= 5; difficulty++ {
		for i := range 4 {
			graded = append(graded, fmt.Sprintf("{id: d%d-%d, type: fill_blank, question: level %[1]d number %d, correct: 1, difficulty: %[1]d}", difficulty, i))
		}
	}
	return header + fmt.Sprintf(`  - {id: count, name: Counting, bkt: {prior: %g}, knowledgePoints: [{id: k, instruction: Count., problems: [%s]}]}
  - {id: add, name: Adding, prerequisites: [count], knowledgePoints: [{id: l, instruction: Add., problems: %s}]}
  - {id: multiply, name: Multiplying, prerequisites: [add], problems: %s}
  - {id: shapes, name: Shapes, problems: %s}
`, prior, strings.Join(graded, ", "), problems("a", 6), problems("m", 3), problems("s", 9))
}

func (u *tutor) take(focus record.Focus) practice.Screen {
	return must.Get(u.Practice.Take(u.learner, focus))
}

// closeCall leaves Counting on a knife edge, and ends the session.
func closeCall(t *testing.T) *tutor {
	u := newTutor(t, taught(0.27))
	u.start("shapes")
	u.answer("+++")
	u.check(u.Practice.Finish(u.learner))
	queue := must.Get(u.Calls.Queue())
	if len(queue) != 1 || queue[0].Concept.ID != "count" || queue[0].Waiting != 2 {
		t.Fatalf("the queue is %+v, want Counting with two concepts waiting", queue)
	}
	return u
}

func TestANewLearnerGetsTheLessonAndTheEasiestProblem(t *testing.T) {
	screen := newTutor(t, taught(0.05)).start("count")
	want.Equal(t, "lesson first", screen.LessonFirst, true)
	want.Equal(t, "question", screen.Question.Text, "level 1 number 0")
}

func TestAProblemIsNotChosenForBeingEasyToGuess(t *testing.T) {
	u := newTutor(t, header+`  - id: count
    name: Counting
    problems: [{id: a, type: fill_blank, question: Typed, correct: 1}, {id: b, type: true_false, question: A coin, correct: true}]
`)
	want.Equal(t, "question", u.start("count").Question.Text, "Typed")
}

func TestALearnerWhoHasAnsweredNothingIsNoCloseCall(t *testing.T) {
	want.Equal(t, "lesson first", newTutor(t, taught(0.425)).start("count").LessonFirst, true)
}

func TestAConfidentPredictionSkipsInstructionAndEasyProblemsButNotTheMasteryRule(t *testing.T) {
	u := newTutor(t, taught(0.97))
	screen := u.start("count")
	want.Equal(t, "lesson first", screen.LessonFirst, false)
	want.Equal(t, "the easiest is asked", strings.HasPrefix(screen.Question.Text, "level 1"), false)
	want.Equal(t, "after two right", u.answer("++").Stage, selector.Ask)
	want.Equal(t, "after three", u.answer("+").Stage, selector.Done)
}

func TestOneMissBringsASkippedLessonBack(t *testing.T) {
	u := newTutor(t, taught(0.97))
	u.start("count")
	want.Equal(t, "lesson after a right answer", u.answer("+").LessonFirst, false)
	want.Equal(t, "lesson after a miss", u.answer("-").LessonFirst, true)
	want.Equal(t, "lesson again", u.answer("-").LessonFirst, false)
}

func TestAnUnsurePredictionAsksOneQuestionBeforeTheLesson(t *testing.T) {
	for answer, lesson := range map[string]bool{"+": false, "-": true, "h": true} {
		u := closeCall(t)
		screen := u.start("count")
		want.Equal(t, "asked cold", screen.Cold && !screen.LessonFirst, true)
		want.Equal(t, "lesson after "+answer, u.answer(answer).LessonFirst, lesson)
		want.Equal(t, "calls once there is evidence", len(must.Get(u.Calls.Queue())), 0)
	}
}

func TestAVerdictChangesWhatComesNextAndCanBeUndone(t *testing.T) {
	u := closeCall(t)
	decide := func(verdict record.Verdict) (undo func()) {
		entry := must.Get(u.Calls.Decide(u.learner, key("count"), verdict))
		want.Equal(t, "calls", len(must.Get(u.Calls.Queue())), 0)
		return func() { u.check(u.Corrections.Amend(u.learner, entry, corrections.Undo)) }
	}

	undo := decide(record.KnowsIt)
	want.Equal(t, "frontier", u.frontier(), "add")
	_, err := u.Calls.Decide(u.learner, key("count"), record.AskOne)
	want.Equal(t, "a second click", fault.CodeOf(err), fault.Stale)
	undo()

	undo = decide(record.AskOne)
	want.Equal(t, "checks due", len(must.Get(u.Ledger.State(u.learner)).ChecksDue()), 1)
	undo()

	decide(record.NeedsTeaching)
	want.Equal(t, "lesson first", u.start("count").LessonFirst, true)
}

func TestACallWithNoAnswersOfItsOwnShowsTheLatestOthers(t *testing.T) {
	want.Equal(t, "evidence", must.Get(closeCall(t).Calls.Queue())[0].Evidence.ID, "shapes")
}

func TestACallIsRaisedOnce(t *testing.T) {
	u := closeCall(t)
	must.Get(u.Calls.Decide(u.learner, key("count"), record.NeedsTeaching))
	u.start("shapes")
	u.check(u.Practice.Finish(u.learner))
	want.Equal(t, "calls", len(must.Get(u.Calls.Queue())), 0)
}

func TestACallIsWithdrawnOnceOtherAnswersMakeItNoLongerClose(t *testing.T) {
	u := closeCall(t)
	u.start("add")
	u.answer("--")
	u.start("multiply")
	u.answer("--")
	u.check(u.Practice.Finish(u.learner))
	want.Equal(t, "calls", len(must.Get(u.Calls.Queue())), 0)
}

func TestNothingIsSkippedOnAConceptThatTheLearnerIsNotReadyFor(t *testing.T) {
	u := newTutor(t, strings.Replace(taught(0.2), "name: Adding,", "name: Adding, bkt: {prior: 0.97},", 1))
	want.Equal(t, "lesson first", u.start("add").LessonFirst, true)
}

func TestAFirstLearnerOnTheShippedCourseHasAFewCallsIfTheyDoWellAndNoneIfNot(t *testing.T) {
	const maths = "fractions-to-algebra"
	for script, called := range map[string]bool{"++++": true, "--+-": false} {
		u := newTutor(t, taught(0.2))
		u.learner = must.Get(u.People.Add("Bo", []string{maths}))
		for range 3 {
			rows := must.Get(u.Progress.Mastery(u.learner))
			next := rows[slices.IndexFunc(rows, func(row progress.MasteryRow) bool { return row.Frontier })]
			screen := must.Get(u.Practice.Start(u.learner, course.Key{Course: maths, Concept: next.Concept}))
			for i := 0; i < 8 && screen.Stage == selector.Ask; i++ {
				screen = u.answer(script[i%len(script):][:1])
			}
			u.check(u.Practice.Finish(u.learner))
			u.now = u.now.AddDate(0, 0, 1)
		}
		if calls := len(must.Get(u.Calls.Queue())); calls > 0 != called || calls > 3 {
			t.Errorf("answering %s leaves %d calls", script, calls)
		}
	}
}

func TestAReviewOfWhatIsMasteredIsOneMaintenanceQuestionAndASecondIfThatFails(t *testing.T) {
	for script, ending := range map[string]selector.Ending{"+": selector.Remembered, "-+": selector.Remembered, "h-": selector.Missed} {
		u := newTutor(t, taught(0.2))
		u.start("shapes")
		learned := u.answer("+++").Concept.Percent
		must.Get(u.Corrections.Override(u.learner, key("shapes"), record.RuledMastered, "Seen."))
		u.now = u.now.AddDate(0, 0, 5)
		u.take(record.Focus{Key: key("shapes"), Errand: record.Review})
		screen := u.answer(script)
		want.Equal(t, script+": stage", screen.Stage, selector.Done)
		want.Equal(t, script+": ending", screen.Ending, ending)
		want.Equal(t, script+": kind", u.concept("shapes").Lines[0].Kind, record.Maintenance)
		if ending == selector.Remembered {
			want.Equal(t, script+": estimate", screen.Concept.Percent, learned)
		}
	}
}

func TestUndoGoesBackToTheErrandThatWasLeft(t *testing.T) {
	u := newTutor(t, taught(0.2))
	u.take(record.Focus{Key: key("count"), Errand: record.Check, Step: 1})
	want.Equal(t, "stage", u.answer("+").Stage, selector.Done)
	want.Equal(t, "the same concept, in earnest", u.take(record.Focus{Key: key("count"), Step: 2}).Stage, selector.Ask)
	screen := must.Get(u.Practice.Undo(u.learner))
	want.Equal(t, "errand", screen.Errand, record.Check)
	want.Equal(t, "step", screen.Step, 1)
}

func TestARepairAsksOnlyProblemsThatListTheMisconception(t *testing.T) {
	listing := func(id string) string {
		return fmt.Sprintf("{id: %s, type: number, question: lists %[1]s, correct: 1, wrong: [{answer: 2, misconception: twice}]}", id)
	}
	u := newTutor(t, header+fmt.Sprintf(`  - {id: count, name: Counting, problems: [{id: plain, type: number, question: plain, correct: 1}, %s, %s, %s]}
misconceptions: [{id: twice, name: Counts twice, description: Counts one thing twice.}]
`, listing("x"), listing("y"), listing("z")))
	screen := u.take(record.Focus{Key: key("count"), Errand: record.Repair, Against: "twice"})
	for range 3 {
		want.Equal(t, screen.Question.Text, strings.HasPrefix(screen.Question.Text, "lists"), true)
		screen = u.answer("+")
	}
	want.Equal(t, "stage", screen.Stage, selector.Done)
}
