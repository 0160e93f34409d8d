package app_test

import (
	"strings"
	"testing"

	"foothold/app/records/backfill"
	"foothold/app/therapy/datasheets"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

const unbegun = `course: {id: sums, name: Therapy}
sections:
  - {id: copy, name: Copying, program: {openTargets: 1, baselineTrials: 3}}
  - {id: wash, name: Washing, program: {procedure: chain}}
concepts:
  - {id: clap, name: Clap, section: copy}
  - {id: wave, name: Wave, section: copy}
  - {id: tap, name: Tap on, section: wash}
  - {id: soap, name: Soap, section: wash}
`

func TestADataSheetBeforeTheFirstVisitHasTheProgramsChosen(t *testing.T) {
	u := newTutor(t, unbegun)
	offered := []datasheets.Program{{ID: "sums:copy", Name: "Copying", Targets: 1}, {ID: "sums:wash", Name: "Washing", Targets: 2}}
	want.Equal(t, "offered", must.Get(u.DataSheets.Programs(u.learner)), offered)

	sheet := u.textOf(must.Get(u.DataSheets.PrintPrograms(u.learner, []string{"sums:copy", "copying"}, u.job())))
	want.Equal(t, "rows for the first target", strings.Count(sheet, "Clap Baseline: no prompts"), 1)
	want.Equal(t, "anything else", strings.Contains(sheet, "Wave") || strings.Contains(sheet, "Washing"), false)
	u.wantAll(u.textOf(must.Get(u.DataSheets.PrintPrograms(u.learner, []string{"wash"}, u.job()))), "1. Tap on", "2. Soap")

	want.Equal(t, "after printing", must.Get(u.DataSheets.Programs(u.learner)), offered)
	want.Equal(t, "no such program", codeOf(u.DataSheets.PrintPrograms(u.learner, []string{"sing"}, u.job())), fault.NotFound)
}

func TestAFirstSheetIsTypedInAsTheBaselineThatItWas(t *testing.T) {
	u := newTutor(t, unbegun)
	targets := must.Get(u.Sheets.Desk(u.learner)).Groups[0].Targets
	want.Equal(t, "targets", targets, []backfill.Target{
		{ID: "clap", Name: "Clap", Kind: record.Probe, First: true}, {ID: "wave", Name: "Wave", Kind: record.Probe},
	})
	must.Get(u.Sheets.Save(u.learner, paperSheet("2026-11-02", paperRow("clap", targets[0].Kind, "- - +"))))
	want.Equal(t, "phase", must.Get(u.Ledger.State(u.learner)).Concepts[key("clap")].Therapy().Phase, program.Baseline)
}
