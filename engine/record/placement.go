package record

import (
	"errors"
	"fmt"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
)

// The bounds of a learning velocity.
const (
	SlowestVelocity = 0.7
	FastestVelocity = 1.3
)

// Placing opens a session of a placement test. Undoing the first of a test's
// sessions discards the test.
type Placing struct {
	Test    ID       `json:"test"              cbor:"1,keyasint"` // the id of the entry that began it
	Courses []string `json:"courses"           cbor:"2,keyasint"` // one, or those of an academy
	Section string   `json:"section,omitempty" cbor:"3,keyasint,omitempty"`
	Version string   `json:"version"           cbor:"4,keyasint"` // their Source.Hash
}

func (*Placing) traits() traits {
	return traits{order: asItHappened, owner: WhoeverWasSeen, opens: true}
}

func (p *Placing) versions() []string { return []string{p.Version} }

// Placed accepts a test's result. It carries all that the test concluded, so
// the fold needs neither the course nor the method.
type Placed struct {
	Test     ID              `json:"test"     cbor:"1,keyasint"`
	Concepts []PlacedConcept `json:"concepts" cbor:"2,keyasint"` // those with evidence or a ruling
	// Basis is a digest of the answers that it was worked out from. Format 1 has none.
	Basis ID `json:"basis,omitzero" cbor:"3,keyasint,omitzero"`
}

func (*Placed) traits() traits { return traits{order: asItHappened, owner: WhoeverWasSeen} }

// PlacedConcept is what a test concluded of one concept.
type PlacedConcept struct {
	course.Key
	Learned   float64 `json:"p_learned"           cbor:"1,keyasint"`
	Status    Status  `json:"state"               cbor:"2,keyasint"`
	Velocity  float64 `json:"learning_velocity"   cbor:"3,keyasint"`
	Uncertain bool    `json:"uncertain,omitempty" cbor:"4,keyasint,omitempty"`
	Because   []ID    `json:"because,omitempty"   cbor:"5,keyasint,omitempty"` // the trials on other concepts that told most
	Ruling    Ruling  `json:"ruling,omitempty"    cbor:"6,keyasint,omitempty"` // the instructor's, over the test's
}

// Timing says whether response times may count toward the learner's velocity.
type Timing struct {
	Off bool `json:"off" cbor:"1,keyasint"`
}

func (*Timing) traits() traits           { return traits{order: asRecorded, owner: TheLearner} }
func (t *Timing) decides() (Matter, any) { return Matter{}, t }

func (t *Timing) tell(Namer) (string, string) {
	return "Response times", either(t.Off, "left out", "counted")
}

func (p *Placing) validate() error {
	if p.Test.IsZero() || len(p.Courses) == 0 || p.Version == "" {
		return errors.New("a placement names its test, its courses and their version")
	}
	return nil
}

func (p *Placed) validate() error {
	for _, c := range p.Concepts {
		if err := c.validate(); err != nil {
			return fmt.Errorf("in the placement of %s, %w", c.Key, err)
		}
	}
	return nil
}

func (c *PlacedConcept) validate() error {
	switch {
	case c.Course == "" || c.Concept == "":
		return errors.New("it names no course or no concept")
	case !(c.Learned >= bkt.Floor && c.Learned <= bkt.Ceiling):
		return fmt.Errorf("%g is not a possible estimate", c.Learned)
	case !(c.Velocity >= SlowestVelocity && c.Velocity <= FastestVelocity):
		return fmt.Errorf("%g is not a possible learning velocity", c.Velocity)
	case !c.Ruling.FitsPlacement():
		return fmt.Errorf("%q is not a possible ruling", c.Ruling)
	}
	return oneOf("state", c.Status, []Status{Unstarted, InProgress, Mastered})
}
