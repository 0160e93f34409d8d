package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/app/therapy/notes"
	"foothold/app/therapy/visit"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

func idOf(text string) record.ID { return must.Get(record.ParseID(text)) }

func (u *tutor) state() *learner.State { return must.Get(u.Ledger.State(u.learner)) }

func (u *tutor) latestSession() record.ID {
	return idOf(must.Get(u.Progress.History(u.learner, 1)).Sessions[0].ID)
}

// moveTo gives the latest session to another learner, who is then the one in hand.
func (u *tutor) moveTo(other record.ID) (from record.ID) {
	must.Get(u.Corrections.Reassign(u.learner, u.latestSession(), other))
	from, u.learner = u.learner, other
	return from
}

func (u *tutor) standings() (text string) {
	for _, row := range must.Get(u.Progress.Mastery(u.learner)) {
		text += fmt.Sprintf("%s %s %.2f; ", row.Concept, row.Status, row.Learned)
	}
	return text
}

func TestAPausedPlacementMovesWholeAndCanBeMovedBack(t *testing.T) {
	u := newTutor(t, sums())
	untouched := u.standings()
	test := u.startPlacement().Test
	u.sitPlacement("count add", 2)
	u.now = u.now.AddDate(0, 0, 1)
	u.sitPlacement("count add", 60)
	must.Get(u.Placements.Accept(u.learner, test))
	placed, answers := u.standings(), len(must.Get(u.Placements.Result(u.learner, test)).Answers)

	al := u.moveTo(must.Get(u.People.Add("Bea", nil)))
	want.Equal(t, "hers", u.standings(), placed)
	want.Equal(t, "her result", len(must.Get(u.Placements.Result(u.learner, u.state().Placements[0].Test)).Answers), answers)
	his := must.Get(u.Ledger.State(al))
	want.Equal(t, "his trials and placements", fmt.Sprint(his.Trials, len(his.Placements)), "0 0")

	bea := u.moveTo(al)
	want.Equal(t, "moved back", u.standings(), placed)
	want.Equal(t, "her courses", len(must.Get(u.Ledger.State(bea)).Courses), 0)
	u.check(u.Corrections.Amend(u.learner, u.state().Placements[0].Accepted, corrections.Undo))
	want.Equal(t, "with the result undone", u.standings(), untouched)
}

func TestAnExamMovesWithItsResultAndReopensNothingThatItLeaves(t *testing.T) {
	u := newTutor(t, examined())
	must.Get(u.Corrections.Override(u.learner, key("add"), record.RuledMastered, "Seen."))
	exam := u.beginExam()
	u.sitExam(6, "count")
	before := u.handIn(exam)
	must.Get(u.Exams.Reopen(u.learner, exam, nil))

	al := u.moveTo(must.Get(u.People.Add("Bea", nil)))
	after := must.Get(u.Exams.Result(u.learner, u.state().Exams[0].ID))
	want.Equal(t, "her result", fmt.Sprint(after.Needed, after.Seconds, len(after.Answers)), fmt.Sprint(before.Needed, before.Seconds, 6))
	his := must.Get(u.Ledger.State(al))
	want.Equal(t, "his", fmt.Sprint(len(his.Exams), his.HasMastered(key("add"))), "0 true")
	u.moveTo(al)
	want.Equal(t, "reopened again once it is back", u.state().HasMastered(key("add")), false)
}

func TestALessonMovesWithItsSummaryAndCloseCalls(t *testing.T) {
	u := newTutor(t, sums())
	must.Get(u.Lessons.Start(u.learner))
	u.answer("+++")
	must.Get(u.Ledger.Update(u.learner, func(d *ledger.Draft) error {
		d.Add(record.Body{Call: &record.Call{Key: key("multiply"), Probability: 0.6}})
		return nil
	}))
	calls := u.state().OpenCalls()

	al := u.moveTo(must.Get(u.People.Add("Bea", nil)))
	want.Equal(t, "her summary", must.Get(u.Lessons.Summary(u.learner)).Alone.String(), "3 of 3")
	want.Equal(t, "her calls", u.state().OpenCalls(), calls)
	his := must.Get(u.Ledger.State(al))
	want.Equal(t, "his", fmt.Sprint(his.Lesson, his.OpenCalls(), his.OpenSession), "<nil> [] <nil>")
}

func TestSchoolWorkCountsAfterWhatItsDayAlreadyHas(t *testing.T) {
	for what, decide := range map[string]func(*tutor){
		"a placement": func(u *tutor) { u.place("count add") },
		"a ruling":    func(u *tutor) { must.Get(u.Corrections.Override(u.learner, key("add"), record.RuledMastered, "Seen.")) },
	} {
		u := newTutor(t, sums())
		decide(u)
		must.Get(u.Sheets.Save(u.learner, schoolWork("2026-11-02", key("add"), "- - - - - -")))
		want.Equal(t, what+", and then", u.concept("add").Lines[0].IsRuling, false)
		want.Equal(t, what+": the estimate has fallen", u.concept("add").Concept.Percent < 20, true)
	}
}

