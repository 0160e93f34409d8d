package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"foothold/app/records/corrections"
	"foothold/app/records/progress"
	"foothold/app/sharing/reports"
	"foothold/app/therapy/visit"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

func (u *tutor) visit(programs ...visit.ProgramKey) visit.Pad {
	return must.Get(u.Visits.Start(u.learner, programs))
}

func (u *tutor) pad() visit.Pad { return must.Get(u.Visits.Pad(u.learner)) }

func errorsOf(count int) []visit.Response { return slices.Repeat([]visit.Response{visit.Error}, count) }

// stops returns what the supervisor reads on a program's page.
func (u *tutor) stops(id record.ID, program int) (texts []string) {
	for _, stop := range must.Get(u.Visits.Trends(id))[program].Stops {
		texts = append(texts, stop.Day+": "+stop.Text)
	}
	return texts
}

func (u *tutor) draftedNote(pad visit.Pad) string {
	return must.Get(u.Notes.Session(u.learner, must.Get(record.ParseID(pad.Session)))).Figures
}

func (u *tutor) reportFor(reader reports.Reader) string {
	return u.textOf(must.Get(u.Reports.Print(u.learner, reports.Request{Reader: reader}, u.job())))
}

// touch answers the trial on screen, and returns what follows.
func (u *tutor) touch(right bool) visit.Consequence {
	trial := must.Get(u.Visits.Board(u.learner, onScreen)).Trial
	position := slices.IndexFunc(trial.Comparisons, func(s course.Stimulus) bool { return (s == trial.Sample) == right })
	return must.Get(u.Visits.Choose(u.learner, onScreen, visit.Choice{Turn: trial.ID, Position: max(position, 0), Seconds: 1}))
}

func TestSixErrorsWithTheMostHelpStopATargetForTheVisit(t *testing.T) {
	const stopped = "Teaching “Clap” was stopped after 6 errors in a row, with the most help given."
	u := newTutor(t, therapy(""))
	u.visit(atTable)
	pad := u.score(must.Get(u.Visits.Pick(u.learner, key("clap"), true)), errorsOf(5)...)
	want.Equal(t, "advice after five", pad.Advice, "")
	pad = u.score(pad, visit.Silence)
	want.Equal(t, "advice", pad.Advice,
		"Stop teaching “Clap” for today, and tell the supervisor: 6 errors in a row, with the most help given.")
	want.Equal(t, "still pressed", pad.Turn, nil)
	want.Equal(t, "on the program's page", u.stops(u.learner, 0), []string{"2 Nov 2026: " + stopped})
	want.Mention(t, u.draftedNote(pad), stopped)
	want.Mention(t, u.reportFor(reports.Supervisor), "Teaching “Table: Clap” was stopped after 6 errors")

	pad = must.Get(u.Visits.Undo(u.learner))
	want.Equal(t, "stops once undone", u.stops(u.learner, 0), nil)
	u.score(pad, visit.Error)
	u.restart()
	want.Equal(t, "halted after a restart", u.pad().Programs[0].Targets[0].Halted, true)

	pad = must.Get(u.Visits.Pick(u.learner, key("clap"), false))
	want.Equal(t, "something easy comes first", pad.Turn.Easy, true)
	want.Equal(t, "advice after five more", u.score(pad, errorsOf(1+5)...).Advice, "")
	want.Equal(t, "once chosen", u.stops(u.learner, 0), []string{"2 Nov 2026: " + stopped + " The instructor chose to go on with it."})
}

func TestEveryWayOfPromptingStopsInTime(t *testing.T) {
	for settings, errors := range map[string]int{
		"strategy: least_to_most":                       6,
		"strategy: constant_delay, correction: none":    6,
		"strategy: progressive_delay, correction: show": 6,
		"correction: until_independent":                 6,
	} {
		u := newTutor(t, therapy(settings))
		pad := u.visit(atTable)
		for pad.Turn != nil {
			pad = u.score(pad, visit.Error)
		}
		want.Equal(t, settings, pad.Trials, errors)
	}
}

func TestErrorsInARowAreCountedAcrossVisits(t *testing.T) {
	u := newTutor(t, therapy("correction: none, trials: 1, criterion: {minTrials: 1}"))
	var advised []bool
	for range 7 {
		u.now = u.now.AddDate(0, 0, 1)
		advised = append(advised, u.score(u.visit(atTable), visit.Error).Advice != "")
	}
	want.Equal(t, "advised", advised, []bool{false, false, false, false, false, true, false})
}

