package studio

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"

	"foothold/app/courses/library"
	"foothold/engine/content/coursefile"
)

// Group is the findings of one severity on one course, or on a file or folder
// that has given none.
type Group struct {
	Course string  `json:"course"` // empty if there is none
	Title  string  `json:"title"`
	Count  int     `json:"count"`
	Kinds  []Alike `json:"kinds"` // the rarest first, so that they are not buried
}

// Alike are warnings that say the same of different things, or one error.
type Alike struct {
	Findings []coursefile.Finding `json:"findings"`
}

// Warnings returns the warnings that check would give. Finding some of them
// takes a while, so they are not part of Library.
func (s *Studio) Warnings() []Group {
	shelf := s.Folders.Shelf()
	return groups(shelf, slices.DeleteFunc(shelf.Review(), coursefile.Finding.IsError))
}

func errorsOn(shelf *library.Shelf) []Group {
	return groups(shelf, slices.DeleteFunc(slices.Clone(shelf.Findings), func(f coursefile.Finding) bool { return !f.IsError() }))
}

// particulars are the names and numbers in a message.
var particulars = regexp.MustCompile(`"[^"]*"|\d+`)

func groups(shelf *library.Shelf, findings []coursefile.Finding) []Group {
	owners := owners(shelf)
	list := []Group{}
	groupAt, kindAt := map[string]int{}, map[[2]string]int{}
	for _, f := range findings {
		owner := cmp.Or(owners[f.File], f.File)
		if _, ok := groupAt[owner]; !ok {
			groupAt[owner], list = len(list), append(list, newGroup(shelf, owners[f.File], f.File))
		}
		g, kind := &list[groupAt[owner]], [2]string{owner, particulars.ReplaceAllString(f.Message, "")}
		if _, ok := kindAt[kind]; !ok || f.IsError() {
			kindAt[kind], g.Kinds = len(g.Kinds), append(g.Kinds, Alike{})
		}
		alike := &g.Kinds[kindAt[kind]]
		alike.Findings, g.Count = append(alike.Findings, f), g.Count+1
	}
	for _, g := range list {
		slices.SortStableFunc(g.Kinds, func(a, b Alike) int { return len(a.Findings) - len(b.Findings) })
	}
	return list
}

func newGroup(shelf *library.Shelf, courseID, file string) Group {
	if c := shelf.Course(courseID); c != nil {
		return Group{Course: c.ID, Title: c.Name}
	}
	return Group{Title: filepath.Base(file)}
}

// owners returns the id of the course to which each of the user's files belongs.
// What an academy's courses share belongs to the first.
func owners(shelf *library.Shelf) map[string]string {
	owners := map[string]string{}
	for _, c := range slices.Backward(shelf.All()) {
		for name := range c.Source.Files {
			owners[onDisk(shelf, c, name)] = c.ID
		}
	}
	for _, c := range shelf.All() {
		owners[onDisk(shelf, c, c.File)] = c.ID
	}
	delete(owners, "")
	return owners
}
