// Package practice runs a practice session: it shows the next turn, marks the
// answer and stores the trial. Nothing about a session lives in memory.
package practice

import (
	"cmp"

	"foothold/app/courses/catalog"
	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/app/tutoring/calls"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

// Practice is the use cases of a session.
type Practice struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
	Calls   calls.Calls
}

// Start begins a new session on a concept, with the course as it is now.
func (p Practice) Start(id record.ID, key course.Key) (Screen, error) {
	return p.update(id, func(d *ledger.Draft) error { return p.StartIn(d, record.Focus{Key: key}) })
}

// StartIn begins a new session with a focus, as the first part of a larger write.
func (p Practice) StartIn(d *ledger.Draft, focus record.Focus) error {
	d.StartSession()
	return p.focus(d, focus.Task(), nil)
}

// Take turns the open session to a focus, or begins a session with it.
func (p Practice) Take(id record.ID, focus record.Focus) (Screen, error) {
	return p.update(id, func(d *ledger.Draft) error { return p.TakeIn(d, focus) })
}

// TakeIn is Take as part of a larger write, and comes first in it. Screen then
// gives what to show.
func (p Practice) TakeIn(d *ledger.Draft, focus record.Focus) error {
	if d.State.OpenSession.IsPractice() && d.CanResume() {
		return p.focus(d, focus.Task(), d.State.OpenSession.Versions)
	}
	return p.StartIn(d, focus)
}

// Resume carries on with the open session. One left on an earlier day goes on
// as a new session, on the same concept.
func (p Practice) Resume(id record.ID) (Screen, error) {
	return p.inSession(id, func(d *ledger.Draft, open *learner.OpenSession) error {
		if d.CanResume() {
			return nil
		}
		d.StartSession()
		focus := open.Focus.Task()
		focus.Guided = open.Focus.Guided
		return p.focus(d, focus, nil)
	})
}

// Switch turns the open session to another concept.
func (p Practice) Switch(id record.ID, key course.Key) (Screen, error) {
	return p.inSession(id, func(d *ledger.Draft, open *learner.OpenSession) error {
		return p.focus(d, record.Focus{Key: key, Step: open.Focus.Step}, open.Versions)
	})
}

// CarryOn stays with the concept in hand, guided or not. It answers an offer to
// step back or to move on.
func (p Practice) CarryOn(id record.ID, guided bool) (Screen, error) {
	return p.refocus(id, guided, true)
}

// Guide switches between guided and independent practice.
func (p Practice) Guide(id record.ID, guided bool) (Screen, error) {
	return p.refocus(id, guided, false)
}

func (p Practice) refocus(id record.ID, guided, carryOn bool) (Screen, error) {
	return p.inSession(id, func(d *ledger.Draft, open *learner.OpenSession) error {
		focus := open.Focus
		focus.Guided, focus.CarryOn = guided, carryOn
		if carryOn && focus.Errand != record.Repair {
			focus.Errand = ""
		}
		d.Add(record.Body{Focus: &focus})
		return nil
	})
}

// Undo takes back the session's latest trial, and turns to its concept.
func (p Practice) Undo(id record.ID) (Screen, error) {
	return p.inSession(id, func(d *ledger.Draft, open *learner.OpenSession) error {
		attempt, ok := open.Latest()
		if !ok {
			return fault.New(fault.Invalid, "There is nothing to undo in this session.")
		}
		if task := *cmp.Or(attempt.Task, &record.Focus{Key: attempt.Key}); task != open.Focus.Task() {
			if err := p.focus(d, task, open.Versions); err != nil {
				return err
			}
		}
		return corrections.Amend(d, attempt.Entry, corrections.Undo)
	})
}

// Finish closes the open session, if there is one.
func (p Practice) Finish(id record.ID) error {
	_, err := p.Ledger.Update(id, p.FinishIn)
	return err
}

