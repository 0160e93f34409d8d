package record

import (
	"foothold/engine/course"
	"foothold/engine/program"
)

// Visit opens a therapy session, or changes which programs an open one runs.
type Visit struct {
	Programs []ProgramVersion `json:"programs" cbor:"1,keyasint"`
}

// ProgramVersion names a program in one version of its course.
type ProgramVersion struct {
	Course  string `json:"course"  cbor:"1,keyasint"`
	Program string `json:"program" cbor:"2,keyasint"`
	Version string `json:"version" cbor:"3,keyasint"`
}

// PhaseChange moves a target to a phase.
type PhaseChange struct {
	course.Key
	Phase  program.Phase `json:"phase"            cbor:"1,keyasint"`
	Reason string        `json:"reason,omitempty" cbor:"2,keyasint,omitempty"`
	// Automatic is set if the app made the change without a click.
	Automatic bool `json:"automatic,omitempty" cbor:"3,keyasint,omitempty"`
}

// Support is the help that a trial is planned with.
type Support struct {
	Prompt      string  `json:"prompt"      cbor:"1,keyasint,omitempty"` // empty for none
	Delay       float64 `json:"delay"       cbor:"2,keyasint,omitempty"` // seconds before it
	Comparisons int     `json:"comparisons" cbor:"3,keyasint,omitempty"` // in matching
}

// Steer overrules the support that pacing would choose for a target's next
// trial. Pacing goes on from there, unless it is pinned.
type Steer struct {
	course.Key
	Support *Support `json:"support,omitempty" cbor:"1,keyasint,omitempty"` // nil hands back to pacing
	Pinned  bool     `json:"pinned,omitempty"  cbor:"2,keyasint,omitempty"`
}

// Tuning sets one learner's own settings for a program, in place of any before.
type Tuning struct {
	Course  string        `json:"course"          cbor:"1,keyasint"`
	Program string        `json:"program"         cbor:"2,keyasint"`
	Patch   program.Patch `json:"patch,omitempty" cbor:"3,keyasint,omitempty"`
}

// Array is what a matching trial put on screen.
type Array struct {
	// Comparisons are target ids, left to right. The trial's own is the match.
	Comparisons []string `json:"comparisons"        cbor:"1,keyasint"`
	Relation    string   `json:"relation,omitempty" cbor:"2,keyasint,omitempty"` // such as "A→B"; "B→A" is a symmetry probe
}
