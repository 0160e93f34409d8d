package transfer

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"foothold/app/formats/table"
	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/base/task"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// PastImport is a table that was imported. A tally counts as one trial.
type PastImport struct {
	ID       string   `json:"id"`
	File     string   `json:"file"`
	Day      string   `json:"day"` // on which it was imported
	Trials   int      `json:"trials"`
	Learners []string `json:"learners"`
	Courses  []string `json:"courses"`
	FirstDay string   `json:"first_day"` // empty if nothing is dated
	LastDay  string   `json:"last_day"`
	Undone   bool     `json:"undone"`
}

// batch is an import as it lies in the logs.
type batch struct {
	id       record.ID
	file     string
	recorded record.Instant
	parts    []*part
}

// part is one learner's rows of an import.
type part struct {
	learner  record.ID
	id       record.ID // under which that log has them
	first    record.Entry
	rows     int
	standing int
	courses  map[string]bool
	from, to record.Day
}

// List returns the imports, the latest first. It reads every log.
func (i Imports) List(ctx context.Context, progress task.Progress) ([]PastImport, error) {
	batches, err := i.batches(progress.Until(ctx))
	if err != nil {
		return nil, err
	}
	known, err := i.Catalog.Known()
	list := []PastImport{}
	for _, b := range batches {
		list = append(list, i.describe(b, known))
	}
	return list, err
}

func (i Imports) describe(b *batch, known course.Set) PastImport {
	listed := PastImport{ID: b.id.String(), File: b.file, Day: record.DayOf(b.recorded.Time().In(i.Zone)).String()}
	var rows int
	var from, to record.Day
	learners := map[record.ID]bool{}
	for _, p := range b.parts {
		if row, _ := i.Ledger.Row(p.learner); !learners[p.learner] {
			learners[p.learner], listed.Learners = true, append(listed.Learners, row.Name)
		}
		for id := range p.courses {
			if c := known.Course(id); c != nil {
				id = c.Name
			}
			listed.Courses = append(listed.Courses, id)
		}
		rows, listed.Trials = rows+p.rows, listed.Trials+p.standing
		from, to = earlier(from, p.from), max(to, p.to)
	}
	listed.Undone = listed.Trials == 0
	if listed.Undone {
		listed.Trials = rows
	}
	slices.SortFunc(listed.Learners, names.Compare)
	slices.SortFunc(listed.Courses, names.Compare)
	listed.Courses = slices.Compact(listed.Courses)
	listed.FirstDay = from.String()
	listed.LastDay = to.String()
	return listed
}

func earlier(a, b record.Day) record.Day { return min(cmp.Or(a, b), cmp.Or(b, a)) }

func (i Imports) batches(progress table.Progress) ([]*batch, error) {
	var parts []*part
	origins := map[record.ID]record.Entry{} // of moved rows, by the ids of their copies
	rows := i.Ledger.Rows()
	for n, row := range rows {
		log, err := i.Ledger.Log(row.ID)
		err = cmp.Or(err, progress(float64(n)/float64(len(rows))))
		if err != nil {
			return nil, err
		}
		parts = append(parts, partsOf(row.ID, log, origins)...)
	}
	found := map[record.ID]*batch{}
	for _, p := range parts {
		first := p.first
		for origin, ok := origins[first.ID]; ok; origin, ok = origins[first.ID] {
			first = origin
		}
		id := first.ImportID()
		if found[id] == nil {
			found[id] = &batch{id: id, file: first.File(), recorded: first.Recorded}
		}
		found[id].parts, found[id].recorded = append(found[id].parts, p), min(found[id].recorded, first.Recorded)
	}
	return slices.SortedFunc(maps.Values(found), func(a, b *batch) int {
		return cmp.Or(cmp.Compare(b.recorded, a.recorded), b.id.Compare(a.id))
	}), nil
}

// partsOf notes in origins the rows that have left the log, since 0.1.0's copies do not name their import.
func partsOf(id record.ID, log []record.Entry, origins map[record.ID]record.Entry) (parts []*part) {
	rows := learner.RowsOf(log)
	strays := learner.Strays(log)
	found := map[record.ID]*part{}
	replaced := replacedIn(log)
	for i := range log {
		e := &log[i]
		if !e.IsImported() || !e.IsObservation() {
			continue
		}
		if move := strays[e.ID]; move != nil {
			origins[move.Copy(e.ID)] = *e
			continue
		}
		imported := e.ImportID()
		if found[imported] == nil {
			found[imported] = &part{learner: id, id: imported, first: *e, courses: map[string]bool{}}
			parts = append(parts, found[imported])
		}
		// An undone import keeps its rows, to be restored by, even where another's copy now counts.
		own := rows.Copies(e)[slices.IndexFunc(rows.Copies(e), func(c *record.Entry) bool { return c.ImportID() == imported })]
		if (rows.Lead(e.ID) == e.ID || own == e && rows.IsRetracted(e)) && !replaced[e.ID] {
			found[imported].add(e, !rows.IsRetracted(e))
		}
	}
	return slices.DeleteFunc(parts, func(p *part) bool { return p.rows == 0 })
}

func replacedIn(log []record.Entry) map[record.ID]bool {
	replaced := map[record.ID]bool{}
	for i := range log {
		if a := log[i].Amendment; a != nil && a.Replaced {
			replaced[a.Of] = true
		}
	}
	return replaced
}

func (p *part) add(e *record.Entry, stands bool) {
	key, _ := e.Concept()
	p.courses[key.Course] = true
	p.from = earlier(p.from, e.Day)
	p.to = max(p.to, e.Day)
	p.rows++
	if stands {
		p.standing++
	}
}

// Undo takes all of an import's trials out, also those that have been moved to another learner.
func (i Imports) Undo(id record.ID) error { return i.retract(id, true) }

// Restore brings an undone import back, with the corrections that its trials had.
func (i Imports) Restore(id record.ID) error { return i.retract(id, false) }

func (i Imports) retract(id record.ID, undone bool) error {
	return i.revise(id, func(d *ledger.Draft, imports []record.ID) error {
		if !undone {
			if err := i.refuseSuccessors(d, imports); err != nil {
				return err
			}
		}
		for _, imported := range imports {
			d.Add(record.Body{Retraction: &record.Retraction{Import: imported, Undone: undone}})
		}
		return nil
	})
}

// revise changes, in one write, each log that has rows of an import, and says under which ids it has them.
func (i Imports) revise(id record.ID, change func(*ledger.Draft, []record.ID) error) error {
	return i.Ledger.Write(func(tx *ledger.Tx) error {
		batches, err := i.batches(func(float64) error { return nil })
		if err != nil {
			return err
		}
		at := slices.IndexFunc(batches, func(b *batch) bool { return b.id == id })
		if at < 0 {
			return fault.New(fault.NotFound, "There is no import with the id %s.", id)
		}
		imports := map[record.ID][]record.ID{}
		for _, p := range batches[at].parts {
			imports[p.learner] = append(imports[p.learner], p.id)
		}
		for _, holder := range slices.SortedFunc(maps.Keys(imports), record.ID.Compare) {
			d, err := tx.Open(holder)
			if err != nil {
				return err
			}
			if err := change(d, imports[holder]); err != nil {
				return err
			}
			if err := tx.Save(d); err != nil {
				return err
			}
		}
		return nil
	})
}
