package safe

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"foothold/app/records/ledger"
	"foothold/app/sharing/transfer"
	"foothold/app/storage/store"
	"foothold/app/storage/vault"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/learner/merge"
	"foothold/engine/record"
)

const stillHere = "%s has been erased on the other laptop, and is still here. A merge never erases."

// strangers is for an id that 0.1.0 made of a name.
const strangers = "The two laptops’ records of %s have nothing in common. An earlier Foothold knew imported learners by name alone, so they have become one. " +
	"If they are two learners, add the second and move their sessions, or restore the backup that was made before this merge."

// Merged says what a merge did.
type Merged struct {
	Learners       int        `json:"learners"`
	NewLearners    int        `json:"new_learners"`
	Added          int        `json:"added"` // trials and tallies
	AlreadyPresent int        `json:"already_present"`
	Decisions      int        `json:"decisions"` // and notes, added
	Courses        int        `json:"courses"`
	LeftOut        []string   `json:"left_out"` // learners who had been erased here
	Conflicts      []Conflict `json:"conflicts"`
	Notices        []string   `json:"notices"`
}

// Merge adds whatever a file has that the records lack, all or nothing.
// Whatever holds on to logs must be opened again afterwards.
func (k *Keeper) Merge(task Task, source Source) (merged Merged, err error) {
	file, err := k.openFile(source)
	if err != nil {
		return merged, err
	}
	defer file.Close()
	key, err := vault.Throwaway()
	if err != nil {
		return merged, err
	}
	gone := source.without(k.erased())
	gone.Media = nil // only those of the learners who are merged are taken
	u, err := k.unpack(task.part(0, 0.2), file, key, gone)
	if err != nil {
		return merged, err
	}
	defer u.close()
	if err := k.unshareArrival(u, k); err != nil {
		return merged, err
	}
	if err := k.keepBackup(task.part(0.2, 0.4), beforeMerge); err != nil {
		return merged, err
	}

	m := &merger{Keeper: k, theirs: u.records, uses: newUses(), gone: gone.Learners, erasures: gone.erasures(), known: k.coursesWith(u.records)}
	m.Merged = Merged{Learners: len(u.records.Rows()), LeftOut: gone.namesAmong(u.Learners), Conflicts: []Conflict{}, Notices: []string{}}
	if err := k.Ledger.Write(func(tx *ledger.Tx) error { return m.all(task.part(0.4, 1), tx) }); err != nil {
		return merged, err
	}
	var notices []string
	if m.Courses, notices, err = k.adoptCourses(u, source.TheirPrograms); err != nil {
		notices = append(notices, fmt.Sprintf("The trials are merged, but not every course was added. Merge the file again to add them. %v", err))
	}
	if err := errors.Join(m.followMoves(), m.followTwins()); err != nil {
		notices = append(notices, fmt.Sprintf("The trials are merged, but not all that was added to a moved session has followed it. Merge the file again. %v", err))
	}
	m.Notices = append(m.Notices, slices.Concat(notices, m.namesakes(), m.erasedThere())...)
	return m.Merged, nil
}

type merger struct {
	*Keeper
	Merged
	theirs *store.Store
	uses
	erasures transfer.Erasures
	known    course.Set  // on either laptop
	gone     []record.ID // learners who have been erased here
	movers   []record.ID // those in the file who have a moved session, or whose logs have been added to
	absent   []record.ID // those who are not in the file
}

func (m *merger) all(task Task, tx *ledger.Tx) error {
	people := samePeople(m.Store.Rows(), m.theirs.Rows())
	for i, ids := range people {
		if task.Progress.Report(float64(i) / float64(len(people))); task.Ctx.Err() != nil {
			return task.Ctx.Err()
		}
		theirs, err := logsOf(m.theirs, ids)
		if err != nil {
			return err
		}
		if len(theirs) == 0 {
			m.absent = append(m.absent, ids[0])
			continue
		}
		if err := m.person(tx, ids, theirs); err != nil {
			return err
		}
	}
	// Before the commit, so that no trial is ever without its course, nor a program without its photos.
	if err := m.copyVersions(); err != nil {
		return err
	}
	m.noteMediaOfVersions(m.theirs)
	return m.copyMedia(m.theirs, slices.Collect(maps.Keys(m.media)))
}

