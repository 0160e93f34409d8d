package record

import (
	"foothold/engine/content/course"
	"foothold/engine/content/program"
)

// Visit opens a therapy session.
type Visit struct {
	Programs []ProgramVersion `json:"programs" cbor:"1,keyasint"`
}

func (*Visit) traits() traits { return traits{order: asItHappened, owner: TheSession, opens: true} }

func (v *Visit) versions() (hashes []string) {
	for _, p := range v.Programs {
		hashes = append(hashes, p.Version)
	}
	return hashes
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
	// Opens is set on the change that takes a target from waiting. It does nothing
	// if sheets typed in later show that the target had been begun before.
	Opens bool `json:"opens,omitempty" cbor:"4,keyasint,omitempty"`
	// Automatic is set if the app made the change without a click.
	Automatic bool `json:"automatic,omitempty" cbor:"3,keyasint,omitempty"`
	// Grounds is nil if it is the instructor's own judgement.
	Grounds *Grounds `json:"grounds,omitempty" cbor:"5,keyasint,omitempty"`
}

func (*PhaseChange) traits() traits {
	return traits{order: asItHappened, owner: WhoeverWasSeen, ruling: true}
}
func (p *PhaseChange) decides() (Matter, any) { return Matter{key: p.Key}, p.Phase }

func (p *PhaseChange) tell(names Namer) (string, string) {
	return "Phase of " + names.Concept(p.Key), string(p.Phase)
}

func (p *PhaseChange) validate() error { return oneOf("phase", p.Phase, program.Phases()) }

// Support is the help that a trial is planned with.
type Support struct {
	Prompt      string  `json:"prompt"      cbor:"1,keyasint,omitempty"` // empty for none
	Delay       float64 `json:"delay"       cbor:"2,keyasint,omitempty"` // seconds before it
	Comparisons int     `json:"comparisons" cbor:"3,keyasint,omitempty"` // in matching
}

// PromptOverride overrules the support that pacing would choose for a target's next
// trial. Pacing goes on from there, unless it is pinned.
type PromptOverride struct {
	course.Key
	// Support sets either the comparisons or, if they are 0, the prompt and delay.
	Support Support `json:"support" cbor:"1,keyasint"`
	Pinned  bool    `json:"pinned,omitempty"  cbor:"2,keyasint,omitempty"`
}

func (*PromptOverride) traits() traits {
	return traits{order: asItHappened, owner: WhoeverWasSeen, ruling: true}
}

// Tuning sets one learner's own settings for a program, in place of any before.
type Tuning struct {
	Course  string        `json:"course"          cbor:"1,keyasint"`
	Program string        `json:"program"         cbor:"2,keyasint"`
	Patch   program.Patch `json:"patch,omitempty" cbor:"3,keyasint,omitempty"`
}

func (*Tuning) traits() traits { return traits{order: asRecorded, owner: TheLearner} }
func (t *Tuning) decides() (Matter, any) {
	return Matter{key: course.Key{Course: t.Course, Concept: t.Program}}, t
}

func (t *Tuning) tell(names Namer) (string, string) {
	return "Own settings for " + names.Program(t.Course, t.Program), "the settings saved"
}

// Array is what a matching trial put on screen.
type Array struct {
	// Comparisons are target ids, left to right. The trial's own is the match.
	Comparisons []string `json:"comparisons"        cbor:"1,keyasint"`
	Relation    string   `json:"relation,omitempty" cbor:"2,keyasint,omitempty"` // such as "A→B"; "B→A" is a symmetry probe
}

// IsDerived reports whether there is an array, and it tests a relation that was
// never taught: teaching always starts from A.
func (a *Array) IsDerived() bool { return a != nil && a.Relation != "" && a.Relation[0] != 'A' }

// Planned returns the support that a trial was planned with. One from a paper
// sheet or a table is taken to have gone to plan.
func (t *Trial) Planned() Support {
	planned := Support{Prompt: t.PlannedPrompt, Delay: t.PromptDelay, Comparisons: t.Choices}
	if t.HadNoPlan() {
		planned.Prompt = t.Prompt
	}
	return planned
}

// Announces returns the phase that a trial of this kind leaves its target in.
// Sheets and imports come with no phase change, so their trials speak for them.
func (k Kind) Announces(was program.Phase) program.Phase {
	switch {
	case k == Teaching && (was == program.Waiting || was == program.Baseline):
		return program.Teaching
	case k == Probe && was == program.Waiting:
		return program.Baseline
	}
	return was
}

// HadNoPlan reports whether a trial came from outside a visit, with no planned prompt.
func (t *Trial) HadNoPlan() bool { return t.Version == "" && t.PlannedPrompt == "" }

// Halted returns the targets that were stopped on this trial, unless it has since been marked right.
func (t *Trial) Halted() (keys []course.Key) {
	if t.Outcome == Correct {
		return nil
	}
	for _, id := range t.Halts {
		keys = append(keys, course.Key{Course: t.Course, Concept: id})
	}
	return keys
}

// IsTaught reports whether a trial of this kind can have a prompt and feedback.
func (k Kind) IsTaught() bool { return k == Teaching || k == Correction || k == Guided }
