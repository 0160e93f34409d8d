package merge

import (
	"errors"
	"slices"

	"foothold/app/records/ledger"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/transfer"
	"foothold/app/storage/store"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	logmerge "foothold/engine/learner/merge"
	"foothold/engine/record"
)

// Join makes one record of two that are of one person, with the name of the
// first, and returns its id.
func (m Merger) Join(task backup.Task, named, other record.ID) (record.ID, error) {
	row, found := m.Store.Row(named)
	if _, alsoFound := m.Store.Row(other); !found || !alsoFound || named == other {
		return record.ID{}, fault.New(fault.Invalid, "Choose two different learners to join.")
	}
	if err := m.Backups.BeforeMerge(task); err != nil {
		return record.ID{}, err
	}
	ids := slices.SortedFunc(slices.Values([]record.ID{named, other}), record.ID.Compare)
	err := m.Ledger.Write(func(tx *ledger.Tx) error {
		d, _, err := m.unite(tx, ids, m.coursesWith(m.Store), nil, func(logmerge.Union) error { return nil })
		if err != nil {
			return err
		}
		d.StartSession()
		d.Add(record.Body{Name: &record.Name{Text: row.Name}})
		d.Add(record.Body{Archive: &record.Archive{Archived: row.Archived}})
		return tx.Save(d)
	})
	if err != nil {
		return ids[0], err
	}
	return ids[0], errors.Join(m.followUp(ids[:1]), m.followTwins())
}

// united is a union, and the rows that turned out to be in it twice, if any did.
type united struct {
	logmerge.Union
	twins *record.Twins
}

// unite drafts one record, under the first of ids, from all that are kept under any of them and from theirs.
// Before that, review may blank what is to be added.
func (m Merger) unite(tx *ledger.Tx, ids []record.ID, known course.Set, theirs [][]record.Entry,
	review func(logmerge.Union) error,
) (*ledger.Draft, united, error) {
	kept, err := logsOf(m.Store, ids[:1])
	others, failure := logsOf(m.Store, ids[1:])
	if err := errors.Join(err, failure); err != nil {
		return nil, united{}, err
	}
	for _, id := range ids[1:] {
		tx.Remove(id)
	}
	first := slices.Concat(kept...)
	ours := logmerge.Union{Log: first}
	if len(others) > 0 {
		ours = logmerge.Unite(first, slices.Concat(others...))
	}
	union := united{Union: logmerge.Unite(ours.Log, slices.Concat(theirs...))}
	if err := review(union.Union); err != nil {
		return nil, union, err
	}
	d, err := tx.Open(ids[0])
	switch {
	case err != nil:
		return nil, union, err
	case d.Exists() && (ours.Revised || union.Revised):
		d.Replace(union.Log)
	default:
		d.Append(union.Log[len(first):]...)
	}
	// Two joins on two laptops may link records that neither has named together.
	joined := transfer.IDsIn(union.Log)
	for _, id := range ids[1:] {
		if !slices.Contains(joined, id) {
			d.AddAs(record.Derive(id, "joined"), record.Body{Joined: &record.Joined{Other: id}})
		}
	}
	logs := slices.Concat(kept, others, theirs)
	if len(others) > 0 { // they have made the join, and know which rows it paired
		logs = slices.Concat(theirs, kept, others)
	}
	union.twins = twinsAmong(transfer.IDsIn(union.Log, ids...), known, logs)
	if union.twins != nil {
		d.Add(record.Body{Twins: union.twins})
	}
	return d, union, nil
}

// logsOf returns the logs that s has under these ids.
func logsOf(s *store.Store, ids []record.ID) (all [][]record.Entry, err error) {
	for _, id := range ids {
		if _, ok := s.Row(id); ok {
			log, err := s.Log(id)
			if err != nil {
				return nil, err
			}
			all = append(all, log)
		}
	}
	return all, nil
}
