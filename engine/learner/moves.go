package learner

import (
	"cmp"
	"slices"

	"foothold/engine/record"
)

// Handovers holds, for each session that has any, the entries that moved it to
// another learner, oldest first.
type Handovers map[record.ID][]*record.Entry

// HandoversOf returns those that stand in a log.
func HandoversOf(log []record.Entry) Handovers {
	var moves []*record.Entry
	for i := range log {
		if log[i].Move.IsHandover() {
			moves = append(moves, &log[i])
		}
	}
	if len(moves) == 0 {
		return nil
	}
	replaced := map[record.ID]bool{}
	for i := range log {
		if a := log[i].Amendment; a != nil && a.Replaced {
			replaced[a.Of] = true
		}
	}
	slices.SortFunc(moves, func(a, b *record.Entry) int { return record.ByRecorded(*a, *b) })
	handovers := Handovers{}
	for _, e := range moves {
		if !replaced[e.ID] {
			handovers[e.Move.Session] = append(handovers[e.Move.Session], e)
		}
	}
	return handovers
}

// Taking returns the move that took an entry of the timeline to another learner, or nil.
func (h Handovers) Taking(e *record.Entry) *record.Move {
	moves := h[e.Session.ID]
	if len(moves) == 0 {
		return nil
	}
	owner := e.Owner()
	for _, move := range moves {
		if !move.Move.Whole && owner == record.WhoeverWasSeen && e.Recorded <= move.Recorded {
			return move.Move
		}
	}
	if owner == record.WhoeverWasSeen || owner == record.TheSession {
		return h.Whole(e.Session.ID)
	}
	return nil
}

// Whole returns the last move that took all of a session, or nil.
func (h Handovers) Whole(session record.ID) *record.Move {
	for _, move := range slices.Backward(h[session]) {
		if move.Move.Whole {
			return move.Move
		}
	}
	return nil
}

// Strays returns the entries of a log that are about someone else, because their
// session was moved to that learner, each with the move. They count for nothing.
func Strays(log []record.Entry) map[record.ID]*record.Move {
	handovers := HandoversOf(log)
	if len(handovers) == 0 {
		return nil
	}
	strays := map[record.ID]*record.Move{}
	for i := range log {
		e := &log[i]
		if move := handovers.Taking(e); move != nil {
			strays[e.ID] = move
		}
		if e.Move != nil {
			for _, id := range e.Move.Also {
				strays[id] = e.Move
			}
		}
	}
	rows := RowsOf(log)
	rows.addCopies(strays)
	for i := range log {
		subject := log[i].Subject()
		if move := cmp.Or(strays[subject], handovers.Whole(rows.Lead(subject))); move != nil {
			strays[log[i].ID] = move
		}
	}
	return strays
}

// Occasion returns a session with any others of the same lesson, placement or exam, which
// goes on in a new session after a pause.
func Occasion(events []Event, session record.ID) (sessions []record.ID) {
	var lesson record.ID // the latest to begin
	parts := map[record.ID]record.ID{}
	for _, e := range events {
		switch {
		case e.Placing != nil:
			parts[e.Session.ID] = e.Placing.Test
		case e.Exam != nil:
			parts[e.Session.ID] = e.Exam.ID
		case e.Lesson != nil && e.Lesson.Behind == 0:
			lesson = e.ID
			parts[e.Session.ID] = lesson
		case e.Focus != nil && e.Focus.Step > 0:
			parts[e.Session.ID] = lesson
		}
	}
	whole := parts[session]
	for other, of := range parts {
		if of == whole && !whole.IsZero() && other != session {
			sessions = append(sessions, other)
		}
	}
	slices.SortFunc(sessions, record.ID.Compare)
	return append(sessions, session)
}
