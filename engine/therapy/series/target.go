package series

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/engine/base/words"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

// measure is one series of a target's graph, and one column of its table.
type measure struct {
	role  Role
	name  string
	score func(Tally) Score // nil for the estimate
}

var measures = []measure{
	{Main, "Independent", func(s Tally) Score { return s.Teaching }},
	{Estimate, "Estimate", nil},
	{Probes, "Probes", func(s Tally) Score { return s.Probes }},
	{Derived, "Untaught relations", func(s Tally) Score { return s.Derived }},
	{Maintenance, "Maintenance", func(s Tally) Score { return s.Maintenance }},
	{Prompted, "Prompted", func(s Tally) Score { return s.ofTeaching(s.Prompted) }},
	{NoResponse, "No response", func(s Tally) Score { return s.ofTeaching(s.NoResponse) }},
	{Corrections, "Corrections", func(s Tally) Score { return s.Corrections }},
	{Guided, "Guided", func(s Tally) Score { return s.Guided }},
}

func (m measure) value(s Tally) (float64, bool) {
	switch m.role {
	case Estimate:
		return float64(words.Percent(s.Learned)), !s.isMissing()
	case Prompted, NoResponse: // a mark on the axis in every session would say nothing
		percent, _ := m.score(s).Percent()
		return percent, m.score(s).Right > 0
	default:
		return m.score(s).Percent()
	}
}

func (m measure) cell(s Tally) string {
	switch value, ok := m.value(s); {
	case !ok:
		return ""
	case m.role == Estimate:
		return figure(value) + "%"
	case m.role == Prompted || m.role == NoResponse:
		return strconv.Itoa(m.score(s).Right)
	}
	return m.score(s).String()
}

// Graph returns the target's graph under a criterion.
func (h *History) Graph(criterion program.Criterion) Graph {
	g, stages := newGraph("Percent", "Phase"), h.shown()
	g.Criterion = &Level{float64(criterion.Percent), fmt.Sprintf("Criterion, %d%%", criterion.Percent)}
	for _, st := range stages {
		g.addPhase(PhaseName(st.phase), collect(st.sessions, func(s Tally) record.Day { return s.Day }))
	}
	var used []measure
	for _, m := range measures {
		s := Series{Role: m.role, Name: m.name}
		for i, st := range stages {
			trace(&s, g.Phases[i].From, st.sessions, m.value)
		}
		if len(s.Paths) > 0 {
			g.Series = append(g.Series, s)
			g.Columns = append(g.Columns, m.name)
			used = append(used, m)
		}
	}
	for _, st := range stages {
		for _, s := range slices.DeleteFunc(slices.Clone(st.sessions), Tally.isMissing) {
			cells := append([]string{PhaseName(st.phase)}, collect(used, func(m measure) string { return m.cell(s) })...)
			g.Rows = append(g.Rows, Row{Session: s.Session.String(), Day: s.Day.String(), Cells: cells})
		}
	}
	g.compare(
		sampleOf(stages, program.Baseline, func(s Tally) Score { return s.Probes }),
		sampleOf(stages, program.Teaching, func(s Tally) Score { return s.Teaching }), true)
	return g
}

func sampleOf(stages []stage, phase program.Phase, score func(Tally) Score) sample {
	found := sample{label: PhaseName(phase)}
	for _, st := range stages {
		for _, s := range st.sessions {
			if percent, ok := score(s).Percent(); ok && st.phase == phase {
				found.values = append(found.values, percent)
			}
		}
	}
	return found
}

// PhaseName labels a target's phase.
func PhaseName(phase program.Phase) string {
	switch phase {
	case program.Waiting, "":
		return "Not opened"
	case program.Known:
		return "Already known"
	case program.Hold:
		return "On hold"
	default:
		return words.Capital(string(phase))
	}
}

func collect[T, U any](values []T, pick func(T) U) []U {
	picked := make([]U, len(values))
	for i, value := range values {
		picked[i] = pick(value)
	}
	return picked
}
