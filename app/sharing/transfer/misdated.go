package transfer

import (
	"maps"

	"foothold/engine/record"
)

// swapped returns the day that has the day and month of another the other way round.
// If there is none, it returns one that no row has.
func swapped(day record.Day) record.Day {
	year := day / 10000
	month := day / 100 % 100
	date := day % 100
	if day == 0 || date > 12 || date == month {
		return -1
	}
	return year*10000 + date*100 + month
}

// countsOn returns the day that the file would give a stored row.
func (s *stored) countsOn() record.Day {
	if s.swapped {
		return swapped(s.Day)
	}
	return s.Day
}

// mayBeMisdated reports whether a stored row may have been read in the other order of day and month.
func (t *tableImport) mayBeMisdated(e *stored) bool {
	origin := e.Imported()
	if t.table.Dates == "" || !e.IsImported() || swapped(e.Day) < 0 {
		return false
	}
	if origin.Dates == "" {
		return e.former
	}
	return origin.Dates != string(t.table.Dates)
}

// match takes an earlier import to be misdated if the file has all of its rows
// only once their days and months are swapped.
func (t *tableImport) match(s *subject, r reading) (*matching, error) {
	plain, err := t.matchAs(s, r)
	if err != nil {
		return nil, err
	}
	r.misdated = map[record.ID]bool{}
	for _, e := range plain.timeline {
		if !e.claimed && t.mayBeMisdated(e) {
			r.misdated[e.batch] = true
		}
	}
	for len(r.misdated) > 0 {
		m, err := t.matchAs(s, r)
		if err != nil {
			return nil, err
		}
		suspects, lacking := len(r.misdated), m.lacking()
		maps.DeleteFunc(r.misdated, func(batch record.ID, _ bool) bool { return lacking[batch] })
		if len(r.misdated) == suspects {
			return m, nil
		}
	}
	return plain, nil
}

// lacking returns the earlier imports that have a row which the file has not.
func (m *matching) lacking() map[record.ID]bool {
	batches := map[record.ID]bool{}
	for _, e := range m.timeline {
		if !e.claimed && !e.struck && e.IsImported() {
			batches[e.batch] = true
		}
	}
	return batches
}
