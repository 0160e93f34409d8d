package record

import (
	"errors"
	"slices"
	"strings"
)

// Measure is how a behaviour is taken.
type Measure string

const (
	Count           Measure = "count"
	Duration        Measure = "duration"
	PartialInterval Measure = "partial_interval" // it happened at any time in the interval
	WholeInterval   Measure = "whole_interval"   // it lasted throughout
	Momentary       Measure = "momentary"        // it was happening as the interval ended
)

// Measures lists every Measure.
func Measures() []Measure {
	return []Measure{Count, Duration, PartialInterval, WholeInterval, Momentary}
}

// ByInterval reports whether m marks intervals.
func (m Measure) ByInterval() bool { return m != Count && m != Duration }

// Behaviour defines something to count or time for this learner, in place of any
// earlier definition with the same id.
type Behaviour struct {
	ID          ID      `json:"id"                    cbor:"1,keyasint"`
	Name        string  `json:"name"                  cbor:"2,keyasint"`
	Description string  `json:"description,omitempty" cbor:"3,keyasint,omitempty"` // what counts and what does not
	Measure     Measure `json:"measure"               cbor:"4,keyasint"`
	Interval    int     `json:"interval,omitempty"    cbor:"5,keyasint,omitempty"` // seconds
	Increase    bool    `json:"increase,omitempty"    cbor:"6,keyasint,omitempty"` // the aim is more of it
	Retired     bool    `json:"retired,omitempty"     cbor:"7,keyasint,omitempty"`

	// What the observer can choose from. With none, they are not asked.
	Antecedents  []string `json:"antecedents,omitempty"  cbor:"8,keyasint,omitempty"`
	Consequences []string `json:"consequences,omitempty" cbor:"9,keyasint,omitempty"`

	Phases []PhaseLine `json:"phases,omitempty" cbor:"10,keyasint,omitempty"` // oldest first
}

func (*Behaviour) traits() traits           { return traits{order: asRecorded, owner: TheLearner} }
func (b *Behaviour) decides() (Matter, any) { return Matter{id: b.ID}, b }

func (b *Behaviour) tell(Namer) (string, string) {
	return "Behaviour " + b.Name, either(b.Retired, "retired", "the definition saved")
}

// PhaseLine marks a change, such as a new plan, that holds from a day on.
type PhaseLine struct {
	Day   Day    `json:"day"   cbor:"1,keyasint"`
	Label string `json:"label" cbor:"2,keyasint"`
}

func (b *Behaviour) validate() error {
	switch {
	case b.ID.IsZero() || strings.TrimSpace(b.Name) == "":
		return errors.New("its behaviour has no id or no name")
	case b.Measure.ByInterval() && (b.Interval < 1 || b.Interval > secondsInDay):
		return errors.New("its behaviour's interval is not from a second to a day")
	}
	return oneOf("measure", b.Measure, Measures())
}

const secondsInDay = 24 * 60 * 60

// Event is what a BehaviourObservation says.
type Event string

const (
	// Watching lists the behaviours that are watched from now on. It is repeated
	// for as long as they are, so a silence in the log is time not observed.
	Watching Event = "watching"
	Occurred Event = "occurred" // once more, or in this interval
	Started  Event = "started"
	Stopped  Event = "stopped"

	Explained Event = "explained" // gives an occurrence its Context
	Totalled  Event = "totalled"  // a whole observation, typed in from paper
	Discarded Event = "discarded" // the session's figures for the behaviour are not to be used
	Seconded  Event = "seconded"  // what a second observer took down
)

// BehaviourObservation is one observation of a behaviour, or of time spent watching for it.
type BehaviourObservation struct {
	Behaviour ID    `json:"behaviour,omitzero" cbor:"1,keyasint,omitzero"`
	Event     Event `json:"event"              cbor:"2,keyasint"`

	Watched []ID     `json:"watched,omitempty" cbor:"3,keyasint,omitempty"`
	Context *Context `json:"context,omitempty" cbor:"4,keyasint,omitempty"`
	Total   *Total   `json:"total,omitempty"   cbor:"5,keyasint,omitempty"`
	Second  *Second  `json:"second,omitempty"  cbor:"6,keyasint,omitempty"`
}

func (*BehaviourObservation) traits() traits {
	return traits{order: asItHappened, owner: WhoeverWasSeen}
}

// Context is what came before and after one occurrence.
type Context struct {
	Of          ID     `json:"of"                    cbor:"1,keyasint"`
	Antecedent  string `json:"antecedent,omitempty"  cbor:"2,keyasint,omitempty"`
	Consequence string `json:"consequence,omitempty" cbor:"3,keyasint,omitempty"`
}

// Total is an observation of which only the sum is known.
type Total struct {
	Observed int `json:"observed" cbor:"1,keyasint"` // seconds
	Amount   int `json:"amount"   cbor:"2,keyasint"` // times, seconds or intervals, as the measure has it
}

// Second is a second observer's record of a session, in place of any before:
// Counts for a behaviour or, if the observation names none, Scores for the trials.
type Second struct {
	Observer string `json:"observer"           cbor:"1,keyasint"`
	Interval int    `json:"interval,omitempty" cbor:"2,keyasint,omitempty"` // seconds to a count; 0 for the whole session
	Counts   []int  `json:"counts,omitempty"   cbor:"3,keyasint,omitempty"`

	Scores []SecondScore `json:"scores,omitempty" cbor:"4,keyasint,omitempty"`
}

// SecondScore is how a second observer saw one trial.
type SecondScore struct {
	Trial ID    `json:"trial" cbor:"1,keyasint"`
	Score Score `json:"score" cbor:"2,keyasint"`
}

// Score is a trial as a paper sheet has it.
type Score string

const (
	Plus     Score = "+"
	Minus    Score = "-"
	WithHelp Score = "P"
	Silent   Score = "NR"
)

// Scores lists every Score.
func Scores() []Score { return []Score{Plus, Minus, WithHelp, Silent} }

// Score returns m as it would be written on paper.
func (m Mark) Score() Score {
	switch {
	case m.Outcome == NoResponse:
		return Silent
	case m.Outcome == Incorrect:
		return Minus
	case m.Prompt != "":
		return WithHelp
	}
	return Plus
}

func (s *BehaviourObservation) validate() error {
	switch {
	case (s.Event == Explained) != (s.Context != nil), (s.Event == Totalled) != (s.Total != nil), (s.Event == Seconded) != (s.Second != nil):
		return errors.New("its sighting does not hold what its event needs")
	case s.Behaviour.IsZero() && s.Event != Watching && s.Event != Seconded:
		return errors.New("its sighting names no behaviour")
	case s.Total != nil && (s.Total.Observed < 1 || s.Total.Observed > secondsInDay || s.Total.Amount < 0):
		return errors.New("its total is negative, or was not observed for a second to a day")
	case s.Second != nil && (s.Second.Interval < 0 || s.Second.Interval > secondsInDay || slices.ContainsFunc(s.Second.Counts, isNegative)):
		return errors.New("its second observer's counts or interval are out of range")
	}
	return oneOf("event", s.Event, []Event{Watching, Occurred, Started, Stopped, Explained, Totalled, Discarded, Seconded})
}

func isNegative(n int) bool { return n < 0 }