func TestACorrectedSheetKeepsItsNoteAndSecondObserver(t *testing.T) {
	u := newTutor(t, sums())
	session := must.Get(u.Sheets.Save(u.learner, paperSheet("2026-10-30", paperRow("count", record.Teaching, "+ -"), paperRow("add", record.Teaching, "+ +"))))
	u.check(u.Notes.Sign(u.learner, notes.Writing{Session: session.String(), Text: "Calm.", By: "Bo"}))
	scored := must.Get(u.Observers.Trials(u.learner, session)).Trials
	for i, score := range []string{"+", "+", "NR", "+"} {
		scored[i].Second = score
	}
	u.check(u.Observers.SaveTrials(u.learner, session, "Cy", scored))

	corrected := paperSheet("2026-10-29", paperRow("count", record.Teaching, "+ + -"), paperRow("add", record.Teaching, "+ +"))
	corrected.Replaces = session.String()
	for range 2 {
		want.Equal(t, "session", must.Get(u.Sheets.Save(u.learner, corrected)), session)
	}
	u.check(u.Sheets.Undo(u.learner, session, false))
	want.Equal(t, "trials", u.state().Trials, 5)
	book := must.Get(u.Notes.Book(u.learner, 9)).Notes
	want.Equal(t, "notes", fmt.Sprint(len(book), book[0].Day, book[0].Signed[0].Text), "12026-10-29Calm.")
	var pairs []string
	for _, trial := range must.Get(u.Observers.Trials(u.learner, session)).Trials {
		pairs = append(pairs, trial.First+trial.Second)
	}
	want.Equal(t, "both observers", strings.Join(pairs, " "), "++ ++ - +NR ++")
}

func TestRestoringASheetLeavesWhatWasUndoneBeforeIt(t *testing.T) {
	u := newTutor(t, sums())
	session := must.Get(u.Sheets.Save(u.learner, paperSheet("2026-10-30", paperRow("count", record.Teaching, "+ + -"))))
	u.check(u.Corrections.Amend(u.learner, idOf(u.concept("count").Lines[0].ID), corrections.Undo))
	u.check(u.Sheets.Undo(u.learner, session, true))
	u.check(u.Sheets.Undo(u.learner, session, false))
	want.Equal(t, "trials", u.state().Trials, 2)
}

func TestAnEarlierSheetTakesThePhaseOfItsOwnDay(t *testing.T) {
	u := newTutor(t, strings.ReplaceAll(therapy(""), "baselineTrials: 0", "baselineTrials: 3"))
	must.Get(u.Sheets.Save(u.learner, paperSheet("2026-11-02", paperRow("clap", record.Teaching, "+ -"))))
	kindOn := func(day string) record.Kind { return must.Get(u.Sheets.GroupsOn(u.learner, day))[0].Targets[0].Kind }
	want.Equal(t, "kinds", []record.Kind{kindOn("2026-10-26"), kindOn("2026-11-02"), kindOn("")}, []record.Kind{record.Probe, record.Teaching, record.Teaching})
	must.Get(u.Sheets.Save(u.learner, paperSheet("2026-10-26", paperRow("clap", "", "- - -"))))
	want.Equal(t, "stored", must.Get(u.Sheets.Desk(u.learner)).Entered[0].Sheet.Rows[0].Kind, record.Probe)
}

func TestAnAcceptedMasteryGoesWithTheTrialThatEarnedIt(t *testing.T) {
	u := newTutor(t, therapy("strategy: least_to_most, trials: 5, criterion: {sessions: 1, days: 1}"))
	pad := u.score(u.visit(atTable), slices.Repeat([]visit.Response{visit.Independent}, 5)...)
	must.Get(u.Visits.ChangePhases(u.learner, pad.Programs[0].Proposals))
	clap := func() string {
		standing := u.state().Concepts[key("clap")]
		return fmt.Sprint(standing.Status, " ", standing.Therapy().Phase)
	}
	want.Equal(t, "accepted", clap(), "mastered generalisation")

	earned := u.state().OpenSession.Attempts[4].Entry
	pad = must.Get(u.Visits.Undo(u.learner))
	want.Equal(t, "undone", clap(), "in_progress teaching")
	want.Equal(t, "asked again as", pad.Turn.Kind, record.Teaching)
	u.check(u.Corrections.Amend(u.learner, earned, corrections.Restore))
	want.Equal(t, "restored", clap(), "mastered generalisation")

	u.check(u.Corrections.Amend(u.learner, earned, corrections.Wrong))
	must.Get(u.Visits.ChangePhases(u.learner, []visit.Change{{Key: key("clap"), To: program.Maintenance, Reason: "Seen at home."}}))
	want.Equal(t, "by the instructor's own judgement", clap(), "mastered maintenance")
	al := u.moveTo(must.Get(u.People.Add("Bea", nil)))
	want.Equal(t, "which is not of another child", clap(), "in_progress teaching")
	u.moveTo(al)
	want.Equal(t, "and holds again once the visit is back", clap(), "mastered maintenance")
}

