package backup

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"foothold/app/courses/catalog"
	"foothold/app/therapy/programs"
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
			notices = append(notices, fmt.Sprintf("The file has another version of %s. Yours stays in use, and that one is in %s.", packed.Name, home))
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
