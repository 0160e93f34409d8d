package series

import (
	"fmt"

	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/singlecase"
)

// Score is so many right of so many trials.
type Score struct{ Right, Trials int }

// Percent returns the score to one decimal place, if there were trials.
func (s Score) Percent() (float64, bool) { return singlecase.ShareOf(s.Right, s.Trials).Percent() }

// String writes "6 of 9 (66.7%)", or nothing if there were no trials.
func (s Score) String() string {
	percent, ok := s.Percent()
	if !ok {
		return ""
	}
	return fmt.Sprintf("%d of %d (%s%%)", s.Right, s.Trials, figure(percent))
}

// Counts are one target's trials in one session. Each kind is counted apart.
type Counts struct {
	// Right means right with no help.
	Teaching, Probes, Derived, Maintenance Score
	// Right means right, since help is part of these.
	Corrections, Guided Score
	// Among the teaching trials.
	Prompted, NoResponse int
}

// Add counts a trial or tally.
func (c *Counts) Add(e *record.Entry) {
	t := e.AsTally()
	score, right := &c.Probes, t.Correct
	switch t.Kind {
	case record.Teaching:
		score = &c.Teaching
		c.Prompted += t.Prompted
		if e.Trial != nil && e.Trial.Outcome == record.NoResponse {
			c.NoResponse++
		}
	case record.Maintenance:
		score = &c.Maintenance
	case record.Correction:
		score, right = &c.Corrections, right+t.Prompted
	case record.Guided:
		score, right = &c.Guided, right+t.Prompted
	case record.Probe, record.Placement:
		if e.Trial != nil && e.Trial.Array.IsDerived() {
			score = &c.Derived
		}
	}
	score.Right += right
	score.Trials += t.Total
}

// Errors returns the teaching trials that were wrong.
func (c Counts) Errors() int { return c.Teaching.Trials - c.Teaching.Right - c.Prompted - c.NoResponse }

// ofTeaching returns a count as a score among the teaching trials.
func (c Counts) ofTeaching(count int) Score { return Score{count, c.Teaching.Trials} }

// Tally is one target's counts in one session.
type Tally struct {
	Session record.ID
	Day     record.Day
	Counts
	Learned float64 // the estimate at its end
}

// Tallies are one target's sessions, oldest first.
type Tallies []Tally

// Add takes the target's next step.
func (t *Tallies) Add(step learner.Step) {
	if isCounted(step) {
		last := t.open(step.Entry)
		last.Add(step.Entry)
		last.Learned = step.After
	}
}

// isCounted leaves out undated trials, which belong to no session.
func isCounted(step learner.Step) bool {
	return !step.Undone && step.Entry.IsObservation() && step.Entry.Day != 0
}

func (t *Tallies) open(e *record.Entry) *Tally {
	if n := len(*t); n == 0 || (*t)[n-1].Session != e.Session.ID {
		*t = append(*t, Tally{Session: e.Session.ID, Day: e.Day})
	}
	return &(*t)[len(*t)-1]
}

func (t Tally) isMissing() bool { return t.Counts == Counts{} }
