package learner

import (
	"cmp"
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

// Void returns why it does not, if it does not.
func (e Event) Void() record.Reason { return e.void }

// Timeline returns the entries of a log that happen in order, as corrected. Those that were
// undone are among them, but not those that were replaced or moved. They must not be changed.
func Timeline(log []record.Entry) []Event {
	log = CountedOnce(log)
	return timeline(log, decisionsOf(log))
}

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

// corrections are the decisions that bear on the timeline.
type corrections struct {
	amended   map[record.ID]*record.Amendment // the latest of each entry
	replaced  map[record.ID]bool
	redated   map[record.ID]*record.Entry    // the latest of each session
	revised   map[record.ID]*record.Revision // likewise
	handovers Handovers
}

func correctionsOf(decisions []record.Entry) corrections {
	c := corrections{
		amended: map[record.ID]*record.Amendment{}, replaced: map[record.ID]bool{},
		redated: map[record.ID]*record.Entry{}, revised: map[record.ID]*record.Revision{}, handovers: HandoversOf(decisions),
	}
	for i := range decisions {
		switch d := &decisions[i]; {
		case d.Amendment != nil && d.Amendment.Replaced:
			c.replaced[d.Amendment.Of] = true
		case d.Amendment != nil:
			c.amended[d.Amendment.Of] = d.Amendment
		case d.Move != nil && !d.Move.IsHandover():
			c.redated[d.Move.Session] = d
		case d.Revision != nil:
			c.revised[d.Revision.Session] = d.Revision
		}
	}
	return c
}

// timeline returns the entries that happen in order, as corrected by decisions,
// which must be in the order recorded. It changes none of its arguments.
func timeline(entries, decisions []record.Entry) []Event {
	c := correctionsOf(decisions)
	events := make([]Event, 0, len(entries)-len(decisions))
	for i := range entries {
		e := Event{Entry: &entries[i]}
		if !e.OnTimeline() || c.replaced[e.ID] || c.handovers.Taking(e.Entry) != nil {
			continue
		}
		if a := c.amended[e.ID]; a != nil {
			e.amend(a)
		}
		switch sheet := c.revised[e.Session.ID]; {
		case sheet == nil || !e.IsTyped():
		case !slices.Contains(sheet.Entries, e.ID):
			continue
		case sheet.Undone:
			e.void = record.SheetUndone
		}
		if d := c.redated[e.Session.ID]; d != nil && (d.Move.Whole || e.Recorded <= d.Recorded) {
			e.redate(d.Move)
		}
		events = append(events, e)
	}
	slices.SortFunc(events, func(a, b Event) int { return a.Position().Compare(b.Position()) })
	return events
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

func (e *Event) redate(move *record.Move) {
	e.Entry = new(*e.Entry)
	if e.Day != 0 {
		e.Session.Start = record.When{At: e.Session.Start, Day: e.Day}.On(move.Day).At
	}
	e.Session.Start, e.When = cmp.Or(move.Start, e.Session.Start), e.On(move.Day)
}

// StartAfter returns a start for a session with no time that puts it after all that its
// day has so far, such as a placement or a ruling. It is zero if there is nothing.
func StartAfter(events []Event, day record.Day) (start record.Instant) {
	for _, e := range events {
		if e.Day == day {
			start = e.Session.Start + 1
		}
	}
	return start
}

// Before returns a log without the entries that happened at or after a position.
func Before(log []record.Entry, end record.Position) []record.Entry {
	later := map[record.ID]bool{}
	for _, e := range Timeline(log) {
		if e.Position().Compare(end) >= 0 {
			later[e.ID] = true
		}
	}
	if len(later) == 0 {
		return log
	}
	return slices.DeleteFunc(slices.Clone(log), func(e record.Entry) bool { return later[e.ID] })
}

// Through returns a log without the entries that happened after a day.
func Through(log []record.Entry, day record.Day) []record.Entry {
	return Before(log, record.Position{Day: day.Plus(1)})
}
