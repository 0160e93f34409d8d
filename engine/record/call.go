package record

import "foothold/engine/course"

// Outlook is what was predicted of a concept's problems. It is logged so that a
// session goes on unchanged when the model is replaced.
type Outlook struct {
	Chances map[string]float64 `json:"chances" cbor:"1,keyasint"` // of solving each problem
	// Learned is the estimate that they were made at.
	Learned float64 `json:"learned" cbor:"2,keyasint"`
	// Low and High bound a fair chance.
	Low  float64 `json:"low" cbor:"3,keyasint"`
	High float64 `json:"high" cbor:"4,keyasint"`
	// Sure is set if the learner will very likely manage without instruction.
	Sure bool `json:"sure,omitempty" cbor:"5,keyasint,omitempty"`
}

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
	Chance  float64 `json:"chance,omitempty" cbor:"1,keyasint,omitempty"` // of solving its problems
	Verdict Verdict `json:"verdict,omitempty" cbor:"2,keyasint,omitempty"`
}

func (c *Call) validate() error {
	if c.Verdict == "" {
		return nil
	}
	return oneOf("verdict", c.Verdict, Verdicts())
}
