package backup

import (
	"slices"

	"github.com/fxamacker/cbor/v2"

	"foothold/app/courses/catalog"
	"foothold/app/sharing/transfer"
	"foothold/app/storage/store"
	"foothold/engine/record"
)

const tombstonesName = "erased"

// Tombstones name, by ids and hashes alone, what an older file must not bring back.
type Tombstones struct {
	Learners []record.ID      `cbor:"Learners"`
	Entries  []record.ID      `cbor:"Entries"` // which stay as blanks
	Holders  []record.ID      `cbor:"Holders"` // the learners in whose logs those are
	Media    []string         `cbor:"Media"`   // by their hashes
	Traces   []transfer.Trace `cbor:",omitempty"`

	here map[record.ID]bool // every id of those who are in the records
}

// TombstonesIn leaves out whatever has been brought back since. s may be nil.
func TombstonesIn(s *store.Store) (gone Tombstones) {
	if s == nil {
		return gone
	}
	_, _ = s.Kept(tombstonesName, &gone) // damage here must not stand in the way of a restore
	gone.here = map[record.ID]bool{}
	for _, row := range s.Rows() {
		for _, id := range PersonOf(row).IDs() {
			gone.here[id] = true
		}
	}
	gone.Learners = slices.DeleteFunc(gone.Learners, func(id record.ID) bool { return gone.here[id] })
	gone.Traces = slices.DeleteFunc(gone.Traces, func(t transfer.Trace) bool { return gone.here[t.Learner] })
	gone.Media = slices.DeleteFunc(gone.Media, func(name string) bool {
		has, _ := s.HasMedia(name)
		return has
	})
	return gone
}

// And returns the union.
func (e Tombstones) And(more Tombstones) Tombstones {
	union := func(a, b []record.ID) []record.ID {
		return slices.Compact(slices.SortedFunc(slices.Values(slices.Concat(a, b)), record.ID.Compare))
	}
	return Tombstones{
		union(e.Learners, more.Learners), union(e.Entries, more.Entries), union(e.Holders, more.Holders),
		slices.Compact(slices.Sorted(slices.Values(slices.Concat(e.Media, more.Media)))),
		unionOfTraces(e.Traces, more.Traces), e.here,
	}
}

func unionOfTraces(a, b []transfer.Trace) (all []transfer.Trace) {
	for _, t := range slices.Concat(a, b) {
		at := slices.IndexFunc(all, func(other transfer.Trace) bool { return other.Learner == t.Learner })
		if at < 0 {
			all = append(all, t)
		} else {
			all[at].Marks = slices.Compact(slices.Sorted(slices.Values(slices.Concat(all[at].Marks, t.Marks))))
		}
	}
	return all
}

// Erasures returns what an import needs to know of those who have been erased.
func (e Tombstones) Erasures() transfer.Erasures {
	return transfer.Erasures{Learners: e.Learners, Traces: e.Traces, Here: e.here}
}

// Covers reports whether someone in a file is to be left out.
func (e Tombstones) Covers(p Person) bool { return e.Erasures().Cover(p.IDs(), p.Name) }

// NamesAmong returns the names of the people who are to be left out.
func (e Tombstones) NamesAmong(people []Person) []string {
	names := []string{}
	for _, p := range people {
		if e.Covers(p) {
			names = append(names, p.Name)
		}
	}
	return names
}

func (e Tombstones) omission() store.Omission {
	entries := make(map[record.ID]bool, len(e.Entries))
	for _, id := range e.Entries {
		entries[id] = true
	}
	o := store.Omission{
		Learner: func(row store.Row) bool { return e.Covers(PersonOf(row)) },
		Media:   func(name string) bool { return slices.Contains(e.Media, name) },
		Entries: entries,
		Holder:  func(row store.Row) bool { return PersonOf(row).isAmong(e.Holders) },
	}
	e.anonymise(&o)
	return o
}

// anonymise makes an omission take erased learners' names out of those of files and bare courses.
func (e Tombstones) anonymise(o *store.Omission) {
	if len(e.Traces) == 0 {
		return
	}
	renaming, isHolder := e.Erasures().Renaming(), o.Holder
	isRenamed := func(id string) bool { return renaming.Course(id) != id }
	o.Renaming = &renaming
	o.Holder = func(row store.Row) bool { return isHolder(row) || slices.ContainsFunc(row.Courses, isRenamed) }
	o.Revise = func(name string, content []byte) []byte {
		if name != catalog.FittedName {
			return content
		}
		return renamedRefits(content, renaming)
	}
}

// renamedRefits drops values that cannot be read, since they may hold a name.
func renamedRefits(content []byte, renaming record.Renaming) []byte {
	var accepted map[string]cbor.RawMessage
	_ = cbor.Unmarshal(content, &accepted)
	renamed := map[string]cbor.RawMessage{}
	for id, refits := range accepted {
		renamed[renaming.Course(id)] = refits
	}
	content, _ = cbor.Marshal(renamed) // plain data
	return content
}

// isTrained reports whether a kept value was learned from learners' answers.
// Parameters that the instructor has accepted are part of a course's rules.
func isTrained(name string) bool {
	return name != tombstonesName && name != unfinishedName && name != catalog.FittedName
}
