package record

import (
	"errors"
	"fmt"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
)

// Outcome is what the learner did.
type Outcome string

const (
	Correct    Outcome = "correct"
	Incorrect  Outcome = "incorrect"
	NoResponse Outcome = "no-response"
)

// Outcomes lists every Outcome.
func Outcomes() []Outcome { return []Outcome{Correct, Incorrect, NoResponse} }

// Kind is what a trial was for. Only Teaching trials can move an estimate.
type Kind string

const (
	Teaching    Kind = "teaching"
	Probe       Kind = "probe"
	Correction  Kind = "correction"
	Guided      Kind = "guided"
	Maintenance Kind = "maintenance"
	Placement   Kind = "placement"
)

// Kinds lists every Kind.
func Kinds() []Kind { return []Kind{Teaching, Probe, Correction, Guided, Maintenance, Placement} }

// Prompted is the prompt of a trial that was helped at no named level.
const Prompted = "prompted"

// Mark is the judgement on a trial: the part that an Amendment can correct.
type Mark struct {
	Outcome Outcome `json:"outcome"          cbor:"1,keyasint"`
	Kind    Kind    `json:"kind"             cbor:"2,keyasint"`
	Prompt  string  `json:"prompt,omitempty" cbor:"3,keyasint,omitempty"` // the level given; empty if independent
	// Misconception is the id of the one that a wrong answer points to.
	Misconception string `json:"misconception,omitempty" cbor:"16,keyasint,omitempty"`
	// Slip sets an answer in a placement aside, as saying nothing of what is known.
	Slip bool `json:"slip,omitempty" cbor:"40,keyasint,omitempty"`
}

// Trial is one opportunity to respond.
type Trial struct {
	course.Key
	Mark
	bkt.Form
	Imported

	// What the learner saw.
	Version string            `json:"version,omitempty" cbor:"4,keyasint,omitempty"` // the course's Source.Hash
	Problem string            `json:"problem,omitempty" cbor:"5,keyasint,omitempty"`
	Vars    map[string]string `json:"vars,omitempty"    cbor:"6,keyasint,omitempty"`
	Order   []int             `json:"order,omitempty"   cbor:"7,keyasint,omitempty"` // option indexes, as shown
	// The prompt that stood ready, which a quick learner may not have needed.
	PlannedPrompt string  `json:"planned_prompt,omitempty" cbor:"8,keyasint,omitempty"`
	PromptDelay   float64 `json:"prompt_delay,omitempty"   cbor:"9,keyasint,omitempty"` // seconds

	Array *Array `json:"array,omitempty" cbor:"14,keyasint,omitempty"`
	Hints int    `json:"hints,omitempty" cbor:"15,keyasint,omitempty"` // how many were shown

	// What they gave: text, a comparison's target id, or option indexes in file order such as "2,0,1".
	Answer  string  `json:"answer,omitempty"  cbor:"10,keyasint,omitempty"`
	Seconds float64 `json:"seconds,omitempty" cbor:"11,keyasint,omitempty"`

	// LastOf is the number of the concept's problems, on the trial that used
	// the last of them for the day.
	LastOf int `json:"last_of,omitempty" cbor:"12,keyasint,omitempty"`
	// File names the table that the trial was imported from.
	File string `json:"file,omitempty" cbor:"13,keyasint,omitempty"`
	// Lists holds the misconceptions that the problem's wrong answers point to.
	Lists []string `json:"lists,omitempty" cbor:"19,keyasint,omitempty"`
	// Cold is set if the instruction was left out before it.
	Cold bool `json:"cold,omitempty" cbor:"18,keyasint,omitempty"`
	// Source is the worksheet or exam that it answers, if any.
	Source ID `json:"source,omitzero" cbor:"17,keyasint,omitzero"`
	// Halts are the ids of the targets that were stopped on this error.
	Halts []string `json:"halts,omitempty" cbor:"70,keyasint,omitempty"`
}

func (*Trial) traits() traits { return traits{order: asItHappened, owner: WhoeverWasSeen} }

func (t *Trial) versions() []string { return []string{t.Version} }

func (t *Trial) validate() error {
	if t.Choices < 0 || t.LastOf < 0 || t.Seconds < 0 {
		return errors.New("its choices, seconds and last_of cannot be negative")
	}
	return t.Mark.validate()
}

func (m Mark) validate() error {
	return errors.Join(oneOf("outcome", m.Outcome, Outcomes()), oneOf("kind", m.Kind, Kinds()))
}

// Tally is a count such as "7 of 10, 2 prompted". It has no order, so it never
// moves an estimate.
type Tally struct {
	course.Key
	Imported
	Kind     Kind   `json:"kind"               cbor:"1,keyasint"`
	Correct  int    `json:"correct"            cbor:"2,keyasint"`           // right and independent
	Prompted int    `json:"prompted,omitempty" cbor:"3,keyasint,omitempty"` // right with a prompt
	Total    int    `json:"total"              cbor:"4,keyasint"`
	Prompt   string `json:"prompt,omitempty"   cbor:"5,keyasint,omitempty"`
	File     string `json:"file,omitempty"     cbor:"6,keyasint,omitempty"`
}

func (*Tally) traits() traits { return traits{order: asItHappened, owner: WhoeverWasSeen} }

func (t *Tally) validate() error {
	if t.Total < 1 || t.Correct < 0 || t.Prompted < 0 || t.Correct > t.Total-t.Prompted {
		return fmt.Errorf("%d right and %d prompted out of %d is not a possible tally", t.Correct, t.Prompted, t.Total)
	}
	return oneOf("kind", t.Kind, Kinds())
}

// AsTally returns what an observation adds to a session's counts.
func (b Body) AsTally() Tally {
	if b.Tally != nil {
		return *b.Tally
	}
	tally := Tally{Key: b.Trial.Key, Kind: b.Trial.Kind, Total: 1, Prompt: b.Trial.Prompt}
	switch {
	case b.Trial.Outcome != Correct:
	case b.Trial.Prompt == "":
		tally.Correct = 1
	default:
		tally.Prompted = 1
	}
	return tally
}
