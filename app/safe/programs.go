package safe

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"foothold/app/catalog"
	"foothold/app/editor"
	"foothold/app/store"
	"foothold/engine/course"
)

// packedProgram is one of the editor's programs that a file holds with its media.
type packedProgram struct {
	ID       string `json:"id"`
	Revision string `json:"revision"`
}

func (k *Keeper) packPrograms(wanted func(id string) bool) (packed []packedProgram) {
	if own := k.Catalog.Shelf().Course(editor.CourseID); own != nil {
		for _, p := range own.Programs {
			if wanted(p.ID) {
				packed = append(packed, packedProgram{p.ID, editor.Revision(own, p)})
			}
		}
	}
	return packed
}

// differing returns those of the editor's programs here that a file has another version of.
func (s *Safe) differing(a about) (programs []*course.Program) {
	if own := s.config.Folders.Shelf().Course(editor.CourseID); own != nil {
		for _, packed := range a.Programs {
			if p := own.Program(packed.ID); p != nil && editor.Revision(own, p) != packed.Revision {
				programs = append(programs, p)
			}
		}
	}
	return programs
}

// adoptPrograms takes the wanted programs that the editor lacks, and with replace, those that it has differently.
func (k *Keeper) adoptPrograms(u *unpacked, folder string, wanted programFilter, replace bool) (notices []string) {
	result, err := catalog.Read(folder)
	if err != nil || result.Failed() || len(result.Courses) == 0 {
		return []string{"The file's own programs cannot be read, so they were not added."}
	}
	theirs, own := result.Courses[0], k.Catalog.Own
	here := k.Catalog.Shelf().Course(editor.CourseID)
	taken := slices.DeleteFunc(slices.Clone(theirs.Programs), func(p *course.Program) bool {
		return !wanted(theirs, p) || here != nil && here.Program(p.ID) != nil
	})
	_, err = os.Stat(own)
	whole := errors.Is(err, fs.ErrNotExist) && len(taken) == len(theirs.Programs)
	for _, ours := range k.differing(u.about) {
		if p := theirs.Program(ours.ID); replace && p != nil {
			taken = append(taken, p)
		} else {
			notices = append(notices, fmt.Sprintf("The file has another version of the program %s. Yours stays in use.", ours.Name))
		}
	}
	for _, p := range taken {
		err := k.copyMedia(u.records, editor.KeptMedia(theirs, p))
		if err == nil && !whole {
			err = k.Editor.Adopt(theirs, p)
		}
		if err != nil {
			notices = append(notices, fmt.Sprintf("The program %s was not added. %v", p.Name, err))
		}
	}
	if whole { // as it is, with whatever was added to it by hand
		if err := errors.Join(os.MkdirAll(filepath.Dir(own), 0o700), os.Rename(folder, own)); err != nil {
			notices = append(notices, fmt.Sprintf("The file's own programs were not added: %v.", err))
		}
		k.Catalog.Reload()
	}
	return notices
}

func (k *Keeper) copyMedia(from *store.Store, names []string) error {
	for _, name := range names {
		if k.hasMedia(name) {
			continue
		}
		content, err := from.Media(name)
		if err == nil {
			err = k.Store.KeepMedia(map[string][]byte{name: content})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

type programFilter func(*course.Course, *course.Program) bool

// hasMediaOf is false for a program whose photos were erased, or were another learner's.
func (k *Keeper) hasMediaOf(c *course.Course, p *course.Program) bool {
	return !slices.ContainsFunc(editor.KeptMedia(c, p), func(name string) bool { return !k.hasMedia(name) })
}

func (k *Keeper) hasMedia(name string) bool {
	has, _ := k.Store.HasMedia(name)
	return has
}
