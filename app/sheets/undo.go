package sheets

import (
	"slices"

	"foothold/app/corrections"
	"foothold/app/ledger"
	"foothold/engine/fault"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Undo takes a whole sheet back, or restores what that took.
func (s Sheets) Undo(id, session record.ID, undo bool) error {
	return s.Ledger.Revise(id, func(d *ledger.Draft, log []record.Entry) error {
		typed := slices.DeleteFunc(eventsOf(log, session), func(e learner.Event) bool { return !isTyped(e.Entry) })
		switch {
		case len(typed) == 0:
			return errNoSheet(d, session)
		case undo:
			return amend(d, slices.DeleteFunc(typed, func(e learner.Event) bool { return !e.Stands() }), corrections.Undo)
		}
		return restore(d, slices.DeleteFunc(typed, learner.Event.Stands), log)
	})
}

// restore leaves the entries that had been undone one by one before the rest.
func restore(d *ledger.Draft, undone []learner.Event, log []record.Entry) error {
	amended, last := map[record.ID]record.Instant{}, record.Instant(0)
	for i := range log {
		if a := log[i].Amendment; a != nil {
			amended[a.Of] = max(amended[a.Of], log[i].Recorded)
		}
	}
	for _, e := range undone {
		last = max(last, amended[e.ID])
	}
	// Format 1 corrected a sheet by undoing it and typing in another, in one write.
	if slices.ContainsFunc(log, func(e record.Entry) bool { return e.Recorded == last && isTyped(&e) }) {
		return fault.New(fault.Invalid, "A corrected sheet took the place of this one, so it would count twice. Correct that sheet instead.")
	}
	return amend(d, slices.DeleteFunc(undone, func(e learner.Event) bool { return amended[e.ID] < last }), corrections.Restore)
}

func amend(d *ledger.Draft, entries []learner.Event, change corrections.Change) error {
	for _, e := range entries {
		if err := corrections.Amend(d, e.ID, change); err != nil {
			return err
		}
	}
	return nil
}
