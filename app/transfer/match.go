package transfer

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/engine/record"
)

const (
	altered  remark = "A row says something else than the stored trial with its id, which stays as it is"
	relisted remark = "A row that is listed again with the same id counts once"
	dropped  remark = "A trial that this file brought before is no longer in it, and stays until it is undone"
	sameDay  remark = "A row with a date but no time was taken for an equal one from another file (a session column would tell them apart)"
)

// matching is one learner's rows, each paired with the entry that it already
// is, if there is one. Rows are compared by what they say and not by the ids
// that it gives them, so they are found again after a concept is renamed.
type matching struct {
	*tableImport
	*history
	subject   *subject
	items     []*item
	bySession map[record.ID][]*item
	ownFirst  bool // undated trials from a file of this name are its own
	doubtful  []*stored
}

func (t *tableImport) match(s *subject, sameFile bool) (*matching, error) {
	h, err := readHistory(s.draft, t.syllabus.known)
	if err != nil {
		return nil, err
	}
	m := &matching{tableImport: t, history: h, subject: s, items: t.itemsOf(s, h), bySession: map[record.ID][]*item{}, ownFirst: sameFile}
	for _, it := range m.items {
		it.target = t.targets[it.Topic]
		it.key = h.spell(it.target)
		m.bySession[it.session] = append(m.bySession[it.session], it)
	}
	if err := m.matchIDs(); err != nil {
		return nil, err
	}
	for session, items := range m.bySession {
		if entries := h.sessions[session]; len(entries) > 0 {
			items = slices.DeleteFunc(slices.Clone(items), func(it *item) bool { return it.ID != "" })
			pair(items, m.due(items, entries))
		}
	}
	if h.erased {
		m.matchErased()
	}
	return m, nil
}

// matchErased finds rows by the ids that they were given, since their entries no longer say anything.
func (m *matching) matchErased() {
	numbers := map[series]int{}
	for _, it := range m.items {
		if it.ID == "" && !it.present() {
			it.claim(m.byID[m.nextID(it, numbers, func(e *stored) bool { return e == nil || e.Blank != nil })])
		}
	}
}

func (m *matching) matchIDs() error {
	seen := map[record.ID]*item{}
	for _, it := range m.items {
		if it.ID == "" {
			continue
		}
		id, entry := m.identified(it.TrialRow, it.target)
		switch first := seen[id]; {
		case first == nil:
			seen[id], it.id = it, id
			it.claim(entry)
		case first.likeness == it.likeness:
			it.repeated = true
		default:
			return it.Refuse("it has the id of row %d, but says something else; give each trial an id of its own, or leave it empty", first.Row)
		}
	}
	return nil
}

func (it *item) claim(entry *stored) {
	if entry != nil {
		it.stored, entry.claimed = entry, true
	}
}

// due returns the entries of one session that are among its rows, in order.
func (m *matching) due(items []*item, entries []*stored) []*stored {
	wanted := make(map[likeness]int, len(items))
	for _, it := range items {
		wanted[it.likeness]++
	}
	taken := make([]bool, len(entries))
	take := func(applies func(*stored) bool) {
		for i, e := range entries {
			if !e.claimed && !taken[i] && wanted[e.likeness] > 0 && applies(e) {
				taken[i] = true
				wanted[e.likeness]--
			}
		}
	}
	take(func(e *stored) bool { return e.File() == m.file && (e.Day != 0 || m.ownFirst) })
	take(func(e *stored) bool {
		if e.Day == 0 && m.Repeats == "" {
			m.doubtful = append(m.doubtful, e)
		}
		return e.Day != 0 || m.Repeats != NewRepeats
	})
	var due []*stored
	for i, e := range entries {
		if taken[i] {
			due = append(due, e)
		}
	}
	return due
}

// pair gives each entry a row that is like it. Among equal rows it picks those
// that keep the entries' order, so a row put in between is found to be the new one.
func pair(items []*item, due []*stored) {
	for _, it := range items {
		if len(due) > 0 && it.likeness == due[0].likeness {
			it.claim(due[0])
			due = due[1:]
		}
	}
	if len(due) == 0 {
		return
	}
	// The file has been sorted since.
	left := map[likeness][]*stored{}
	for _, e := range due {
		left[e.likeness] = append(left[e.likeness], e)
	}
	for _, it := range items {
		if entries := left[it.likeness]; it.stored == nil && len(entries) > 0 {
			it.claim(entries[0])
			left[it.likeness] = entries[1:]
		}
	}
}

// tell adds the learner's rows to the report.
func (m *matching) tell() {
	report := m.report
	doubtful := make(map[*stored]bool, len(m.doubtful))
	for _, e := range m.doubtful {
		doubtful[e] = true
	}
	for _, it := range m.items {
		report.count(observed{it.Index, m.subject.name, it.key, it.Result, it.when, it.present()})
		switch e := it.stored; {
		case it.repeated:
			report.remark(relisted, "%s", it.Where)
		case e == nil || e.Blank != nil:
		case it.ID != "" && (!m.agrees(e, it.Result) || e.key != it.key):
			report.remark(altered, "%s", it.Where)
		case doubtful[e]:
			if m.doubts++; m.doubts == 1 {
				m.firstDoubt = fmt.Sprintf("row %d, like one from %s", it.Row, e.File())
			}
		case it.ID == "" && e.Day != 0 && e.At == 0 && it.Sitting.Label == "" && e.File() != m.file:
			report.remark(sameDay, "%s", it.Where)
		}
	}
	for _, e := range m.timeline {
		if !e.claimed && e.Day != 0 && e.File() == m.file && m.bySession[e.Session.ID] != nil {
			report.remark(dropped, "%s, %s, %s", m.subject.name, e.key.Concept, e.When)
		}
	}
}

// newEntries returns the rows that are not yet stored, with their ids and positions.
func (m *matching) newEntries() []record.Entry {
	starts := m.arrange()
	entries := make([]record.Entry, 0, len(m.items))
	numbers := map[series]int{}
	for _, it := range m.items {
		if it.present() {
			continue
		}
		if it.id.IsZero() {
			it.id = m.nextID(it, numbers, func(e *stored) bool { return e == nil })
		}
		entries = append(entries, record.Entry{
			ID: it.id, When: it.when, Instructor: it.Sitting.Instructor, Place: it.spot.value,
			Session: record.Session{ID: it.session, Start: record.Instant(starts[it.session].value)},
			Body:    it.body(m.file),
		})
	}
	return entries
}

// series is the rows that differ only in their number.
type series struct {
	digest          record.ID
	course, concept string
}

// nextID numbers a row on from the equal ones before it, stored or not. Another
// laptop gives the same row the same id, whatever the file is called there.
func (m *matching) nextID(it *item, numbers map[series]int, isFree func(*stored) bool) record.ID {
	s := series{digest: it.digest, concept: it.target.names[0]}
	if m.syllabus.named(it.Topic) {
		s.course = it.key.Course
	}
	for number := numbers[s]; ; number++ {
		if id := record.Derive(s.digest, s.course, s.concept, strconv.Itoa(number)); isFree(m.byID[id]) {
			numbers[s] = number + 1
			return id
		}
	}
}
