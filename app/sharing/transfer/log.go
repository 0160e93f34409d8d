package transfer

import (
	"errors"
	"slices"

	"foothold/app/formats/table"
	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/learner"
	"foothold/engine/record"
)

const (
	unreadableVersion remark = "A version of a course cannot be read, and is only kept"
	otherVersion      remark = "The library's course lacks a concept that the file's version of it has; " +
		"its trials are kept, and show once that version is in a course folder"
)

// logImport merges a JSON log into the records, by the ids of its entries.
type logImport struct {
	*job
	known       course.Set
	tx          *ledger.Tx
	directory   *directory
	seen, added map[record.ID]bool // learners
}

func (j *job) importLog(progress table.Progress) error {
	known, err := j.Catalog.Known()
	if err != nil {
		return err
	}
	var sources []*course.Source
	err = j.Ledger.Write(func(tx *ledger.Tx) error {
		l := &logImport{j, known, tx, newDirectory(j.Ledger.Rows()), map[record.ID]bool{}, map[record.ID]bool{}}
		sources, err = table.ReadLog(j.Path, progress, l.merge)
		if err != nil {
			return err
		}
		return progress(1)
	})
	if err != nil {
		return err
	}
	brought := j.coursesIn(sources, known)
	j.report.known = course.NewSet(slices.Concat(brought.All(), known.All()))
	if !j.store {
		return nil
	}
	if err := j.keep(sources, brought); err != nil {
		return courseNotKept(err)
	}
	return j.Shared.Settle()
}

func (l *logImport) merge(id record.ID, entries []record.Entry) error {
	if l.seen[id] {
		return fault.New(fault.Invalid, "%s lists the learner with the id %s twice.", l.fileName, id)
	}
	l.seen[id] = true
	id = l.directory.presentID(id)
	draft, err := l.tx.Open(id)
	if err != nil {
		return err
	}
	name := nameIn(draft, entries)
	if name == "" {
		return fault.New(fault.Invalid, "%s has no entry that names the learner with the id %s.", l.fileName, id)
	}
	if !draft.Exists() && l.erasures.Cover(IDsIn(entries, id), name) && !l.admitsErased(name, id.String()) {
		return nil
	}
	l.erasures.Rename(entries)
	l.directory.admit(id, name, l.report)
	l.report.learner(name, draft.Exists())
	log, err := draft.Log()
	if err != nil {
		return err
	}
	twins := Twins(IDsIn(slices.Concat(log, entries), id), l.known, log, entries)
	fresh := l.freshIn(log, name, entries, twins)
	if len(fresh) == 0 {
		return nil
	}
	if l.added[id] {
		return fault.New(fault.Invalid,
			"%s has new entries for two records that have been joined here as %s. Export and import one learner at a time.", l.fileName, name)
	}
	l.added[id] = true
	if !l.store {
		return nil
	}
	draft.Append(fresh...)
	if len(twins) > 0 {
		draft.Add(record.Body{Twins: &record.Twins{Pairs: twins}})
	}
	return l.tx.Save(draft)
}

// IDsIn returns a learner's ids with those of the records that their log has joined.
func IDsIn(entries []record.Entry, ids ...record.ID) []record.ID {
	ids = slices.Clone(ids)
	for i := range entries {
		if joined := entries[i].Joined; joined != nil && !slices.Contains(ids, joined.Other) {
			ids = append(ids, joined.Other)
		}
	}
	return ids
}

func nameIn(draft *ledger.Draft, entries []record.Entry) string {
	if draft.Exists() {
		return draft.State.Name
	}
	var namings []record.Entry
	for i := range entries {
		if entries[i].Name != nil {
			namings = append(namings, entries[i])
		}
	}
	return learner.Fold(namings, nil).Name
}

// freshIn reports on the entries, and returns those that are not yet stored.
func (l *logImport) freshIn(log []record.Entry, name string, entries []record.Entry, twins []record.Twin) []record.Entry {
	counts := Counted(entries, twins)
	have := make(map[record.ID]bool, len(log)+len(entries))
	for i := range log {
		have[log[i].ID] = true
	}
	fresh := entries[:0]
	for _, e := range entries {
		present := have[e.ID]
		if e.IsObservation() {
			isCopy := !counts(e.ID)
			key, _ := e.Concept()
			result := table.ResultOf(e.Body)
			l.report.count(observed{l.report.Added + l.report.AlreadyPresent, name, key, &result, e.When, present || isCopy})
		} else if !present {
			l.report.Decisions++
		}
		if !present {
			have[e.ID], fresh = true, append(fresh, e)
		}
	}
	return fresh
}

// coursesIn returns the courses that are known only from the log, each in the
// last version that it lists.
func (j *job) coursesIn(sources []*course.Source, known course.Set) course.Set {
	var brought []*course.Course
	seen := map[string]bool{}
	for i, source := range slices.Backward(sources) {
		courses, err := coursefile.Restore(source)
		if err != nil {
			j.report.remark(unreadableVersion, "number %d (%v)", i+1, err)
		}
		for _, c := range courses {
			switch {
			case seen[c.ID]:
			case known.Course(c.ID) == nil:
				brought = append(brought, c)
			default:
				j.remarkOnLacks(c, known)
			}
			seen[c.ID] = true
		}
	}
	return course.NewSet(brought)
}

func (j *job) remarkOnLacks(c *course.Course, known course.Set) {
	for _, concept := range c.Concepts {
		if _, ok := known.Resolve(c.Key(concept.ID)); !ok {
			j.report.remark(otherVersion, "%s", c.Key(concept.ID))
		}
	}
}

func (j *job) keep(sources []*course.Source, brought course.Set) (err error) {
	latestOf := map[string][]string{}
	for _, c := range brought.All() {
		hash := c.Source.Hash()
		latestOf[hash] = append(latestOf[hash], c.ID)
	}
	for _, source := range sources {
		err = errors.Join(err, j.Catalog.KeepSource(source, latestOf[source.Hash()]...))
	}
	return err
}
