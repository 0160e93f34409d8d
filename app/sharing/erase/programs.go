package erase

import (
	"cmp"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/therapy/programs"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// keepAsTemplates saves a learner's own programs as templates, without their name or the notes.
func (r Eraser) keepAsTemplates(id record.ID) error {
	state, err := r.Ledger.State(id)
	if err != nil {
		return err
	}
	for _, p := range programsIn(state.Own) {
		f, err := r.Editor.Copy(programs.Ref{Learner: id, Course: record.OwnCourse, Program: p.ID}, record.ID{})
		if err == nil {
			_, err = r.Editor.Save(f)
		}
		if err != nil {
			return fault.New(fault.CodeOf(err), "Nobody was erased, because %s could not be kept as a template. %w", p.Name, err)
		}
	}
	return nil
}

func programsIn(own learner.Own) []*course.Program {
	if c := catalog.Own(own); c != nil {
		return c.Programs
	}
	return nil
}

// mediaOfOnly returns the pictures and sounds of a learner's own programs that nobody else has a use for.
func (r Eraser) mediaOfOnly(id record.ID, own learner.Own) ([]string, error) {
	if len(own.Media) == 0 {
		return nil, nil
	}
	inUse, err := r.Editor.InUse(id)
	versions, failure := r.Store.Versions()
	for _, source := range versions {
		inUse = append(inUse, source.Kept()...)
	}
	isSpared := func(name string) bool {
		has, _ := r.Store.HasMedia(name)
		return !has || slices.Contains(inUse, name)
	}
	return slices.DeleteFunc(slices.Clone(own.Media), isSpared), cmp.Or(err, failure)
}
