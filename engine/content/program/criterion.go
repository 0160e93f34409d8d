package program

import (
	"reflect"
	"slices"
)

// Criterion is when a target's sessions show mastery.
type Criterion struct {
	Percent        int  `json:"percent"                   cbor:"1,keyasint"`
	Sessions       int  `json:"sessions"                  cbor:"2,keyasint"`
	Days           int  `json:"days"                      cbor:"3,keyasint"`
	MinTrials      int  `json:"min_trials"                cbor:"4,keyasint"`
	TwoInstructors bool `json:"two_instructors,omitempty" cbor:"5,keyasint,omitempty"`
	FirstTrial     bool `json:"first_trial,omitempty"     cbor:"6,keyasint,omitempty"`
	// Allowed are the prompt levels that count as right.
	Allowed []string `json:"allowed,omitempty" cbor:"7,keyasint,omitempty"`
	// BeyondChance also asks for more right answers than guessing could explain.
	BeyondChance bool `json:"beyond_chance,omitempty" cbor:"70,keyasint,omitempty"`
}

// Criterion returns the criterion that s sets.
func (s Settings) Criterion(procedure Procedure) Criterion {
	c := Criterion{
		Percent: s.Percent, Sessions: s.Sessions, Days: s.Days, MinTrials: s.MinTrials,
		TwoInstructors: s.TwoInstructors, FirstTrial: s.FirstTrial, BeyondChance: s.Skill == Selecting,
	}
	if s.FirstTrial || procedure == Chain {
		c.MinTrials = 1
	}
	if level := slices.Index(s.Prompts, s.AllowedPrompt); level >= 0 {
		c.Allowed = s.Prompts[level:]
	}
	return c
}

// DefaultCriterion judges a concept that is in no program.
func DefaultCriterion() Criterion { return Defaults(Tabletop).Criterion(Tabletop) }

// Equal reports whether two criteria judge every session alike. Either may be nil.
func (c *Criterion) Equal(other *Criterion) bool { return reflect.DeepEqual(c, other) }
