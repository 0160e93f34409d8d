package practice

import (
	"slices"

	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/app/records/question"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

// Score is the instructor's mark on a question of their own.
type Score struct {
	Turn    string         `json:"turn"`
	Outcome record.Outcome `json:"outcome"`
	Helped  bool           `json:"helped"`
	Choices int            `json:"choices"` // 0 for an open answer
}

// Reply is the feedback on a stored trial, and the screen that follows it.
type Reply struct {
	Trial    record.ID         `json:"trial"`
	AskWhy   bool              `json:"askWhy"` // the course wants to hear how the answer was reached
	Feedback question.Feedback `json:"feedback"`
	Screen   Screen            `json:"screen"`
}

// Answer marks a response and stores it. It returns only after the commit.
func (p Practice) Answer(id record.ID, r question.Response) (Reply, error) {
	return p.record(id, r.Turn, func(turn selector.Turn, focus record.Focus, locale string) (*record.Trial, error) {
		if turn.Problem == nil {
			return nil, question.ErrStale
		}
		turn.Helped = turn.Helped || r.Helped
		trial := question.TrialOf(focus.Key, focus.Version, turn)
		trial.Seconds = r.Time()
		return trial, question.Mark(trial, turn.Problem, r, locale)
	})
}

// Score stores the instructor's mark on a question that they asked themselves.
func (p Practice) Score(id record.ID, s Score) (Reply, error) {
	return p.record(id, s.Turn, func(turn selector.Turn, focus record.Focus, _ string) (*record.Trial, error) {
		trial := &record.Trial{
			Key: focus.Key, Version: focus.Version, Mark: record.Mark{Outcome: s.Outcome, Kind: turn.Kind},
			Form: bkt.Form{Choices: s.Choices, Typed: s.Choices == 0},
		}
		if turn.Kind == record.Correction { // their question is a new one
			trial.Kind = record.Teaching
		}
		if s.Helped {
			trial.Prompt = record.Prompted
		}
		return trial, nil
	})
}

// marker makes the trial that answers a turn.
type marker func(turn selector.Turn, focus record.Focus, locale string) (*record.Trial, error)

func (p Practice) record(id record.ID, turnID string, mark marker) (Reply, error) {
	var trial *record.Trial
	d, err := p.Ledger.Update(id, func(d *ledger.Draft) error {
		c, situation, err := p.situation(d)
		if err != nil {
			return err
		}
		turn := situation.Next()
		if turn.ID.String() != turnID {
			return question.ErrStale
		}
		trial, err = mark(turn, situation.Session.Focus, d.State.Locale)
		if err != nil {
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
			return question.ErrStale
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
	return Reply{latest.Entry, problem != nil && problem.AskWhy, question.FeedbackOn(trial, c, problem, d.State.Locale), screen}, err
}
