// Package series lays a learner's sessions out as a graph, by the conventions of
// behaviour analysis: one point for each session, a labelled line at each change
// of phase, and no path across such a line or across a missing session. All that
// is left to whoever draws it is scale.
package series

import (
	"fmt"
	"math"
	"strconv"

	"foothold/engine/base/words"
	"foothold/engine/record"
	"foothold/engine/therapy/singlecase"
)

// Graph is one target or behaviour over time.
type Graph struct {
	Title     string    `json:"title"`
	Subtitle  string    `json:"subtitle"`
	Axis      string    `json:"axis"`  // what the values are
	Ticks     []float64 `json:"ticks"` // from 0 to the top
	Slots     []Slot    `json:"slots"` // left to right
	Phases    []Phase   `json:"phases"`
	Series    []Series  `json:"series"`
	Criterion *Level    `json:"criterion"`
	Overlaps  []Overlap `json:"overlaps"`

	// The same figures as a table, oldest first.
	Columns []string `json:"columns"`
	Rows    []Row    `json:"rows"`
}

// Slot is a place along the graph: a session, or room for a phase that has none.
type Slot struct {
	Day string `json:"day"` // empty unless a session
}

// Phase starts just before a slot, and lasts until the next one does.
type Phase struct {
	From  int    `json:"from"`
	Label string `json:"label"`
}

// Level is a horizontal line.
type Level struct {
	Value float64 `json:"value"`
	Label string  `json:"label"`
}

// Role says what a series shows, and so how it is drawn.
type Role string

const (
	Main        Role = "main"
	Estimate    Role = "estimate"
	Probes      Role = "probes"
	Derived     Role = "derived" // symmetry and equivalence probes
	Maintenance Role = "maintenance"
	Prompted    Role = "prompted"
	NoResponse  Role = "no_response"
	Corrections Role = "corrections"
	Guided      Role = "guided"
)

// Series is the points of one kind.
type Series struct {
	Role  Role   `json:"role"`
	Name  string `json:"name"`
	Paths []Path `json:"paths"`
}

// Path is the values of neighbouring slots within one phase.
type Path struct {
	From   int       `json:"from"`
	Values []float64 `json:"values"`
}

// Overlap is the non-overlap of all pairs between two phases.
type Overlap struct {
	Value float64 `json:"value"`
	Text  string  `json:"text"`
}

// Row is one session in the table.
type Row struct {
	Session   string   `json:"session"`
	Day       string   `json:"day"`
	Cells     []string `json:"cells"`
	Discarded bool     `json:"discarded"` // and so not in the graph
}

func newGraph(axis string, columns ...string) Graph {
	return Graph{
		Axis: axis, Ticks: ticksTo(100), Columns: columns,
		Slots: []Slot{}, Phases: []Phase{}, Series: []Series{}, Overlaps: []Overlap{}, Rows: []Row{},
	}
}

// addPhase adds a phase with the days of its sessions, and returns its first slot.
func (g *Graph) addPhase(label string, days []record.Day) int {
	from := len(g.Slots)
	g.Phases = append(g.Phases, Phase{from, label})
	for _, day := range days {
		g.Slots = append(g.Slots, Slot{day.String()})
	}
	if len(days) == 0 {
		g.Slots = append(g.Slots, Slot{})
	}
	return from
}

// trace adds to s the paths through one phase, whose first slot is from.
func trace[T any](s *Series, from int, sessions []T, value func(T) (float64, bool)) {
	joined := false
	for i, session := range sessions {
		v, ok := value(session)
		if ok && !joined {
			s.Paths = append(s.Paths, Path{From: from + i})
		}
		joined = ok
		if ok {
			path := &s.Paths[len(s.Paths)-1]
			path.Values = append(path.Values, v)
		}
	}
}

// sample is the values that one phase brings to a comparison.
type sample struct {
	label  string
	values []float64
}

func (g *Graph) compare(earlier, later sample, higherIsBetter bool) {
	share := singlecase.NonOverlap(earlier.values, later.values, higherIsBetter)
	percent, ok := share.Percent()
	if !ok {
		return
	}
	nap := share.Part / share.Whole
	text := fmt.Sprintf("“%s” was better than “%s” in %.0f%% of pairs of sessions, with ties as half (NAP %.2f; %s against %d).",
		later.label, earlier.label, percent, nap, words.Count(len(later.values), "session"), len(earlier.values))
	if min(len(earlier.values), len(later.values)) < 3 {
		text += " With under three sessions in a phase, that says little."
	}
	g.Overlaps = append(g.Overlaps, Overlap{nap, text})
}

// ticksTo returns round steps from 0 that reach most.
func ticksTo(most float64) []float64 {
	const steps = 5
	most = max(most, 1)
	power := math.Pow(10, math.Floor(math.Log10(most/steps)))
	step := 10 * power
	for _, factor := range []float64{5, 2, 1} {
		if factor*power*steps >= most {
			step = factor * power
		}
	}
	ticks := []float64{0}
	for ticks[len(ticks)-1] < most {
		ticks = append(ticks, tenths(float64(len(ticks))*step))
	}
	return ticks
}

func tenths(value float64) float64 { return math.Round(value*10) / 10 }

func figure(value float64) string { return strconv.FormatFloat(tenths(value), 'f', -1, 64) }
