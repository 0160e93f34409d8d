package backup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/therapy/programs"
	"foothold/engine/content/course"
)

// AddCoursesTo gives the library what it lacks of a file's courses, and says
// what it did about the others. It replaces none, apart from templates if asked.
func (u *Unpacked) AddCoursesTo(r Records, replaceTemplates bool) (added int, notices []string, err error) {
	shelf, notices := r.Catalog.Shelf(), []string{}
	for n, packed := range u.Courses {
		folder, here := u.folderOf(n), shelf.Course(packed.ID)
		origin := shelf.Origins[packed.ID]
		switch {
		case packed.ID == catalog.TemplatesID:
			notices = append(notices, u.addTemplatesTo(r, folder, replaceTemplates)...)
		case here != nil && here.Source.Hash() == packed.Hash && !origin.LastGood:
		case here == nil || origin.BuiltIn:
			home, err := u.rehome(folder, packed)
			if err == nil {
				err = r.Catalog.AddPath(home)
			}
			if err != nil {
				return added, notices, err
			}
			added++
		default:
			home, err := u.rehome(folder, packed)
			if err != nil {
				return added, notices, err
			}
			notices = append(notices, fmt.Sprintf("The file has another version of %s. Yours stays in use, and that one is in %s.",
				packed.Name, home))
		}
	}
	return added, notices, nil
}

// rehome moves a course out of the scratch folder. One version always goes to one place.
func (u *Unpacked) rehome(folder string, packed packedCourse) (string, error) {
	home := filepath.Join(u.data.config.Dir, coursesFolder, fmt.Sprintf("%s-%.8s", programs.Slug(packed.ID), programs.Slug(packed.Hash)))
	if _, err := os.Stat(home); err == nil {
		return home, nil
	}
	return home, errors.Join(os.MkdirAll(filepath.Dir(home), 0o700), os.Rename(folder, home))
}

func (f *DataFolder) templates() *course.Course {
	return f.config.Folders.Shelf().Course(catalog.TemplatesID)
}

func (f *DataFolder) isTemplate(id string) bool {
	templates := f.templates()
	return templates != nil && templates.Program(id) != nil
}

// differing returns the templates here that a file has another version of.
func (f *DataFolder) differing(a about) (shared []*course.Program) {
	if own := f.templates(); own != nil {
		for _, packed := range a.Programs {
			if p := own.Program(packed.ID); p != nil && programs.Revision(own, p) != packed.Revision {
				shared = append(shared, p)
			}
		}
	}
	return shared
}

// addTemplatesTo takes the templates that the library lacks, and with replace, those that it has differently.
func (u *Unpacked) addTemplatesTo(r Records, folder string, replace bool) (notices []string) {
	result, err := catalog.Read(folder)
	if err != nil || result.Failed() || len(result.Courses) == 0 {
		return []string{"The file's templates cannot be read, so they were not added."}
	}
	theirs, own := result.Courses[0], r.Catalog.Templates
	taken := slices.DeleteFunc(slices.Clone(theirs.Programs), func(p *course.Program) bool {
		return !u.hasMediaOf(theirs, p) || u.data.isTemplate(p.ID)
	})
	_, err = os.Stat(own)
	whole := errors.Is(err, fs.ErrNotExist) && len(taken) > 0 && len(taken) == len(theirs.Programs)
	for _, ours := range u.data.differing(u.about) {
		if p := theirs.Program(ours.ID); replace && p != nil {
			taken = append(taken, p)
		} else {
			notices = append(notices, fmt.Sprintf("The file has another version of the template %s. Yours stays in use.", ours.Name))
		}
	}
	for _, p := range taken {
		err := CopyMedia(r.Store, u.Store, programs.KeptMedia(theirs, p))
		if err == nil && !whole {
			err = r.Editor.Adopt(theirs, p)
		}
		if err != nil {
			notices = append(notices, fmt.Sprintf("The template %s was not added. %v", p.Name, err))
		}
	}
	if whole { // as it is, with whatever was added to it by hand
		if err := errors.Join(os.MkdirAll(filepath.Dir(own), 0o700), os.Rename(folder, own)); err != nil {
			notices = append(notices, fmt.Sprintf("The file's templates were not added: %v.", err))
		}
		r.Catalog.Reload()
	}
	return notices
}

// hasMediaOf is false for a template whose photos were erased.
func (u *Unpacked) hasMediaOf(c *course.Course, p *course.Program) bool {
	return !slices.ContainsFunc(programs.KeptMedia(c, p), func(name string) bool {
		has, _ := u.Store.HasMedia(name)
		return !has
	})
}
