package transfer

import (
	"hash/crc32"

	"foothold/engine/record"
)

// sessionStem stands for a learner, a day and a session label. It is the first half of an
// imported session's id. The second half is the import's, since two sheets may fill one day.
type sessionStem [8]byte

func stemOf(session record.ID) sessionStem { return sessionStem(session[:]) }

func stemFor(learner record.ID, day record.Day, label string) sessionStem {
	return stemOf(formerSession(learner, day, label))
}

// formerSession is the id that 0.1.0 gave an imported session.
func formerSession(learner record.ID, day record.Day, label string) record.ID {
	return record.Derive(learner, "session", day.String(), label)
}

// session returns the id of the session that an import begins for a learner.
func (s sessionStem) session(learner, imported record.ID) record.ID {
	id := record.Derive(learner, imported.String())
	copy(id[:], s[:])
	return id
}

// checksum lets labels be compared without being kept. It is zero for none.
func checksum(label string) int64 { return int64(crc32.ChecksumIEEE([]byte(label))) }

// assignSessions finds a session for each row that is to be stored.
func (m *matching) assignSessions() {
	for _, g := range m.groups {
		session := g.exported
		if session.IsZero() || m.movedAway[session] {
			session = m.sessionFor(g)
		}
		own := stemFor(m.draft.Learner, g.day, g.label).session(m.draft.Learner, m.id)
		for _, it := range g.items {
			switch e := it.stored; {
			case !it.present():
				it.session = session
			case e != nil && it.reread && e.swapped:
				it.session = own
			case e != nil:
				it.session = e.Session.ID
			default:
				continue
			}
			m.bySession[it.session] = append(m.bySession[it.session], it)
		}
	}
}

// sessionFor returns the session that a group's new rows carry on, or else a new one.
func (m *matching) sessionFor(g *group) record.ID {
	isOpen := func(e *stored) bool {
		isRuledOn := e.At == 0 && e.Day != 0 && m.lastRuling[e.Day].Compare(e.Position()) > 0
		return !e.swapped && !m.movedAway[e.Session.ID] && !m.redated[e.Session.ID] && !isRuledOn
	}
	for _, it := range g.items {
		if e := it.stored; e != nil && e.IsImported() && isOpen(e) {
			return e.Session.ID
		}
	}
	for _, e := range m.candidates(g) {
		isPart := g.label != "" || e.At != 0 && e.isFrom(m.file)
		if isPart && !e.undone && !e.declined && isOpen(e) && e.mayBeBy(g.items[0].teacher) {
			return e.Session.ID
		}
	}
	return stemFor(m.draft.Learner, g.day, g.label).session(m.draft.Learner, m.id)
}
