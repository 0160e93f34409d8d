package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"foothold/app/records/backfill"
	"foothold/app/records/ledger"
	"foothold/app/therapy/charts"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/program"
	"foothold/engine/record"
	"foothold/engine/therapy/series"
)

const toysOnTheTable = `course: {id: sums, name: Sums}
sections: [{id: toys, name: Toys, program: {procedure: tabletop, criterion: {percent: 80}}}]
concepts:
  - {id: ball, name: Ball, section: toys}
  - {id: cup, name: Cup, section: toys}
  - {id: wave, name: Waving}
`

// days types in one sheet a day, from the first of October.
func (u *tutor) days(rows ...backfill.Row) {
	for i, row := range rows {
		must.Get(u.Sheets.Save(u.learner, paperSheet(fmt.Sprintf("2026-10-%02d", i+1), row)))
	}
}

func (u *tutor) graph(concept string) series.Graph {
	return must.Get(u.Charts.Target(u.learner, key(concept)))
}

func (u *tutor) progressOf(concept string) charts.Progress {
	all := must.Get(u.Charts.Progress(u.learner))
	return all[slices.IndexFunc(all, func(p charts.Progress) bool { return p.Concept == concept })]
}

func pathsOf(g series.Graph, role series.Role) string {
	return fmt.Sprint(g.Series[slices.IndexFunc(g.Series, func(s series.Series) bool { return s.Role == role })].Paths)
}

func TestNoPathCrossesAPhaseLineOrAMissingSession(t *testing.T) {
	u := newTutor(t, toysOnTheTable)
	u.days(
		paperRow("cup", record.Teaching, "+"),
		paperRow("ball", record.Probe, "- -"), paperRow("ball", record.Probe, "+ -"),
		paperRow("ball", record.Teaching, "+ P"), paperTally("ball", 3, 1, 4),
		paperRow("cup", record.Teaching, "+"),
		paperRow("wave", record.Teaching, "+"), // in no program, so nothing is missing
		paperRow("ball", record.Teaching, "- NR"),
		paperRow("cup", record.Teaching, "+"),
	)
	g := u.graph("ball")
	want.Equal(t, "slots", len(g.Slots), 6)
	want.Equal(t, "phases", fmt.Sprint(g.Phases), "[{0 Baseline} {2 Teaching}]")
	want.Equal(t, "probes", pathsOf(g, series.Probes), "[{0 [0 50]}]")
	want.Equal(t, "independent", pathsOf(g, series.Main), "[{2 [50 75]} {5 [0]}]")
	want.Equal(t, "estimate", pathsOf(g, series.Estimate), "[{0 [20 20]} {2 [57 57]} {5 [23]}]")
	want.Equal(t, "prompted", pathsOf(g, series.Prompted), "[{2 [50 25]}]")
	want.Equal(t, "criterion", g.Criterion.Value, 80)
	want.Equal(t, "non-overlap", g.Overlaps[0].Value, 4.0/6)
	want.Equal(t, "rows", len(g.Rows), 5)
}

func TestASessionThatChangesPhaseHasAPointOnEachSide(t *testing.T) {
	u := newTutor(t, toysOnTheTable)
	must.Get(u.Sheets.Save(u.learner, paperSheet("2026-10-01",
		paperRow("ball", record.Probe, "-"), paperRow("cup", record.Probe, "-"),
		paperRow("ball", record.Teaching, "+ + + + + + P P P -"), paperRow("ball", record.Correction, "+ P"))))
	must.Get(u.Ledger.Update(u.learner, func(d *ledger.Draft) error {
		d.Add(record.Body{Phase: &record.PhaseChange{Key: key("ball"), Phase: program.Hold}})
		return nil
	}))
	g := u.graph("ball")
	want.Equal(t, "phases", fmt.Sprint(g.Phases), "[{0 Baseline} {1 Teaching} {2 On hold}]")
	want.Equal(t, "six independent, three prompted, an error and two corrections", pathsOf(g, series.Main), "[{1 [60]}]")
	want.Equal(t, "corrections", pathsOf(g, series.Corrections), "[{1 [100]}]")
}

func TestAConceptInNoProgramIsJudgedByTheDefaultCriterion(t *testing.T) {
	u := newTutor(t, toysOnTheTable)
	five := paperRow("wave", record.Teaching, "+ + + + +")
	short := paperRow("wave", record.Teaching, "+ - + +")
	u.days(five, short, five)
	if p := u.progressOf("wave"); p.CriterionMet || !strings.Contains(p.StillNeeded, "1 more session in a row at 90%") {
		t.Errorf("after two sessions that count: %+v", p)
	}
	u.days(five, short, five, five, paperRow("wave", record.Teaching, "- - - - -"))
	p := u.progressOf("wave")
	want.Equal(t, "met, and it stays so", fmt.Sprint(p.CriterionMet, len(p.Sessions), p.StillNeeded), "true 5")

	must.Get(u.Corrections.Override(u.learner, key("wave"), record.RuledReopened, "Lost it"))
	want.Equal(t, "reopened", u.progressOf("wave").CriterionMet, false)
}

func TestTalliesMeetAProgramsOwnCriterion(t *testing.T) {
	u := newTutor(t, toysOnTheTable)
	u.days(paperTally("ball", 8, 0, 10), paperTally("ball", 8, 2, 10), paperTally("ball", 4, 0, 5))
	p := u.progressOf("ball")
	want.Equal(t, "met", p.CriterionMet, true)
	want.Equal(t, "phase", p.Phase, program.Teaching)
	want.Equal(t, "untouched", u.progressOf("cup").Phase, program.Waiting)
}
