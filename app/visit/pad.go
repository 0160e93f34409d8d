package visit

import (
	"fmt"
	"slices"
	"strings"

	"foothold/app/ledger"
	"foothold/engine/course"
	"foothold/engine/learner"
	"foothold/engine/program"
	"foothold/engine/record"
	"foothold/engine/teaching"
)

// Pad is the instructor's view of the open visit.
type Pad struct {
	Learner  string       `json:"learner"`
	Session  string       `json:"session"`
	Turn     *Turn        `json:"turn"` // nil once the table's work is done
	Programs []PadProgram `json:"programs"`
	Trials   int          `json:"trials"`
	Last     *Mark        `json:"last"`
	// ShowAnswer asks the instructor to show the answer to the last trial.
	ShowAnswer bool `json:"showAnswer"`
	Staying    bool `json:"staying"` // on one target, in place of taking turns
}

// Turn is the trial in hand at the table.
type Turn struct {
	ID          string          `json:"id"`
	Key         course.Key      `json:"key"`
	Name        string          `json:"name"`
	Program     string          `json:"program"`
	Instruction string          `json:"instruction"`
	Sample      course.Stimulus `json:"sample"` // a card to show, if the target has one
	Step        string          `json:"step"`   // its place in a chain
	Kind        record.Kind     `json:"kind"`
	Phase       program.Phase   `json:"phase"`
	Support     record.Support  `json:"support"`
	Why         string          `json:"why"`
	Pinned      bool            `json:"pinned"`
	Prompted    string          `json:"prompted"` // the level that the Prompted key stores
	Levels      []string        `json:"levels"`
}

// PadProgram is one of the visit's programs.
type PadProgram struct {
	Key       ProgramKey  `json:"key"`
	Name      string      `json:"name"`
	Targets   []PadTarget `json:"targets"` // those with anything to do, or done
	Proposals []Change    `json:"proposals"`
	Array     *Pacing     `json:"array"`    // nil unless it is being taught on screen
	OnScreen  bool        `json:"onScreen"` // it has trials waiting on the child's screen
	Derived   bool        `json:"derived"`  // it can probe symmetry and equivalence
}

// PadTarget is one target's line on the data sheet.
type PadTarget struct {
	Key     course.Key    `json:"key"`
	Name    string        `json:"name"`
	Phase   program.Phase `json:"phase"`
	AtTable bool          `json:"atTable"`
	Marks   []Mark        `json:"marks"`
	Left    int           `json:"left"`
}

// Mark is one trial as it would be written on paper.
type Mark struct {
	Name     string      `json:"name"`
	Response Response    `json:"response"`
	Prompt   string      `json:"prompt"`
	Kind     record.Kind `json:"kind"`
}

func (v Visits) pad(d *ledger.Draft, err error) (Pad, error) {
	if err != nil {
		return Pad{}, err
	}
	runs, err := v.open(d)
	if err != nil {
		return Pad{}, err
	}
	sitting := d.State.Sitting
	pad := Pad{Learner: d.State.Name, Session: sitting.Session.ID.String(), Staying: sitting.Focus.CarryOn}
	next := teaching.NextAtTable(runs, sitting)
	if next != nil {
		pad.Turn = describe(next, sitting)
	}
	latest, _ := sitting.Latest()
	for _, r := range runs {
		pad.Programs = append(pad.Programs, padProgram(r, next))
		pad.Trials += len(r.Attempts())
		if t := r.Target(latest.Key); t != nil {
			pad.Last, pad.ShowAnswer = new(markOf(t, latest)), r.ShowsAnswer() && latest.Array == nil
		}
	}
	return pad, nil
}

func describe(turn *teaching.Turn, sitting *learner.Sitting) *Turn {
	r, t := turn.Run, turn.Target
	view := &Turn{
		ID: turnID(sitting, turn).String(), Key: t.Key, Name: t.Concept.Name, Program: r.Program.Name,
		Instruction: instruction(r, t), Kind: turn.Kind, Phase: t.Phase, Support: turn.Support, Why: turn.Why,
		Pinned: t.PromptSteer != nil && t.PromptSteer.Pinned, Prompted: turn.Prompt(), Levels: r.Settings.Prompts,
	}
	if r.Program.Procedure != program.Matching { // whose trials at the table use other materials
		view.Sample = placed(r, t.Concept.Sample)
	}
	if r.Program.Procedure == program.Chain {
		view.Step = fmt.Sprintf("Step %d of %d", slices.Index(r.Targets, t)+1, len(r.Targets))
	}
	return view
}

func instruction(r *teaching.Run, t *teaching.Target) string {
	return strings.ReplaceAll(r.Program.Instruction, "{target}", t.Concept.Name)
}

func padProgram(r *teaching.Run, next *teaching.Turn) PadProgram {
	p := PadProgram{Key: keyOf(r), Name: r.Program.Name, Targets: []PadTarget{}, Proposals: changesOf(r.Proposals()), Array: arrayOf(r)}
	if r.Program.Procedure == program.Matching {
		p.OnScreen, p.Derived = r.NextOnScreen() != nil, r.NextDerived() != nil
	}
	for _, t := range r.Targets {
		line := PadTarget{Key: t.Key, Name: t.Concept.Name, Phase: t.Phase, AtTable: r.AtTable(t), Marks: []Mark{}, Left: r.Work(t).Left}
		if !r.IsInPlay(t) {
			line.Left = 0
		}
		for _, attempt := range r.Attempts() {
			if attempt.Key == t.Key {
				line.Marks = append(line.Marks, markOf(t, attempt))
			}
		}
		if line.Left > 0 || len(line.Marks) > 0 || next != nil && next.Target == t {
			p.Targets = append(p.Targets, line)
		}
	}
	return p
}

func markOf(t *teaching.Target, attempt learner.Attempt) Mark {
	mark := Mark{Name: t.Concept.Name, Response: Independent, Prompt: attempt.Mark.Prompt, Kind: attempt.Mark.Kind}
	switch {
	case attempt.Mark.Outcome == record.Incorrect:
		mark.Response = Error
	case attempt.Mark.Outcome == record.NoResponse:
		mark.Response = Silence
	case mark.Prompt != "":
		mark.Response = Prompted
	}
	return mark
}
