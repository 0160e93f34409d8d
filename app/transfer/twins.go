package transfer

import (
	"cmp"
	"slices"

	"foothold/engine/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Twins finds the rows that two logs of one learner each have from an import of their own
// of one sheet. Nobody can be asked, so rows that could be equal by chance are kept apart.
// ids are all that the learner has had.
func Twins(ids []record.ID, known course.Set, ours, theirs []record.Entry) []record.Twin {
	isImported := func(e record.Entry) bool { return e.IsImported() }
	if !slices.ContainsFunc(ours, isImported) || !slices.ContainsFunc(theirs, isImported) {
		return nil
	}
	c := newComparison(ids, known, ours, theirs)
	if !c.hasOwnRows(ours) || !c.hasOwnRows(theirs) {
		return nil
	}
	ourRows, theirRows := c.rowsOf(ours), c.rowsOf(theirs)
	byDay := map[record.Day][]*sheetDay{}
	for _, d := range c.daysOf(theirRows) {
		byDay[d.first().Day] = append(byDay[d.first().Day], d)
	}
	var overlaps []overlap
	for _, a := range c.daysOf(ourRows) {
		for _, b := range byDay[a.first().Day] {
			if o := c.overlapOf(a, b); len(o.pairs) > 0 {
				overlaps = append(overlaps, o)
			}
		}
	}
	countFound(slices.Concat(ourRows, theirRows), overlaps)
	return accept(overlaps)
}

// Counted returns whether an entry of a log that is arriving adds a row, given its twins here.
func Counted(arriving []record.Entry, twins []record.Twin) func(record.ID) bool {
	rows, paired := learner.RowsOf(arriving), make(map[record.ID]bool, len(twins))
	for _, twin := range twins {
		paired[rows.Lead(twin.Second)] = true
	}
	return func(id record.ID) bool { return rows.Lead(id) == id && !paired[id] }
}

// comparison is two logs of one learner.
type comparison struct {
	ids   []record.ID
	known course.Set
	rows  learner.Rows      // of both together
	held  map[record.ID]int // how many of the logs have a copy of each row, by its lead
	names map[course.Key][]string
}

func newComparison(ids []record.ID, known course.Set, ours, theirs []record.Entry) *comparison {
	both := slices.Concat(ours, theirs)
	c := &comparison{ids, withOwn(known, learner.OwnIn(both)), learner.RowsOf(both), map[record.ID]int{}, map[course.Key][]string{}}
	for _, log := range [][]record.Entry{ours, theirs} {
		leads := make(map[record.ID]bool, len(log))
		for i := range log {
			leads[c.rows.Lead(log[i].ID)] = true
		}
		for lead := range leads {
			c.held[lead]++
		}
	}
	return c
}

func (c *comparison) hasOwnRows(log []record.Entry) bool {
	return slices.ContainsFunc(log, func(e record.Entry) bool { return e.IsImported() && c.held[c.rows.Lead(e.ID)] == 1 })
}

// overlap is the rows that two days have in common.
type overlap struct {
	a, b  *sheetDay
	pairs [][2]*sheetRow
	whole bool // neither has another row
}

// overlapOf pairs rows that have a time by that, and others only if one day begins with all of the other.
func (c *comparison) overlapOf(a, b *sheetDay) overlap {
	o := overlap{a: a, b: b, whole: len(a.rows) == len(b.rows)}
	// One file may list a learner under two names, and its rows are then all different.
	if x, y := a.first(), b.first(); !x.mayBe(y.heading) || x.learner != y.learner && x.ImportID() == y.ImportID() {
		return o
	}
	for i := range min(len(a.rows), len(b.rows)) {
		if !c.isSame(a.rows[i], b.rows[i]) {
			return overlap{a: a, b: b, pairs: c.timedPairs(a, b)}
		}
		o.pairs = append(o.pairs, [2]*sheetRow{a.rows[i], b.rows[i]})
	}
	return o
}

func (c *comparison) timedPairs(a, b *sheetDay) (pairs [][2]*sheetRow) {
	timed := map[record.ID][]*sheetRow{}
	for _, row := range b.rows {
		if row.At != 0 {
			timed[row.digest] = append(timed[row.digest], row)
		}
	}
	for _, row := range a.rows {
		others := timed[row.digest]
		if at := slices.IndexFunc(others, func(other *sheetRow) bool { return c.isSame(row, other) }); at >= 0 {
			pairs = append(pairs, [2]*sheetRow{row, others[at]})
			timed[row.digest] = slices.Delete(others, at, at+1)
		}
	}
	return pairs
}

func (c *comparison) isSame(a, b *sheetRow) bool {
	if a.digest != b.digest || a.name != b.name && !a.unsure && !b.unsure {
		return false
	}
	theirs := c.namesOf(b.Entry)
	return slices.ContainsFunc(c.namesOf(a.Entry), func(name string) bool { return slices.Contains(theirs, name) }) ||
		a.key().Course != b.key().Course && (isByProblem(a.Entry) || isByProblem(b.Entry)) ||
		lacksProgram(a.Entry, b.Entry) || lacksProgram(b.Entry, a.Entry)
}

// countFound says of each sheet how much of it the other log has.
func countFound(rows []*sheetRow, overlaps []overlap) {
	matched := map[record.ID]bool{}
	for _, o := range overlaps {
		for _, pair := range o.pairs {
			matched[pair[0].lead], matched[pair[1].lead] = true, true
		}
		if o.whole {
			o.a.first().sheet.hasWholeDay, o.b.first().sheet.hasWholeDay = true, true
		}
	}
	for _, row := range rows {
		if row.sheet.rows++; row.shared || matched[row.lead] {
			row.sheet.found++
		}
	}
}

// accept keeps the overlaps that are no accident, and pairs each row once.
func accept(overlaps []overlap) (twins []record.Twin) {
	slices.SortStableFunc(overlaps, func(x, y overlap) int { return cmp.Compare(y.weight(), x.weight()) })
	paired := map[record.ID]bool{}
	for _, o := range overlaps {
		isSure := o.isSure()
		for _, pair := range o.pairs {
			a, b := pair[0], pair[1]
			if (isSure || a.At != 0) && !a.shared && !b.shared && !paired[a.lead] && !paired[b.lead] {
				paired[a.lead], paired[b.lead] = true, true
				twins = append(twins, record.Twin{First: a.ID, Second: b.ID})
			}
		}
	}
	return twins
}

func (o overlap) weight() int {
	weight := 4 * len(o.pairs)
	if o.whole {
		weight += 2
	}
	if o.a.first().File() == o.b.first().File() {
		weight++
	}
	return weight
}

// isSure reports whether two days are of one sheet, which may have grown between its imports.
func (o overlap) isSure() bool {
	a, b := o.a.first(), o.b.first()
	sameName := record.AnonymousFile(a.File()) == record.AnonymousFile(b.File())
	isWithin := a.sheet.found == a.sheet.rows || b.sheet.found == b.sheet.rows
	isMostly := 2*a.sheet.found > a.sheet.rows && 2*b.sheet.found > b.sheet.rows
	switch {
	case slices.ContainsFunc(o.pairs, func(pair [2]*sheetRow) bool { return pair[0].lead == pair[1].lead }):
		return true
	case o.whole:
		return isWithin || sameName && isMostly
	}
	return isWithin && (sameName || a.sheet.hasWholeDay && b.sheet.hasWholeDay)
}
