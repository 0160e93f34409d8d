package safe

import (
	"slices"

	"github.com/fxamacker/cbor/v2"

	"foothold/app/courses/catalog"
	"foothold/app/sharing/transfer"
	"foothold/app/storage/store"
	"foothold/engine/record"
)

// ErasuresIn returns what an import needs to know of those who have been erased from some records.
func ErasuresIn(s *store.Store) transfer.Erasures { return (&Keeper{Store: s}).erased().erasures() }

func (e erased) erasures() transfer.Erasures {
	return transfer.Erasures{Learners: e.Learners, Traces: e.Traces, Here: e.here}
}

// covers reports whether someone in a file is to be left out.
func (e erased) covers(p Person) bool { return e.erasures().Cover(p.ids(), p.Name) }

// namesAmong returns the names of the people who are to be left out.
func (e erased) namesAmong(people []Person) []string {
	names := []string{}
	for _, p := range people {
		if e.covers(p) {
			names = append(names, p.Name)
		}
	}
	return names
}

// traceOf returns what lets files be checked for a learner once they are erased.
func (k *Keeper) traceOf(id record.ID) (erased, error) {
	trace, holders, err := transfer.Imports{Ledger: k.Ledger, Catalog: k.Catalog}.TraceOf(id)
	traced := erased{Traces: []transfer.Trace{trace}}
	for _, row := range holders {
		traced.Holders = append(traced.Holders, personOf(row).ids()...)
	}
	return traced, err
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

// anonymise makes an omission take erased learners' names out of those of files and bare courses.
func (e erased) anonymise(o *store.Omission) {
	if len(e.Traces) == 0 {
		return
	}
	renaming, isHolder := e.erasures().Renaming(), o.Holder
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
