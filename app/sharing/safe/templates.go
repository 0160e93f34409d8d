package safe

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/therapy/programs"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// packedProgram is one of the templates that a file holds with its media.
type packedProgram struct {
	ID       string `json:"id"`
	Revision string `json:"revision"`
}

func packPrograms(templates *course.Course) (packed []packedProgram) {
	if templates != nil {
		for _, p := range templates.Programs {
			packed = append(packed, packedProgram{p.ID, programs.Revision(templates, p)})
		}
	}
	return packed
}

func (s *Safe) templates() *course.Course {
	return s.config.Folders.Shelf().Course(catalog.TemplatesID)
}

func (s *Safe) isTemplate(id string) bool {
	templates := s.templates()
	return templates != nil && templates.Program(id) != nil
}

// differing returns the templates here that a file has another version of.
func (s *Safe) differing(a about) (shared []*course.Program) {
	if own := s.templates(); own != nil {
		for _, packed := range a.Programs {
			if p := own.Program(packed.ID); p != nil && programs.Revision(own, p) != packed.Revision {
				shared = append(shared, p)
			}
		}
	}
	return shared
}

// adoptTemplates takes the templates that the library lacks, and with replace, those that it has differently.
func (k *Keeper) adoptTemplates(u *unpacked, folder string, replace bool) (notices []string) {
	result, err := catalog.Read(folder)
	if err != nil || result.Failed() || len(result.Courses) == 0 {
		return []string{"The file's templates cannot be read, so they were not added."}
	}
	theirs, own := result.Courses[0], k.Catalog.Templates
	taken := slices.DeleteFunc(slices.Clone(theirs.Programs), func(p *course.Program) bool {
		return !u.hasMediaOf(theirs, p) || k.isTemplate(p.ID)
	})
	_, err = os.Stat(own)
	whole := errors.Is(err, fs.ErrNotExist) && len(taken) > 0 && len(taken) == len(theirs.Programs)
	for _, ours := range k.differing(u.about) {
		if p := theirs.Program(ours.ID); replace && p != nil {
			taken = append(taken, p)
		} else {
			notices = append(notices, fmt.Sprintf("The file has another version of the template %s. Yours stays in use.", ours.Name))
		}
	}
	for _, p := range taken {
		err := k.copyMedia(u.records, programs.KeptMedia(theirs, p))
		if err == nil && !whole {
			err = k.Editor.Adopt(theirs, p)
		}
		if err != nil {
			notices = append(notices, fmt.Sprintf("The template %s was not added. %v", p.Name, err))
		}
	}
	if whole { // as it is, with whatever was added to it by hand
		if err := errors.Join(os.MkdirAll(filepath.Dir(own), 0o700), os.Rename(folder, own)); err != nil {
			notices = append(notices, fmt.Sprintf("The file's templates were not added: %v.", err))
		}
		k.Catalog.Reload()
	}
	return notices
}

// hasMediaOf is false for a template whose photos were erased.
func (u *unpacked) hasMediaOf(c *course.Course, p *course.Program) bool {
	return !slices.ContainsFunc(programs.KeptMedia(c, p), func(name string) bool {
		has, _ := u.records.HasMedia(name)
		return !has
	})
}

// keepAsTemplates saves a learner's own programs as templates, without their name or the notes.
func (k *Keeper) keepAsTemplates(id record.ID) error {
	state, err := k.Ledger.State(id)
	if err != nil {
		return err
	}
	for _, p := range programsIn(state.Own) {
		f, err := k.Editor.Copy(programs.Ref{Learner: id, Course: record.OwnCourse, Program: p.ID}, record.ID{})
		if err == nil {
			_, err = k.Editor.Save(f)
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
