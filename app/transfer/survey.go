package transfer

import (
	"cmp"
	"maps"
	"slices"

	"foothold/app/exchange"
	"foothold/engine/record"
)

// overlap counts the rows of a file that are already stored under one course.
type overlap struct {
	sure     int // by their id, their date, or the name of the file
	possible int // undated, and from another file
}

// chooseFallback settles the course of the rows that name none: the one named
// after the file, unless it carries on from a file that went elsewhere.
func (t *tableImport) chooseFallback() (carriedOn bool, err error) {
	if !slices.ContainsFunc(t.table.Topics, func(topic *exchange.Topic) bool { return !t.syllabus.named(topic) }) {
		return false, nil
	}
	t.fallback = t.syllabus.afterFile(t.file, t.table.Topics)
	overlaps := map[string]overlap{}
	for _, s := range t.subjects {
		if err := cmp.Or(t.progress(0), t.findOverlaps(s, overlaps)); err != nil {
			return false, err
		}
	}
	best := t.fallback
	for _, id := range slices.Sorted(maps.Keys(overlaps)) {
		a, b := overlaps[id], overlaps[best]
		if cmp.Or(a.sure-b.sure, a.possible-b.possible) > 0 {
			best = id
		}
	}
	if carriedOn = best != t.fallback; carriedOn {
		t.report.notice("Some rows are already stored under the course %q, so the others go there too.", best)
	}
	t.fallback = best
	return carriedOn, nil
}

func (t *tableImport) findOverlaps(s *subject, overlaps map[string]overlap) error {
	if !s.draft.Exists() {
		return nil
	}
	h, err := readHistory(s.draft, t.syllabus.known)
	if err != nil {
		return err
	}
	alike, courses := map[likeness]*stored{}, map[string]bool{}
	for _, e := range h.timeline {
		if e.IsObservation() && (alike[e.likeness] == nil || e.File() == t.file) {
			alike[e.likeness], courses[e.key.Course] = e, true
		}
	}
	items := slices.DeleteFunc(t.itemsOf(s, h), func(it *item) bool { return t.syllabus.named(it.Topic) })
	for id := range courses {
		count := overlaps[id]
		for _, it := range items {
			switch e := t.storedUnder(id, it, h, alike); {
			case e == nil || e.key.Course != id:
			case it.ID != "" || e.Day != 0 || e.File() == t.file:
				count.sure++
			case t.Repeats != NewRepeats:
				count.possible++
			}
		}
		overlaps[id] = count
	}
	return nil
}

// storedUnder returns an entry that a row would be, if it were in that course.
func (t *tableImport) storedUnder(courseID string, it *item, h *history, alike map[likeness]*stored) *stored {
	found, err := t.syllabus.resolve(it.Topic, courseID)
	if err != nil {
		return nil
	}
	if it.ID == "" {
		return alike[likeness{it.digest, h.spell(found)}]
	}
	_, entry := h.identified(it.TrialRow, found)
	return entry
}

// isSameFile reports whether a file of this name brought undated rows before,
// and this one still has them all. A name alone proves nothing: some programs
// call every export data.csv.
func (t *tableImport) isSameFile() (bool, error) {
	if !t.table.Faceless {
		return false, nil
	}
	brought, inFile := false, map[record.ID]bool{}
	for _, s := range t.subjects {
		if inFile[s.id] = true; !s.draft.Exists() {
			continue
		}
		m, err := t.match(s, true)
		if err = cmp.Or(err, t.progress(0)); err != nil {
			return false, err
		}
		for _, e := range m.timeline {
			if t.broughtUndated(e.Entry) && !e.claimed {
				return false, nil
			}
			brought = brought || t.broughtUndated(e.Entry)
		}
	}
	if !brought {
		return false, nil
	}
	others, err := t.broughtOthers(inFile)
	return !others, err
}

func (t *tableImport) broughtUndated(e *record.Entry) bool { return e.Day == 0 && e.File() == t.file }

// broughtOthers reports whether a file of this name had undated rows for a
// learner who is not in this one.
func (t *tableImport) broughtOthers(inFile map[record.ID]bool) (bool, error) {
	for _, row := range t.Ledger.Rows() {
		if inFile[row.ID] {
			continue
		}
		log, err := t.Ledger.Log(row.ID)
		if err = cmp.Or(err, t.progress(0)); err != nil {
			return false, err
		}
		for i := range log {
			if t.broughtUndated(&log[i]) {
				return true, nil
			}
		}
	}
	return false, nil
}
