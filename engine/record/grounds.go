package record

import "foothold/engine/content/program"

// Grounds are the answers that led Foothold to propose a decision. If corrections
// leave fewer than these, it no longer holds.
type Grounds struct {
	// The answers are those on its concept in an exam, or else the checks of a phase.
	Exam  ID            `json:"exam,omitzero"   cbor:"1,keyasint,omitzero"`
	Phase program.Phase `json:"phase,omitempty" cbor:"2,keyasint,omitempty"`

	Right    int  `json:"right,omitempty"    cbor:"3,keyasint,omitempty"`
	Misses   int  `json:"misses,omitempty"   cbor:"4,keyasint,omitempty"`
	Mastered bool `json:"mastered,omitempty" cbor:"5,keyasint,omitempty"`

	// JudgedOf is the learner for whom it needed no grounds, before its session was moved.
	JudgedOf ID `json:"judged_of,omitzero" cbor:"6,keyasint,omitzero"`
}

// Grounds returns those of a ruling or a phase change, or nil.
func (b *Body) Grounds() *Grounds {
	switch {
	case b.Override != nil:
		return b.Override.Grounds
	case b.Phase != nil:
		return b.Phase.Grounds
	}
	return nil
}
