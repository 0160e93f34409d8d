package series_test

import (
	"flag"
	"maps"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/series"
)

// play gives a history random sessions, and returns those in which it was taught.
func play(t *rapid.T, h *series.History) map[string]bool {
	taught := map[string]bool{}
	for i := range rapid.IntRange(0, 20).Draw(t, "sessions") {
		e := record.Entry{
			When: record.When{Day: record.Day(20260301 + i)}, Session: record.Session{ID: record.Derive(record.ID{}, strconv.Itoa(i))},
		}
		for range rapid.IntRange(1, 6).Draw(t, "entries") {
			mark := record.Mark{
				Outcome: rapid.SampledFrom(record.Outcomes()).Draw(t, "outcome"), Kind: rapid.SampledFrom(record.Kinds()).Draw(t, "kind"),
			}
			e.Body = record.Body{Trial: &record.Trial{Mark: mark}}
			switch rapid.IntRange(0, 5).Draw(t, "what") {
			case 0:
				e.Body = record.Body{Phase: &record.PhaseChange{Phase: rapid.SampledFrom(program.Phases()).Draw(t, "phase")}}
				h.Add(learner.Step{Entry: &e})
			case 1:
				h.Add(learner.Step{Entry: &e, Undone: true})
			case 2:
				h.Pass(learner.Step{Entry: &e})
			default:
				h.Add(learner.Step{Entry: &e})
				if mark.Kind == record.Teaching {
					taught[e.Day.String()] = true
				}
			}
		}
	}
	return taught
}

func TestNoPathCrossesAPhaseLineAndOnlyTaughtSessionsHaveAPoint(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		var h series.History
		taught := play(t, &h)
		g, plotted := h.Graph(program.DefaultCriterion()), map[string]bool{}
		for _, s := range g.Series {
			for _, path := range s.Paths {
				end := path.From + len(path.Values)
				if slices.ContainsFunc(g.Phases, func(p series.Phase) bool { return path.From < p.From && p.From < end }) {
					t.Fatalf("%s crosses a line: %v in %v", s.Name, path, g.Phases)
				}
				for _, slot := range g.Slots[path.From:end] {
					if s.Role == series.Main {
						plotted[slot.Day] = true
					}
				}
			}
		}
		if !maps.Equal(plotted, taught) {
			t.Fatalf("points on %v, and teaching on %v", plotted, taught)
		}
	})
}