func TestAHaltedStepIsLeftToTheInstructor(t *testing.T) {
	u := newTutor(t, `course: {id: sums, name: Therapy}
sections: [{id: table, program: {procedure: chain, chaining: total_task, baselineTrials: 0, trials: 7}}]
concepts: [{id: a, name: A, section: table}, {id: b, name: B, section: table}, {id: c, name: C, section: table}]`)
	var steps strings.Builder
	for pad := u.visit(atTable); pad.Turn != nil; {
		steps.WriteString(pad.Turn.Name[:1])
		pad = u.score(pad, map[bool]visit.Response{true: visit.Error, false: visit.Prompted}[pad.Turn.Name == "B"])
	}
	want.Equal(t, "steps, and something easy", steps.String(), "ABCABCABCABCABCABSCAC")
}

func TestSixErrorsEndTheRoundOnScreen(t *testing.T) {
	u := newTutor(t, therapy(""))
	u.visit(onScreen.Program)
	for range 5 {
		want.Equal(t, "advice", u.touch(false).Board.Advice, "")
	}
	board := u.touch(false).Board
	want.Equal(t, "next trial", board.Trial, nil)
	want.Equal(t, "advice", board.Advice, "For the adult: stop here, and tell the supervisor.")
	want.Mention(t, u.pad().Advice, "Stop teaching “X”, “O” for today")
	want.Equal(t, "still offered", u.pad().Programs[0].OnScreen, false)

	pad := must.Get(u.Visits.Pick(u.learner, key("x"), false))
	want.Equal(t, "offered once chosen", pad.Programs[0].OnScreen, true)
	want.Equal(t, "brought to the table", pad.Turn, nil)
}

func TestWithdrawnAssentIsNoTrialAndStartsABreak(t *testing.T) {
	u := newTutor(t, therapy(""))
	before := u.score(u.visit(atTable), visit.Prompted, visit.Prompted, visit.Error)
	standing := must.Get(u.Ledger.State(u.learner)).Concepts

	must.Get(u.Visits.Withdraw(u.learner, nil))
	must.Get(u.Visits.Withdraw(u.learner, nil)) // a double tap
	u.restart()
	pad := must.Get(u.Visits.Resume(u.learner))
	want.Equal(t, "on a break, with nothing asked", pad.OnBreak && pad.Turn == nil, true)
	want.Equal(t, "trials and breaks", []int{pad.Trials, pad.Breaks}, []int{3, 1})
	want.Equal(t, "on the sheet", pad.Programs[0].Targets[0].Marks[3].Response, visit.Withdrew)
	want.Equal(t, "standing", must.Get(u.Ledger.State(u.learner)).Concepts, standing)
	want.Mention(t, u.draftedNote(pad), "For the supervisor\n• Withdrew assent while on “Clap”. No more trials were run.")
	_, err := u.Visits.Score(u.learner, visit.Score{Turn: before.Turn.ID, Response: visit.Error})
	want.Refusal(t, err, fault.Stale, "during a break")

	if diff := cmp.Diff(before, must.Get(u.Visits.Undo(u.learner))); diff != "" {
		t.Error("once undone:", diff)
	}
	want.Equal(t, "stops once undone", u.stops(u.learner, 0), nil)

	must.Get(u.Visits.Withdraw(u.learner, nil))
	pad = must.Get(u.Visits.EndBreak(u.learner))
	want.Equal(t, "the way back is easy", pad.Turn.Easy, true)
	pad = u.score(pad, visit.Independent)
	want.Equal(t, "then, in place of the correction", string(pad.Turn.Kind)+" "+pad.Turn.Support.Prompt, "teaching gesture")
	u.score(pad, visit.Prompted)
	want.Equal(t, "stops", u.stops(u.learner, 0), []string{"2 Nov 2026: Withdrew assent while on “Clap”. Came back after a break."})
	want.Mention(t, u.reportFor(reports.Supervisor), "Withdrawn assent", "Withdrew assent while on “Table: Clap”.")
	want.Equal(t, "in the parents' report", strings.Contains(u.reportFor(reports.Parent), "assent"), false)
}

