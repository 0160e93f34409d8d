package teaching

import (
	"fmt"
	"slices"

	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Proposal is a phase change that the evidence supports.
type Proposal struct {
	Target *Target
	To     program.Phase
	Reason string
}

// Grounds returns the answers that a change of phase rests on, or nil unless they are what propose it.
func (r *Run) Grounds(t *Target, to program.Phase) *record.Grounds {
	switch proposed, _ := r.onward(t); {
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
func (r *Run) Proposals() []Proposal {
	var proposals []Proposal
	for _, t := range r.Targets {
		if w := r.Work(t); w.Done > 0 && w.Left > 0 {
			continue
		}
		if to, reason := r.onward(t); to != "" {
			proposals = append(proposals, Proposal{t, to, reason})
		}
	}
	return append(proposals, r.Openings()...)
}

// Openings returns the waiting targets for which the program has room.
func (r *Run) Openings() []Proposal {
	places := r.Settings.OpenTargets
	if r.Program.Procedure == program.Matching {
		places = max(places, 2) // one picture alone can be learned without the sample
	}
	room := places - len(r.where(func(t *Target) bool { return t.Phase.IsOpen() }))
	first, reason := program.Baseline, "The program has room for it."
	if r.Program.Procedure == program.Chain {
		room, reason = len(r.Targets), "A chain's steps open together."
	}
	if r.Settings.BaselineTrials == 0 {
		first = program.Teaching
	}
	waiting := r.where(func(t *Target) bool { return t.Phase == program.Waiting && t.Standing.Status != record.Mastered })
	// Prerequisites are advice: a program that is started without them still opens.
	if ready := slices.DeleteFunc(slices.Clone(waiting), func(t *Target) bool { return !t.ready }); r.Program.Procedure != program.Chain && (r.IsBegun() || len(ready) > 0) {
		waiting = ready
	}
	var openings []Proposal
	for _, t := range waiting[:max(min(room, len(waiting)), 0)] {
		openings = append(openings, Proposal{t, first, reason})
	}
	return openings
}

func (r *Run) onward(t *Target) (to program.Phase, reason string) {
	switch t.Phase {
	case program.Baseline:
		return r.afterBaseline(t)
	case program.Teaching:
		if t.Standing.Status == record.Mastered {
			return r.after(program.Teaching), masteredBecause(t.Standing.Basis)
		}
	case program.Generalisation, program.Maintenance:
		return r.afterChecks(t)
	case program.Waiting, program.Maintained, program.Known, program.Hold:
	}
	return "", ""
}

func (r *Run) afterBaseline(t *Target) (to program.Phase, reason string) {
	right, trials := total(t.Checks)
	reason = fmt.Sprintf("%d of %d right at baseline.", right, trials)
	switch left, known := r.baseline(t); {
	case t.Standing.Status == record.Mastered:
		return r.after(program.Teaching), masteredBecause(t.Standing.Basis)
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
func (r *Run) after(phase program.Phase) program.Phase {
	switch {
	case phase == program.Teaching && r.Settings.GeneralisationTrials > 0:
		return program.Generalisation
	case phase != program.Maintenance && len(r.Settings.MaintenanceWeeks) > 0:
		return program.Maintenance
	}
	return program.Maintained
}

func (r *Run) afterChecks(t *Target) (to program.Phase, reason string) {
	s := r.schedule(t, t.Checks)
	if s.latest == nil && s.more {
		return "", ""
	}
	if s.latest == nil {
		return r.after(t.Phase), "The program has no checks in this phase."
	}
	reason = fmt.Sprintf("%d of %d right in the %s check.", s.latest.right, s.latest.trials, t.Phase)
	switch {
	case !s.latest.passed:
		return program.Teaching, reason
	case !s.more:
		return r.after(t.Phase), reason
	}
	return "", ""
}
