package series

import (
	"slices"

	"foothold/engine/record"
)

// Between returns g with only its sessions from one day to another. It keeps
// the comparisons of phases only if it leaves no session out.
func (g Graph) Between(from, to record.Day) Graph {
	outside := func(day string) bool { return day < from.String() || day > to.String() }
	first, end := 0, len(g.Slots)
	for i, slot := range g.Slots {
		if slot.Day != "" && slot.Day < from.String() {
			first = i + 1
		}
		if slot.Day > to.String() {
			end = max(first, min(end, i))
		}
	}
	if first == 0 && end == len(g.Slots) {
		return g
	}

	whole := g
	g.Slots = whole.Slots[first:end]
	g.Phases = nil
	g.Series = nil
	g.Overlaps = nil
	g.Rows = slices.DeleteFunc(slices.Clone(whole.Rows), func(r Row) bool { return outside(r.Day) })
	for i, phase := range whole.Phases {
		over := i+1 < len(whole.Phases) && whole.Phases[i+1].From <= first
		if !over && phase.From < end {
			g.Phases = append(g.Phases, Phase{max(0, phase.From-first), phase.Label})
		}
	}
	for _, s := range whole.Series {
		s.Paths = within(s.Paths, first, end)
		if len(s.Paths) > 0 {
			g.Series = append(g.Series, s)
		}
	}
	return g
}

// within cuts paths down to some slots, and numbers those from 0.
func within(paths []Path, first, end int) (kept []Path) {
	for _, path := range paths {
		if from, to := max(path.From, first), min(path.From+len(path.Values), end); from < to {
			kept = append(kept, Path{from - first, path.Values[from-path.From : to-path.From]})
		}
	}
	return kept
}

// WholeTicks returns round whole steps from 0 that reach a count.
func WholeTicks(most int) []float64 { return ticksTo(float64(max(most, 5))) }
