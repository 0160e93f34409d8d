package visit

import (
	"foothold/app/records/ledger"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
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

	OnBreak bool   `json:"onBreak"`
	Breaks  int    `json:"breaks"` // the times that the learner has withdrawn in this visit
	Advice  string `json:"advice"` // to stop, after too many errors
}

// PadProgram is one of the visit's programs.
type PadProgram struct {
	Key       ProgramKey  `json:"key"`
	Name      string      `json:"name"`
	Notes     string      `json:"notes"`   // for whoever teaches it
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
	Halted  bool          `json:"halted"` // until it is picked
	Stuck   string        `json:"stuck"`  // how, and what to do, if it is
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
	open := d.State.OpenSession
	pad := Pad{
		Learner: d.State.Name, Session: open.Session.ID.String(), Staying: open.Focus.CarryOn,
		OnBreak: open.OnBreak, Breaks: len(open.Breaks), Advice: advice(runs, open),
	}
	next := stepTo(teaching.NextAtTable(runs, open), runs, open)
	pad.Turn = next.atTable()
	latest, _ := open.Latest()
	for _, r := range runs {
		pad.Programs = append(pad.Programs, padProgram(r, next))
		pad.Trials += len(r.Attempts())
		if t := r.Target(latest.Key); t != nil {
			pad.Last, pad.ShowAnswer = new(markOf(t, latest)), r.Correction.ShowsAnswer() && latest.Array == nil
		}
	}
	if _, isLatest := open.LatestBreak(); isLatest {
		pad.Last, pad.ShowAnswer = &Mark{Name: d.State.Name, Response: Withdrew}, false
	}
	return pad, nil
}

func padProgram(r *teaching.Run, next step) PadProgram {
	p := PadProgram{
		Key: keyOf(r), Name: r.Program.Name, Notes: r.Program.Notes,
		Targets: []PadTarget{}, Proposals: changesOf(r.Phases.Proposals()), Array: arrayOf(r),
	}
	if r.Program.Procedure == program.Matching && !next.open.OnBreak {
		p.OnScreen, p.Derived = r.Matching.Next() != nil, r.Matching.NextDerived() != nil
	}
	for _, t := range r.Targets {
		line := PadTarget{
			Key: t.Key, Name: t.Concept.Name, Phase: t.Phase, AtTable: r.Table.Has(t),
			Marks: marksOf(t, next.open), Halted: t.Halted, Stuck: r.Trouble(t),
		}
		if r.Table.IsInPlay(t) {
			line.Left = r.Workload.Of(t).Left
		}
		if line.Left > 0 || t.Halted || len(line.Marks) > 0 || next.Turn != nil && next.Target == t {
			p.Targets = append(p.Targets, line)
		}
	}
	return p
}

// marksOf returns a target's trials in a visit, with its withdrawals among them.
func marksOf(t *teaching.Target, open *learner.OpenSession) []Mark {
	marks, written := []Mark{}, 0
	writeUpTo := func(end int) {
		for _, attempt := range open.Attempts[written:end] {
			if attempt.Key == t.Key && !attempt.Undone {
				marks = append(marks, markOf(t, attempt))
			}
		}
		written = end
	}
	for _, b := range open.Breaks {
		if b.Key == t.Key {
			writeUpTo(b.After)
			marks = append(marks, Mark{Name: t.Concept.Name, Response: Withdrew})
		}
	}
	writeUpTo(len(open.Attempts))
	return marks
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
