package learner

import (
	"cmp"
	"math"
	"slices"

	"foothold/engine/record"
)

// Rows says how the imported rows of a log count: which are copies of one
// another, and which have been undone with their import.
type Rows struct {
	copies      map[record.ID]*copies
	retractions map[record.ID]*record.Entry  // the latest, by import
	reread      map[record.ID]record.Instant // when each new reading of a row was made
	// standIns leads from a session none of whose rows counts, and from its note, to where they do.
	standIns map[record.ID]record.ID
	sessions map[record.ID]record.Session // those stand-ins
}

// copies are the entries for one row.
type copies struct{ entries []*record.Entry }

func isAboutRows(e *record.Entry) bool { return e.Twins != nil || e.Retraction != nil }

func hasWordOnRows(log []record.Entry) bool {
	for i := range log {
		if isAboutRows(&log[i]) {
			return true
		}
	}
	return false
}

// RowsOf does not depend on the order of the log.
func RowsOf(log []record.Entry) Rows {
	if !hasWordOnRows(log) {
		return Rows{}
	}
	r := Rows{
		copies: map[record.ID]*copies{}, retractions: map[record.ID]*record.Entry{}, reread: map[record.ID]record.Instant{},
		standIns: map[record.ID]record.ID{}, sessions: map[record.ID]record.Session{},
	}
	byID := make(map[record.ID]*record.Entry, len(log))
	for i := range log {
		byID[log[i].ID] = &log[i]
	}
	for i := range log {
		switch e := &log[i]; {
		case e.Retraction != nil:
			r.retractions[e.Retraction.Import] = later(r.retractions[e.Retraction.Import], e)
		case e.Twins != nil:
			for _, pair := range e.Twins.Pairs {
				r.join(byID[pair.First], byID[pair.Second])
				if e.Twins.Reread {
					r.reread[pair.Second] = max(r.reread[pair.Second], e.Recorded)
				}
			}
		}
	}
	r.spreadRetractions(log)
	r.rank(log)
	r.findStandIns(log)
	return r
}

func (r Rows) findStandIns(log []record.Entry) {
	leads, counts := map[record.ID]*record.Entry{}, map[record.ID]bool{}
	for i := range log {
		switch e, lead := &log[i], r.Copies(&log[i])[0]; {
		case !e.IsObservation():
		case lead.Session.ID == e.Session.ID:
			counts[e.Session.ID] = true
		default:
			leads[e.Session.ID] = later(leads[e.Session.ID], lead)
		}
	}
	for session, lead := range leads {
		if !counts[session] {
			r.standIns[session], r.sessions[session] = lead.Session.ID, lead.Session
			r.standIns[record.SessionNote(session)] = record.SessionNote(lead.Session.ID)
		}
	}
}

func later(a, b *record.Entry) *record.Entry {
	if a == nil || record.ByRecorded(*a, *b) < 0 {
		return b
	}
	return a
}

func (r Rows) join(a, b *record.Entry) {
	isRow := func(e *record.Entry) bool { return e != nil && (e.IsObservation() || e.Blank != nil) }
	if !isRow(a) || !isRow(b) {
		return
	}
	for _, e := range []*record.Entry{a, b} {
		if r.copies[e.ID] == nil {
			r.copies[e.ID] = &copies{[]*record.Entry{e}}
		}
	}
	if into, from := r.copies[a.ID], r.copies[b.ID]; into != from {
		into.entries = append(into.entries, from.entries...)
		for _, e := range from.entries {
			r.copies[e.ID] = into
		}
	}
}

// claim is what speaks for the rows of one session against their copies in
// another. Going by sessions keeps each in one piece.
type claim struct {
	handedOver, redated record.Instant
	rows, inCourse      int // the latter under a course that someone chose
	since               record.Instant
}

func claimsIn(log []record.Entry) map[record.ID]claim {
	claims := map[record.ID]claim{}
	for i := range log {
		switch e := &log[i]; {
		case e.Move != nil:
			c := claims[e.Move.Session]
			if e.Move.To.IsZero() {
				c.redated = max(c.redated, e.Recorded)
			} else {
				c.handedOver = min(cmp.Or(c.handedOver, e.Recorded), e.Recorded)
			}
			claims[e.Move.Session] = c
		case e.IsImported():
			c := claims[e.Session.ID]
			c.rows, c.since = c.rows+1, min(cmp.Or(c.since, e.Recorded), e.Recorded)
			if key, _ := e.Concept(); !record.IsNamedAfter(key.Course, e.File()) {
				c.inCourse++
			}
			claims[e.Session.ID] = c
		}
	}
	return claims
}

