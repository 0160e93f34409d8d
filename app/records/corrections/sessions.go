package corrections

import (
	"slices"

	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Redate moves a session to the day on which it really happened.
func (c Corrections) Redate(id, session record.ID, day record.Day) error {
	return c.Ledger.Revise(id, func(d *ledger.Draft, log []record.Entry) error {
		if day > d.Now().Day {
			return fault.New(fault.Invalid, "%s has not come yet.", day)
		}
		events := learner.Timeline(log)
		if err := mustHold(d, events, session); err != nil {
			return err
		}
		if open := d.State.OpenSession; open != nil && open.Session.ID == session {
			d.AddFinish()
		}
		move := &record.Move{Session: session, Day: day, Whole: true}
		// Back on its own day it has its own place.
		if slices.ContainsFunc(log, func(e record.Entry) bool { return e.Session.ID == session && e.IsTyped() && e.At == 0 && e.Day != day }) {
			move.Start = learner.StartAfter(events, day)
		}
		d.Add(record.Body{Move: move})
		return nil
	})
}

// Reassign moves a session, and all that belongs to it, to the learner whose it really was.
// It returns the session's id in their record, by which it can be moved back.
func (c Corrections) Reassign(from, session, to record.ID) (record.ID, error) {
	if _, ok := c.Ledger.Row(to); !ok || from == to {
		return record.ID{}, fault.New(fault.Invalid, "Choose another learner to move the session to.")
	}
	known, err := c.Catalog.Known()
	if err != nil {
		return record.ID{}, err
	}
	return record.Move{Session: session, To: to, Whole: true}.Copy(session), c.Ledger.Write(func(tx *ledger.Tx) error {
		source, err := tx.Open(from)
		if err != nil {
			return err
		}
		target, err := tx.Open(to)
		if err != nil {
			return err
		}
		h, err := c.giveAway(source, session, to)
		if err != nil {
			return err
		}
		if err := h.into(target, known); err != nil {
			return err
		}
		if err := h.refuseMarkedSheets(); err != nil {
			return err
		}
		h.copyRulings()
		h.finish()
		if err := tx.Save(source); err != nil {
			return err
		}
		return tx.Save(target)
	})
}

// giveAway logs the moves that take a session from a learner, and returns what they take.
func (c Corrections) giveAway(source *ledger.Draft, session, to record.ID) (*handover, error) {
	log, err := source.Log()
	if err != nil {
		return nil, err
	}
	events := learner.Timeline(log)
	if err := mustHold(source, events, session); err != nil {
		return nil, err
	}
	sessions, moved := learner.Occasion(events, session), slices.Clone(log)
	staying := slices.DeleteFunc(events, func(e learner.Event) bool { return slices.Contains(sessions, e.Session.ID) })
	for _, session := range sessions {
		also := c.Programs.OnlyHandedOver(source.State, log, staying)
		move := record.Body{Move: &record.Move{Session: session, To: to, Whole: true, Also: also}}
		moved = append(moved, record.Entry{ID: source.Add(move), Recorded: source.State.Recorded + 1, Body: move})
	}
	leaveCourses(source, moved, sessions)
	return c.newHandover(source.Learner, source.State, moved, to), nil
}

// leaveCourses takes a learner off any course that they were on only because those sessions had been moved to them.
func leaveCourses(d *ledger.Draft, log []record.Entry, sessions []record.ID) {
	for i := range log {
		e := &log[i]
		if e.Enrolment == nil || !slices.Contains(sessions, e.Session.ID) || e.ID != enrolmentID(e.Session.ID, e.Enrolment.Course) {
			continue
		}
		isOnIt := func(event learner.Event) bool {
			key, _ := event.Concept()
			return key.Course == e.Enrolment.Course
		}
		if !slices.ContainsFunc(learner.Timeline(log), isOnIt) {
			d.Add(record.Body{Enrolment: &record.Enrolment{Course: e.Enrolment.Course, Left: true}})
		}
	}
}

func mustHold(d *ledger.Draft, events []learner.Event, session record.ID) error {
	isWork := func(e learner.Event) bool {
		return e.Session.ID == session && e.Stands() && (e.IsObservation() || e.BehaviourObservation != nil || e.Withdrawal != nil)
	}
	if !slices.ContainsFunc(events, isWork) {
		return fault.New(fault.NotFound, "%s has nothing recorded in that session.", d.State.Name)
	}
	return nil
}
