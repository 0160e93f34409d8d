package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"foothold/app/records/corrections"
	"foothold/app/records/question"
	"foothold/app/sample"
	"foothold/app/tutoring/exams"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

func examined() string {
	return `course: {id: sums, name: Sums}
sections:
  - {id: first, name: First, sectionExam: {questionCount: 6, passingScore: 0.8, timeLimitMinutes: 2, blueprint: [{conceptId: add, minQuestions: 2}]}}
  - {id: second, name: Second}
concepts:
  - {id: count, name: Counting, section: first, problems: ` + problems("c", 6) + `}
  - {id: add, name: Adding, section: first, problems: ` + problems("a", 6) + `}
  - {id: take, name: Taking, section: first, problems: ` + problems("t", 6) + `}
  - {id: multiply, name: Multiplying, section: second, problems: ` + problems("m", 3) + `}
`
}

func (u *tutor) beginExam() record.ID {
	return must.Get(record.ParseID(must.Get(u.Exams.Start(u.learner, "sums", "first", true)).Exam))
}

func (u *tutor) examResponse(knows string) question.Response {
	key, turn, err := u.Exams.Peek(u.learner)
	u.check(err)
	return sample.Respond(turn, strings.Contains(knows, key.Concept))
}

// sitExam answers some questions in ten seconds each, rightly on the concepts that are known.
func (u *tutor) sitExam(questions int, knows string) exams.Screen {
	screen := must.Get(u.Exams.Resume(u.learner))
	for range questions {
		screen = must.Get(u.Exams.Answer(u.learner, u.examResponse(knows), screen.Clock+10))
	}
	return screen
}

func (u *tutor) handIn(exam record.ID) exams.Result {
	u.check(u.Exams.HandIn(u.learner, exam))
	return must.Get(u.Exams.Result(u.learner, exam))
}

func adviceOf(result exams.Result) (advice string) {
	for _, f := range result.Findings {
		advice += fmt.Sprintf("%s:%s ", f.Concept.ID, f.Advice)
	}
	return strings.TrimSpace(advice)
}

func TestAnExamIsProbesThatMoveNoEstimate(t *testing.T) {
	u := newTutor(t, examined())
	exam := u.beginExam()
	want.Equal(t, "begun again", u.beginExam(), exam)
	_, err := u.Exams.Start(u.learner, "sums", "second", true)
	wantWords(t, err, "The exam on First is unfinished")
	want.Equal(t, "question after the last", u.sitExam(6, "count add take").Question, nil)

	result := u.handIn(exam)
	want.Equal(t, "result", fmt.Sprint(result.Attempt.Count, result.Attempt.Passed, result.Needed, result.Seconds), "{6 6 6} true 5 60")
	want.Equal(t, "handed in again", u.handIn(exam).Attempt, result.Attempt)
	want.Equal(t, "estimate", u.concept("add").Concept.Percent, 20)
	board := must.Get(u.Exams.Board(u.learner))
	want.Equal(t, "board", fmt.Sprint(board.Pending, len(board.Offers[0].Attempts), board.Offers[1].Default, board.Offers[1].Questions), "<nil> 1 true 3")
}

func TestAnExamGoesOnAsItWasWhateverComesBetween(t *testing.T) {
	u := newTutor(t, examined())
	exam := u.beginExam()
	u.sitExam(2, "count add take")
	paused := must.Get(u.Exams.Spend(u.learner, 25))
	want.Equal(t, "paused twice", must.Get(u.Exams.Spend(u.learner, 25)).Clock, 25)

	u.start("count")
	u.answer("+")
	u.edit(strings.ReplaceAll(examined(), "question: ", "question: new-"))
	for _, shift := range []time.Duration{365 * 24 * time.Hour, -400 * 24 * time.Hour} {
		u.now = u.now.Add(shift)
		resumed := must.Get(u.Exams.Resume(u.learner))
		want.Equal(t, "resumed", fmt.Sprint(resumed.Turn, *resumed.Question, resumed.Clock), fmt.Sprint(paused.Turn, *paused.Question, paused.Clock))
		paused = u.sitExam(2, "count add take")
	}
	result := u.handIn(exam)
	want.Equal(t, "result", fmt.Sprint(result.Attempt.Count, result.Seconds), "{6 6 6} 65")
}

