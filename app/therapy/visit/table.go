package visit

import (
	"cmp"
	"slices"

	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// Response is one key on the scoring pad.
type Response string

const (
	Independent Response = "independent"
	Prompted    Response = "prompted"
	Error       Response = "error"
	Silence     Response = "silence"
	// Withdrew is only ever read from the data sheet. It is no answer to a trial.
	Withdrew Response = "withdrew"
)

// Score is the instructor's mark on the trial in hand.
type Score struct {
	Turn     string   `json:"turn"`
	Response Response `json:"response"`
	Level    string   `json:"level"` // of a prompt other than the one planned
}

// Score stores a trial at the table. It returns only after the commit.
func (v Visits) Score(id record.ID, s Score) (Pad, error) {
	return v.inVisit(id, func(d *ledger.Draft, runs []*teaching.Run) error {
		turn := stepTo(teaching.NextAtTable(runs, d.State.OpenSession), runs, d.State.OpenSession)
		if err := turn.isAsked(s.Turn); err != nil {
			return err
		}
		if turn.interlude != nil {
			turn.pass(d)
			return nil
		}
		trial := turn.trial()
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
		default:
			return fault.New(fault.Invalid, "A trial cannot be scored as %q.", s.Response)
		}
		turn.store(d, trial)
		return nil
	})
}
