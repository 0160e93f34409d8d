package teaching

import (
	"math"
	"slices"

	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/mastery/criterion"
	"foothold/engine/record"
)

const (
	// knownAtLuck is the most that a baseline can owe to guessing and still close a target.
	knownAtLuck = 0.0005
	// generalisedAt is the odds against guessing that a generalisation check asks for.
	generalisedAt = 1000
	// longestCheck is the most probes that it goes on for to get them.
	longestCheck = 30
)

// luck returns the chance of guessing all of a check's trials.
func (r *Run) luck(check learner.Check) float64 {
	if check.Luck == 0 && r.Criterion().BeyondChance { // they do not say among how many
		return math.Pow(criterion.FewestChoices, -float64(check.Trials))
	}
	return check.Luck
}

// baseline returns the probes still needed, and whether the target is known if
// none is. Among a few choices, a perfect score takes more than the usual
// number of probes to tell from luck.
func (r *Run) baseline(t *Target) (left int, known bool) {
	right, trials := total(t.Checks)
	luck := 1.0
	for _, check := range t.Checks {
		luck *= r.luck(check)
	}
	switch {
	case trials < r.Settings.BaselineTrials:
		return r.Settings.BaselineTrials - trials, false
	case trials == 0 || right < trials:
		return 0, false
	case luck > knownAtLuck:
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

// check returns the trials that make up one generalisation or maintenance check.
func (r *Run) check(phase program.Phase) (record.Kind, int) {
	const reviewTrials = 3
	if phase == program.Generalisation {
		return record.Probe, r.Settings.GeneralisationTrials
	}
	return record.Maintenance, min(reviewTrials, r.Settings.Trials)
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
	more   bool    // there is a check to come
	latest *result // that counted
	// open is the probes that cannot yet be told from guessing. The next carry on from them.
	open []learner.Check
}

// result is how a check ended.
type result struct {
	session       record.ID
	right, trials int
	passed        bool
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
	for _, check := range checks {
		if len(dues) == 0 || check.Day < dues[0] || len(s.open) == 0 && check.Trials < needed && !r.Settings.FirstTrial {
			continue
		}
		s.open = append(s.open, check)
		passed, left := r.judge(t, s.open)
		if left > 0 {
			continue
		}
		right, trials := total(s.open)
		s.latest, s.open = &result{check.Session, right, trials, passed}, nil
		if passed {
			dues = dues[1:]
		}
		if passed && len(dues) > 0 { // a late check does not bring on the next at once
			dues[0] = max(dues[0], check.Day.Plus(week))
		}
	}
	s.more = len(dues) > 0
	if s.more {
		s.due = dues[0]
	}
	return s
}

// judge says whether checks pass or, if a guess could have done as well, how many
// more right answers it would take.
func (r *Run) judge(t *Target, checks []learner.Check) (passed bool, left int) {
	right, trials := total(checks)
	if t.Phase != program.Generalisation || !r.Criterion().BeyondChance {
		return criterion.Reaches(right, trials, r.Settings.Percent), 0
	}
	odds := 1.0
	for _, check := range checks {
		choices := float64(criterion.FewestChoices)
		if check.Luck > 0 {
			choices = math.Pow(check.Luck, -1/float64(check.Trials))
		}
		odds *= criterion.Odds(check.Right, check.Trials-check.Right, choices)
	}
	if odds < 1 { // guessing is the likelier
		return false, 0
	}
	for left = 0; left == 0 || trials+left <= longestCheck; left++ {
		enough := odds*criterion.Odds(left, 0, float64(r.laidOut())) >= generalisedAt
		if enough && criterion.Reaches(right+left, trials+left, r.Settings.Percent) {
			return left == 0, left
		}
	}
	return false, 0
}

// toTell returns the probes that a target's check needs, at the least, to rule out guessing.
func (r *Run) toTell(t *Target) int {
	s := r.schedule(t, t.Checks)
	if s.latest != nil && s.latest.session == r.session {
		return 0
	}
	if n := len(t.Checks); len(s.open) == 0 && n > 0 && t.Checks[n-1].Session == r.session {
		s.open = t.Checks[n-1:] // too short to count, so far
	}
	_, left := r.judge(t, s.open)
	return left
}
