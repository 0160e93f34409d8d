package practice

import (
	"slices"

	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/bkt"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

// A longer wait was a break, or a laptop asleep, and says nothing about the answer.
const longestSeconds = 600

// ErrStale refuses a response to a question that is no longer the one in hand.
var ErrStale = fault.New(fault.Stale, "That question has already been answered.")

// Response is what the learner gave to a problem.
type Response struct {
	Turn     string  `json:"turn"`
	Picks    []int   `json:"picks"` // positions in Question.Options
	Text     string  `json:"text"`
	NoAnswer bool    `json:"noAnswer"`
	Helped   bool    `json:"helped"`
	Seconds  float64 `json:"seconds"`
	// Ruling is the instructor's mark on the answer to an open problem.
	Ruling record.Outcome `json:"ruling,omitempty"`
}

// Time returns the seconds that the answer took, or zero if they are not to be believed.
func (r Response) Time() float64 {
	if r.Seconds > 0 && r.Seconds <= longestSeconds {
		return r.Seconds
	}
	return 0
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
	Trial    record.ID `json:"trial"`
	AskWhy   bool      `json:"askWhy"` // the course wants to hear how the answer was reached
	Feedback Feedback  `json:"feedback"`
	Screen   Screen    `json:"screen"`
}

// Answer marks a response and stores it. It returns only after the commit.
func (p Practice) Answer(id record.ID, r Response) (Reply, error) {
	return p.record(id, r.Turn, r.Helped, func(turn selector.Turn, trial *record.Trial, locale string) error {
		problem := turn.Problem
		if problem == nil {
			return ErrStale
		}
		trial.Problem, trial.Order, trial.Form = problem.ID, turn.Order, answer.FormOf(problem)
		trial.Kind, trial.LastOf, trial.Vars, trial.Cold = turn.Kind, turn.LastOf, turn.Vars, turn.Cold
		if trial.Hints = turn.Hints; turn.Hints > 0 || turn.Helped {
			trial.Prompt = record.Prompted
		}
		trial.Seconds = r.Time()
		return Mark(trial, problem, r, locale)
	})
}

// Mark fills in a trial's answer, outcome and misconception. Its Order must be
// set. An answer that cannot be read is an error, and is to be asked for again.
func Mark(trial *record.Trial, problem *course.Problem, r Response, locale string) error {
	if trial.Lists = problem.Misconceptions(); r.NoAnswer {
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
	switch result := answer.Mark(problem, trial.Answer, locale); result.Verdict {
	case answer.Invalid:
		return fault.New(fault.Invalid, "%s", result.Feedback)
	case answer.Correct:
		trial.Outcome = record.Correct
	case answer.Incorrect:
		trial.Outcome, trial.Misconception = record.Incorrect, result.Misconception
	case answer.Unmarked:
		if trial.Outcome = r.Ruling; r.Ruling != record.Correct && r.Ruling != record.Incorrect {
			return fault.New(fault.Invalid, "The instructor must mark this answer as right or wrong.")
		}
	}
	return nil
}

// Score stores the instructor's mark on a question that they asked themselves.
func (p Practice) Score(id record.ID, s Score) (Reply, error) {
	return p.record(id, s.Turn, s.Helped, func(_ selector.Turn, trial *record.Trial, _ string) error {
		trial.Outcome, trial.Form = s.Outcome, bkt.Form{Choices: s.Choices, Typed: s.Choices == 0}
		return nil
	})
}

// filler completes the trial that answers a turn.
type filler func(turn selector.Turn, trial *record.Trial, locale string) error

func (p Practice) record(id record.ID, turnID string, helped bool, fill filler) (Reply, error) {
	trial := &record.Trial{Mark: record.Mark{Kind: record.Teaching}}
	if helped {
		trial.Prompt = record.Prompted
	}
	d, err := p.Ledger.Update(id, func(d *ledger.Draft) error {
		c, situation, err := p.situation(d)
		if err != nil {
			return err
		}
		turn, focus := situation.Next(), situation.Session.Focus
		if turn.ID.String() != turnID {
			return ErrStale
		}
		if trial.Key, trial.Version = focus.Key, focus.Version; turn.Kind != record.Correction {
			trial.Kind = turn.Kind
		}
		if err := fill(turn, trial, d.State.Locale); err != nil {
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
		if d.State.OpenSession == nil {
			return errFinished(d.State)
		}
		attempt, ok := d.State.OpenSession.Latest()
		if !ok || change == corrections.Undo {
			return ErrStale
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
	attempt, _ := d.State.OpenSession.Latest()
	trial.Mark = attempt.Mark
	return p.reply(d, &trial)
}

func (p Practice) reply(d *ledger.Draft, trial *record.Trial) (Reply, error) {
	var c *course.Course
	problem := p.Catalog.Problem(trial)
	if problem != nil {
		c, _ = p.Catalog.Version(trial.Version, trial.Course) // it has just given the problem
	}
	screen, err := p.Screen(d)
	latest, _ := d.State.OpenSession.Latest()
	return Reply{latest.Entry, problem != nil && problem.AskWhy, FeedbackOn(trial, c, problem, d.State.Locale), screen}, err
}
