package transfer

import (
	"slices"
	"strings"

	"foothold/app/formats/table"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// sheet is the rows that one import brought a learner.
type sheet struct {
	rows, found int // the latter in the other log too
	hasWholeDay bool
}

// sheetRow is an imported row, as first recorded.
type sheetRow struct {
	*record.Entry
	teacher
	heading
	digest record.ID
	lead   record.ID
	shared bool // both logs have it already
	sheet  *sheet
}

func (r *sheetRow) key() course.Key {
	key, _ := r.Concept()
	return key
}

// heading is what can be told of how a session was imported.
type heading struct {
	learner record.ID // for whom
	label   label
}

// label stands for a session label, and is zero if there was none.
type label struct {
	checksum    int64
	sessionStem sessionStem // if 0.1.0 kept no checksum
}

// mayBe reports whether two sessions could have had the same label.
func (h heading) mayBe(other heading) bool {
	a, b := h.label, other.label
	switch {
	case a == b:
		return true
	case a == label{} || b == label{} || a.checksum != 0 && b.checksum != 0:
		return false
	}
	return h.learner != other.learner || a.checksum != 0 || b.checksum != 0
}

// sheetDay is rows that belong together, in order.
type sheetDay struct{ rows []*sheetRow }

func (d *sheetDay) first() *sheetRow { return d.rows[0] }

// daysOf groups a log's rows in each way that one sheet's day may have come to lie in it:
// as a session, as a teacher's part of one, and as a file's or a teacher's part of several.
func (c *comparison) daysOf(rows []*sheetRow) (days []*sheetDay) {
	type grouping struct {
		day           record.Day
		session       record.ID
		label         label
		teacher, file string
	}
	groups := map[grouping]*sheetDay{}
	add := func(row *sheetRow, g grouping) {
		g.day = row.Day
		if groups[g] == nil {
			groups[g] = &sheetDay{}
			days = append(days, groups[g])
		}
		groups[g].rows = append(groups[g].rows, row)
	}
	leading := c.leading(rows)
	for _, row := range rows {
		add(row, grouping{session: row.Session.ID})
		add(row, grouping{session: row.Session.ID, teacher: row.Instructor})
		if leading[row] {
			add(row, grouping{label: row.label, file: row.File()})
			add(row, grouping{label: row.label, teacher: row.Instructor})
		}
	}
	return slices.CompactFunc(days, func(a, b *sheetDay) bool { return slices.Equal(a.rows, b.rows) })
}

// leading picks one copy of each row: the one that counts, or the nearest to that.
func (c *comparison) leading(rows []*sheetRow) map[*sheetRow]bool {
	rank := func(row *sheetRow) int {
		return slices.IndexFunc(c.rows.Copies(row.Entry), func(e *record.Entry) bool { return e.Session.ID == row.Session.ID })
	}
	best := make(map[record.ID]*sheetRow, len(rows))
	for _, row := range rows {
		if other := best[row.lead]; other == nil || rank(row) < rank(other) {
			best[row.lead] = row
		}
	}
	leading := make(map[*sheetRow]bool, len(best))
	for _, row := range best {
		leading[row] = true
	}
	return leading
}

// rowsOf returns, in order, the rows that were imported for a log's learner. It leaves out those
// that were moved here from another, since two children may well have equal rows.
func (c *comparison) rowsOf(log []record.Entry) []*sheetRow {
	rows := c.firstReadings(log)
	slices.SortFunc(rows, func(a, b *sheetRow) int { return a.Position().Compare(b.Position()) })
	headings := map[record.ID]heading{}
	for _, row := range rows {
		if headings[row.Session.ID].learner.IsZero() {
			headings[row.Session.ID] = c.headingOf(row)
		}
	}
	rows = slices.DeleteFunc(rows, func(row *sheetRow) bool { return headings[row.Session.ID].learner.IsZero() })
	sheets := map[record.ID]*sheet{}
	for _, row := range rows {
		id := row.ImportID()
		if sheets[id] == nil {
			sheets[id] = &sheet{}
		}
		row.heading, row.sheet = headings[row.Session.ID], sheets[id]
	}
	return rows
}

// firstReadings has one entry for a row that was read again in its session.
func (c *comparison) firstReadings(log []record.Entry) (rows []*sheetRow) {
	type place struct{ lead, session record.ID }
	staff, placed := staffOf(log), map[place]*sheetRow{}
	for i := range log {
		e := &log[i]
		if !e.IsObservation() || !e.IsImported() {
			continue
		}
		lead := c.rows.Lead(e.ID)
		row := &sheetRow{Entry: e, teacher: staff.teacherOf(e), digest: contentOf(e).digest(), lead: lead, shared: c.held[lead] > 1}
		switch other := placed[place{lead, e.Session.ID}]; {
		case other == nil:
			placed[place{lead, e.Session.ID}], rows = row, append(rows, row)
		case record.ByRecorded(*e, *other.Entry) < 0:
			*other = *row
		}
	}
	return rows
}

// headingOf reads a session's heading from the ids of one of its rows. It is zero if they are no import's for this learner.
func (c *comparison) headingOf(row *sheetRow) heading {
	origin, within := row.Imported(), stemOf(row.Session.ID)
	for _, id := range c.ids {
		switch {
		case !isImportedSession(id, row.Entry) && !c.hasIDOf(id, row):
		case within == stemFor(id, row.Day, ""):
			return heading{learner: id}
		case origin.Label != 0:
			return heading{id, label{checksum: origin.Label}}
		default:
			return heading{id, label{sessionStem: within}}
		}
	}
	return heading{}
}

// isImportedSession reports whether a row's import began its session for a learner. A moved copy has only the stem in common.
func isImportedSession(learner record.ID, e *record.Entry) bool {
	if isFormer(e) {
		return e.Session.ID == formerSession(learner, e.Day, "")
	}
	return e.Session.ID == stemOf(e.Session.ID).session(learner, e.Imported().Import)
}

// hasIDOf reports whether a row has the id that an import for a learner would give it.
func (c *comparison) hasIDOf(learner record.ID, row *sheetRow) bool {
	digest := contentOf(row.Entry).digestIn(learner, row.Session.ID)
	return slices.ContainsFunc(c.namesOf(row.Entry), func(name string) bool {
		all := []series{seriesOf(digest, name, row.name), seriesOf(digest, name, ""), {digest, row.key().Course, name}}
		return slices.ContainsFunc(all, func(s series) bool { return s.id(0) == row.ID })
	})
}

// namesOf returns each way in which a table may have written a row's concept.
func (c *comparison) namesOf(e *record.Entry) []string {
	logged, _ := e.Concept()
	if c.names[logged] != nil {
		return c.names[logged]
	}
	names := []string{logged.Concept}
	if key, ok := c.known.Resolve(logged); ok && c.known.Concept(key) != nil {
		concept := c.known.Concept(key)
		names = append(names, concept.ID, concept.Name, concept.FullName(), key.String())
		for _, alias := range concept.Aliases {
			names = append(names, alias.Concept)
		}
		if p := concept.Program; p != nil {
			names = append(names, p.ID+programMark+concept.Name, p.ID+programMark+concept.ID, p.Name+programMark+concept.ID)
		}
	}
	for _, name := range names {
		c.names[logged] = append(c.names[logged], table.BareKey(name))
	}
	return c.names[logged]
}

// isByProblem reports whether a row's table named only its problem.
func isByProblem(e *record.Entry) bool { return e.Trial != nil && e.Trial.Problem == e.Trial.Concept }

// lacksProgram reports whether a row of 0.1.0, which read no programs, has another's concept but for that.
func lacksProgram(old, other *record.Entry) bool {
	a, _ := old.Concept()
	b, _ := other.Concept()
	_, target, hasProgram := strings.Cut(b.Concept, programMark)
	return hasProgram && isFormer(old) && table.BareKey(target) == table.BareKey(a.Concept)
}
