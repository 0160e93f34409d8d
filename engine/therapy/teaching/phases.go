package teaching

import (
	"fmt"
	"slices"

	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Phases proposes when a run's targets should open, move on or go back.
type Phases struct {
	settings  *program.Settings
	procedure program.Procedure
	targets   Targets
	checks    *Checks
	workload  *Workload
}

// Proposal is a phase change that the evidence supports.
type Proposal struct {
	Target *Target
	To     program.Phase
	Reason string
}

// Grounds returns the answers that a change of phase rests on, or nil unless they are what propose it.
func (p Phases) Grounds(t *Target, to program.Phase) *record.Grounds {
	switch proposed, _ := p.onward(t); {
	case proposed != to:
		return nil
	case t.Phase.IsOpen() && t.Standing.Status == record.Mastered:
		return &record.Grounds{Mastered: true}
	case to == program.Teaching:
		return &record.Grounds{Phase: t.Phase, Misses: t.Checked().Misses()}
	}
	return &record.Grounds{Phase: t.Phase, Right: t.Checked().Right}
}

// Proposals returns the changes that are due: first for the targets in hand,
// then the next to open in the places that are free. A target with trials still
// to do in this visit is left until they are done.
func (p Phases) Proposals() []Proposal {
	var proposals []Proposal
	for _, t := range p.targets {
		if w := p.workload.Of(t); w.Done > 0 && w.Left > 0 {
			continue
		}
		if to, reason := p.onward(t); to != "" {
			proposals = append(proposals, Proposal{t, to, reason})
		}
	}
	return append(proposals, p.Openings()...)
}

// Openings returns the waiting targets for which the program has room.
func (p Phases) Openings() []Proposal {
	places := p.settings.OpenTargets
	if p.procedure == program.Matching {
		places = max(places, 2) // one picture alone can be learned without the sample
	}
	room := places - len(p.targets.where(func(t *Target) bool { return t.Phase.IsOpen() }))
	first, reason := program.Baseline, "The program has room for it."
	if p.procedure == program.Chain {
		room, reason = len(p.targets), "A chain's steps open together."
	}
	if p.settings.BaselineTrials == 0 {
		first = program.Teaching
	}
	waiting := p.targets.where(func(t *Target) bool { return t.Phase == program.Waiting && t.Standing.Status != record.Mastered })
	// Prerequisites are advice: a program that is started without them still opens.
	ready := slices.DeleteFunc(slices.Clone(waiting), func(t *Target) bool { return !t.ready })
	if p.procedure != program.Chain && (p.targets.isBegun() || len(ready) > 0) {
		waiting = ready
	}
	var openings []Proposal
	for _, t := range waiting[:max(min(room, len(waiting)), 0)] {
		openings = append(openings, Proposal{t, first, reason})
	}
	return openings
}

func (p Phases) onward(t *Target) (to program.Phase, reason string) {
	switch t.Phase {
	case program.Baseline:
		return p.afterBaseline(t)
	case program.Teaching:
		if t.Standing.Status == record.Mastered {
			return p.after(program.Teaching), masteredBecause(t.Standing.Basis)
		}
	case program.Generalisation, program.Maintenance:
		return p.afterChecks(t)
	case program.Waiting, program.Maintained, program.Known, program.Hold:
	}
	return "", ""
}

func (p Phases) afterBaseline(t *Target) (to program.Phase, reason string) {
	right, trials := total(t.Checks)
	reason = fmt.Sprintf("%d of %d right at baseline.", right, trials)
	switch left, known := p.checks.baseline(t); {
	case t.Standing.Status == record.Mastered:
		return p.after(program.Teaching), masteredBecause(t.Standing.Basis)
	case left > 0:
		return "", ""
	case known:
		return program.Known, reason
	}
	return program.Teaching, reason
}

func masteredBecause(basis learner.Basis) string {
	switch basis {
	case learner.ByCriterion:
		return "The criterion is met."
	case learner.WithPrompts:
		return "The criterion is met with prompts."
	default:
		return "It is mastered."
	}
}

// after returns the next phase that the program does not skip.
func (p Phases) after(phase program.Phase) program.Phase {
	switch {
	case phase == program.Teaching && p.settings.GeneralisationTrials > 0:
		return program.Generalisation
	case phase != program.Maintenance && len(p.settings.MaintenanceWeeks) > 0:
		return program.Maintenance
	}
	return program.Maintained
}

func (p Phases) afterChecks(t *Target) (to program.Phase, reason string) {
	s := p.checks.schedule(t, t.Checks)
	if s.latest == nil && s.more {
		return "", ""
	}
	if s.latest == nil {
		return p.after(t.Phase), "The program has no checks in this phase."
	}
	reason = fmt.Sprintf("%d of %d right in the %s check.", s.latest.right, s.latest.trials, t.Phase)
	switch {
	case !s.latest.passed:
		return program.Teaching, reason
	case !s.more:
		return p.after(t.Phase), reason
	}
	return "", ""
}
