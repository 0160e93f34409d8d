// Package datasheets prints the blank form on which a therapist scores a session
// away from the laptop. Package sheets types it back in.
package datasheets

import (
	"cmp"
	"fmt"
	"slices"

	"foothold/app/catalog"
	"foothold/app/ledger"
	"foothold/app/paper"
	"foothold/app/printing"
	"foothold/engine/behaviour"
	"foothold/engine/program"
	"foothold/engine/record"
	"foothold/engine/series"
	"foothold/engine/teaching"
)

// DataSheets is the use case of blank data sheets.
type DataSheets struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
	Press   printing.Press
}

// The size of a sheet, or of its part, that is filled in by hand.
const (
	blankRows   = 12
	spareRows   = 2
	blankTrials = 10
	intervals   = 30
)

// Print saves a sheet with the targets that today's session would have, and the behaviours being watched.
func (s DataSheets) Print(id record.ID, job printing.Job) (printing.Saved, error) {
	runs, err := s.runs(id)
	if err != nil {
		return printing.Saved{}, err
	}
	return s.print(id, runs, job)
}

// PrintPrograms is Print for some programs, or none. They need not have been begun.
func (s DataSheets) PrintPrograms(id record.ID, programs []string, job printing.Job) (printing.Saved, error) {
	runs, err := s.runs(id)
	if err != nil {
		return printing.Saved{}, err
	}
	chosen, err := choose(runs, programs)
	if err != nil {
		return printing.Saved{}, err
	}
	return s.print(id, chosen, job)
}

func (s DataSheets) print(id record.ID, runs []*teaching.Run, job printing.Job) (printing.Saved, error) {
	log, err := s.Ledger.Log(id)
	if err != nil {
		return printing.Saved{}, err
	}
	row, _ := s.Ledger.Row(id)
	sheet := paper.DataSheet{Learner: row.Name, Day: s.Ledger.Today(), Behaviours: behavioursOf(log)}
	for _, run := range runs {
		if p := programOf(run); len(p.Targets) > 0 {
			sheet.Programs = append(sheet.Programs, p)
		}
	}
	spare := paper.Program{Name: "Other targets", Targets: slices.Repeat([]paper.Target{{Trials: blankTrials}}, spareRows)}
	if len(sheet.Programs) == 0 {
		spare = paper.Program{Name: "Targets", Targets: slices.Repeat(spare.Targets[:1], blankRows)}
	}
	sheet.Programs = append(sheet.Programs, spare)
	return s.Press.Print(job, sheet.PDF)
}

func programOf(r *teaching.Run) paper.Program {
	p := paper.Program{Name: r.Program.Name, Instruction: briefing(r), Levels: r.Settings.Prompts}
	if r.Program.Procedure == program.Chain {
		return withSteps(p, r)
	}
	for _, t := range r.Targets {
		if work := r.Work(t); work.Left > 0 {
			p.Targets = append(p.Targets, paper.Target{Name: t.Concept.Name, Detail: detailOf(r, t), Trials: work.Left})
		}
	}
	return p
}

// withSteps lists all of a chain, since each run through it takes every step.
func withSteps(p paper.Program, r *teaching.Run) paper.Program {
	runs := 0
	for _, t := range r.Targets {
		runs = max(runs, r.Work(t).Left)
	}
	for i, t := range r.Targets {
		step := paper.Target{Name: fmt.Sprintf("%d. %s", i+1, t.Concept.Name), Detail: detailOf(r, t), Trials: runs}
		if !r.IsInPlay(t) {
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
	support, _ := r.Prompt(t)
	if detail += ". Prompt: " + cmp.Or(support.Prompt, "none"); support.Prompt != "" && support.Delay > 0 {
		detail += fmt.Sprintf(", after %g s", support.Delay)
	}
	return detail
}

func behavioursOf(log []record.Entry) (rows []paper.Behaviour) {
	for _, b := range behaviour.Defined(log) {
		row := paper.Behaviour{Name: b.Name, Description: b.Description, Boxes: intervals}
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
