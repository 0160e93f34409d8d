// Package merge makes one set of records from two laptops' work, and one record
// from two of the same person. It only ever adds.
package merge

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/transfer"
	"foothold/app/storage/store"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	logmerge "foothold/engine/learner/merge"
	"foothold/engine/record"
)

const stillHere = "%s has been erased on the other laptop, and is still here. A merge never erases."

// strangers is for an id that 0.1.0 made of a name.
const strangers = "The two laptops’ records of %s have nothing in common. " +
	"An earlier Foothold knew imported learners by name alone, so they have become one. " +
	"If they are two learners, add the second and move their sessions, or restore the backup that was made before this merge."

// Merger adds other records to the open ones. Whatever holds on to logs must be opened again afterwards.
type Merger struct {
	backup.Records
	Data        *backup.DataFolder
	Backups     *backup.Backups
	Corrections corrections.Corrections
}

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
func (m Merger) Merge(task backup.Task, source backup.Source) (merged Merged, err error) {
	gone := source.Without(backup.TombstonesIn(m.Store))
	gone.Media = nil // only those of the learners who are merged are taken
	u, err := m.Data.Receive(task.Part(0, 0.2), source, gone, m.Records)
	if err != nil {
		return merged, err
	}
	defer u.Close()
	if err := m.Backups.BeforeMerge(task.Part(0.2, 0.4)); err != nil {
		return merged, err
	}

	work := &merging{
		Merger: m, theirs: u.Store, uses: backup.NewUses(),
		gone: gone.Learners, erasures: gone.Erasures(), known: m.coursesWith(u.Store),
	}
	work.Merged = Merged{Learners: len(u.Store.Rows()), LeftOut: gone.NamesAmong(u.Learners), Conflicts: []Conflict{}, Notices: []string{}}
	if err := m.Ledger.Write(func(tx *ledger.Tx) error { return work.all(task.Part(0.4, 1), tx) }); err != nil {
		return merged, err
	}
	var notices []string
	work.Courses, notices, err = u.AddCoursesTo(m.Records, source.TheirPrograms)
	if err != nil {
		notices = append(notices, fmt.Sprintf("The trials are merged, but not every course was added. Merge the file again to add them. %v", err))
	}
	if err := errors.Join(work.followMoves(), m.followTwins()); err != nil {
		notices = append(notices,
			fmt.Sprintf("The trials are merged, but not all that was added to a moved session has followed it. Merge the file again. %v", err))
	}
	work.Notices = append(work.Notices, slices.Concat(notices, work.namesakes(), work.erasedThere())...)
	return work.Merged, nil
}

// merging is one merge, while it goes on.
type merging struct {
	Merger
	Merged
	theirs   *store.Store
	uses     backup.Uses
	erasures transfer.Erasures
	known    course.Set  // on either laptop
	gone     []record.ID // learners who have been erased here
	movers   []record.ID // those in the file who have a moved session, or whose logs have been added to
	absent   []record.ID // those who are not in the file
}

func (m *merging) all(task backup.Task, tx *ledger.Tx) error {
	people := samePeople(m.Store.Rows(), m.theirs.Rows())
	for i, ids := range people {
		task.Progress.Report(float64(i) / float64(len(people)))
		if task.Ctx.Err() != nil {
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
	m.uses.NoteMediaOfVersions(m.theirs)
	return backup.CopyMedia(m.Store, m.theirs, slices.Collect(maps.Keys(m.uses.Media)))
}

// samePeople groups the ids that either side has joined. Each group starts with
// its lowest, under which the person is kept on every laptop.
func samePeople(sides ...[]store.Row) [][]record.ID {
	groups := map[record.ID][]record.ID{}
	for _, row := range slices.Concat(sides...) {
		var group []record.ID
		for _, id := range backup.PersonOf(row).IDs() {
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

func (m *merging) person(tx *ledger.Tx, ids []record.ID, logs [][]record.Entry) error {
	for _, log := range logs {
		m.erasures.Rename(log)
	}
	theirs := slices.Concat(logs...)
	m.uses.Note(theirs)
	d, union, err := m.unite(tx, ids, m.known, logs, func(u logmerge.Union) error { return m.meetStrays(ids[0], u, theirs) })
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

func (m *merging) copyVersions() error {
	theirLatest, err := m.theirs.LatestVersions()
	ourLatest, failure := m.Store.LatestVersions()
	if err := errors.Join(err, failure); err != nil {
		return err
	}
	latestOf := map[string][]string{}
	for id, hash := range theirLatest {
		if m.uses.Courses[id] && ourLatest[id] == "" {
			m.uses.Versions[hash], latestOf[hash] = true, append(latestOf[hash], id)
		}
	}
	for hash := range m.uses.Versions {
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

func (m *merging) namesakes() (notices []string) {
	seen := map[string]int{}
	for _, row := range m.Store.Rows() {
		if key := names.Key(row.Name); !row.Archived {
			seen[key]++
			if seen[key] == 2 {
				notices = append(notices, fmt.Sprintf("Two records are called %s. If they are one person, join them from the learner's menu.",
					row.Name))
			}
		}
	}
	return notices
}

func (m *merging) erasedThere() (notices []string) {
	gone := backup.TombstonesIn(m.theirs)
	for _, row := range m.Store.Rows() {
		if gone.Covers(backup.PersonOf(row)) {
			notices = append(notices, fmt.Sprintf(stillHere, row.Name))
		}
	}
	return notices
}
