package app_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"foothold/app/sharing/transfer"
	"foothold/app/therapy/visit"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

func therapy(settings string) string {
	return `course: {id: sums, name: Therapy}
sections:
  - {id: table, name: Table, program: {baselineTrials: 0, ` + settings + `}}
  - {id: screen, name: Screen, program: {procedure: matching, task: identity, baselineTrials: 0, ` + settings + `}}
concepts:
  - {id: clap, name: Clap, section: table}
  - {id: x, name: X, section: screen, sample: X}
  - {id: o, name: O, section: screen, sample: O}
`
}

var (
	atTable  = visit.ProgramKey{Course: "sums", Program: "table"}
	onScreen = visit.Round{Program: visit.ProgramKey{Course: "sums", Program: "screen"}}
)

func (u *tutor) score(pad visit.Pad, responses ...visit.Response) visit.Pad {
	for _, response := range responses {
		pad = must.Get(u.Visits.Score(u.learner, visit.Score{Turn: pad.Turn.ID, Response: response}))
	}
	return pad
}

// choose answers the trial on screen rightly, and returns it as it was stored.
func (u *tutor) choose(seconds float64) record.Trial {
	trial := must.Get(u.Visits.Board(u.learner, onScreen)).Trial
	must.Get(u.Visits.Choose(u.learner, onScreen, visit.Choice{Turn: trial.ID, Position: slices.Index(trial.Comparisons, trial.Sample), Seconds: seconds}))
	log := must.Get(u.Ledger.Log(u.learner))
	return *log[len(log)-1].Trial
}

func TestAVisitSurvivesARestartAndUndoesExactly(t *testing.T) {
	u := newTutor(t, therapy(""))
	first := must.Get(u.Visits.Start(u.learner, []visit.ProgramKey{atTable}))
	before := u.score(first, visit.Prompted, visit.Prompted, visit.Error)
	want.Equal(t, "kind", before.Turn.Kind, record.Correction)
	_, err := u.Visits.Score(u.learner, visit.Score{Turn: first.Turn.ID, Response: visit.Independent})
	want.Equal(t, "a stale key", fault.CodeOf(err), fault.Stale)

	u.restart()
	if diff := cmp.Diff(before, must.Get(u.Visits.Resume(u.learner))); diff != "" {
		t.Error(diff)
	}
	u.score(before, visit.Prompted)
	undone := must.Get(u.Visits.Undo(u.learner))
	undone.Turn.ID = before.Turn.ID
	if diff := cmp.Diff(before, undone); diff != "" {
		t.Error(diff)
	}

	u.now = u.now.AddDate(0, 0, 1)
	next := must.Get(u.Visits.Resume(u.learner))
	want.Equal(t, "trials in the next day's visit", next.Trials, 0)
	want.Equal(t, "its prompt", next.Turn.Support.Prompt, "gesture")
}

func TestChecksComeDueOnTodayAndPhasesCanChangeWithoutAClick(t *testing.T) {
	u := newTutor(t, therapy("autoAdvance: true, trials: 5, generalisationTrials: 0"))
	for range 3 {
		u.now = u.now.AddDate(0, 0, 1)
		u.score(must.Get(u.Visits.Start(u.learner, []visit.ProgramKey{atTable})), slices.Repeat([]visit.Response{visit.Independent}, 5)...)
		u.check(u.Visits.Finish(u.learner))
	}
	page := u.concept("clap")
	want.Equal(t, "phase", page.Concept.Phase, program.Maintenance)
	want.Equal(t, "logged", page.Lines[0].Effect+" "+page.Lines[0].Text, "Phase changed to maintenance. The criterion is met.")
	want.Equal(t, "flags", len(must.Get(u.Progress.Cards(u.learner))[0].Flags), 0)

	u.now = u.now.AddDate(0, 0, 7)
	want.Equal(t, "flag a week later", must.Get(u.Progress.Cards(u.learner))[0].Flags[0].Text, "Maintenance check due: Clap")
}

func TestAnAnswerBeforeThePromptIsIndependent(t *testing.T) {
	u := newTutor(t, therapy("strategy: constant_delay"))
	must.Get(u.Visits.Start(u.learner, []visit.ProgramKey{onScreen.Program}))
	for range 8 {
		u.choose(5)
	}
	early := u.choose(3.9)
	late := u.choose(4.1)
	asleep := u.choose(3600)
	want.Equal(t, "before the prompt", early.Prompt+early.PlannedPrompt, "dim")
	want.Equal(t, "comparisons", early.Choices, 2)
	want.Equal(t, "after it", late.Prompt, "dim")
	want.Equal(t, "seconds", late.Seconds, 4.1)
	want.Equal(t, "seconds across a sleep", asleep.Seconds, 0)
}

