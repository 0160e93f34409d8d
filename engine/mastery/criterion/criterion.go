// Package criterion judges a therapy target by its sessions: so many in a row,
// each at least so independent.
package criterion

import (
	"fmt"
	"slices"
	"strings"

	"foothold/engine/base/names"
	"foothold/engine/base/words"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

// Tracker follows one target's observations in the order of the timeline. The
// zero value has seen none.
type Tracker struct {
	Row    Row    `cbor:"1,keyasint,omitzero"` // before the latest session
	Latest Score  `cbor:"2,keyasint,omitzero"`
	Chance Chance `cbor:"70,keyasint,omitzero"`
}

// Score is how one session's teaching trials went.
type Score struct {
	Session    record.ID  `cbor:"1,keyasint"`
	Day        record.Day `cbor:"2,keyasint"`
	Instructor string     `cbor:"3,keyasint"`
	Trials     int        `cbor:"4,keyasint,omitempty"`
	Right      int        `cbor:"5,keyasint,omitempty"` // and independent
	Allowed    int        `cbor:"6,keyasint,omitempty"` // right with an allowed prompt
	Tallied    bool       `cbor:"7,keyasint,omitempty"`
}

// Row is an unbroken run of sessions that passed.
type Row struct {
	Sessions    int        `cbor:"1,keyasint,omitempty"`
	Days        int        `cbor:"2,keyasint,omitempty"`
	LastDay     record.Day `cbor:"3,keyasint,omitempty"`
	Instructor  string     `cbor:"4,keyasint,omitempty"` // of the first
	Several     bool       `cbor:"5,keyasint,omitempty"` // there was more than one instructor
	Tallied     bool       `cbor:"6,keyasint,omitempty"`
	WithPrompts bool       `cbor:"7,keyasint,omitempty"` // some session passed only thanks to them
}

// Add takes the next trial or tally that stands.
func (t *Tracker) Add(e *record.Entry, c program.Criterion) {
	tally := e.AsTally()
	if tally.Kind != record.Teaching || e.Day == 0 {
		return
	}
	t.Chance.add(e)
	if c.FirstTrial && (t.Latest.Day == e.Day || tally.Total > 1) {
		return // a tally does not say which trial came first
	}
	if e.Session.ID != t.Latest.Session || c.FirstTrial {
		t.Row, t.Latest = t.Standing(c), Score{Session: e.Session.ID, Day: e.Day, Instructor: e.Instructor}
	}
	t.Latest.Trials += tally.Total
	t.Latest.Right += tally.Correct
	t.Latest.Tallied = t.Latest.Tallied || e.Tally != nil
	if slices.Contains(c.Allowed, tally.Prompt) {
		t.Latest.Allowed += tally.Prompted
	}
}

// Standing returns the row as it would be if the latest session ended now.
func (t Tracker) Standing(c program.Criterion) Row {
	s, row := t.Latest, t.Row
	switch {
	case s.Trials == 0 || s.Trials < c.MinTrials:
		return row
	case !Reaches(s.Right+s.Allowed, s.Trials, c.Percent):
		return Row{}
	}
	row.Sessions++
	if row.Sessions == 1 {
		row.Instructor = s.Instructor
	}
	if s.Day != row.LastDay {
		row.Days, row.LastDay = row.Days+1, s.Day
	}
	row.Several = row.Several || names.Key(s.Instructor) != names.Key(row.Instructor)
	row.Tallied = row.Tallied || s.Tallied
	row.WithPrompts = row.WithPrompts || !Reaches(s.Right, s.Trials, c.Percent)
	return row
}

// Reaches reports whether right of trials is at least a percentage.
func Reaches(right, trials, percent int) bool { return right*100 >= trials*percent }

// Verdict is whether a criterion is met.
type Verdict struct {
	Met         bool
	WithPrompts bool
	Conditions  []Condition
}

// Condition is one part of a criterion.
type Condition struct {
	Met     bool
	Text    string // what it asks, and how far things have come
	Missing string // what it still needs, as a phrase; empty if it is met, or goes without saying
}

// Met is Judge(…).Met without the words.
func (t Tracker) Met(c program.Criterion, learned, threshold float64) bool {
	row := t.Standing(c)
	return row.Sessions >= c.Sessions && row.Days >= c.Days && (row.Several || !c.TwoInstructors) &&
		(learned >= threshold || !needsEstimate(c, row)) && (!c.BeyondChance || t.Chance.needed() == 0)
}

// An estimate rests on every independent answer in order, so it cannot speak
// for a criterion that counts something else.
func needsEstimate(c program.Criterion, row Row) bool {
	return !c.FirstTrial && len(c.Allowed) == 0 && !row.Tallied
}

// Judge says whether the criterion is met, condition by condition.
func (t Tracker) Judge(c program.Criterion, learned, threshold float64) Verdict {
	row := t.Standing(c)
	verdict := Verdict{Met: t.Met(c, learned, threshold), WithPrompts: row.WithPrompts}
	add := func(met bool, text, missing string) {
		if met {
			missing = ""
		}
		verdict.Conditions = append(verdict.Conditions, Condition{met, text, missing})
	}
	unit, passing := describe(c)
	add(row.Sessions >= c.Sessions,
		fmt.Sprintf("%s in a row %s. So far: %d.", words.Count(c.Sessions, unit), passing, row.Sessions),
		fmt.Sprintf("%s in a row %s", words.More(c.Sessions-row.Sessions, row.Sessions > 0, unit), passing))
	if c.Days > 1 && (!c.FirstTrial || c.Days > c.Sessions) {
		add(row.Days >= c.Days,
			fmt.Sprintf("On at least %d different days. So far: %d.", c.Days, row.Days),
			"passing sessions on "+words.More(c.Days-row.Days, row.Days > 0, "day"))
	}
	if c.TwoInstructors {
		add(row.Several, "With at least two instructors.", "a passing session with a second instructor")
	}
	if c.BeyondChance {
		text, more := "More right without a prompt than guessing could explain.", t.Chance.needed()
		if more > 0 {
			text += fmt.Sprintf(" Another %d in a row would show that.", more)
		}
		add(more == 0, text, words.More(more, t.Chance.Odds > 1, "right answer")+" without a prompt, to rule out guessing")
	}
	if needsEstimate(c, row) {
		missing := "more right answers without help, for the estimate to agree"
		if len(verdict.Missing()) > 0 {
			missing = "" // what is missing already will most likely bring it
		}
		add(learned >= threshold, "Enough right without help for the estimate to agree.", missing)
	}
	return verdict
}

func describe(c program.Criterion) (unit, passing string) {
	how := "independent"
	if len(c.Allowed) > 0 {
		how = fmt.Sprintf("with no more help than “%s”", c.Allowed[0])
	}
	switch {
	case c.FirstTrial:
		return "day", "whose first trial is right and " + how
	case c.MinTrials > 1:
		return "session", fmt.Sprintf("at %d%% %s, of %d trials or more", c.Percent, how, c.MinTrials)
	}
	return "session", fmt.Sprintf("at %d%% %s", c.Percent, how)
}

// Missing lists what is still needed, as phrases.
func (v Verdict) Missing() []string {
	missing := []string{}
	for _, condition := range v.Conditions {
		if condition.Missing != "" {
			missing = append(missing, condition.Missing)
		}
	}
	return missing
}

// Sentence says what is still needed, or nothing if the criterion is met.
func (v Verdict) Sentence() string {
	if v.Met {
		return ""
	}
	return "Needs " + strings.Join(v.Missing(), "; ") + "."
}
