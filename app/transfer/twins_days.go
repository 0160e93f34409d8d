package transfer

import (
	"slices"
	"strings"

	"foothold/engine/course"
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
	digest record.ID
	lead   record.ID
	shared bool // both logs have it already
	sheet  *sheet
}

func (r *sheetRow) key() course.Key {
	key, _ := r.Concept()
	return key
}

// sheetDay is rows that belong together, in order.
type sheetDay struct {
	rows     []*sheetRow
	learner  record.ID // for whom they were imported
	labelled bool
}

func (d *sheetDay) first() *sheetRow { return d.rows[0] }

// mayBe reports whether two days could have had the same session label.
func (d *sheetDay) mayBe(other *sheetDay) bool {
	a, b := d.first(), other.first()
	switch x, y := a.Imported().Sitting, b.Imported().Sitting; {
	case d.learner == other.learner:
		return sittingOf(a.Session.ID) == sittingOf(b.Session.ID)
	case x != 0 && y != 0:
		return x == y
	}
	return d.labelled == other.labelled
}

// daysOf groups a log's rows in each way that one sheet's day may have come to lie in it:
// as a session, as a teacher's part of one, and as a file's part of one or of several.
func (c *comparison) daysOf(log []record.Entry) (days []*sheetDay) {
	type grouping struct {
		day           record.Day
		session       record.ID
		sitting       sitting
		teacher, file string
	}
	groups := map[grouping]*sheetDay{}
	for _, row := range c.rowsOf(log) {
		for _, g := range []grouping{
			{day: row.Day, session: row.Session.ID},
			{day: row.Day, session: row.Session.ID, teacher: row.Instructor},
			{day: row.Day, sitting: sittingOf(row.Session.ID), file: row.File()},
		} {
			if groups[g] == nil {
				groups[g] = &sheetDay{}
				days = append(days, groups[g])
			}
			groups[g].rows = append(groups[g].rows, row)
		}
	}
	days = slices.CompactFunc(days, func(a, b *sheetDay) bool { return slices.Equal(a.rows, b.rows) })
	return slices.DeleteFunc(days, func(d *sheetDay) bool { return !c.findLearner(d) })
}

// rowsOf returns a log's imported rows in order. Of those that were read again in one session it has the first reading.
func (c *comparison) rowsOf(log []record.Entry) (rows []*sheetRow) {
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
	slices.SortFunc(rows, func(a, b *sheetRow) int { return a.Position().Compare(b.Position()) })
	sheets, counted := map[record.ID]*sheet{}, map[record.ID]*sheetRow{}
	for _, row := range rows {
		id := row.ImportID()
		if first := counted[row.lead]; first != nil && first.ImportID() == id { // read again on another day
			id = record.Derive(id)
		}
		if sheets[id] == nil {
			sheets[id] = &sheet{}
		}
		row.sheet, counted[row.lead] = sheets[id], row
		if row.sheet.rows++; row.shared {
			row.sheet.found++
		}
	}
	return rows
}

// findLearner fails for rows that were moved here from another learner, since two children may well have equal rows.
func (c *comparison) findLearner(d *sheetDay) bool {
	first := d.first()
	session := first.Session.ID
	for _, id := range c.ids {
		d.learner, d.labelled = id, sittingOf(session) != sittingFor(id, first.Day, "")
		began := func(row *sheetRow) bool { return sittingOf(session).session(id, row.Imported().Import) == session }
		if !d.labelled || slices.ContainsFunc(d.rows, began) || c.hasIDOf(id, first) {
			return true
		}
	}
	return false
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
		c.names[logged] = append(c.names[logged], BareKey(name))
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
	return hasProgram && isFormer(old) && BareKey(target) == BareKey(a.Concept)
}
