package practice

import (
	"strings"

	"foothold/app/records/ledger"
	"foothold/app/records/question"
	"foothold/engine/base/fault"
	"foothold/engine/content/answer"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

// Read reads what has been typed so far in answer to a turn.
func (p Practice) Read(id record.ID, turnID, text string) (reading question.Reading, err error) {
	_, err = p.onProblem(id, turnID, func(d *ledger.Draft, turn selector.Turn) error {
		reading = question.Read(turn.Problem, text, d.State.Locale)
		return nil
	})
	return reading, err
}

// Hint shows one more hint. It is logged first, so that the answer counts as
// helped even after a restart.
func (p Practice) Hint(id record.ID, turnID string) (Screen, error) {
	return p.aid(id, turnID, func(aid *record.Aid) { aid.Hints++ })
}

// Help says whether the problem in hand is being answered with help. That too is logged.
func (p Practice) Help(id record.ID, turnID string, helped bool) (Screen, error) {
	return p.aid(id, turnID, func(aid *record.Aid) { aid.Helped = helped })
}

func (p Practice) aid(id record.ID, turnID string, change func(*record.Aid)) (Screen, error) {
	d, err := p.onProblem(id, turnID, func(d *ledger.Draft, turn selector.Turn) error {
		aid := &record.Aid{Key: d.State.OpenSession.Focus.Key, Problem: turn.Problem.ID, Vars: turn.Vars, Hints: turn.Hints, Helped: turn.Helped}
		change(aid)
		if aid.Hints > len(turn.Problem.Hints) {
			return fault.New(fault.Invalid, "There are no more hints for this question.")
		}
		c, err := p.courseOf(d.State.OpenSession.Focus, d.State)
		if err == nil {
			d.UseCourse(c)
			d.Add(record.Body{Aid: aid})
		}
		return err
	})
	if err != nil {
		return Screen{}, err
	}
	return p.Screen(d)
}

// ModelAnswer returns the Markdown against which the instructor marks an open problem.
func (p Practice) ModelAnswer(id record.ID, turnID string) (model string, err error) {
	_, err = p.onProblem(id, turnID, func(_ *ledger.Draft, turn selector.Turn) error {
		if !answer.TypeOf(turn.Problem.Type).ByInstructor {
			return fault.New(fault.Invalid, "Only an open problem has a model answer.")
		}
		model = strings.Join(turn.Problem.Accepted, "\n")
		return nil
	})
	return model, err
}

func (p Practice) onProblem(id record.ID, turnID string, work func(*ledger.Draft, selector.Turn) error) (*ledger.Draft, error) {
	return p.Ledger.Update(id, func(d *ledger.Draft) error {
		_, situation, err := p.situation(d)
		if err != nil {
			return err
		}
		turn := situation.Next()
		if err := question.CheckTurn(turn, turnID); err != nil {
			return err
		}
		return work(d, turn)
	})
}
