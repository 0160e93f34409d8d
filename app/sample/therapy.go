package sample

import (
	"cmp"
	"slices"
	"time"

	"foothold/app/records/backfill"
	"foothold/app/therapy/behaviours"
	"foothold/app/therapy/visit"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
	"foothold/engine/tutoring/sim"
)

const (
	therapyCourse  = "early-learner"
	matchingOnShow = "identity-matching"
)

// playTherapy gives a young child two visits a week, the last of them long
// enough ago for a check to have come due.
func (w *World) playTherapy() error {
	daysAgo := []int{31, 28, 24, 21, 17, 14, 10, 3}
	w.now = w.afternoon(daysAgo[0])
	id, err := w.use.People.Add("Pipit", []string{therapyCourse})
	child := &sim.Pupil{Prior: 0.05, Learn: 0.15, Slip: 0.03, Rand: w.rand}
	for _, ago := range daysAgo {
		w.now = w.afternoon(ago)
		if err == nil {
			err = w.visit(id, child)
		}
	}
	if err != nil {
		return err
	}
	return w.watchBehaviour(id, daysAgo)
}

// watchBehaviour enters counts of something that lessens once a plan has begun.
func (w *World) watchBehaviour(id record.ID, daysAgo []int) error {
	const baseline = 3
	day := func(visit int) string { return record.DayOf(w.afternoon(daysAgo[visit])).String() }
	of, err := w.use.Behaviours.Define(id, behaviours.Definition{
		Name: "Leaves the table", Description: "Gets up and takes a step away before a break is offered.", Measure: record.Count,
		Phases: []behaviours.PhaseLine{{Day: day(baseline), Label: "Break card"}},
	})
	for visit := 0; err == nil && visit < len(daysAgo); visit++ {
		times := max(8-2*max(visit-baseline+1, 0), 0) + w.rand.IntN(3)
		_, err = w.use.Sheets.Save(id, backfill.Sheet{
			Token: day(visit), Day: day(visit), Instructor: w.Ledger().Instructor(),
			Totals: []backfill.Total{{Behaviour: of, Minutes: 30, Amount: times}},
		})
	}
	return err
}

func (w *World) visit(id record.ID, child *sim.Pupil) error {
	var programs []visit.ProgramKey
	for _, name := range []string{"imitation", "hand-washing", matchingOnShow} {
		programs = append(programs, visit.ProgramKey{Course: therapyCourse, Program: name})
	}
	pad, err := w.use.Visits.Start(id, programs)
	for err == nil && pad.Turn != nil {
		w.now = w.now.Add(15 * time.Second)
		pad, err = w.use.Visits.Score(id, visit.Score{Turn: pad.Turn.ID, Response: w.atTable(pad.Turn, child)})
	}
	if err != nil {
		return err
	}
	if err := w.onScreen(id, visit.Round{Program: programs[2]}, child); err != nil {
		return err
	}
	if err := w.acceptProposals(id); err != nil {
		return err
	}
	return w.use.Visits.Finish(id)
}

func (w *World) atTable(turn *visit.Turn, child *sim.Pupil) visit.Response {
	const promptWorks, carriesOver = 0.9, 0.97
	if turn.Easy || turn.Phase == program.Generalisation && w.rand.Float64() < carriesOver {
		return visit.Independent
	}
	switch knows := w.knows(child, turn.Key, turn.Kind, 0.05); {
	case turn.Support.Prompt != "" && knows && w.rand.IntN(3) == 0: // ahead of the prompt
		return visit.Independent
	case turn.Support.Prompt != "" && (knows || w.rand.Float64() < promptWorks):
		return visit.Prompted
	case knows:
		return visit.Independent
	case w.rand.IntN(4) == 0:
		return visit.Silence
	}
	return visit.Error
}

// knows lets the child learn only from teaching.
func (w *World) knows(child *sim.Pupil, key course.Key, kind record.Kind, luck float64) bool {
	if learn := child.Learn; kind != record.Teaching {
		child.Learn = 0
		defer func() { child.Learn = learn }()
	}
	return child.Answer(key, luck)
}

func (w *World) onScreen(id record.ID, round visit.Round, child *sim.Pupil) error {
	for {
		board, err := w.use.Visits.Board(id, round)
		if err != nil || board.Trial == nil {
			return err
		}
		// In identity matching the match is the comparison that looks like the sample.
		trial := board.Trial
		position := slices.Index(trial.Comparisons, trial.Sample)
		key := course.Key{Course: therapyCourse, Concept: cmp.Or(trial.Sample.Picture, trial.Sample.Text)}
		if !child.Answer(key, 0) && trial.Prompt == "" {
			position = w.rand.IntN(len(trial.Comparisons))
		}
		w.now = w.now.Add(8 * time.Second)
		if _, err := w.use.Visits.Choose(id, round, visit.Choice{Turn: trial.ID, Position: position, Seconds: 2}); err != nil {
			return err
		}
	}
}

func (w *World) acceptProposals(id record.ID) error {
	for range 2 { // the second time opens targets in the places that the first freed
		pad, err := w.use.Visits.Pad(id)
		if err != nil {
			return err
		}
		for _, p := range pad.Programs {
			if _, err := w.use.Visits.ChangePhases(id, p.Proposals); err != nil {
				return err
			}
		}
	}
	return nil
}
