package datasheets

import (
	"slices"

	"foothold/app/courses/catalog"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// Program is one that a sheet could have.
type Program struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Begun   bool   `json:"begun"`
	Targets int    `json:"targets"` // that it would have rows for
}

// Programs returns a learner's programs as a sheet would have them today.
func (s DataSheets) Programs(id record.ID) ([]Program, error) {
	runs, err := s.runs(id)
	programs := []Program{}
	for _, r := range runs {
		p := Program{ID: idOf(r), Name: r.Program.Name, Begun: r.IsBegun()}
		supposeBegun(r)
		p.Targets = len(programOf(r).Targets)
		programs = append(programs, p)
	}
	return programs, err
}

func (s DataSheets) runs(id record.ID) ([]*teaching.Run, error) {
	known, err := s.Catalog.Known()
	if err != nil {
		return nil, err
	}
	state, err := s.Ledger.State(id)
	if err != nil {
		return nil, err
	}
	state.OpenSession = nil // the sheet is for a new session, whatever is open
	return teaching.Runs(catalog.Enrolled(state, known), state, s.Ledger.Today()), nil
}

func idOf(r *teaching.Run) string { return r.Course.ID + ":" + r.Program.ID }

// supposeBegun opens the targets that a first visit would. Nothing is stored:
// the program begins when its sheet is typed in.
func supposeBegun(r *teaching.Run) {
	if r.IsBegun() {
		return
	}
	for _, opening := range r.Phases.Openings() {
		opening.Target.Phase = opening.To
	}
}

// choose returns the runs that are named, by id or in words, each with work to do.
func choose(runs []*teaching.Run, programs []string) ([]*teaching.Run, error) {
	var chosen []*teaching.Run
	for _, name := range programs {
		at := slices.IndexFunc(runs, func(r *teaching.Run) bool {
			return idOf(r) == name || r.Program.ID == name || names.Key(r.Program.Name) == names.Key(name)
		})
		if at < 0 {
			return nil, fault.New(fault.NotFound, "None of this learner's courses has a program %q.", name)
		}
		r := runs[at]
		supposeBegun(r)
		if len(programOf(r).Targets) == 0 {
			return nil, fault.New(fault.Invalid, "%s has nothing due today.", r.Program.Name)
		}
		if !slices.Contains(chosen, r) {
			chosen = append(chosen, r)
		}
	}
	return chosen, nil
}
