package teaching

import (
	"fmt"

	"foothold/engine/base/fault"
	"foothold/engine/base/words"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/mastery/criterion"
	"foothold/engine/record"
)

// Verdict returns how a target stands against its criterion.
func (r *Run) Verdict(t *Target) criterion.Verdict {
	return t.Tracker.Judge(t.Standing.HeldTo(r.Criterion()), t.Standing.Learned, t.Concept.Rule.Threshold)
}

// State says in words what a target's phase still needs.
func (r *Run) State(t *Target) string {
	if _, reason := r.Phases.onward(t); reason != "" {
		return reason
	}
	switch t.Phase {
	case program.Waiting:
		return "Not opened yet."
	case program.Baseline:
		left, _ := r.Checks.baseline(t)
		if _, trials := total(t.Checks); trials >= r.Settings.BaselineTrials {
			return "Baseline goes on while every probe is right, until guessing is ruled out."
		}
		return "Needs " + words.More(left, len(t.Checks) > 0, "baseline probe") + "."
	case program.Teaching:
		return r.Verdict(t).Sentence()
	case program.Generalisation, program.Maintenance:
		due, _ := r.Checks.Due(t)
		if later := r.Checks.schedule(t, t.Checks).due; later > due { // passed in this visit
			due = later
		}
		if due <= r.today {
			return fmt.Sprintf("A %s check is due.", t.Phase)
		}
		return fmt.Sprintf("The next %s check is due on %s.", t.Phase, due.Time().Format("2 January"))
	case program.Maintained:
		return "Closed after its last check."
	case program.Known:
		return "Closed: already known at baseline."
	case program.Hold:
	}
	return "On hold."
}

// Needs is State, or nothing where that would only repeat explain.Verdict.
func (r *Run) Needs(t *Target) string {
	mastered := t.Standing.Status == record.Mastered
	if mastered && t.Phase.IsOpen() || !mastered && t.Phase == program.Hold {
		return ""
	}
	return r.State(t)
}

// Trouble says how a target is stuck and what to do about it, or nothing if it is not.
func (r *Run) Trouble(t *Target) string {
	if t.Standing.Level() != learner.Stuck {
		return ""
	}
	return words.Sentences(explain.Verdict(t.Standing), explain.Remedy(r.state, course.Set{}, r.Course, t.Concept))
}

// Allows says why an instructor cannot choose this support, if they cannot.
func (r *Run) Allows(s record.Support) error {
	const mostComparisons, longestDelay = 6, 30
	switch most := r.Targets.fitting(mostComparisons); {
	case s.Comparisons != 0 && (s.Comparisons < 2 || s.Comparisons > most):
		return fault.New(fault.Invalid, "%s can show from 2 to %d comparisons.", r.Program.Name, most)
	case !r.Settings.Levels().Has(s.Prompt):
		return fault.New(fault.Invalid, "%s has no prompt level %q.", r.Program.Name, s.Prompt)
	case s.Delay < 0 || s.Delay > longestDelay:
		return fault.New(fault.Invalid, "A delay can be from 0 to %d seconds.", longestDelay)
	}
	return nil
}
