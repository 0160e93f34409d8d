package transfer

import (
	"cmp"
	"maps"
	"slices"

	"foothold/app/formats/table"
	"foothold/engine/record"
)

// chooseFallback settles the course of the rows that name none: the one named
// after the file, unless it carries on from a file that went elsewhere.
func (t *tableImport) chooseFallback() (carriedOn bool, err error) {
	if !slices.ContainsFunc(t.table.Topics, func(topic *table.Topic) bool { return !t.syllabus.named(topic) }) {
		return false, nil
	}
	if !slices.ContainsFunc(t.subjects, t.hasOtherCourses) {
		return false, nil
	}
	overlaps := map[string]int{}
	err = t.survey(reading{sameFile: true, repeats: t.Repeats}, func(m *matching) {
		m.judge()
		for _, it := range m.items {
			if e := it.stored; e != nil && e.IsObservation() && !e.undone && !t.syllabus.named(it.Topic) {
				overlaps[e.key.Course]++
			}
		}
	})
	best := t.fallback
	for _, id := range slices.Sorted(maps.Keys(overlaps)) {
		if overlaps[id] > overlaps[best] {
			best = id
		}
	}
	carriedOn = best != t.fallback
	if carriedOn {
		t.report.notice("Some rows are already stored under the course %q, so the others go there too.", best)
	}
	t.fallback = best
	return carriedOn, err
}

func (t *tableImport) hasOtherCourses(s *subject) bool {
	for key := range s.draft.State.Concepts {
		if key.Course != t.fallback {
			return true
		}
	}
	return false
}

// survey matches the rows of each learner who has a log already.
func (t *tableImport) survey(r reading, visit func(*matching)) error {
	for _, s := range t.subjects {
		if !s.draft.Exists() {
			continue
		}
		m, err := t.match(s, r)
		err = cmp.Or(err, t.progress(0))
		if err != nil {
			return err
		}
		visit(m)
	}
	return nil
}

// isAllNew reports whether NewRepeats is meant for the whole file: it has nothing
// to ask about, and has not been imported before.
func (t *tableImport) isAllNew() (bool, error) {
	isOther := func(it *item) bool {
		return it.doubtful || it.stored != nil && it.stored.isFrom(t.file) && it.stored.Day != 0
	}
	all := true
	err := t.survey(reading{sameFile: true}, func(m *matching) {
		m.judge()
		all = all && !slices.ContainsFunc(m.items, isOther)
	})
	return all, err
}

// isSameFile reports whether a file of this name brought undated rows before,
// and this one still has them all. A name alone proves nothing: some programs
// call every export data.csv.
func (t *tableImport) isSameFile() (bool, error) {
	if !t.table.Faceless {
		return false, nil
	}
	var brought, lost bool
	inFile := map[record.ID]bool{}
	for _, s := range t.subjects {
		inFile[s.id] = true
	}
	err := t.survey(reading{sameFile: true}, func(m *matching) {
		for _, e := range m.timeline {
			if e.Day == 0 && e.isFrom(t.file) {
				brought, lost = brought || e.claimed, lost || !e.claimed && !e.undone
			}
		}
	})
	if err != nil || !brought || lost {
		return false, err
	}
	others, err := t.broughtOthers(inFile)
	return !others, err
}

// broughtOthers reports whether a file of this name had undated rows for a
// learner who is not in this one.
func (t *tableImport) broughtOthers(inFile map[record.ID]bool) (bool, error) {
	for _, row := range t.Ledger.Rows() {
		if inFile[row.ID] {
			continue
		}
		log, err := t.Ledger.Log(row.ID)
		err = cmp.Or(err, t.progress(0))
		if err != nil {
			return false, err
		}
		for i := range log {
			if log[i].Day == 0 && log[i].File() == t.file {
				return true, nil
			}
		}
	}
	return false, nil
}
