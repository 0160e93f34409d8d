package visit

import (
	"cmp"
	"slices"
	"strconv"

	"foothold/app/ledger"
	"foothold/engine/bkt"
	"foothold/engine/fault"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/teaching"
)

// Response is one key on the scoring pad.
type Response string

const (
	Independent Response = "independent"
	Prompted    Response = "prompted"
	Error       Response = "error"
	Silence     Response = "silence"
)

// Score is the instructor's mark on the trial in hand.
type Score struct {
	Turn     string   `json:"turn"`
	Response Response `json:"response"`
	Level    string   `json:"level"` // of a prompt other than the one planned
}

// turnID names what a screen is asking, so that it can be answered only once.
func turnID(sitting *learner.Sitting, turn *teaching.Turn) record.ID {
	return record.Derive(sitting.Session.ID, strconv.Itoa(len(sitting.Attempts)), turn.Target.Key.String(), string(turn.Kind))
}

// Score stores a trial at the table. It returns only after the commit.
func (v Visits) Score(id record.ID, s Score) (Pad, error) {
	return v.inVisit(id, func(d *ledger.Draft, runs []*teaching.Run) error {
		turn := teaching.NextAtTable(runs, d.State.Sitting)
		trial, err := trialFor(d, turn, s.Turn)
		if err != nil {
			return err
		}
		if s.Level != "" && !slices.Contains(turn.Run.Settings.Prompts, s.Level) {
			return fault.New(fault.Invalid, "%s has no prompt level %q.", turn.Run.Program.Name, s.Level)
		}
		switch s.Response {
		case Independent:
			trial.Outcome = record.Correct
		case Prompted:
			trial.Outcome, trial.Prompt = record.Correct, cmp.Or(s.Level, turn.Prompt())
		case Error:
			trial.Outcome, trial.Prompt = record.Incorrect, turn.PromptGiven(0)
		case Silence:
			trial.Outcome, trial.Prompt = record.NoResponse, turn.Support.Prompt
		}
		store(d, turn, trial)
		return nil
	})
}

func trialFor(d *ledger.Draft, turn *teaching.Turn, answered string) (*record.Trial, error) {
	sitting := d.State.Sitting
	if turn == nil || turnID(sitting, turn).String() != answered {
		return nil, fault.New(fault.Stale, "That trial has already been scored.")
	}
	version := sitting.Programs[slices.IndexFunc(sitting.Programs, func(p record.ProgramVersion) bool { return p.Course == turn.Run.Course.ID })].Version
	return &record.Trial{
		Key: turn.Target.Key, Mark: record.Mark{Kind: turn.Kind}, Form: bkt.Form{Choices: turn.Support.Comparisons}, Version: version,
		PlannedPrompt: turn.Support.Prompt, PromptDelay: turn.Support.Delay, Array: turn.Array, Order: turn.Examples,
	}, nil
}

func store(d *ledger.Draft, turn *teaching.Turn, trial *record.Trial) {
	d.UseCourse(turn.Run.Course)
	d.AddAs(turnID(d.State.Sitting, turn), record.Body{Trial: trial})
}
