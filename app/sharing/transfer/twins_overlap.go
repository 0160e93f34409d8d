package transfer

import (
	"cmp"
	"slices"

	"foothold/engine/record"
)

// How much must be alike before that is no accident, when less than names and order say so.
const (
	tellingDays = 3 // wholly alike in two sheets, whatever else differs

	tellingRows        = 2 // in files of different names
	tellingStrangeRows = 8 // if two people imported those and they name no teacher, or if the order differs
)

// overlap is the rows that two days have in common.
type overlap struct {
	a, b    *sheetDay
	pairs   [][2]*sheetRow
	inOrder bool // one day begins with all of the other
}

// isWhole reports whether neither day has another row.
func (o overlap) isWhole() bool { return len(o.pairs) == max(len(o.a.rows), len(o.b.rows)) }

func (o overlap) sheets() [2]*sheet { return [2]*sheet{o.a.first().sheet, o.b.first().sheet} }

func (c *comparison) overlapOf(a, b *sheetDay) overlap {
	o := overlap{a: a, b: b, inOrder: true}
	// One file may list a learner under two names, and its rows are then all different.
	if x, y := a.first(), b.first(); !x.mayBe(y.heading) || x.learner != y.learner && x.ImportID() == y.ImportID() {
		return o
	}
	for i := range min(len(a.rows), len(b.rows)) {
		if !c.isSame(a.rows[i], b.rows[i]) {
			return overlap{a: a, b: b, pairs: c.pairsInAnyOrder(a, b)}
		}
		o.pairs = append(o.pairs, [2]*sheetRow{a.rows[i], b.rows[i]})
	}
	return o
}

func (c *comparison) pairsInAnyOrder(a, b *sheetDay) (pairs [][2]*sheetRow) {
	alike := map[record.ID][]*sheetRow{}
	for _, row := range b.rows {
		alike[row.digest] = append(alike[row.digest], row)
	}
	for _, row := range a.rows {
		others := alike[row.digest]
		if at := slices.IndexFunc(others, func(other *sheetRow) bool { return c.isSame(row, other) }); at >= 0 {
			pairs = append(pairs, [2]*sheetRow{row, others[at]})
			others[at] = others[0]
			alike[row.digest] = others[1:]
		}
	}
	return pairs
}

// countFound says of each sheet how much of it the other log has, and returns the days that each two share whole.
func countFound(rows []*sheetRow, overlaps []overlap) map[[2]*sheet]map[record.Day]bool {
	matched, wholeDays := map[record.ID]bool{}, map[[2]*sheet]map[record.Day]bool{}
	for _, o := range overlaps {
		for _, pair := range o.pairs {
			if o.inOrder || o.isWhole() || pair[0].At != 0 {
				matched[pair[0].lead], matched[pair[1].lead] = true, true
			}
		}
		if o.isWhole() {
			if wholeDays[o.sheets()] == nil {
				wholeDays[o.sheets()] = map[record.Day]bool{}
			}
			wholeDays[o.sheets()][o.a.first().Day] = true
			o.a.first().sheet.hasWholeDay, o.b.first().sheet.hasWholeDay = true, true
		}
	}
	for _, row := range rows {
		row.sheet.rows++
		if row.shared || matched[row.lead] {
			row.sheet.found++
		}
	}
	return wholeDays
}

// accept keeps the overlaps that are no accident, and pairs each row once.
func accept(rows []*sheetRow, overlaps []overlap) (twins []record.Twin) {
	wholeDays := countFound(rows, overlaps)
	slices.SortStableFunc(overlaps, func(x, y overlap) int { return cmp.Compare(y.weight(), x.weight()) })
	paired := map[record.ID]bool{}
	for _, o := range overlaps {
		isSure := o.isSure(len(wholeDays[o.sheets()]))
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
	if o.isWhole() {
		weight += 2
	}
	if o.a.first().File() == o.b.first().File() {
		weight++
	}
	return weight
}

// isSure reports whether two days are of one sheet, which may have been added to, sorted or mended between its imports.
func (o overlap) isSure(wholeDays int) bool {
	a, b := o.a.first(), o.b.first()
	sameName := record.AnonymousFile(a.File()) == record.AnonymousFile(b.File())
	isWithin := a.sheet.found == a.sheet.rows || b.sheet.found == b.sheet.rows
	isMostly := 2*a.sheet.found > a.sheet.rows && 2*b.sheet.found > b.sheet.rows
	found := min(a.sheet.found, b.sheet.found)
	switch {
	case wholeDays >= tellingDays && (isWithin || isMostly):
		return true
	case !o.inOrder:
		return o.isWhole() && sameName && isWithin && found >= tellingStrangeRows
	case slices.ContainsFunc(o.pairs, func(pair [2]*sheetRow) bool { return pair[0].lead == pair[1].lead }):
		return true
	case sameName:
		return isWithin || o.isWhole() && isMostly
	}
	return isWithin && found >= fewestTelling(a, b) && a.sheet.hasWholeDay && b.sheet.hasWholeDay
}

func fewestTelling(a, b *sheetRow) int {
	if a.Imported().Unsigned && b.Imported().Unsigned && a.Instructor != b.Instructor {
		return tellingStrangeRows
	}
	return tellingRows
}
