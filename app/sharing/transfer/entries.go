package transfer

import (
	"foothold/app/formats/table"
	"foothold/app/records/ledger"
	"foothold/engine/record"
)

// store adds the new rows to the draft, and those that are read anew.
func (m *matching) store() error {
	m.assignSessions()
	starts := m.arrange()
	entries := make([]record.Entry, 0, len(m.items))
	numbers := map[series]int{}
	var again rereading
	for _, it := range m.items {
		if it.present() && !it.reread {
			continue
		}
		e := record.Entry{
			When: it.when, Instructor: it.Session.Instructor, Place: it.spot.value,
			Session: record.Session{ID: it.session, Start: record.Instant(starts[it.session].value)},
		}
		if it.reread {
			again.add(it.stored.Entry, m.readAnew(it, e))
		} else {
			e.ID, e.Body = m.idFor(it, numbers), it.body(m.file, m.id)
			entries = append(entries, e)
		}
	}
	m.draft.Append(entries...)
	return again.addTo(m.draft)
}

// idFor numbers a row on from the equal ones before it, stored or not.
func (m *matching) idFor(it *item, numbers map[series]int) record.ID {
	if it.Topic.Exported {
		id, _ := table.OwnID(it.ID)
		return id
	}
	if it.ID != "" {
		id := it.numbering().in(it.session)
		for m.entries[id] != nil { // an earlier reading, on another day
			id = record.Derive(id)
		}
		return id
	}
	s := seriesOf(it.content().digestIn(m.draft.Learner, it.session), it.target.names[0], it.teacher)
	for number := numbers[s]; ; number++ {
		if id := s.id(number); m.entries[id] == nil {
			numbers[s] = number + 1
			return id
		}
	}
}

// readAnew fills in the entry that takes the place of a stored row. It stays
// part of the import that first brought it, unless that has been undone.
func (m *matching) readAnew(it *item, e record.Entry) record.Entry {
	old := it.stored
	e.Body = it.body(old.File(), old.batch)
	if old.undone {
		e.Body = it.body(m.file, m.id)
	}
	if it.session == old.Session.ID {
		e.When = old.When
		e.Session = old.Session
		e.Place = old.Place
	}
	if it.teacher == "" {
		e.Instructor = old.Instructor
	}
	return e
}

// rereading is stored rows that give way to new entries. Their corrections carry over.
type rereading struct {
	entries []record.Entry
	pairs   []record.Twin
}

func (r *rereading) add(old *record.Entry, anew record.Entry) {
	key, _ := anew.Concept()
	anew.ID, anew.Recorded = record.Derive(old.ID, key.String(), anew.Day.String(), anew.ImportID().String()), 0
	r.entries, r.pairs = append(r.entries, anew), append(r.pairs, record.Twin{First: old.ID, Second: anew.ID})
}

func (r *rereading) addTo(d *ledger.Draft) error {
	log, err := d.Log()
	if err != nil || len(r.entries) == 0 {
		return err
	}
	held, redated := make(map[record.ID]bool, len(log)), map[record.ID]*record.Entry{}
	for i := range log {
		e := &log[i]
		held[e.ID] = true
		if e.Move == nil || !e.Move.To.IsZero() {
			continue
		}
		if other := redated[e.Move.Session]; other == nil || record.ByRecorded(*other, *e) < 0 {
			redated[e.Move.Session] = e
		}
	}
	for _, e := range r.entries {
		if !held[e.ID] { // as when another laptop has read it so
			d.Append(e)
		}
		if move := redated[e.Session.ID]; move != nil && !move.Move.Whole { // which holds only for what was recorded by then
			d.Add(move.Body)
			delete(redated, e.Session.ID)
		}
	}
	d.Add(record.Body{Twins: &record.Twins{Pairs: r.pairs, Reread: true}})
	return nil
}
