package library

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

// Shelf is the library at one moment. Its courses are free of errors, and every
// concept that one of them refers to is on it.
type Shelf struct {
	course.Set
	Origins map[string]Origin // by course id
	// Findings name files by their real paths. One about a whole folder or file
	// has line 0. An author should be shown Review, which has more.
	Findings []coursefile.Finding
	Revision int // rises with each change

	units    map[string]*unit // by course id
	reviewer *coursefile.Reviewer
}

// Origin says where a course comes from.
type Origin struct {
	Path     string // the course or academy file; "" if built in
	BuiltIn  bool
	LastGood bool // the file is broken now, and this is its last good version
}

func (s *Shelf) same(other *Shelf) bool {
	return maps.Equal(s.Origins, other.Origins) && slices.Equal(s.Findings, other.Findings) &&
		maps.EqualFunc(s.units, other.units, func(a, b *unit) bool { return a.version == b.version })
}

func (a *arrangement) shelf(reviewer *coursefile.Reviewer) *Shelf {
	s := &Shelf{Origins: map[string]Origin{}, Findings: inFileOrder(a.findings), units: map[string]*unit{}, reviewer: reviewer}
	var courses []*course.Course
	for _, p := range a.inOrder() {
		courses, s.units[p.ID] = append(courses, p.Course), p.unit
		s.Origins[p.ID] = Origin{Path: p.unit.entry, LastGood: p.lastGood}
		if p.unit.builtIn {
			s.Origins[p.ID] = Origin{BuiltIn: true}
		}
	}
	s.Set = course.NewSet(courses)
	return s
}

// inOrder returns the courses by path, file and place in their academy.
func (a *arrangement) inOrder() []placed {
	return slices.SortedFunc(maps.Values(a.courses), func(p, q placed) int {
		return cmp.Or(p.rank-q.rank, strings.Compare(p.unit.entry, q.unit.entry), p.index-q.index)
	})
}

func inFileOrder(findings []coursefile.Finding) []coursefile.Finding {
	slices.SortStableFunc(findings, func(f, g coursefile.Finding) int {
		return cmp.Or(strings.Compare(f.File, g.File), f.Line-g.Line)
	})
	return slices.Compact(findings)
}

// LineOf returns where one of a course's concepts starts in its file.
func (s *Shelf) LineOf(c *course.Course, concept *course.Concept) int {
	return s.units[c.ID].Lines[concept]
}

// MediaOf returns the pictures, sounds and videos that a course names, as
// Library.Media takes them.
func (s *Shelf) MediaOf(courseID string) []string {
	var names []string
	u := s.units[courseID]
	for file, stamp := range u.stamps {
		name, err := filepath.Rel(filepath.Dir(u.entry), file)
		if err == nil && filepath.IsLocal(name) && stamp.exists() && coursefile.MediaType(name) != "" {
			names = append(names, filepath.ToSlash(name))
		}
	}
	slices.Sort(names)
	return names
}