func TestAWithdrawalOnScreenIsOfTheTargetThere(t *testing.T) {
	u := newTutor(t, therapy(""))
	u.visit(atTable, onScreen.Program)
	asked := must.Get(u.Visits.Board(u.learner, onScreen)).Trial.Sample.Text
	must.Get(u.Visits.Withdraw(u.learner, &onScreen))
	board := must.Get(u.Visits.Board(u.learner, onScreen))
	want.Equal(t, "on a break, with nothing asked", board.OnBreak && board.Trial == nil, true)
	want.Equal(t, "the table's stops", u.stops(u.learner, 0), nil)
	want.Equal(t, "the screen's", u.stops(u.learner, 1),
		[]string{"2 Nov 2026: Withdrew assent while on “" + asked + "”. No more trials were run."})
}

func TestAVisitWithOnlyAWithdrawalCanBeCorrectedAndMoved(t *testing.T) {
	const text = ": Withdrew assent while on “Clap”. No more trials were run."
	u := newTutor(t, therapy(""))
	session := must.Get(record.ParseID(u.visit(atTable).Session))
	must.Get(u.Visits.Withdraw(u.learner, nil))
	u.check(u.Visits.Finish(u.learner))
	want.Equal(t, "sessions", must.Get(u.Notes.Book(u.learner, 10)).Total, 1)

	entry := must.Get(record.ParseID(must.Get(u.Visits.Trends(u.learner))[0].Stops[0].Entry))
	want.Refusal(t, u.Corrections.Amend(u.learner, entry, corrections.Wrong), fault.Invalid, "cannot be marked")
	u.check(u.Corrections.Amend(u.learner, entry, corrections.Undo))
	want.Equal(t, "undone", u.stops(u.learner, 0), nil)
	u.check(u.Corrections.Amend(u.learner, entry, corrections.Restore))

	u.check(u.Corrections.Redate(u.learner, session, 2026_10_30))
	want.Equal(t, "on another day", u.stops(u.learner, 0), []string{"30 Oct 2026" + text})
	bo := must.Get(u.People.Add("Bo", nil))
	must.Get(u.Corrections.Reassign(u.learner, session, bo))
	want.Equal(t, "Al's", u.stops(u.learner, 0), nil)
	want.Equal(t, "Bo's", u.stops(bo, 0), []string{"30 Oct 2026" + text})
}

func early(id string) visit.ProgramKey { return visit.ProgramKey{Course: "early-learner", Program: id} }

func TestProbesComeAFewAtATime(t *testing.T) {
	u := newTutor(t, therapy(""))
	pad := u.visit(early("imitation"), early("requesting"), early("following-instructions"), early("hand-washing"))
	run := 0
	longest := 0
	easy := map[string]bool{}
	for ; pad.Turn != nil; pad = u.score(pad, visit.Error) {
		run++
		if pad.Turn.Easy {
			run, easy[pad.Turn.Name] = 0, true
		}
		longest = max(longest, run)
	}
	want.Equal(t, "most in a row", longest, 3)
	want.Equal(t, "between them", easy, map[string]bool{"Something easy": true, "Keep it going": true})
	want.Equal(t, "stored", must.Get(u.Ledger.State(u.learner)).Trials, pad.Trials)
	want.Equal(t, "advice", pad.Advice, "")
}

func TestWhatIsEasyIsSomethingMastered(t *testing.T) {
	u := newTutor(t, strings.ReplaceAll(therapy(""), "baselineTrials: 0", "baselineTrials: 9")+`  - {id: wave, name: Wave, section: table}
  - {id: z, name: Z, section: screen, sample: Z}
`)
	u.visit(atTable, onScreen.Program)
	round := func() (seen string) {
		for range 4 {
			trial := must.Get(u.Visits.Board(u.learner, onScreen)).Trial
			if after := u.touch(true); after.Thanks {
				seen += fmt.Sprint(map[bool]string{true: "face", false: trial.Sample.Text}[trial.Face], len(trial.Comparisons))
			} else {
				seen += "."
			}
		}
		return seen
	}
	want.Equal(t, "on screen, with nothing mastered", round(), "...face1")
	must.Get(u.Visits.ChangePhases(u.learner, []visit.Change{{Key: key("wave"), To: program.Known}, {Key: key("z"), To: program.Known}}))
	want.Equal(t, "on screen", round(), "...Z1")

	pad := u.score(u.pad(), errorsOf(3)...)
	want.Equal(t, "at the table", pad.Turn.Name, "Wave")
	want.Equal(t, "trials after it", u.score(pad, visit.Error).Trials, 9)
}

