package visit

import (
	"path"
	"slices"

	"foothold/app/records/ledger"
	"foothold/engine/content/course"
	"foothold/engine/record"
	"foothold/engine/therapy/teaching"
)

// placed gives a stimulus's paths from the root of the course's media.
func placed(r *teaching.Run, s course.Stimulus) course.Stimulus {
	for _, file := range []*string{&s.Picture, &s.Sound} {
		if *file != "" {
			*file = path.Join(path.Dir(r.Course.File), *file)
		}
	}
	return s
}

// Media is a file that a program needs on screen.
type Media struct {
	Path    string `json:"path"`
	IsSound bool   `json:"isSound"`
	Of      string `json:"of"` // the target
}

// Media lists what a program shows and plays, so that it can all be tried before
// the child is there: as the open visit has it if inVisit is set, else as it is now.
func (v Visits) Media(id record.ID, key ProgramKey, inVisit bool) ([]Media, error) {
	var r *teaching.Run
	_, err := v.Ledger.Update(id, func(d *ledger.Draft) (err error) {
		if !inVisit {
			r, err = v.current(d, key)
			return err
		}
		runs, err := v.open(d)
		if err == nil {
			r, _, err = nextIn(Round{Program: key}, runs)
		}
		return err
	})
	files := []Media{}
	if err != nil {
		return files, err
	}
	add := func(of string, stimuli ...course.Stimulus) {
		for _, s := range stimuli {
			s = placed(r, s)
			for _, file := range []Media{{s.Picture, false, of}, {s.Sound, true, of}} {
				if file.Path != "" && !slices.Contains(files, file) {
					files = append(files, file)
				}
			}
		}
	}
	for _, t := range r.Program.Targets {
		add(t.Name, append([]course.Stimulus{t.Sample}, t.Matches...)...)
	}
	add("the reward", r.Program.Reward)
	return files, nil
}
