package transfer

import (
	"cmp"

	"foothold/app/formats/table"
	"foothold/engine/record"
)

var (
	placeGaps = gaps{timed: 250, untimed: 1_000_000}
	startGaps = gaps{timed: 1, untimed: 1000} // milliseconds
)

// arrange gives each new row its place, and returns the start of each session.
func (m *matching) arrange() map[record.ID]*spot {
	for session, items := range m.bySession {
		m.arrangeRows(session, items)
	}
	return m.arrangeSessions()
}

func (m *matching) arrangeRows(session record.ID, items []*item) {
	before := make([]*spot, 0, len(m.sessions[session]))
	for _, e := range m.sessions[session] {
		e.spot = spot{at: int64(e.At), value: e.Place, settled: true}
		before = append(before, &e.spot)
	}
	file := make([]*spot, 0, len(items))
	for _, it := range items {
		switch at := int64(it.when.At); {
		case it.stored != nil && it.stored.Session.ID == session:
			file = append(file, &it.stored.spot)
		case it.Placed && it.Topic.Exported: // a row copied from one has its place but not its id
			it.spot = spot{at: at, value: it.Place, settled: true}
			file = append(file, &it.spot)
		default:
			it.spot = spot{at: at, value: at}
			file = append(file, &it.spot)
		}
	}
	weave(file, before, placeGaps)
}

func (m *matching) arrangeSessions() map[record.ID]*spot {
	starts, before := map[record.ID]*spot{}, map[record.Day][]*spot{}
	for _, e := range m.timeline {
		if starts[e.Session.ID] == nil {
			starts[e.Session.ID] = &spot{at: int64(e.At), value: int64(e.Session.Start), settled: true}
			before[e.Day] = append(before[e.Day], starts[e.Session.ID])
		}
	}
	file := map[record.Day][]*spot{}
	for _, it := range m.items {
		if it.session.IsZero() || m.bySession[it.session][0] != it {
			continue
		}
		if it.present() && !it.reread && it.stored.Day != it.when.Day {
			continue
		}
		if starts[it.session] == nil {
			starts[it.session] = m.startOf(it)
		}
		file[it.when.Day] = append(file[it.when.Day], starts[it.session])
	}
	for day := range file {
		weave(file[day], before[day], startGaps)
	}
	return starts
}

// startOf returns the start that a new session would like, given its first row.
func (m *matching) startOf(first *item) *spot {
	var midnight record.Instant
	if day := first.when.Day; day != 0 {
		midnight = table.Stamp{Day: day, HasClock: true}.In(m.Zone).At
	}
	given := first.Session.Start
	if first.Topic.Exported && !first.Session.ID.IsZero() && first.when.At == 0 { // a paper sheet's has none
		return &spot{value: int64(given), settled: true}
	}
	return &spot{at: int64(first.when.At), value: int64(cmp.Or(given, first.when.At, midnight)), settled: given != 0}
}