func TestAWithdrawalOnPaperIsTypedInWithItsMarks(t *testing.T) {
	stops := []string{"30 Oct 2026: Withdrew assent while on “Clap”."}
	u := newTutor(t, therapy(""))
	sheet := paperSheet("2026-10-30", paperRow("clap", record.Teaching, "+ W P"))
	session := must.Get(u.Sheets.Save(u.learner, sheet))
	entered := must.Get(u.Sheets.Desk(u.learner)).Entered[0]
	want.Equal(t, "as typed", entered.Sheet.Rows, sheet.Rows)
	want.Equal(t, "trials", entered.Trials, 2)
	want.Equal(t, "stops", u.stops(u.learner, 0), stops)

	again := paperSheet("2026-10-30", paperRow("clap", record.Teaching, "W"))
	again.Replaces = session.String()
	session = must.Get(u.Sheets.Save(u.learner, again))
	want.Equal(t, "once corrected", u.stops(u.learner, 0), stops)
	u.check(u.Sheets.Undo(u.learner, session, true))
	want.Equal(t, "once undone", u.stops(u.learner, 0), nil)
}

func TestAWithdrawalWithNothingInHandIsOfEveryProgramBegun(t *testing.T) {
	u := newTutor(t, therapy(""))
	u.visit(onScreen.Program)
	pad := must.Get(u.Visits.Withdraw(u.learner, nil))
	want.Equal(t, "the table's", u.stops(u.learner, 0), nil)
	want.Equal(t, "the screen's", u.stops(u.learner, 1), []string{"2 Nov 2026: Withdrew assent. No more trials were run."})
	want.Mention(t, u.draftedNote(pad), "• Withdrew assent. No more")

	bo := must.Get(u.People.Add("Bo", nil))
	must.Get(u.Corrections.Reassign(u.learner, must.Get(record.ParseID(pad.Session)), bo))
	want.Equal(t, "Bo's sessions", must.Get(u.Notes.Book(bo, 10)).Total, 1)
}

func TestStopsShowAmongTheSessionsAndOnTodayForAWeek(t *testing.T) {
	u := newTutor(t, therapy(""))
	u.visit(atTable)
	u.score(must.Get(u.Visits.Pick(u.learner, key("clap"), true)), errorsOf(6)...)
	want.Equal(t, "a halt on Today", u.flags(progress.Decision), []string{"Teaching stopped today"})

	u.now = u.now.AddDate(0, 0, 1)
	u.visit(atTable)
	refused := must.Get(record.ParseID(must.Get(u.Visits.Withdraw(u.learner, nil)).Session))
	sessions := must.Get(u.Progress.History(u.learner, 10)).Sessions
	want.Equal(t, "titles", []string{sessions[0].Title, sessions[1].Title}, []string{"No trials", ""})
	want.Mention(t, sessions[0].Stops[0], "Withdrew assent")
	want.Mention(t, sessions[1].Stops[0], "was stopped after 6 errors")
	want.Equal(t, "opened", must.Get(u.Progress.Transcript(u.learner, refused, 10)).Session, sessions[0])

	u.now = u.now.AddDate(0, 0, 7)
	want.Equal(t, "a week on", u.flags(progress.Decision), []string{"Withdrew assent 7 days ago"})
	u.now = u.now.AddDate(0, 0, 1)
	want.Equal(t, "after that", u.flags(progress.Decision), nil)
}

func TestAStoppedTargetIsLeftForTheRestOfTheDay(t *testing.T) {
	u := newTutor(t, therapy(""))
	want.Mention(t, u.score(u.visit(atTable), errorsOf(6)...).Advice, "Stop teaching")
	u.check(u.Visits.Finish(u.learner))
	again := u.visit(atTable)
	want.Equal(t, "in a second visit", fmt.Sprint(again.Turn == nil, again.Programs[0].Targets[0].Halted), "true true")
	u.now = u.now.AddDate(0, 0, 1)
	want.Equal(t, "the next day", u.visit(atTable).Programs[0].Targets[0].Halted, false)
}

func TestNoLearnersOwnSettingsLetAGuesserThroughAChoosingProgram(t *testing.T) {
	u := newTutor(t, therapy("skill: selecting"))
	u.tune("table", func(s *program.Settings) { s.Skill = program.Defaults(program.Tabletop).Skill })
	want.Equal(t, "skill", must.Get(u.Tunings.Open(u.learner, "sums", "table")).Own.Skill, program.Selecting)
}