func TestATickIsAMarkAndNoAnswer(t *testing.T) {
	u := newTutor(t, strings.Replace(homeworkCourse, "correct: <<2*a>>, wrong: [{answer: <<a+2>>", "correct: <<3*a>>, wrong: [{answer: <<2*a>>", 1))
	printed, _ := u.setHomework(3)
	u.check(u.Homework.Mark(printed.Code, u.marksOf("+-1")))
	want.Equal(t, "stored with the tick", u.homeworkTrials()[0].Answer, "")

	u.edit(homeworkCourse)
	remarked := must.Get(u.Corrections.Remark(key("count"), "twice"))
	want.Equal(t, "re-marked", fmt.Sprint(remarked.NowRight, remarked.NowWrong), "1 0")
	want.Equal(t, "to look at again", remarked.ByHand, []corrections.HandMark{
		{Learner: "Al", Day: "2026-11-02", Code: printed.Code, Question: 1, Right: true},
		{Learner: "Al", Day: "2026-11-02", Code: printed.Code, Question: 2},
	})

	marks := u.marksOf("+++")
	marks.Rows[2] = must.Get(u.Homework.Grid(printed.Code)).Rows[2].Mark
	u.check(u.Homework.Mark(printed.Code, marks))
	want.Equal(t, "trials logged", len(u.homeworkTrials()), 4)
	want.Equal(t, "right", must.Get(u.Homework.List(u.learner))[0].Right, 3)
	want.Equal(t, "lines that could be restored", len(u.concept("count").Lines), 3)
}

func TestAPlacementsResultFollowsItsAnswers(t *testing.T) {
	typed := func(key int) string {
		var problems string
		for n := range 4 {
			problems += fmt.Sprintf("{id: p%d, type: number, question: Q%[1]d, correct: %d}, ", n, key)
		}
		return header + "  - {id: count, name: Counting, problems: [" + problems + "]}\n"
	}
	u := newTutor(t, typed(7))
	test := u.startPlacement().Test
	u.sitPlacement("count", 60)
	must.Get(u.Placements.Accept(u.learner, test))
	placed := u.standings()

	first := u.state().Placements[0].Answers[0].Entry
	u.check(u.Corrections.Amend(u.learner, first, corrections.Wrong))
	want.Equal(t, "it changes with one answer", u.standings() != placed, true)
	u.check(u.Corrections.Amend(u.learner, first, corrections.Right))
	want.Equal(t, "and changes back", u.standings(), placed)

	u = newTutor(t, typed(7))
	u.place("count")
	u.edit(typed(8))
	for n := range 4 {
		must.Get(u.Corrections.Remark(key("count"), fmt.Sprint("p", n)))
	}
	want.Equal(t, "mastered once re-marked", u.state().HasMastered(key("count")), false)
}

func TestSchoolWorkThatIsMovedToADayCountsAfterWhatThatHas(t *testing.T) {
	u := newTutor(t, sums())
	u.place("count add")
	session := must.Get(u.Sheets.Save(u.learner, schoolWork("2026-11-01", key("add"), "- - - - - -")))
	u.check(u.Corrections.Redate(u.learner, session, u.Ledger.Today()))
	want.Equal(t, "the estimate has fallen", u.concept("add").Concept.Percent < 20, true)
}

func TestRemarkingKeepsARulingThatHasBeenMoved(t *testing.T) {
	u := newTutor(t, header+"- {id: count, name: C, problems: [{id: p, type: fill_blank, question: Capital, correct: Paris}]}")
	u.start("count")
	u.give("the French capital")
	u.check(u.Corrections.Amend(u.learner, idOf(u.concept("count").Lines[0].ID), corrections.Right))
	u.now = u.now.Add(time.Minute)
	u.moveTo(must.Get(u.People.Add("Bea", nil)))
	want.Equal(t, "re-marked", must.Get(u.Corrections.Remark(key("count"), "p")), corrections.Remarking{Answers: 1, Kept: 1})
}

func TestMarksCannotReturnToAWorksheetThatHasOthers(t *testing.T) {
	u := newTutor(t, homeworkCourse)
	printed, _ := u.setHomework(3)
	u.check(u.Homework.Mark(printed.Code, u.marksOf("++-")))
	al := u.moveTo(must.Get(u.People.Add("Bea", nil)))
	u.check(u.Homework.Mark(printed.Code, u.marksOf("+++")))
	_, err := u.Corrections.Reassign(u.learner, u.latestSession(), al)
	want.Refusal(t, err, fault.Invalid, "other marks")
}

func TestCorrectingASheetSparesATotalThatWasLeftOut(t *testing.T) {
	o := newObserver(t, record.Count)
	session := must.Get(o.Sheets.Save(o.learner, o.sheetWithBehaviours()))
	o.check(o.Behaviours.Discard(o.learner, session, o.behaviour, true))
	sheet := must.Get(o.Sheets.Desk(o.learner)).Entered[0].Sheet
	sheet.Token = "again"
	sheet.Replaces = session.String()
	sheet.Rows[0].Marks[1] = "+"
	must.Get(o.Sheets.Save(o.learner, sheet))
	o.check(o.Behaviours.Discard(o.learner, session, o.behaviour, false))
	want.Equal(t, "put back", o.table(), "20 min, 4 times, 12")
}
