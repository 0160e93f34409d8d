// Package assessment runs what a placement and an exam have in common: a test whose
// next question follows from the log, asked with no help and no feedback, over as
// many sessions as it takes.
package assessment

import (
	"errors"
	"sync"

	"foothold/app/records/ledger"
	"foothold/app/records/question"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

// Test is an unfinished placement or exam, as the log stood when it was read.
type Test[Screen any] interface {
	// Turn returns the question in hand, which has no problem once the test has ended.
	Turn() (course.Key, selector.Turn, error)
	Screen() (Screen, error)
}

// Runner runs one kind of test. It is safe for concurrent use.
type Runner[T Test[Screen], Screen any] struct {
	Ledger *ledger.Ledger
	// Pending returns a learner's unfinished test, or says that there is none. It is
	// called outside any write, and not again until its last result is done with.
	Pending func(record.ID, *learner.State) (T, error)

	mu sync.Mutex
}

// Resume returns the next question of the unfinished test.
func (r *Runner[T, Screen]) Resume(id record.ID) (screen Screen, err error) {
	err = r.OnPending(id, func(test T, _ *learner.State) error {
		screen, err = test.Screen()
		return err
	})
	return screen, err
}

// Read reads what has been typed so far, and says nothing of whether it is right.
func (r *Runner[T, Screen]) Read(id record.ID, turnID, text string) (reading question.Reading, err error) {
	err = r.OnPending(id, func(test T, state *learner.State) error {
		_, turn, err := turnNamed(test, turnID)
		if err == nil {
			reading = question.Read(turn.Problem, text, state.Locale)
		}
		return err
	})
	return reading, err
}

// Peek returns the question in hand, key included. It is for simulated pupils,
// never for a screen.
func (r *Runner[T, Screen]) Peek(id record.ID) (key course.Key, turn selector.Turn, err error) {
	err = r.OnPending(id, func(test T, _ *learner.State) error {
		key, turn, err = test.Turn()
		return err
	})
	return key, turn, err
}

// State returns the state of a learner who exists.
func (r *Runner[T, Screen]) State(id record.ID) (*learner.State, error) {
	if _, ok := r.Ledger.Row(id); !ok {
		return nil, fault.New(fault.NotFound, "There is no learner with the id %s.", id)
	}
	return r.Ledger.State(id)
}

// OnPending calls work with a learner's unfinished test, and the state that it was read from.
func (r *Runner[T, Screen]) OnPending(id record.ID, work func(T, *learner.State) error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	state, err := r.State(id)
	if err != nil {
		return err
	}
	test, err := r.Pending(id, state)
	if err != nil {
		return err
	}
	return work(test, state)
}

// Update adds to a learner's log, and returns the screen that follows.
func (r *Runner[T, Screen]) Update(id record.ID, change func(*ledger.Draft) error) (none Screen, err error) {
	if _, err := r.Ledger.Update(id, change); err != nil {
		return none, err
	}
	return r.Resume(id)
}

var errOvertaken = errors.New("the log has grown since the test was read")

// UpdatePending is Update for a change to the unfinished test. If another write
// comes between reading the test and changing it, the test is read again.
func (r *Runner[T, Screen]) UpdatePending(id record.ID, change func(*ledger.Draft, T) error) (none Screen, err error) {
	err = r.OnPending(id, func(test T, state *learner.State) error {
		_, err := r.Ledger.Update(id, func(d *ledger.Draft) error {
			if d.State.Recorded != state.Recorded {
				return errOvertaken
			}
			return change(d, test)
		})
		return err
	})
	switch {
	case errors.Is(err, errOvertaken):
		return r.UpdatePending(id, change)
	case err != nil:
		return none, err
	}
	return r.Resume(id)
}

// UpdateTurn is UpdatePending, provided that the question in hand is the one that a screen has named.
func (r *Runner[T, Screen]) UpdateTurn(
	id record.ID, turnID string, change func(*ledger.Draft, T, course.Key, selector.Turn) error,
) (Screen, error) {
	return r.UpdatePending(id, func(d *ledger.Draft, test T) error {
		key, turn, err := turnNamed(test, turnID)
		if err != nil {
			return err
		}
		return change(d, test, key, turn)
	})
}

func turnNamed[Screen any](test Test[Screen], id string) (course.Key, selector.Turn, error) {
	key, turn, err := test.Turn()
	if err == nil {
		err = question.CheckTurn(turn, id)
	}
	return key, turn, err
}

// Sit makes what is added next part of a test: in its open session if that is still
// the latest thing to have happened, and otherwise in a new one that starts with opening.
func Sit(d *ledger.Draft, test record.ID, opening record.Body) {
	if !d.CanResume() || !IsSitting(d, test) {
		d.StartSession()
		d.Add(opening)
	}
}

// IsSitting reports whether the open session is part of a test.
func IsSitting(d *ledger.Draft, test record.ID) bool {
	open := d.State.OpenSession
	return open != nil && (open.Test == test || open.Exam == test)
}
