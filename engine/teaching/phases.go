package teaching

import (
	"fmt"
	"slices"

	"foothold/engine/criterion"
	"foothold/engine/learner"
	"foothold/engine/program"
	"foothold/engine/record"
)

// knownAtLuck is the most that a baseline can owe to guessing and still close a target.
const knownAtLuck = 0.01

// Proposal is a phase change that the evidence supports.
type Proposal struct {
	Target *Target
	To     program.Phase
	Reason string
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

// baseline returns the probes still needed, and whether the target is known if
// none is. Among a few pictures, a perfect score takes more than the usual
// number of probes to tell from luck.
func (r *Run) baseline(t *Target) (left int, known bool) {
	right, trials := total(t.Checks)
	luck := 1.0
	for _, check := range t.Checks {
		luck *= check.Luck
	}
	if left = r.Settings.BaselineTrials - trials; left > 0 {
		return left, false
	}
	if trials == 0 || right < trials {
		return 0, false
	}
	if luck > knownAtLuck {
		return 1, false
	}
	return 0, true
}

func total(checks []learner.Check) (right, trials int) {
	for _, check := range checks {
		right, trials = right+check.Right, trials+check.Trials
	}
	return right, trials
}

func (r *Run) afterChecks(t *Target) (to program.Phase, reason string) {
	s := r.schedule(t, t.Checks)
	if s.latest == nil && s.more {
		return "", ""
	}
	if s.latest == nil {
		return r.after(t.Phase), "The program has no checks in this phase."
	}
	reason = fmt.Sprintf("%d of %d right in the %s check.", s.latest.Right, s.latest.Trials, t.Phase)
	switch {
	case !r.passes(*s.latest):
		return program.Teaching, reason
	case !s.more:
		return r.after(t.Phase), reason
	}
	return "", ""
}

// Due returns the day of a target's next generalisation or maintenance check.
// One that is under way in this visit is still due.
func (r *Run) Due(t *Target) (day record.Day, more bool) {
	if t.Phase != program.Generalisation && t.Phase != program.Maintenance {
		return 0, false
	}
	s := r.schedule(t, slices.DeleteFunc(slices.Clone(t.Checks), func(c learner.Check) bool { return c.Session == r.session }))
	return s.due, s.more
}

type schedule struct {
	due    record.Day
	more   bool           // there is a check to come
	latest *learner.Check // that counted
}

// schedule walks through a phase's checks. One made before it was due, or too
// short to say much, does not count.
func (r *Run) schedule(t *Target, checks []learner.Check) schedule {
	const week = 7
	var dues []record.Day
	_, needed := r.check(t.Phase)
	if t.Phase == program.Maintenance {
		for _, weeks := range r.Settings.MaintenanceWeeks {
			dues = append(dues, t.Since.Plus(weeks*week))
		}
	} else if needed > 0 { // on a later day than it was taught
		dues = []record.Day{max(t.Since, t.Standing.MasteredOn.Plus(1))}
	}

	var s schedule
	for i, check := range checks {
		if len(dues) == 0 || check.Day < dues[0] || check.Trials < needed && !r.Settings.FirstTrial {
			continue
		}
		if s.latest = &checks[i]; r.passes(check) {
			if dues = dues[1:]; len(dues) > 0 { // a late check does not bring on the next at once
				dues[0] = max(dues[0], check.Day.Plus(week))
			}
		}
	}
	if s.more = len(dues) > 0; s.more {
		s.due = dues[0]
	}
	return s
}

func (r *Run) passes(check learner.Check) bool {
	return criterion.Reaches(check.Right, check.Trials, r.Settings.Percent)
}
