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
		if _, _, err := readSession(d, session); err != nil {
			return err
		}
		addMove(d, record.Move{Session: session, Day: day})
		return nil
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
		h := handover{Move: record.Move{Session: session, To: to}, source: source.State}
		if h.log, h.events, err = readSession(source, session); err != nil {
			return err
		}
		if err := h.into(target); err != nil {
			return err
		}
		h.copyTrials(known)
		h.copyNote()
		if err := h.copyBehaviours(); err != nil {
			return err
		}
		addMove(source, h.Move)
		if err := tx.Save(source); err != nil {
			return err
		}
		return tx.Save(target)
	})
}

// readSession returns the log, and what stands of one session.
func readSession(d *ledger.Draft, session record.ID) ([]record.Entry, []learner.Event, error) {
	log, err := d.Log()
	if err != nil {
		return nil, nil, err
	}
	events := slices.DeleteFunc(learner.Timeline(log), func(e learner.Event) bool { return e.Session.ID != session || !e.Stands() })
	if !slices.ContainsFunc(events, func(e learner.Event) bool { return e.IsObservation() || e.Sighting != nil || e.Withdrawal != nil }) {
		return nil, nil, fault.New(fault.NotFound, "%s has nothing recorded in that session.", d.State.Name)
	}
	return log, events, nil
}

// addMove closes the session if it is open.
func addMove(d *ledger.Draft, m record.Move) {
	if sitting := d.State.Sitting; sitting != nil && sitting.Session.ID == m.Session {
		d.AddFinish()
	}
	d.Add(record.Body{Move: &m})
}