// samePeople groups the ids that either side has joined. Each group starts with
// its lowest, under which the person is kept on every laptop.
func samePeople(sides ...[]store.Row) [][]record.ID {
	groups := map[record.ID][]record.ID{}
	for _, row := range slices.Concat(sides...) {
		var group []record.ID
		for _, id := range personOf(row).ids() {
			group = append(append(group, id), groups[id]...)
		}
		slices.SortFunc(group, record.ID.Compare)
		group = slices.Compact(group)
		for _, id := range group {
			groups[id] = group
		}
	}
	var people [][]record.ID
	for _, id := range slices.SortedFunc(maps.Keys(groups), record.ID.Compare) {
		if groups[id][0] == id {
			people = append(people, groups[id])
		}
	}
	return people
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

func (m *merger) person(tx *ledger.Tx, ids []record.ID, logs [][]record.Entry) error {
	for _, log := range logs {
		m.erasures.Rename(log)
	}
	theirs := slices.Concat(logs...)
	m.note(theirs)
	d, union, err := m.unite(tx, ids, m.known, logs, func(u merge.Union) error { return m.meetStrays(ids[0], u, theirs) })
	if err != nil {
		return err
	}
	if err := tx.Save(d); err != nil {
		return err
	}
	if len(union.Added) == len(union.Log) {
		m.NewLearners++
	}
	if union.NoteErased {
		m.Notices = append(m.Notices, fmt.Sprintf(stillHere, "A note on "+d.State.Name))
	}
	before := union.Log[:len(union.Log)-len(union.Added)]
	if len(ids) == 1 && len(before) > 0 && len(union.Added) == len(theirs) && union.twins == nil {
		m.Notices = append(m.Notices, fmt.Sprintf(strangers, d.State.Name))
	}
	added := newObservations(union.Log, union.twins, before)
	m.Added += added
	m.AlreadyPresent += max(newObservations(theirs, nil, nil)-added, 0)
	for i := range union.Added {
		if !union.Added[i].IsObservation() {
			m.Decisions++
		}
	}
	for _, c := range union.Conflicts {
		m.Conflicts = append(m.Conflicts, m.describe(d, union.Log, c))
	}
	return nil
}

// newObservations counts those that stand in a log, and of which there was no copy before.
func newObservations(log []record.Entry, more *record.Twins, before []record.Entry) (count int) {
	if more != nil {
		log = append(slices.Clip(log), record.Entry{Body: record.Body{Twins: more}})
	}
	rows, had := learner.RowsOf(log), make(map[record.ID]bool, len(before))
	for i := range before {
		had[rows.Lead(before[i].ID)] = true
	}
	for _, e := range learner.Timeline(log) {
		if e.IsObservation() && e.Stands() && !had[e.ID] {
			count++
		}
	}
	return count
}

// united is a union, and the rows that turned out to be in it twice, if any did.
type united struct {
	merge.Union
	twins *record.Twins
}

// unite drafts one record, under the first of ids, from all that are kept under any of them and from theirs.
// Before that, review may blank what is to be added.
func (k *Keeper) unite(tx *ledger.Tx, ids []record.ID, known course.Set, theirs [][]record.Entry, review func(merge.Union) error) (*ledger.Draft, united, error) {
	kept, err := logsOf(k.Store, ids[:1])
	others, failure := logsOf(k.Store, ids[1:])
	if err := errors.Join(err, failure); err != nil {
		return nil, united{}, err
	}
	for _, id := range ids[1:] {
		tx.Remove(id)
	}
	first := slices.Concat(kept...)
	ours := merge.Union{Log: first}
	if len(others) > 0 {
		ours = merge.Unite(first, slices.Concat(others...))
	}
	union := united{Union: merge.Unite(ours.Log, slices.Concat(theirs...))}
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
	if union.twins = twinsAmong(transfer.IDsIn(union.Log, ids...), known, logs); union.twins != nil {
		d.Add(record.Body{Twins: union.twins})
	}
	return d, union, nil
}

func (m *merger) copyVersions() error {
	theirLatest, err := m.theirs.LatestVersions()
	ourLatest, failure := m.Store.LatestVersions()
	if err := errors.Join(err, failure); err != nil {
		return err
	}
	latestOf := map[string][]string{}
	for id, hash := range theirLatest {
		if m.courses[id] && ourLatest[id] == "" {
			m.versions[hash], latestOf[hash] = true, append(latestOf[hash], id)
		}
	}
	for hash := range m.versions {
		if _, err := m.Store.Version(hash); err == nil && latestOf[hash] == nil {
			continue
		}
		source, err := m.theirs.Version(hash)
		if err == nil {
			err = m.Catalog.KeepSource(source, latestOf[hash]...)
		}
		if err != nil && fault.CodeOf(err) != fault.NotFound { // a log from elsewhere may have come without it
			return err
		}
	}
	return nil
}

func (m *merger) namesakes() (notices []string) {
	seen := map[string]int{}
	for _, row := range m.Store.Rows() {
		if key := names.Key(row.Name); !row.Archived {
			if seen[key]++; seen[key] == 2 {
				notices = append(notices, fmt.Sprintf("Two records are called %s. If they are one person, join them from the learner's menu.", row.Name))
			}
		}
	}
	return notices
}

func (m *merger) erasedThere() (notices []string) {
	gone := m.keeperOf(m.theirs).erased()
	for _, row := range m.Store.Rows() {
		if gone.covers(personOf(row)) {
			notices = append(notices, fmt.Sprintf(stillHere, row.Name))
		}
	}
	return notices
}

// Join makes one record of two that are of one person, with the name of the
// first, and returns its id. Whatever holds on to logs must be opened again afterwards.
func (k *Keeper) Join(task Task, named, other record.ID) (record.ID, error) {
	row, found := k.Store.Row(named)
	if _, alsoFound := k.Store.Row(other); !found || !alsoFound || named == other {
		return record.ID{}, fault.New(fault.Invalid, "Choose two different learners to join.")
	}
	if err := k.keepBackup(task, beforeMerge); err != nil {
		return record.ID{}, err
	}
	ids := slices.SortedFunc(slices.Values([]record.ID{named, other}), record.ID.Compare)
	err := k.Ledger.Write(func(tx *ledger.Tx) error {
		d, _, err := k.unite(tx, ids, k.coursesWith(k.Store), nil, func(merge.Union) error { return nil })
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
	return ids[0], errors.Join(k.followUp(ids[:1]), k.followTwins())
}
