// Package datasheets prints the blank form on which a therapist scores a session
// away from the laptop. Package backfill types it back in.
package datasheets

import (
	"cmp"
	"fmt"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/formats/pdf"
	"foothold/app/records/ledger"
	"foothold/engine/content/program"
	"foothold/engine/record"
	"foothold/engine/therapy/behaviour"
	"foothold/engine/therapy/series"
	"foothold/engine/therapy/teaching"
)

// DataSheets is the use case of blank data sheets.
type DataSheets struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
	Press   pdf.Press
}

// The size of a sheet, or of its part, that is filled in by hand.
const (
	blankRows   = 12
	spareRows   = 2
	blankTrials = 10
	intervals   = 30
)

// Print saves a sheet with the targets that today's session would have, and the behaviours being watched.
func (s DataSheets) Print(id record.ID, job pdf.Job) (pdf.Saved, error) {
	runs, err := s.runs(id)
	if err != nil {
		return pdf.Saved{}, err
	}
	return s.print(id, runs, job)
}

// PrintPrograms is Print for some programs, or none. They need not have been begun.
func (s DataSheets) PrintPrograms(id record.ID, programs []string, job pdf.Job) (pdf.Saved, error) {
	runs, err := s.runs(id)
	if err != nil {
		return pdf.Saved{}, err
	}
	chosen, err := choose(runs, programs)
	if err != nil {
		return pdf.Saved{}, err
	}
	return s.print(id, chosen, job)
}

func (s DataSheets) print(id record.ID, runs []*teaching.Run, job pdf.Job) (pdf.Saved, error) {
	log, err := s.Ledger.Log(id)
	if err != nil {
		return pdf.Saved{}, err
	}
	row, _ := s.Ledger.Row(id)
	sheet := pdf.DataSheet{Learner: row.Name, Day: s.Ledger.Today(), Behaviours: behavioursOf(log)}
	for _, run := range runs {
		if p := programOf(run); len(p.Targets) > 0 {
			sheet.Programs = append(sheet.Programs, p)
		}
	}
	spare := pdf.Program{Name: "Other targets", Targets: slices.Repeat([]pdf.Target{{Trials: blankTrials}}, spareRows)}
	if len(sheet.Programs) == 0 {
		spare = pdf.Program{Name: "Targets", Targets: slices.Repeat(spare.Targets[:1], blankRows)}
	}
	sheet.Programs = append(sheet.Programs, spare)
	return s.Press.Print(job, sheet.PDF)
}

func programOf(r *teaching.Run) pdf.Program {
	p := pdf.Program{Name: r.Program.Name, Instruction: briefing(r), Levels: r.Settings.Prompts}
	if r.Program.Procedure == program.Chain {
		return withSteps(p, r)
	}
	for _, t := range r.Targets {
		if work := r.Workload.Of(t); work.Left > 0 {
			p.Targets = append(p.Targets, pdf.Target{Name: t.Concept.Name, Detail: detailOf(r, t), Trials: work.Left})
		}
	}
	return p
}

// withSteps lists all of a chain, since each run through it takes every step.
func withSteps(p pdf.Program, r *teaching.Run) pdf.Program {
	runs := 0
	for _, t := range r.Targets {
		runs = max(runs, r.Workload.Of(t).Left)
	}
	for i, t := range r.Targets {
		step := pdf.Target{Name: fmt.Sprintf("%d. %s", i+1, t.Concept.Name), Detail: detailOf(r, t), Trials: runs}
		if !r.Table.IsInPlay(t) {
			step.Detail, step.Trials = "You do this step", 0
		}
		if runs > 0 {
			p.Targets = append(p.Targets, step)
		}
	}
	return p
}

func detailOf(r *teaching.Run, t *teaching.Target) string {
	detail := series.PhaseName(t.Phase)
	if t.Phase != program.Teaching {
		return detail + ": no prompts"
	}
	support, _ := r.Fading.Prompt(t)
	detail += ". Prompt: " + cmp.Or(support.Prompt, "none")
	if support.Prompt != "" && support.Delay > 0 {
		detail += fmt.Sprintf(", after %g s", support.Delay)
	}
	return detail
}

func behavioursOf(log []record.Entry) (rows []pdf.Behaviour) {
	for _, b := range behaviour.Defined(log) {
		row := pdf.Behaviour{Name: b.Name, Description: b.Description, Boxes: intervals}
		switch b.Measure {
		case record.Count:
			row.How, row.Boxes = "Tally each time, and note how long you watched.", 0
		case record.Duration:
			row.How, row.Boxes = "Time each, and note how long you watched.", 0
		case record.PartialInterval:
			row.How = fmt.Sprintf("Tick if it happens at all in the %d s.", b.Interval)
		case record.WholeInterval:
			row.How = fmt.Sprintf("Tick if it lasts the whole %d s.", b.Interval)
		case record.Momentary:
			row.How = fmt.Sprintf("Tick if it is happening as each %d s ends.", b.Interval)
		}
		if !b.Retired {
			rows = append(rows, row)
		}
	}
	return rows
}
