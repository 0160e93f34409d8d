package teaching

import (
	"slices"

	"foothold/engine/content/program"
	"foothold/engine/learner"
)

// Table is the part of a run that the instructor presents and scores, which includes chains.
type Table struct {
	settings  *program.Settings
	procedure program.Procedure
	targets   Targets
	workload  *Workload
}

// Has reports whether the instructor scores a target's trials. A matching
// target comes to the table for generalisation, which the same pictures on the
// same screen cannot show.
func (table Table) Has(t *Target) bool {
	return table.procedure != program.Matching || t.Phase == program.Generalisation
}

// IsInPlay is false for the steps of a chain that the instructor still does.
func (table Table) IsInPlay(t *Target) bool {
	return table.procedure != program.Chain || slices.Contains(table.Steps(), t)
}

// starts returns the targets with which a trial at the table can begin.
func (table Table) starts() []*Target {
	if table.procedure != program.Chain {
		return table.targets.where(table.Has)
	}
	steps := slices.DeleteFunc(table.Steps(), isHalted)
	return steps[:min(len(steps), 1)]
}

// pending is Work, except that a chain is begun for whichever step has most left.
func (table Table) pending(start *Target) Work {
	most := table.workload.Of(start)
	if table.procedure == program.Chain {
		for _, step := range table.Steps() {
			if w := table.workload.Of(step); w.Left > most.Left {
				most = w
			}
		}
	}
	return most
}

// Steps returns the steps of a chain that the learner does; the instructor does
// the others. Forward and backward chains go as far as the one step in teaching.
func (table Table) Steps() []*Target {
	steps := table.targets.where(func(t *Target) bool { return t.Phase != program.Waiting && t.Phase != program.Hold })
	if table.settings.Chaining == program.TotalTask || len(table.targets.inPhase(program.Baseline)) > 0 {
		return steps
	}
	teaching := table.targets.inPhase(program.Teaching)
	switch {
	case len(teaching) == 0:
		return steps
	case table.settings.Chaining == program.Backward:
		return steps[slices.Index(steps, teaching[len(teaching)-1]):]
	}
	return steps[:slices.Index(steps, teaching[0])+1]
}

func (table Table) stepAfter(attempt learner.Attempt) *Target {
	if table.procedure != program.Chain {
		return nil
	}
	steps := table.Steps()
	i := slices.IndexFunc(steps, func(t *Target) bool { return t.Key == attempt.Key })
	if later := slices.DeleteFunc(steps[i+1:], isHalted); i >= 0 && len(later) > 0 {
		return later[0]
	}
	return nil
}