func TestATimeOutAcrossASleepIsNoTrial(t *testing.T) {
	u := newTutor(t, therapy(""))
	must.Get(u.Visits.Start(u.learner, []visit.ProgramKey{onScreen.Program}))
	trial := must.Get(u.Visits.Board(u.learner, onScreen)).Trial
	must.Get(u.Visits.Choose(u.learner, onScreen, visit.Choice{Turn: trial.ID, Position: -1, Seconds: 3600}))
	want.Equal(t, "trials after a sleep", must.Get(u.Visits.Pad(u.learner)).Trials, 0)
	must.Get(u.Visits.Choose(u.learner, onScreen, visit.Choice{Turn: trial.ID, Position: -1, Seconds: trial.Wait}))
	want.Equal(t, "after a real wait", must.Get(u.Visits.Pad(u.learner)).Last.Response, visit.Silence)
}

func TestAProbeHasNoPromptNoPraiseAndNoKeyOnScreen(t *testing.T) {
	u := newTutor(t, strings.ReplaceAll(therapy("tokens: 3, correction: show"), "baselineTrials: 0,", ""))
	must.Get(u.Visits.Start(u.learner, []visit.ProgramKey{onScreen.Program}))
	for position := range 4 {
		board := must.Get(u.Visits.Board(u.learner, onScreen))
		want.Equal(t, "board", strings.Contains(string(must.Get(json.Marshal(board))), `"prompt":"","promptAt":-1`) && board.Slots == 0, true)
		after := must.Get(u.Visits.Choose(u.learner, onScreen, visit.Choice{Turn: board.Trial.ID, Position: position % 2, Seconds: 1}))
		want.Equal(t, "feedback", after.Praise || after.ShowAt >= 0, false)
	}
}

func TestAPadLeftOvernightStartsANewVisit(t *testing.T) {
	u := newTutor(t, therapy(""))
	pad := u.score(must.Get(u.Visits.Start(u.learner, []visit.ProgramKey{atTable})), visit.Prompted)
	u.now = u.now.AddDate(0, 0, 1)
	_, err := u.Visits.Score(u.learner, visit.Score{Turn: pad.Turn.ID, Response: visit.Independent})
	want.Equal(t, "error", fault.CodeOf(err), fault.Stale)
	want.Equal(t, "trials in today's visit", must.Get(u.Visits.Resume(u.learner)).Trials, 0)
}

func TestAClockThatHasGoneBackHoldsAutomaticChanges(t *testing.T) {
	u := newTutor(t, therapy("autoAdvance: true, criterion: {sessions: 1, days: 1}"))
	u.score(must.Get(u.Visits.Start(u.learner, []visit.ProgramKey{atTable})), slices.Repeat([]visit.Response{visit.Independent}, 10)...)
	u.now = u.now.AddDate(0, 0, -3)
	u.check(u.Visits.Finish(u.learner))
	want.Equal(t, "lines", u.concept("clap").Total, 11)
}

func TestOpeningATargetDoesNotCancelSheetsTypedInLater(t *testing.T) {
	u := newTutor(t, strings.ReplaceAll(therapy(""), "baselineTrials: 0,", ""))
	must.Get(u.Visits.Start(u.learner, []visit.ProgramKey{atTable}))
	path := filepath.Join(u.dir, "sheets.csv")
	u.check(os.WriteFile(path, []byte("learner,concept,outcome,date\nAl,clap,9/10,2026-10-26\nAl,clap,9/10,2026-10-27\nAl,clap,9/10,2026-10-28\n"), 0o600))
	must.Get(u.Imports.Run(t.Context(), transfer.ImportOptions{Path: path, Course: "sums"}, nil))
	want.Equal(t, "status", u.concept("clap").Concept.Status, record.Mastered)
	want.Equal(t, "phase", u.concept("clap").Concept.Phase, program.Teaching)
}

func TestAPromptSeenBeforeAnInterruptionStillCounts(t *testing.T) {
	u := newTutor(t, therapy(""))
	must.Get(u.Visits.Start(u.learner, []visit.ProgramKey{onScreen.Program}))
	for _, id := range []string{"x", "o"} {
		u.check(u.Visits.OverridePrompt(u.learner, key(id), record.Support{Prompt: program.Dim, Delay: 2}, true))
	}
	trial := must.Get(u.Visits.Board(u.learner, onScreen)).Trial
	must.Get(u.Visits.Choose(u.learner, onScreen, visit.Choice{Turn: trial.ID, Position: trial.PromptAt, Seconds: 0.7, SawPrompt: true}))
	want.Equal(t, "response", must.Get(u.Visits.Pad(u.learner)).Last.Response, visit.Prompted)
}

func TestAMovedVisitTakesBackItsPhaseChanges(t *testing.T) {
	u := newTutor(t, therapy(""))
	pad := u.score(must.Get(u.Visits.Start(u.learner, []visit.ProgramKey{atTable})), visit.Independent, visit.Prompted)
	bo := must.Get(u.People.Add("Bo", nil))
	must.Get(u.Corrections.Reassign(u.learner, must.Get(record.ParseID(pad.Session)), bo))
	want.Equal(t, "begun with Al", must.Get(u.Visits.Programs(u.learner))[0].Begun, false)
	want.Equal(t, "Bo's sessions", must.Get(u.Visits.Trends(bo))[0].Recent["clap"], []float64{50})
}
