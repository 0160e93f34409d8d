package record

import (
	"foothold/engine/base/words"
	"foothold/engine/content/course"
)

// Outlook is what was predicted of a concept's problems. It is logged so that a
// session goes on unchanged when the model is replaced.
type Outlook struct {
	Probabilities map[string]float64 `json:"chances" cbor:"1,keyasint"` // of solving each problem
	// Learned is the estimate that they were made at.
	Learned float64 `json:"learned" cbor:"2,keyasint"`
	// Low and High bound a fair chance.
	Low      float64  `json:"low" cbor:"3,keyasint"`
	High     float64  `json:"high" cbor:"4,keyasint"`
	Approach Approach `json:"approach,omitempty" cbor:"5,keyasint,omitempty"`
}

// Approach is how practice on a concept begins. With none, it begins with the instruction.
type Approach string

const (
	SkipAhead Approach = "skip_ahead" // no instruction until a problem is missed
	AskFirst  Approach = "ask_first"  // one problem before any instruction
)

// Verdict is the instructor's answer to a call that was left to them.
type Verdict string

const (
	KnowsIt       Verdict = "knows_it"
	NeedsTeaching Verdict = "needs_teaching"
	AskOne        Verdict = "ask"
)

// Verdicts lists every Verdict.
func Verdicts() []Verdict { return []Verdict{KnowsIt, NeedsTeaching, AskOne} }

// Call is the question whether a learner needs a concept taught. With no
// Verdict, a prediction was too unsure to settle it.
type Call struct {
	course.Key
	Probability float64 `json:"chance,omitempty" cbor:"1,keyasint,omitempty"` // of solving its problems
	Verdict     Verdict `json:"verdict,omitempty" cbor:"2,keyasint,omitempty"`
	// Withdrawn takes back a call that was still open, since it is no longer close or no longer next.
	Withdrawn bool `json:"withdrawn,omitempty" cbor:"3,keyasint,omitempty"`
}

func (*Call) traits() traits { return traits{order: asItHappened, owner: TheSession, ruling: true} }

func (c *Call) tell(names Namer) (string, string) {
	return "The call on " + names.Concept(c.Key), words.Spaced(c.Verdict)
}

func (c *Call) validate() error {
	if c.Verdict == "" {
		return nil
	}
	return oneOf("verdict", c.Verdict, Verdicts())
}

func (c *Call) decides() (Matter, any) {
	if c.Verdict == "" {
		return Matter{}, nil
	}
	return Matter{key: c.Key}, c.Verdict
}
