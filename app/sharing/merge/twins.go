package merge

import (
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/app/sharing/transfer"
	"foothold/app/storage/store"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// twinsAmong finds the rows that several logs of one learner have from separate imports of one sheet.
func twinsAmong(ids []record.ID, known course.Set, logs [][]record.Entry) *record.Twins {
	found := &record.Twins{}
	for i := 1; i < len(logs); i++ {
		earlier := append(slices.Concat(logs[:i]...), record.Entry{Body: record.Body{Twins: found}})
		found.Pairs = append(found.Pairs, transfer.Twins(ids, known, earlier, logs[i])...)
	}
	if len(found.Pairs) == 0 {
		return nil
	}
	return found
}

// coursesWith returns the courses that are known here or in other records. Without them, concepts are compared by id.
func (m Merger) coursesWith(other *store.Store) course.Set {
	theirs, _ := catalog.New(m.Catalog.Folders, other).Known()
	ours, _ := m.Catalog.Known()
	return course.NewSet(slices.Concat(theirs.All(), ours.All()))
}

// held is an entry in a learner's log.
type held struct{ learner, entry record.ID }

// movedRows is where the imported rows of every log have been moved.
type movedRows struct {
	copies map[held]held
	twins  [][2]held // that were both moved; the second leads
}

// followTwins keeps a row counted once if both of its copies were moved to other learners.
func (m Merger) followTwins() error {
	moved := movedRows{copies: map[held]held{}}
	for _, row := range m.Ledger.Rows() {
		if err := m.noteMovedRows(row.ID, &moved); err != nil {
			return err
		}
	}
	pairs, surplus := map[record.ID][]record.Twin{}, map[record.ID][]record.ID{}
	for _, twin := range moved.twins {
		other, lead := moved.last(twin[0]), moved.last(twin[1])
		if other.learner == lead.learner {
			pairs[lead.learner] = append(pairs[lead.learner], record.Twin{First: other.entry, Second: lead.entry})
		} else {
			surplus[other.learner] = append(surplus[other.learner], other.entry)
		}
	}
	for _, row := range m.Ledger.Rows() {
		if len(pairs[row.ID])+len(surplus[row.ID]) == 0 {
			continue
		}
		err := m.Ledger.Revise(row.ID, func(d *ledger.Draft, log []record.Entry) error {
			countOnce(d, log, pairs[row.ID], surplus[row.ID])
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (m Merger) noteMovedRows(id record.ID, moved *movedRows) error {
	log, err := m.Ledger.Log(id)
	handovers := learner.HandoversOf(log)
	if len(handovers) == 0 {
		return err
	}
	rows, targets := learner.RowsOf(log), map[record.ID]record.ID{}
	for i := range log {
		e := &log[i]
		move := handovers.Taking(e)
		if move == nil || !e.IsImported() || !move.As.IsZero() {
			continue
		}
		if targets[move.To].IsZero() {
			targets[move.To], _ = m.Ledger.PresentID(move.To)
		}
		moved.copies[held{id, e.ID}] = held{targets[move.To], move.Copy(e.ID)}
		if lead := rows.Copies(e)[0]; lead != e && handovers.Taking(lead) != nil {
			moved.twins = append(moved.twins, [2]held{{id, e.ID}, {id, lead.ID}})
		}
	}
	return nil
}

// last follows a row to where it is now.
func (m movedRows) last(h held) held {
	for m.copies[h] != (held{}) {
		h = m.copies[h]
	}
	return h
}

// countOnce pairs the copies that have met again in a log, and takes out those that
// were moved here while an earlier move took their twins elsewhere. It adds nothing the second time.
func countOnce(d *ledger.Draft, log []record.Entry, pairs []record.Twin, surplus []record.ID) {
	rows, has := learner.RowsOf(log), make(map[record.ID]bool, len(log))
	for i := range log {
		has[log[i].ID] = true
	}
	pairs = slices.DeleteFunc(pairs, func(p record.Twin) bool {
		return !has[p.First] || !has[p.Second] || rows.Lead(p.First) == rows.Lead(p.Second)
	})
	if len(pairs) > 0 {
		d.Add(record.Body{Twins: &record.Twins{Pairs: pairs}})
	}
	for _, entry := range surplus {
		if id := record.Derive(entry, "surplus"); has[entry] && !has[id] {
			d.AddAs(id, record.Body{Amendment: &record.Amendment{Of: entry, Undone: true, Replaced: true}})
		}
	}
}
