package corrections

import (
	"slices"

	"foothold/app/ledger"
	"foothold/engine/fault"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Redate moves a session to the day on which it really happened.
func (c Corrections) Redate(id, session record.ID, day record.Day) error {
	_, err := c.Ledger.Update(id, func(d *ledger.Draft) error {
		if day > d.Now().Day {
			return fault.New(fault.Invalid, "%s has not come yet.", day)
		}
		_, _, err := move(d, &record.Move{Session: session, Day: day})
		return err
	})
	return err
}

// Reassign moves a session to the learner whose it really was: its trials, its
// behaviour data and its note. Phases that were changed in it go back.
func (c Corrections) Reassign(from, session, to record.ID) error {
	if _, ok := c.Ledger.Row(to); !ok || from == to {
		return fault.New(fault.Invalid, "Choose another learner to move the session to.")
	}
	known, err := c.Catalog.Known()
	if err != nil {
		return err
	}
	return c.Ledger.Write(func(tx *ledger.Tx) error {
		source, err := tx.Open(from)
		if err != nil {
			return err
		}
		target, err := tx.Open(to)
		if err != nil {
			return err
		}
		h := handover{Move: record.Move{Session: session, To: to}, source: source, target: target}
		if h.log, h.events, err = move(source, &h.Move); err != nil {
			return err
		}
		h.copyTrials(known)
		h.copyNote()
		if err := h.copyBehaviours(); err != nil {
			return err
		}
		if err := tx.Save(source); err != nil {
			return err
		}
		return tx.Save(target)
	})
}

// move logs m, closing the session if it is open. It returns the log before
// that, and what stood of the session.
func move(d *ledger.Draft, m *record.Move) ([]record.Entry, []learner.Event, error) {
	log, err := d.Log()
	if err != nil {
		return nil, nil, err
	}
	events := slices.DeleteFunc(learner.Timeline(log), func(e learner.Event) bool { return e.Session.ID != m.Session || !e.Stands() })
	if !slices.ContainsFunc(events, func(e learner.Event) bool { return e.IsObservation() || e.Sighting != nil }) {
		return nil, nil, fault.New(fault.NotFound, "%s has nothing recorded in that session.", d.State.Name)
	}
	if sitting := d.State.Sitting; sitting != nil && sitting.Session.ID == m.Session {
		d.AddFinish()
	}
	d.Add(record.Body{Move: m})
	return log, events, nil
}
