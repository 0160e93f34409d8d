package practice

import (
	"slices"

	"foothold/app/corrections"
	"foothold/app/ledger"
	"foothold/engine/answer"
	"foothold/engine/bkt"
	"foothold/engine/course"
	"foothold/engine/explain"
	"foothold/engine/fault"
	"foothold/engine/practice"
	"foothold/engine/record"
)

// A longer wait was a break, or a laptop asleep, and says nothing about the answer.
const longestSeconds = 600

// Response is what the learner gave to a problem.
type Response struct {
	Turn     string  `json:"turn"`
	Picks    []int   `json:"picks"` // positions in Question.Options
	Text     string  `json:"text"`
	NoAnswer bool    `json:"noAnswer"`
	Helped   bool    `json:"helped"`
	Seconds  float64 `json:"seconds"`
}

// Score is the instructor's mark on a question of their own.
type Score struct {
	Turn    string         `json:"turn"`
	Outcome record.Outcome `json:"outcome"`
	Helped  bool           `json:"helped"`
	Choices int            `json:"choices"` // 0 for an open answer
}

// Reply is the feedback on a stored trial, and the screen that follows it.
type Reply struct {
	Feedback Feedback `json:"feedback"`
	Screen   Screen   `json:"screen"`
}

// Feedback is how a trial went.
type Feedback struct {
	Outcome     record.Outcome `json:"outcome"`
	Helped      bool           `json:"helped"`
	KeyPicks    []int          `json:"keyPicks"`   // the right answer, as positions on screen
	WrongParts  []int          `json:"wrongParts"` // the parts of the response that missed it
	KeyText     string         `json:"keyText"`    // the right answer, as it is typed
	Explanation string         `json:"explanation"`
	Note        string         `json:"note"` // why it did not count, if it did not
}

// Answer marks a response and stores it. It returns only after the commit.
func (p Practice) Answer(id record.ID, r Response) (Reply, error) {
	return p.record(id, r.Turn, r.Helped, func(turn practice.Turn, trial *record.Trial) error {
		problem := turn.Problem
		if problem == nil {
			return errStale()
		}
		trial.Problem, trial.Order, trial.Form = problem.ID, turn.Order, answer.FormOf(problem)
		trial.Kind, trial.LastOf = turn.Kind, turn.LastOf
		if r.Seconds > 0 && r.Seconds <= longestSeconds {
			trial.Seconds = r.Seconds
		}
		return mark(trial, problem, r)
	})
}

func mark(trial *record.Trial, problem *course.Problem, r Response) error {
	if r.NoAnswer {
		trial.Outcome = record.NoResponse
		return nil
	}
	if trial.Answer = r.Text; len(trial.Order) > 0 {
		picks := make([]int, len(r.Picks))
		for i, position := range r.Picks {
			if position < 0 || position >= len(trial.Order) {
				return fault.New(fault.Invalid, "Choose an answer for every part.")
			}
			picks[i] = trial.Order[position]
		}
		trial.Answer = answer.Join(picks)
	}
	right, err := answer.Mark(problem, trial.Answer)
	if trial.Outcome = record.Incorrect; right {
		trial.Outcome = record.Correct
	}
	return err
}

// Score stores the instructor's mark on a question that they asked themselves.
func (p Practice) Score(id record.ID, s Score) (Reply, error) {
	return p.record(id, s.Turn, s.Helped, func(_ practice.Turn, trial *record.Trial) error {
		trial.Outcome, trial.Form = s.Outcome, bkt.Form{Choices: s.Choices, Typed: s.Choices == 0}
		return nil
	})
}

func (p Practice) record(id record.ID, turnID string, helped bool, fill func(practice.Turn, *record.Trial) error) (Reply, error) {
	trial := &record.Trial{Mark: record.Mark{Kind: record.Teaching}}
	if helped {
		trial.Prompt = record.Prompted
	}
	d, err := p.Ledger.Update(id, func(d *ledger.Draft) error {
		c, situation, err := p.situation(d)
		if err != nil {
			return err
		}
		turn, focus := situation.Next(), situation.Sitting.Focus
		if turn.ID.String() != turnID {
			return errStale()
		}
		if trial.Key, trial.Version = focus.Key, focus.Version; focus.Guided {
			trial.Kind = record.Guided
		}
		if err := fill(turn, trial); err != nil {
			return err
		}
		d.UseCourse(c)
		d.AddAs(turn.ID, record.Body{Trial: trial})
		return nil
	})
	if err != nil {
		return Reply{}, err
	}
	return p.reply(d, trial)
}

// Revise corrects the mark on the session's latest trial.
func (p Practice) Revise(id record.ID, change corrections.Change) (Reply, error) {
	var trial record.Trial
	d, err := p.Ledger.Update(id, func(d *ledger.Draft) error {
		if d.State.Sitting == nil {
			return errFinished(d.State)
		}
		attempt, ok := d.State.Sitting.Latest()
		if !ok || change == corrections.Undo {
			return errStale()
		}
		log, err := d.Log()
		if err != nil {
			return err
		}
		trial = *log[slices.IndexFunc(log, func(e record.Entry) bool { return e.ID == attempt.Entry })].Trial
		return corrections.Amend(d, attempt.Entry, change)
	})
	if err != nil {
		return Reply{}, err
	}
	attempt, _ := d.State.Sitting.Latest()
	trial.Mark = attempt.Mark
	return p.reply(d, &trial)
}

func (p Practice) reply(d *ledger.Draft, trial *record.Trial) (Reply, error) {
	feedback := Feedback{
		Outcome: trial.Outcome, Helped: trial.Prompt != "", KeyPicks: []int{}, WrongParts: []int{}, Note: explain.Reason(trial.Exemption()),
	}
	if problem := p.Catalog.Problem(trial); problem != nil {
		if feedback.Explanation = problem.Explanation; len(trial.Order) == 0 {
			feedback.KeyText = answer.Key(problem)
		}
		feedback.KeyPicks = answer.KeyPositions(problem, trial.Order)
		if picks, err := answer.Picks(problem, trial.Answer); err == nil {
			feedback.WrongParts = answer.WrongParts(problem, picks)
		}
	}
	screen, err := p.screen(d)
	return Reply{feedback, screen}, err
}

func errStale() error { return fault.New(fault.Stale, "That question has already been answered.") }
