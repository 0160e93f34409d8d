package learner

import (
	"slices"

	"foothold/engine/record"
)

// event is a timeline entry with its corrections applied.
type event struct {
	*record.Entry
	undone bool
}

// timeline returns the entries that happen in order, as corrected by decisions,
// which must be in the order recorded. It changes none of its arguments.
func timeline(entries, decisions []record.Entry) []event {
	amendments, moves := map[record.ID]*record.Entry{}, map[record.ID]*record.Entry{}
	for i := range decisions {
		switch d := &decisions[i]; {
		case d.Amendment != nil:
			amendments[d.Amendment.Of] = d
		case d.Move != nil:
			moves[d.Move.Session] = d
		}
	}

	events := make([]event, 0, len(entries)-len(decisions))
	for i := range entries {
		e := event{Entry: &entries[i]}
		if !e.OnTimeline() {
			continue
		}
		// A correction speaks only of what had been recorded when it was made.
		if d := amendments[e.ID]; d != nil && d.Recorded >= e.Recorded {
			e.amend(d.Amendment)
		}
		if d := moves[e.Session.ID]; d != nil && d.Recorded >= e.Recorded {
			e.move(d.Move)
		}
		events = append(events, e)
	}
	slices.SortFunc(events, func(a, b event) int { return a.Position().Compare(b.Position()) })
	return events
}

func (e *event) amend(a *record.Amendment) {
	e.undone = a.Undone
	if a.Mark != nil && e.Trial != nil {
		e.Entry = new(*e.Entry)
		e.Trial = new(*e.Trial)
		e.Trial.Mark = *a.Mark
	}
}

func (e *event) move(m *record.Move) {
	if m.Day != 0 {
		e.Entry = new(*e.Entry)
		e.Session.Start = record.When{At: e.Session.Start, Day: e.Day}.On(m.Day).At
		e.When = e.On(m.Day)
	}
	if !m.To.IsZero() && e.IsObservation() {
		e.undone = true
	}
}
