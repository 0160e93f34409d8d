package visit

import (
	"fmt"
	"slices"
	"strings"

	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// Turn is the trial in hand at the table.
type Turn struct {
	ID  string     `json:"id"`
	Key course.Key `json:"key"`
	// Easy is set on something easy that comes before the trial of Key. Any
	// response moves on from it, and none is scored.
	Easy bool `json:"easy"`

	Name        string          `json:"name"`
	Program     string          `json:"program"`
	Instruction string          `json:"instruction"`
	Notes       string          `json:"notes"`     // for whoever teaches it
	Safeguard   string          `json:"safeguard"` // what holds whatever the prompt
	Sample      course.Stimulus `json:"sample"`    // a card to show, if the target has one
	Step        string          `json:"step"`      // its place in a chain
	Kind        record.Kind     `json:"kind"`
	Phase       program.Phase   `json:"phase"`
	Support     record.Support  `json:"support"`
	Why         string          `json:"why"`
	Pinned      bool            `json:"pinned"`
	Prompted    string          `json:"prompted"` // the level that the Prompted key stores
	Levels      []string        `json:"levels"`
}

func (s step) atTable() *Turn {
	switch {
	case s.Turn == nil:
		return nil
	case s.interlude != nil:
		return s.easyAtTable()
	}
	r, t := s.Run, s.Target
	view := &Turn{
		ID: s.id().String(), Key: t.Key, Name: t.Concept.Name, Program: r.Program.Name,
		Instruction: instruction(r, t), Notes: r.Program.Notes, Safeguard: r.Safeguard(s.Kind),
		Kind: s.Kind, Phase: t.Phase, Support: s.Support, Why: s.Why,
		Pinned: t.IsPinned(), Prompted: s.Prompt(), Levels: r.Settings.Prompts,
	}
	if r.Program.Procedure != program.Matching { // whose trials at the table use other materials
		view.Sample = placed(r, t.Concept.Sample)
	}
	if r.Program.Procedure == program.Chain {
		view.Step = fmt.Sprintf("Step %d of %d", slices.Index(r.Targets, t)+1, len(r.Targets))
	}
	return view
}

func (s step) easyAtTable() *Turn {
	easy := s.interlude
	view := &Turn{
		ID: s.id().String(), Key: s.Target.Key, Easy: true,
		Kind: record.Guided, Phase: s.Target.Phase, Why: easy.Why, Levels: []string{},
	}
	switch {
	case easy.InChain:
		view.Program, view.Name = s.Run.Program.Name, "Keep it going"
		view.Instruction = "Say something warm about joining in, and carry on with the routine."
	case easy.Target != nil:
		view.Program, view.Name = easy.Run.Program.Name, easy.Target.Concept.Name
		view.Instruction, view.Notes = instruction(easy.Run, easy.Target), easy.Run.Program.Notes
		view.Sample = placed(easy.Run, easy.Target.Concept.Sample)
	default:
		view.Name = "Something easy"
		view.Instruction = "Offer something that they can do and like, such as a high five or handing you a toy."
	}
	return view
}

func instruction(r *teaching.Run, t *teaching.Target) string {
	return strings.ReplaceAll(r.Program.Instruction, "{target}", t.Concept.Name)
}