// FinishIn is Finish as part of a larger write.
func (p Practice) FinishIn(d *ledger.Draft) error {
	if d.State.OpenSession == nil {
		return nil
	}
	if d.State.OpenSession.IsPractice() && d.CanResume() {
		if err := p.Calls.Raise(d); err != nil {
			return err
		}
	}
	d.AddFinish()
	return nil
}

// Peek returns the open session's concept and turn, key included. It is for
// simulated pupils, never for a screen.
func (p Practice) Peek(id record.ID) (key course.Key, turn selector.Turn, err error) {
	_, err = p.Ledger.Update(id, func(d *ledger.Draft) error {
		_, situation, err := p.situation(d)
		if err == nil {
			key, turn = situation.Session.Focus.Key, situation.Next()
		}
		return err
	})
	return key, turn, err
}

// focus logs f with the course's version: the one that the session began with,
// if that has the concept.
func (p Practice) focus(d *ledger.Draft, f record.Focus, begunWith map[string]string) error {
	f.Version = begunWith[f.Course]
	if f.Version != "" {
		if version, err := p.Catalog.Version(f.Version, f.Course); err == nil && version.Concept(f.Concept) != nil {
			return p.takeUp(d, f, version)
		}
	}
	known, err := p.Catalog.Known()
	if err != nil {
		return err
	}
	c, concept, err := catalog.FindConcept(f.Key, d.State, known)
	if err != nil {
		return err
	}
	f.Key = c.Key(concept.ID)
	if c.Source != nil {
		f.Version, err = p.Catalog.Keep(c)
		if err != nil {
			return err
		}
	}
	d.Enrol(c)
	return p.takeUp(d, f, c)
}

func (p Practice) takeUp(d *ledger.Draft, f record.Focus, c *course.Course) (err error) {
	f.Outlook, err = p.Calls.Outlook(d, c, c.Concept(f.Concept))
	if err == nil {
		d.Add(record.Body{Focus: &f})
	}
	return err
}

func (p Practice) inSession(id record.ID, change func(*ledger.Draft, *learner.OpenSession) error) (Screen, error) {
	return p.update(id, func(d *ledger.Draft) error {
		if !d.State.OpenSession.IsPractice() {
			return errFinished(d.State)
		}
		return change(d, d.State.OpenSession)
	})
}

func (p Practice) update(id record.ID, change func(*ledger.Draft) error) (Screen, error) {
	d, err := p.Ledger.Update(id, change)
	if err != nil {
		return Screen{}, err
	}
	return p.Screen(d)
}

func errFinished(state *learner.State) error {
	return fault.New(fault.NotFound, "%s has no session open.", state.Name)
}

// situation returns the open session, with its course in the version that it began with.
func (p Practice) situation(d *ledger.Draft) (*course.Course, selector.Situation, error) {
	open := d.State.OpenSession
	if !open.IsPractice() {
		return nil, selector.Situation{}, errFinished(d.State)
	}
	c, err := p.courseOf(open.Focus, d.State)
	if err != nil {
		return nil, selector.Situation{}, err
	}
	concept := c.Concept(open.Focus.Concept)
	if concept == nil {
		return nil, selector.Situation{}, fault.New(fault.NotFound, "%s has no concept %q.", c.Name, open.Focus.Concept)
	}
	situation := selector.Situation{Concept: concept, Standing: d.State.Standing(c, concept), Session: open, Today: d.Today()}
	if m, shown := d.State.Misconception(d.State.Present(open.Focus.Key).Course, open.Focus.Against); shown {
		situation.Against = &m
	}
	return c, situation, nil
}

func (p Practice) courseOf(focus record.Focus, state *learner.State) (*course.Course, error) {
	if focus.Version != "" && focus.Course != record.OwnCourse {
		return p.Catalog.Version(focus.Version, focus.Course)
	}
	c, _, err := catalog.FindConcept(focus.Key, state, course.Set{})
	return c, err
}
