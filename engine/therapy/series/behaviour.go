package series

import (
	"slices"

	"foothold/engine/record"
	"foothold/engine/therapy/behaviour"
)

// OfBehaviour returns a behaviour's graph. A session that was held without
// watching for it is a missing one, unless that day has figures from paper.
func OfBehaviour(b record.Behaviour, sessions []*behaviour.Session) Graph {
	unit := behaviour.Unit(b.Measure)
	g := newGraph(unit, "Phase", "Observed", "Seen", unit)
	rate := func(s *behaviour.Session) (float64, bool) {
		w := s.Of(b.ID)
		value, ok := w.Rate()
		return value, ok && w.Counts()
	}
	sessions = span(b.ID, sessions)
	if len(sessions) == 0 {
		return g
	}

	series := Series{Role: Main, Name: b.Name, Paths: []Path{}}
	var earlier sample
	most := 0.0
	for _, phase := range phasesOf(b, sessions) {
		from := g.addPhase(phase.label, collect(phase.sessions, func(s *behaviour.Session) record.Day { return s.When.Day }))
		traced := len(series.Paths)
		trace(&series, from, phase.sessions, rate)
		later := sample{label: phase.label}
		for _, path := range series.Paths[traced:] {
			later.values, most = append(later.values, path.Values...), max(most, slices.Max(path.Values))
		}
		g.compare(earlier, later, b.Increase)
		if len(later.values) > 0 {
			earlier = later
		}
		g.tabulate(b.ID, phase)
	}
	g.Series = append(g.Series, series)
	if b.Measure == record.Count {
		g.Ticks = ticksTo(most)
	}
	return g
}

// span returns the sessions from the first in which a behaviour was watched to the last.
func span(id record.ID, sessions []*behaviour.Session) []*behaviour.Session {
	var held []*behaviour.Session
	end, watchedOn := 0, map[record.Day]bool{}
	for _, s := range sessions {
		watchedOn[s.When.Day] = watchedOn[s.When.Day] || s.Of(id).Happened()
	}
	for _, s := range sessions {
		if s.Of(id).Happened() {
			held = append(held, s)
			end = len(held)
		} else if s.Taught && len(held) > 0 && !watchedOn[s.When.Day] {
			held = append(held, s)
		}
	}
	return held[:end]
}

type period struct {
	label    string
	sessions []*behaviour.Session
}

func phasesOf(b record.Behaviour, sessions []*behaviour.Session) []period {
	periods := []period{{label: behaviour.PhaseOn(&b, 0)}}
	for _, line := range b.Phases {
		periods = append(periods, period{label: line.Label})
	}
	at := 0
	for _, s := range sessions {
		for at < len(b.Phases) && b.Phases[at].Day <= s.When.Day {
			at++
		}
		periods[at].sessions = append(periods[at].sessions, s)
	}
	if len(periods[0].sessions) == 0 {
		return periods[1:]
	}
	return periods
}

func (g *Graph) tabulate(id record.ID, phase period) {
	for _, s := range phase.sessions {
		w := s.Of(id)
		if !w.Happened() {
			continue
		}
		rate := ""
		if value, ok := w.Rate(); ok {
			rate = figure(value)
		}
		g.Rows = append(g.Rows, Row{
			Session: s.ID.String(), Day: s.When.Day.String(), Discarded: !w.Counts(),
			Cells: []string{phase.label, behaviour.Length(w.Observed), w.Seen(), rate},
		})
	}
}