func TestAnExamQuestionCountsOnce(t *testing.T) {
	u := newTutor(t, examined())
	exam := u.beginExam()
	first, wrong := must.Get(u.Exams.Resume(u.learner)), u.examResponse("")
	must.Get(u.Exams.Answer(u.learner, wrong, 5))
	_, err := u.Exams.Answer(u.learner, wrong, 5)
	want.Equal(t, "sent twice", fault.CodeOf(err), fault.Stale)

	again := must.Get(u.Exams.Undo(u.learner, 8))
	want.Equal(t, "asked again, with its time spent", fmt.Sprint(again.Question.Text, again.Clock), fmt.Sprint(first.Question.Text, 8.0))
	u.sitExam(1, "count add take")
	u.check(u.Corrections.Amend(u.learner, must.Get(record.ParseID(wrong.Turn)), corrections.Restore))
	result := u.handIn(exam)
	want.Equal(t, "with both answers standing", fmt.Sprint(result.Attempt.Count), "{6 1 1}")
	u.check(u.Corrections.Amend(u.learner, result.Answers[0].Given.ID, corrections.Helped))
	want.Equal(t, "helped", u.handIn(exam).Attempt.Count.Right, 0)
}

func TestASkippedQuestionComesBackAfterTheOthers(t *testing.T) {
	u := newTutor(t, examined())
	exam := u.beginExam()
	first := must.Get(u.Exams.Resume(u.learner))
	want.Equal(t, "after a skip", must.Get(u.Exams.Skip(u.learner, first.Turn, 7)).Number, 2)
	_, err := u.Exams.Skip(u.learner, first.Turn, 7)
	want.Equal(t, "sent twice", fault.CodeOf(err), fault.Stale)

	u.restart()
	last := u.sitExam(5, "count add take")
	want.Equal(t, "the last", fmt.Sprint(last.Number, *last.Question, last.Clock), fmt.Sprint(1, *first.Question, 57))
	u.sitExam(1, "")
	want.Equal(t, "undone", must.Get(u.Exams.Undo(u.learner, 0)).Number, 1)
	u.sitExam(1, "count add take")
	want.Equal(t, "result", fmt.Sprint(u.handIn(exam).Attempt.Count), "{6 6 6}")
}

func TestNothingCountsAfterTheTimeLimitUnlessItWasLifted(t *testing.T) {
	u := newTutor(t, examined())
	exam := u.beginExam()
	u.sitExam(1, "count add take")
	late := must.Get(u.Exams.Answer(u.learner, u.examResponse("count add take"), 121))
	want.Equal(t, "late", fmt.Sprint(late.TimeIsUp, late.Question, late.Answered), "true <nil> 1")
	_, err := u.Exams.Undo(u.learner, 121)
	want.Equal(t, "undo", fault.CodeOf(err), fault.Invalid)
	result := u.handIn(exam)
	want.Equal(t, "concepts not reached", strings.Count(adviceOf(result), string(exams.NotReached)), 2)
	want.Equal(t, "passed", result.Attempt.Passed, false)

	must.Get(u.Exams.Start(u.learner, "sums", "first", false))
	want.Equal(t, "untimed", must.Get(u.Exams.Answer(u.learner, u.examResponse(""), 9999)).Answered, 1)
}

func TestAFailureReopensWhatWasMasteredAndMissed(t *testing.T) {
	u := newTutor(t, examined())
	master := func(concept string) {
		must.Get(u.Corrections.Override(u.learner, key(concept), record.RuledMastered, "Seen."))
	}
	master("count")
	master("add")
	exam := u.beginExam()
	u.sitExam(6, "count")
	want.Equal(t, "advice", adviceOf(u.handIn(exam)), "count:sound add:reopen take:teach")

	want.Equal(t, "spared", len(must.Get(u.Exams.Reopen(u.learner, exam, []course.Key{key("add")}))), 0)
	rulings := must.Get(u.Exams.Reopen(u.learner, exam, nil))
	want.Equal(t, "clicked twice", len(must.Get(u.Exams.Reopen(u.learner, exam, nil))), 0)
	want.Equal(t, "reopened", adviceOf(u.handIn(exam)), "count:sound add:reopened take:teach")
	u.check(u.Corrections.Amend(u.learner, must.Get(record.ParseID(rulings[0])), corrections.Undo))
	want.Equal(t, "undone", u.concept("add").Concept.Status, record.Mastered)
	must.Get(u.Exams.Reopen(u.learner, exam, nil))
	want.Equal(t, "reopened again", u.concept("add").Concept.Status, record.InProgress)
	master("add")
	want.Equal(t, "mastered since", adviceOf(u.handIn(exam)), "count:sound add:regained take:teach")
}

func TestAnExamThatIsGivenUpHasNoResultAndCanBeBroughtBack(t *testing.T) {
	u := newTutor(t, examined())
	exam := u.beginExam()
	u.sitExam(2, "")
	u.check(u.Exams.GiveUp(u.learner, exam))
	want.Equal(t, "pending", must.Get(u.Exams.Board(u.learner)).Pending, nil)
	want.Equal(t, "handed in", fault.CodeOf(u.Exams.HandIn(u.learner, exam)), fault.NotFound)
	u.check(u.Corrections.Amend(u.learner, exam, corrections.Restore))
	want.Equal(t, "brought back", u.sitExam(1, "").Answered, 3)
}
