package transfer

import (
	"slices"

	"foothold/app/formats/table"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// matching is one learner's rows, each paired with the entry that it already
// is, if there is one. Rows are compared by what they say and who taught them,
// so they are found again under another course, or after a concept is renamed.
type matching struct {
	*tableImport
	*history
	reading
	subject   *subject
	items     []*item
	groups    []*group
	runs      []*run
	bySession map[record.ID][]*item
}

// reading is what a matching takes as settled.
type reading struct {
	sameFile bool // undated trials from a file of this name are its own
	repeats  Repeats
	misdated map[record.ID]bool // imports that had day and month the other way round
}

// run is the stored rows that one file brought to one session.
type run struct {
	entries   []*stored
	group     *group
	own       bool // a file of this name brought them
	reordered bool // this one has them in another order
}

// isWhole reports whether the file has every row of the run that still counts.
func (r *run) isWhole() bool {
	return !slices.ContainsFunc(r.entries, func(e *stored) bool { return !e.claimed && !e.struck })
}

func (t *tableImport) matchAs(s *subject, r reading) (*matching, error) {
	h, err := readHistory(s.draft, t.syllabus.known)
	if err != nil {
		return nil, err
	}
	m := &matching{tableImport: t, history: h, reading: r, subject: s, items: t.itemsOf(s, h), bySession: map[record.ID][]*item{}}
	m.groups = groupsOf(m.items)
	for _, e := range h.timeline {
		e.swapped = r.misdated[e.batch] && t.mayBeMisdated(e)
		e.unsure = e.unsure || e.former && e.isFrom(t.file) // 0.1.0 read no column headed "therapist"
	}
	if err := m.matchIDs(); err != nil {
		return nil, err
	}
	for _, g := range m.groups {
		for _, r := range m.runsFor(g) {
			m.matchRun(r)
			m.runs = append(m.runs, r)
		}
	}
	m.matchBlanks()
	return m, nil
}

// candidates returns the stored rows that a group's rows could be.
func (m *matching) candidates(g *group) []*stored {
	if !g.exported.IsZero() { // the other laptop may have imported the same sheet
		return slices.DeleteFunc(slices.Clone(m.byStem[stemOf(g.exported)]), func(e *stored) bool {
			return e.Session.ID == g.exported && g.items[0].ID != ""
		})
	}
	rows := slices.DeleteFunc(m.rowsOn(g.day, g.label), func(e *stored) bool { return e.swapped })
	if len(m.misdated) > 0 {
		rows = append(rows, slices.DeleteFunc(m.rowsOn(swapped(g.day), g.label), func(e *stored) bool { return !e.swapped })...)
	}
	return rows
}

// runsFor puts first the runs that a group most likely holds.
func (m *matching) runsFor(g *group) (runs []*run) {
	type origin struct {
		session record.ID
		file    string
	}
	found := map[origin]*run{}
	for _, e := range m.candidates(g) {
		from := origin{e.Session.ID, e.File()}
		if found[from] == nil {
			found[from] = &run{group: g, own: e.isFrom(m.file) && (e.Day != 0 || m.sameFile)}
			runs = append(runs, found[from])
		}
		found[from].entries = append(found[from].entries, e)
	}
	if len(runs) > 1 {
		fit := map[*run]int{}
		for _, r := range runs {
			if !slices.ContainsFunc(runs, r.gaveWayTo) {
				fit[r] = 1 + r.fit()
			}
		}
		slices.SortStableFunc(runs, func(a, b *run) int { return fit[b] - fit[a] })
	}
	return runs
}

// gaveWayTo reports whether the run was undone, and another imported since, which may hold its rows.
func (r *run) gaveWayTo(other *run) bool {
	old, later := r.entries[0], other.entries[0]
	return old.undone && !later.undone && later.Recorded >= old.undoneAt
}

// fit is highest for a long run of this file's own that is all there, in order.
func (r *run) fit() (fit int) {
	const standing, own, whole = 1 << 27, 1 << 28, 1 << 29
	for _, it := range r.group.items {
		if fit < len(r.entries) && it.digest == r.entries[fit].digest && r.entries[fit].mayBeBy(it.teacher) {
			fit++
		}
	}
	if fit == len(r.entries) {
		fit += whole
	}
	if r.own {
		fit += own
	}
	if !r.entries[0].undone {
		fit += standing
	}
	return fit
}

// likeness is equal for rows and stored trials that cannot be told apart.
type likeness struct {
	digest  record.ID
	key     course.Key
	teacher string
}

// matchRun pairs rows with a run's entries, the closest likenesses first.
func (m *matching) matchRun(r *run) {
	keys := []func(*item) course.Key{func(it *item) course.Key { return it.key }}
	var courses []string
	for _, e := range r.entries {
		if id := e.key.Course; !slices.Contains(courses, id) {
			courses = append(courses, id)
			keys = append(keys, func(it *item) course.Key { return m.keyUnder(id, it.Topic) })
		}
	}
	if r.entries[0].former && m.table.HasPrograms { // which 0.1.0 did not read
		for _, id := range courses {
			keys = append(keys, func(it *item) course.Key { return m.keyUnder(id, m.syllabus.withoutProgram(it.Topic)) })
		}
	}
	for _, key := range keys {
		r.pair(key, true, func(*item) bool { return true }, func(*stored) bool { return true })
		r.pair(key, false, func(*item) bool { return true }, func(e *stored) bool { return e.unsure })
		r.pair(key, false, func(it *item) bool { return it.teacher == "" }, func(*stored) bool { return true })
	}
}

// keyUnder returns the concept that a topic would be in a course, or the zero Key.
func (m *matching) keyUnder(courseID string, topic *table.Topic) course.Key {
	if found := m.syllabus.under(courseID, topic); found != nil {
		return m.spell(found)
	}
	return course.Key{}
}

// pair gives entries rows that are like them.
func (r *run) pair(key func(*item) course.Key, byTeacher bool, offered func(*item) bool, sought func(*stored) bool) {
	if !slices.ContainsFunc(r.entries, func(e *stored) bool { return !e.claimed && sought(e) }) {
		return
	}
	like := func(digest record.ID, key course.Key, teacher string) likeness {
		if !byTeacher {
			teacher = ""
		}
		return likeness{digest, key, teacher}
	}
	ofRow := func(it *item) likeness { return like(it.digest, key(it), it.teacher) }
	ofEntry := func(e *stored) likeness { return like(e.digest, e.key, e.name) }

	var items []*item
	wanted := map[likeness]int{}
	for _, it := range r.group.items {
		if !it.present() && !it.isNumbered() && offered(it) {
			items = append(items, it)
			wanted[ofRow(it)]++
		}
	}
	var due []*stored
	for _, e := range r.entries {
		if !e.claimed && sought(e) && wanted[ofEntry(e)] > 0 {
			due = append(due, e)
			wanted[ofEntry(e)]--
		}
	}
	r.pairInOrder(items, due, ofRow, ofEntry)
}

// pairInOrder picks, among equal rows, those that keep the entries' order, so a
// row put in between is found to be the new one.
func (r *run) pairInOrder(items []*item, due []*stored, ofRow func(*item) likeness, ofEntry func(*stored) likeness) {
	for _, it := range items {
		if len(due) > 0 && ofRow(it) == ofEntry(due[0]) {
			it.claim(due[0])
			due = due[1:]
		}
	}
	if len(due) == 0 {
		return
	}
	r.reordered = true
	left := map[likeness][]*stored{}
	for _, e := range due {
		left[ofEntry(e)] = append(left[ofEntry(e)], e)
	}
	for _, it := range items {
		if entries := left[ofRow(it)]; it.stored == nil && len(entries) > 0 {
			it.claim(entries[0])
			left[ofRow(it)] = entries[1:]
		}
	}
}

func (it *item) claim(entry *stored) {
	if entry != nil {
		it.stored, entry.claimed = entry, true
	}
}
