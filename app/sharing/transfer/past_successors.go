package transfer

import (
	"slices"

	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/record"
)

// refuseSuccessors keeps undone imports from coming back beside equal rows that were
// imported in the meantime. Nobody was asked whether those are the same trials.
func (i Imports) refuseSuccessors(d *ledger.Draft, imports []record.ID) error {
	log, err := d.Log()
	if err != nil {
		return err
	}
	known, err := i.Catalog.Known()
	if err != nil {
		return err
	}
	type dayResult struct {
		day    record.Day
		digest record.ID
	}
	c := newComparison(IDsIn(log, d.Learner), known, log, nil)
	rows := c.rowsOf(log)
	undone := slices.DeleteFunc(slices.Clone(rows), func(row *sheetRow) bool {
		return !slices.Contains(imports, row.ImportID()) || !c.rows.IsUndone(row.Entry)
	})
	if len(undone) == 0 {
		return nil
	}
	since, successors := c.rows.UndoneAt(undone[0].Entry), map[dayResult][]*sheetRow{}
	for _, row := range rows {
		if key := (dayResult{row.Day, row.digest}); row.Recorded >= since && !c.rows.IsUndone(row.Entry) {
			successors[key] = append(successors[key], row)
		}
	}
	for _, row := range undone {
		for _, later := range successors[dayResult{row.Day, row.digest}] {
			if c.isSame(row, later) {
				return fault.New(fault.Invalid, "%s has been imported since, and has some of the same rows for %s, which would count twice. "+
					"Undo that import first. Or import %s again, to say whether they are the same trials.", later.File(), d.State.Name, row.File())
			}
		}
	}
	return nil
}
