package visit

import (
	"foothold/app/courses/catalog"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// Program is one program as it stands for one learner.
type Program struct {
	Key        ProgramKey        `json:"key"`
	Name       string            `json:"name"`
	CourseName string            `json:"courseName"`
	Notes      string            `json:"notes"` // for whoever teaches it
	Procedure  program.Procedure `json:"procedure"`
	Levels     []string          `json:"levels"`
	Tuned      bool              `json:"tuned"` // the learner has settings of their own

	Begun    bool `json:"begun"`
	HasWork  bool `json:"hasWork"` // for a visit today
	Mastered int  `json:"mastered"`

	Targets   []Target `json:"targets"`
	Proposals []Change `json:"proposals"`
	Array     *Pacing  `json:"array"` // nil unless it is being taught on screen
}

// Target is one target as it stands.
type Target struct {
	Key    course.Key    `json:"key"`
	Name   string        `json:"name"`
	Phase  program.Phase `json:"phase"`
	Held   program.Phase `json:"held"`   // the phase that a hold interrupted
	Counts string        `json:"counts"` // of its latest answers
	Stuck  string        `json:"stuck"`  // how, and what to do, if it is
	State  string        `json:"state"`  // in words: what is missing, or when the next check is
	Prompt *Pacing       `json:"prompt"` // nil unless it is in teaching
}

// Pacing is an automatic choice, with its reason.
type Pacing struct {
	Key     course.Key     `json:"key"` // by which to overrule it
	Support record.Support `json:"support"`
	Why     string         `json:"why"`
	Pinned  bool           `json:"pinned"`
}

// Programs returns the programs of a learner's courses.
func (v Visits) Programs(id record.ID) ([]Program, error) {
	state, runs, err := v.runs(id)
	programs := []Program{}
	for _, r := range runs {
		p := overview(r)
		p.Tuned = state.Patch(r.Course, r.Program) != ""
		programs = append(programs, p)
	}
	return programs, err
}

// runs returns a learner's programs as a visit would find them today.
func (v Visits) runs(id record.ID) (*learner.State, []*teaching.Run, error) {
	known, err := v.Catalog.Known()
	if err != nil {
		return nil, nil, err
	}
	state, err := v.Ledger.State(id)
	if err != nil {
		return nil, nil, err
	}
	if state.OpenSession != nil && state.OpenSession.Day != v.Ledger.Today() {
		state.OpenSession = nil // the next visit is a new one
	}
	return state, teaching.Runs(catalog.Enrolled(state, known), state, v.Ledger.Today()), nil
}

func overview(r *teaching.Run) Program {
	p := Program{
		Key: keyOf(r), Name: r.Program.Name, CourseName: r.Course.Name, Procedure: r.Program.Procedure,
		Notes: r.Program.Notes, Levels: r.Settings.Prompts, Begun: r.IsBegun(), HasWork: r.Workload.HasWork(),
		Proposals: []Change{}, Array: arrayOf(r),
	}
	if p.Begun {
		p.Proposals = changesOf(r.Phases.Proposals())
	}
	for _, t := range r.Targets {
		target := Target{
			Key: t.Key, Name: t.Concept.Name, Phase: t.Phase, Held: t.Held,
			Counts: explain.Counts(t.Standing), Stuck: r.Trouble(t), State: r.State(t),
		}
		if t.Standing.Status == record.Mastered {
			p.Mastered++
		}
		if t.Phase == program.Teaching {
			support, why := r.Fading.Prompt(t)
			target.Prompt = &Pacing{t.Key, support, why, t.IsPinned()}
		}
		p.Targets = append(p.Targets, target)
	}
	return p
}

func arrayOf(r *teaching.Run) *Pacing {
	for _, t := range r.Targets {
		if t.Phase == program.Teaching && r.Program.Procedure == program.Matching {
			size, why := r.Pacing.Comparisons()
			return &Pacing{t.Key, record.Support{Comparisons: size}, why, t.ArrayOverride != nil && t.ArrayOverride.Pinned}
		}
	}
	return nil
}
