package learner

import "foothold/engine/record"

// isOfLearner reports whether b is what was seen of whoever sat there, or was decided on seeing it.
func isOfLearner(b record.Body) bool {
	return b.IsObservation() || b.Sighting != nil || b.Withdrawal != nil ||
		b.Placed != nil || b.Overrule != nil || b.Phase != nil || b.Steer != nil
}

// Strays returns the entries of a log that are about someone else, because their
// session was moved to that learner, each with the move. They count for nothing.
func Strays(log []record.Entry) map[record.ID]*record.Move {
	moves := handovers(log)
	if len(moves) == 0 {
		return nil
	}
	strays := map[record.ID]*record.Move{}
	for i := range log {
		e := Event{Entry: &log[i]}
		if move := moves[e.Session.ID]; isOfLearner(e.Body) && e.precedes(move) {
			strays[e.ID] = move.Move
		}
		if e.Move != nil {
			for _, note := range e.Move.Notes {
				strays[note] = e.Move
			}
		}
	}
	for i := range log {
		if move := strays[subjectOf(&log[i])]; move != nil {
			strays[log[i].ID] = move
		}
	}
	return strays
}

// handovers returns, by session, the last entry that moved it to another learner.
func handovers(log []record.Entry) map[record.ID]*record.Entry {
	moves := map[record.ID]*record.Entry{}
	for i := range log {
		if e := &log[i]; e.Move != nil && !e.Move.To.IsZero() {
			if other := moves[e.Move.Session]; other == nil || record.ByRecorded(*other, *e) < 0 {
				moves[e.Move.Session] = e
			}
		}
	}
	return moves
}

// subjectOf returns the entry that e corrects or remarks on, or zero.
func subjectOf(e *record.Entry) (id record.ID) {
	switch {
	case e.Amendment != nil:
		return e.Amendment.Of
	case e.Explanation != nil:
		return e.Explanation.Of
	case e.Label != nil:
		return e.Label.Of
	}
	return id
}
