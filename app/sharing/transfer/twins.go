package transfer

import (
	"slices"

	"foothold/engine/content/course"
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
	return accept(slices.Concat(ourRows, theirRows), overlaps)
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

func (c *comparison) isSame(a, b *sheetRow) bool {
	// 0.1.0 put down whoever imported a sheet as its teacher, unless a column was headed "instructor".
	mayShareTeacher := a.name == b.name || a.unsure || b.unsure || (isFormer(a.Entry) || isFormer(b.Entry)) && a.File() == b.File()
	if a.digest != b.digest || !mayShareTeacher {
		return false
	}
	theirs := c.namesOf(b.Entry)
	return slices.ContainsFunc(c.namesOf(a.Entry), func(name string) bool { return slices.Contains(theirs, name) }) ||
		a.key().Course != b.key().Course && (isByProblem(a.Entry) || isByProblem(b.Entry)) ||
		lacksProgram(a.Entry, b.Entry) || lacksProgram(b.Entry, a.Entry)
}