// rank puts first the copy that counts: the first to be moved to another learner,
// or else the last to be corrected, or else the fullest and earliest.
func (r Rows) rank(log []record.Entry) {
	const never = math.MaxInt64
	claims, replaced := claimsIn(log), map[record.ID]int{}
	for i := range log {
		if a := log[i].Amendment; a != nil && a.Replaced {
			replaced[a.Of] = 1
		}
	}
	retracted := func(e *record.Entry) int {
		if r.IsRetracted(e) {
			return 1
		}
		return 0
	}
	byClaim := func(a, b *record.Entry) int {
		x, y := claims[a.Session.ID], claims[b.Session.ID]
		return cmp.Or(
			replaced[a.ID]-replaced[b.ID],
			cmp.Compare(cmp.Or(x.handedOver, never), cmp.Or(y.handedOver, never)),
			retracted(a)-retracted(b),
			cmp.Compare(max(y.redated, r.reread[b.ID]), max(x.redated, r.reread[a.ID])),
			cmp.Compare(r.reread[b.ID], r.reread[a.ID]),
			cmp.Compare(y.inCourse, x.inCourse),
			cmp.Compare(y.rows, x.rows),
			cmp.Compare(x.since, y.since),
			a.Session.ID.Compare(b.Session.ID),
			record.ByRecorded(*a, *b),
		)
	}
	for _, c := range r.copies {
		slices.SortFunc(c.entries, byClaim)
	}
}

// Copies returns every entry for the row that e is, with the one that counts first.
func (r Rows) Copies(e *record.Entry) []*record.Entry {
	if c := r.copies[e.ID]; c != nil {
		return c.entries
	}
	return []*record.Entry{e}
}

// Lead returns the entry, session or note that counts for the one with this id, as a rule itself.
func (r Rows) Lead(id record.ID) record.ID {
	if c := r.copies[id]; c != nil {
		return c.entries[0].ID
	}
	return cmp.Or(r.standIns[id], id)
}

// CountedOnce returns a log without undone imports, and with one entry for each
// imported row. That entry takes the corrections and remarks of all its copies, and
// its session their notes and second observers.
func CountedOnce(log []record.Entry) []record.Entry {
	if !hasWordOnRows(log) {
		return log
	}
	rows := RowsOf(log)
	once := make([]record.Entry, 0, len(log))
	amendments := map[*copies]*record.Entry{}
	for i := range log {
		e := &log[i]
		switch subject := rows.copies[e.Subject()]; {
		case rows.Lead(e.ID) != e.ID, rows.IsUndone(e):
		case e.Note != nil && !rows.standIns[e.Note.About].IsZero():
			once = append(once, rows.aboutLead(*e))
		case e.BehaviourObservation != nil && !rows.standIns[e.Session.ID].IsZero():
			second := rows.aboutLead(*e)
			second.Session = rows.sessions[e.Session.ID]
			once = append(once, second)
		case subject == nil, e.Amendment != nil && e.Amendment.Replaced:
			once = append(once, *e)
		case e.Amendment != nil:
			amendments[subject] = later(amendments[subject], e)
		default:
			once = append(once, rows.aboutLead(*e))
		}
	}
	for _, e := range amendments {
		once = append(once, rows.aboutLead(*e))
	}
	return once
}

func (r Rows) aboutLead(e record.Entry) record.Entry {
	e.Body = e.Referring(r.Lead)
	return e
}

// addCopies counts among strays the other copies of their rows, which are of the same learner.
func (r Rows) addCopies(strays map[record.ID]*record.Move) {
	for id := range r.copies {
		if move := strays[r.Lead(id)]; move != nil && strays[id] == nil {
			strays[id] = move
		}
	}
}

// recounts reports whether e may change which of the rows already folded count.
func (s *State) recounts(e *record.Entry) bool {
	return isAboutRows(e) || s.Recounted && (e.IsImported() || e.Blank != nil || !e.Subject().IsZero())
}
