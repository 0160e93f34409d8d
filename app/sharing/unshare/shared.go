package unshare

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"foothold/app/therapy/programs"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/record"
)

// shared is the shared course in every version that the records have.
type shared struct {
	editor   *programs.Editor
	folder   fs.FS
	versions map[string]*course.Course // by hash
	last     *course.Course
	// programOf leads from the id of a program, or of any target that it has had, to the program's.
	programOf map[string]string
	texts     map[*course.Program]string
}

func (r Records) read(last *course.Course, folder fs.FS) (*shared, error) {
	versions, err := r.Store.Versions()
	latest, failure := r.Store.LatestVersions()
	s := &shared{
		editor: r.Editor, folder: folder, versions: sharedAmong(versions), programOf: map[string]string{}, texts: map[*course.Program]string{},
	}
	s.last = cmp.Or(last, s.versions[latest[record.OwnCourse]], &course.Course{})
	for _, hash := range slices.Sorted(maps.Keys(s.versions)) {
		s.index(s.versions[hash])
	}
	s.index(s.last)
	return s, cmp.Or(err, failure)
}

func (s *shared) index(c *course.Course) {
	for _, p := range c.Programs {
		s.programOf[p.ID] = p.ID
		for _, target := range p.Targets {
			s.programOf[target.ID] = p.ID
		}
	}
}

func sharedAmong(versions map[string]*course.Source) map[string]*course.Course {
	found := map[string]*course.Course{}
	for hash, source := range versions {
		if !strings.Contains(source.Files[source.Entry], record.OwnCourse) { // which saves reading the others
			continue
		}
		if courses, _ := coursefile.Restore(source); len(courses) == 1 && courses[0].ID == record.OwnCourse {
			found[hash] = courses[0]
		}
	}
	return found
}

// textIn returns a program as a log would hold it, or nothing if that version lacks it.
func (s *shared) textIn(version *course.Course, id string) (string, error) {
	p := version.Program(id)
	if p == nil || s.texts[p] != "" {
		return s.texts[p], nil
	}
	f, err := s.editor.Detach(version, p, s.folder)
	if err == nil {
		s.texts[p], err = f.OwnText()
	}
	return s.texts[p], err
}
