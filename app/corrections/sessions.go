package corrections

import (
	"foothold/app/catalog"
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
		_, err := move(d, &record.Move{Session: session, Day: day})
		return err
	})
	return err
}

// Reassign moves a session's trials to the learner who really did them.
func (c Corrections) Reassign(from, session, to record.ID) error {
	if _, ok := c.Ledger.Row(to); !ok || from == to {
		return fault.New(fault.Invalid, "Choose another learner to move the session to.")
	}
	return c.Ledger.Write(func(tx *ledger.Tx) error {
		source, err := tx.Open(from)
		if err != nil {
			return err
		}
		entries, err := move(source, &record.Move{Session: session, To: to})
		if err != nil {
			return err
		}
		log, err := source.Log()
		if err != nil {
			return err
		}
		target, err := tx.Open(to)
		if err != nil {
			return err
		}
		if err := c.copyInto(target, entries, learner.RemarksOf(log), source.State, tx.NewID()); err != nil {
			return err
		}
		if err := tx.Save(source); err != nil {
			return err
		}
		return tx.Save(target)
	})
}

// move logs m, closing the session if it is open, and returns the observations
// in it as they stood.
func move(d *ledger.Draft, m *record.Move) ([]record.Entry, error) {
	log, err := d.Log()
	if err != nil {
		return nil, err
	}
	var entries []record.Entry
	learner.Fold(log, func(step learner.Step) {
		if step.Entry.Session.ID == m.Session && step.Entry.IsObservation() && !step.Undone {
			entries = append(entries, *step.Entry)
		}
	})
	if len(entries) == 0 {
		return nil, fault.New(fault.NotFound, "%s has no trials in that session.", d.State.Name)
	}
	if sitting := d.State.Sitting; sitting != nil && sitting.Session.ID == m.Session {
		d.AddFinish()
	}
	d.Add(record.Body{Move: m})
	return entries, nil
}

func (c Corrections) copyInto(target *ledger.Draft, entries []record.Entry, remarks learner.Remarks, source *learner.State, session record.ID) error {
	known, err := c.Catalog.Known()
	if err != nil {
		return err
	}
	joined := map[string]bool{}
	for _, e := range entries {
		key, _ := e.Concept()
		if within := catalog.Find(key.Course, source, known); within != nil && !joined[within.ID] {
			joined[within.ID] = true
			target.Enrol(within)
			target.UseCourse(within)
		}
		remark := remarks[e.ID]
		e.ID, e.Session.ID, e.Recorded = record.Derive(session, e.ID.String()), session, 0
		target.Append(e)
		copyRemark(target, remark, e.ID)
	}
	return nil
}

func copyRemark(target *ledger.Draft, remark learner.Remark, trial record.ID) {
	if remark.Explanation != "" {
		target.Add(record.Body{Explanation: &record.Explanation{Of: trial, Text: remark.Explanation}})
	}
	if label := remark.Label; label.Reasoning != "" {
		label.Of = trial
		target.Add(record.Body{Label: &label})
	}
}
