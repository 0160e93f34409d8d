package learner

import (
	"slices"

	"foothold/engine/record"
)

// Event is a timeline entry with its corrections applied.
type Event struct {
	*record.Entry
	void record.Reason // why it no longer counts, if it does not
}

// Stands reports whether the entry still counts.
func (e Event) Stands() bool { return e.void == "" }

// Timeline returns the entries of a log that happen in order, as corrected.
// They must not be changed.
func Timeline(log []record.Entry) []Event { return timeline(log, decisionsOf(log)) }

// decisionsOf returns the entries that are not on the timeline, in the order recorded.
func decisionsOf(entries []record.Entry) []record.Entry {
	var decisions []record.Entry
	for i := range entries {
		if !entries[i].OnTimeline() {
			decisions = append(decisions, entries[i])
		}
	}
	slices.SortFunc(decisions, record.ByRecorded)
	return decisions
}

// timeline returns the entries that happen in order, as corrected by decisions,
// which must be in the order recorded. It changes none of its arguments.
func timeline(entries, decisions []record.Entry) []Event {
	type latest = map[record.ID]*record.Entry
	amendments, redated, givenAway := latest{}, latest{}, latest{}
	for i := range decisions {
		switch d := &decisions[i]; {
		case d.Amendment != nil:
			amendments[d.Amendment.Of] = d
		case d.Move != nil && d.Move.To.IsZero():
			redated[d.Move.Session] = d
		case d.Move != nil:
			givenAway[d.Move.Session] = d
		}
	}

	events := make([]Event, 0, len(entries)-len(decisions))
	for i := range entries {
		e := Event{Entry: &entries[i]}
		if !e.OnTimeline() {
			continue
		}
		if d := amendments[e.ID]; e.precedes(d) {
			e.amend(d.Amendment)
		}
		if d := redated[e.Session.ID]; e.precedes(d) {
			e.redate(d.Move.Day)
		}
		if e.precedes(givenAway[e.Session.ID]) && (isOfLearner(e.Body) || e.Placing != nil || e.Exam != nil) {
			e.void = record.WasMoved
		}
		events = append(events, e)
	}
	slices.SortFunc(events, func(a, b Event) int { return a.Position().Compare(b.Position()) })
	return events
}

// precedes keeps a correction to what had been recorded when it was made.
func (e *Event) precedes(correction *record.Entry) bool {
	return correction != nil && e.Recorded <= correction.Recorded
}

func (e *Event) amend(a *record.Amendment) {
	if a.Undone {
		e.void = record.WasUndone
	}
	if a.Mark != nil && e.Trial != nil {
		e.Entry = new(*e.Entry)
		e.Trial = new(*e.Trial)
		e.Trial.Mark = *a.Mark
	}
}

func (e *Event) redate(day record.Day) {
	e.Entry = new(*e.Entry)
	if e.Day != 0 {
		e.Session.Start = record.When{At: e.Session.Start, Day: e.Day}.On(day).At
	}
	e.When = e.On(day)
}
