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

// Checks schedules and judges the trials that teach nothing: baseline, generalisation and maintenance.
type Checks struct {
	settings  *program.Settings
	procedure program.Procedure
	visit     *visit
	choices   int // in a trial at the table, if it has any
}

func (c Checks) criterion() program.Criterion { return c.settings.Criterion(c.procedure) }

// luck returns the chance of guessing all of a check's trials.
func (c Checks) luck(check learner.Check) float64 {
	if check.Luck == 0 && c.criterion().BeyondChance { // they do not say among how many
		return math.Pow(criterion.FewestChoices, -float64(check.Trials))
	}
	return check.Luck
}

// baseline returns the probes still needed, and whether the target is known if
// none is. Among a few choices, a perfect score takes more than the usual
// number of probes to tell from luck.
func (c Checks) baseline(t *Target) (left int, known bool) {
	right, trials := total(t.Checks)
	luck := 1.0
	for _, check := range t.Checks {
		luck *= c.luck(check)
	}
	switch {
	case trials < c.settings.BaselineTrials:
		return c.settings.BaselineTrials - trials, false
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

// trialsIn returns the trials that make up one generalisation or maintenance check.
func (c Checks) trialsIn(phase program.Phase) (record.Kind, int) {
	const reviewTrials = 3
	if phase == program.Generalisation {
		return record.Probe, c.settings.GeneralisationTrials
	}
	return record.Maintenance, min(reviewTrials, c.settings.Trials)
}

// Due returns the day of a target's next generalisation or maintenance check.
// One that is under way in this visit is still due.
func (c Checks) Due(t *Target) (day record.Day, more bool) {
	if t.Phase != program.Generalisation && t.Phase != program.Maintenance {
		return 0, false
	}
	earlier := slices.DeleteFunc(slices.Clone(t.Checks), func(check learner.Check) bool { return check.Session == c.visit.session })
	s := c.schedule(t, earlier)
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
func (c Checks) schedule(t *Target, checks []learner.Check) schedule {
	const week = 7
	var dues []record.Day
	_, needed := c.trialsIn(t.Phase)
	if t.Phase == program.Maintenance {
		for _, weeks := range c.settings.MaintenanceWeeks {
			dues = append(dues, t.Since.Plus(weeks*week))
		}
	} else if needed > 0 { // on a later day than it was taught
		dues = []record.Day{max(t.Since, t.Standing.MasteredOn.Plus(1))}
	}

	var s schedule
	for _, check := range checks {
		if len(dues) == 0 || check.Day < dues[0] || len(s.open) == 0 && check.Trials < needed && !c.settings.FirstTrial {
			continue
		}
		s.open = append(s.open, check)
		passed, left := c.judge(t, s.open)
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
func (c Checks) judge(t *Target, checks []learner.Check) (passed bool, left int) {
	right, trials := total(checks)
	if t.Phase != program.Generalisation || !c.criterion().BeyondChance {
		return criterion.Reaches(right, trials, c.settings.Percent), 0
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
		enough := odds*criterion.Odds(left, 0, float64(c.choices)) >= generalisedAt
		if enough && criterion.Reaches(right+left, trials+left, c.settings.Percent) {
			return left == 0, left
		}
	}
	return false, 0
}

// toTell returns the probes that a target's check needs, at the least, to rule out guessing.
func (c Checks) toTell(t *Target) int {
	s := c.schedule(t, t.Checks)
	if s.latest != nil && s.latest.session == c.visit.session {
		return 0
	}
	if n := len(t.Checks); len(s.open) == 0 && n > 0 && t.Checks[n-1].Session == c.visit.session {
		s.open = t.Checks[n-1:] // too short to count, so far
	}
	_, left := c.judge(t, s.open)
	return left
}
