// Package studio is the author's view of the library: its courses, what is
// wrong with them, and their graphs. It needs no records.
package studio

import (
	"slices"

	"foothold/app/catalog"
	"foothold/app/progress"
	"foothold/engine/course"
	"foothold/engine/coursefile"
	"foothold/engine/fault"
	"foothold/engine/learner"
	"foothold/engine/names"
)

// Studio is the use cases of the Courses screen.
type Studio struct {
	Folders *catalog.Folders
}

// Library is every course, with the findings on all of their files.
type Library struct {
	Courses  []Course             `json:"courses"`
	Findings []coursefile.Finding `json:"findings"`
}

// Course is one course in brief.
type Course struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Description string `json:"description"`
	Version     string `json:"version"`
	Academy     string `json:"academy"`
	Concepts    int    `json:"concepts"`
	Problems    int    `json:"problems"`
	Path        string `json:"path"`     // empty if built in
	LastGood    bool   `json:"lastGood"` // its file is broken, and this is the last good version
}

// Outline is one course with its graph.
type Outline struct {
	Course Course       `json:"course"`
	Map    progress.Map `json:"map"`
}

// Library lists the courses by name, an academy's together and in its order.
func (s Studio) Library() Library {
	shelf := s.Folders.Shelf()
	courses := slices.Clone(shelf.All())
	slices.SortStableFunc(courses, func(a, b *course.Course) int {
		if a.Academy != nil && a.Academy == b.Academy {
			return slices.Index(a.Academy.Courses, a.ID) - slices.Index(a.Academy.Courses, b.ID)
		}
		return names.Compare(heading(a), heading(b))
	})
	library := Library{Courses: []Course{}, Findings: append([]coursefile.Finding{}, shelf.Findings...)}
	for _, c := range courses {
		library.Courses = append(library.Courses, s.describe(c))
	}
	return library
}

// Outline returns one course's graph.
func (s Studio) Outline(courseID string) (Outline, error) {
	shelf := s.Folders.Shelf()
	c := shelf.Course(courseID)
	if c == nil {
		return Outline{}, fault.New(fault.NotFound, "There is no course %q in the library.", courseID)
	}
	return Outline{s.describe(c), progress.NewView(learner.New(), shelf.Set).Map(c)}, nil
}

func (s Studio) describe(c *course.Course) Course {
	origin := s.Folders.Shelf().Origins[c.ID]
	brief := Course{
		ID: c.ID, Name: c.Name, Description: c.Description, Version: c.Version,
		Concepts: len(c.Concepts), Problems: c.ProblemCount(), Path: origin.Path, LastGood: origin.LastGood,
	}
	if c.Academy != nil {
		brief.Academy = c.Academy.Name
	}
	return brief
}

func heading(c *course.Course) string {
	if c.Academy != nil {
		return c.Academy.Name
	}
	return c.Name
}
