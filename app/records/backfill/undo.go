package backfill

import (
	"slices"

	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Undo takes a whole sheet back, or restores it.
func (s Sheets) Undo(id, session record.ID, undo bool) error {
	return s.Ledger.Revise(id, func(d *ledger.Draft, log []record.Entry) error {
		typed := slices.DeleteFunc(eventsOf(log, session), func(e learner.Event) bool { return !e.IsTyped() })
		if len(typed) == 0 {
			return errNoSheet(d, session)
		}
		revision := &record.Revision{Session: session, Undone: undo}
		for _, e := range typed {
			revision.Entries = append(revision.Entries, e.ID)
		}
		d.Add(record.Body{Revision: revision})
		if undo || slices.ContainsFunc(typed, func(e learner.Event) bool { return e.Void() != record.WasUndone }) {
			return nil
		}
		return restoreEach(d, typed, log)
	})
}

// restoreEach is for a sheet whose entries were undone one by one, as format 1 did it.
func restoreEach(d *ledger.Draft, typed []learner.Event, log []record.Entry) error {
	var undone record.Instant
	for i := range log {
		if a := log[i].Amendment; a != nil && a.Of == typed[0].ID {
			undone = max(undone, log[i].Recorded)
		}
	}
	// It corrected a sheet by undoing it and typing in another, in one write.
	if slices.ContainsFunc(log, func(e record.Entry) bool { return e.Recorded == undone && e.IsTyped() }) {
		return fault.New(fault.Invalid, "A corrected sheet took the place of this one, so it would count twice. Correct that sheet instead.")
	}
	for _, e := range typed {
		if err := corrections.Amend(d, e.ID, corrections.Restore); err != nil {
			return err
		}
	}
	return nil
}
