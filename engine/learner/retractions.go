package learner

import (
	"cmp"
	"maps"
	"slices"

	"foothold/engine/record"
)

// IsUndone reports whether every import that brought e's row has been undone.
func (r Rows) IsUndone(e *record.Entry) bool {
	return r.IsRetracted(e) && !slices.ContainsFunc(r.Copies(e), func(c *record.Entry) bool { return c.IsImported() && !r.IsRetracted(c) })
}

// IsRetracted reports whether the import that brought this copy has been.
func (r Rows) IsRetracted(e *record.Entry) bool {
	if len(r.retractions) == 0 || !e.IsImported() {
		return false
	}
	last := r.retractions[e.ImportID()]
	return last != nil && last.Retraction.Undone
}

// UndoneAt returns when e's row was undone with its import, or zero if it stands.
func (r Rows) UndoneAt(e *record.Entry) record.Instant {
	if !r.IsUndone(e) {
		return 0
	}
	return r.retractions[e.ImportID()].Recorded
}

// spreadRetractions lets the word on an import hold for any earlier one that brought nothing
// else, as when two laptops imported one sheet. An import with rows of its own speaks for itself.
func (r Rows) spreadRetractions(log []record.Entry) {
	if len(r.retractions) == 0 || len(r.copies) == 0 {
		return
	}
	within, since := map[record.ID][]record.ID{}, map[record.ID]record.Instant{}
	for i := range log {
		e := &log[i]
		if !e.IsImported() {
			continue
		}
		id := e.ImportID()
		if _, met := within[id]; !met {
			within[id] = slices.Collect(maps.Keys(r.retractions))
		}
		within[id] = slices.DeleteFunc(within[id], func(other record.ID) bool {
			return !slices.ContainsFunc(r.Copies(e), func(c *record.Entry) bool { return c.ImportID() == other })
		})
		since[id] = min(cmp.Or(since[id], e.Recorded), e.Recorded)
	}
	own := maps.Clone(r.retractions)
	for id, others := range within {
		for _, other := range others {
			if since[id] < own[other].Recorded {
				r.retractions[id] = later(r.retractions[id], own[other])
			}
		}
	}
}
