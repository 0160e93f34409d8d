// Package studio is the author's view of the library: its courses, what is wrong
// with them, a preview of any problem, how learners have fared with each, and
// the ways to start a course. It never writes to the records.
package studio

import (
	"path/filepath"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/courses/library"
	"foothold/app/records/progress"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/content/course"
	"foothold/engine/learner"
)

// Studio is the use cases of the Courses screen.
type Studio struct {
	Folders *catalog.Folders

	census census
}

// Library is every course, with the errors in their files.
type Library struct {
	Courses []Course `json:"courses"`
	Errors  []Group  `json:"errors"`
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
	Programs    int    `json:"programs"`
	Path        string `json:"path"`      // empty if built in
	LastGood    bool   `json:"lastGood"`  // its file is broken, and this is the last good version
	Templates   bool   `json:"templates"` // which are copied for a learner, never enrolled on
}

// Outline is one course with its graph.
type Outline struct {
	Course Course       `json:"course"`
	Map    progress.Map `json:"map"`
	Added  string       `json:"added"` // the folder by which the user added it, if they did
}

// Library lists the courses by name, an academy's together and in its order.
func (s *Studio) Library() Library {
	shelf := s.Folders.Shelf()
	courses := slices.Clone(shelf.All())
	slices.SortStableFunc(courses, func(a, b *course.Course) int {
		if a.Academy != nil && a.Academy == b.Academy {
			return slices.Index(a.Academy.Courses, a.ID) - slices.Index(a.Academy.Courses, b.ID)
		}
		return names.Compare(heading(a), heading(b))
	})
	listed := Library{Courses: []Course{}, Errors: errorsOn(shelf)}
	for _, c := range courses {
		listed.Courses = append(listed.Courses, describe(shelf, c))
	}
	return listed
}

// Outline returns one course's graph.
func (s *Studio) Outline(courseID string) (Outline, error) {
	shelf := s.Folders.Shelf()
	c, err := find(shelf, courseID)
	if err != nil {
		return Outline{}, err
	}
	brief := describe(shelf, c)
	return Outline{brief, progress.NewView(learner.New(), shelf.Set).Map(c), s.Folders.AddedPathOf(brief.Path)}, nil
}

func find(shelf *library.Shelf, courseID string) (*course.Course, error) {
	if c := shelf.Course(courseID); c != nil {
		return c, nil
	}
	return nil, fault.New(fault.NotFound, "There is no course %q in the library.", courseID)
}

// onDisk returns the path of one of the files of c's Source, or nothing if c is built in.
func onDisk(shelf *library.Shelf, c *course.Course, name string) string {
	if origin := shelf.Origins[c.ID]; !origin.BuiltIn {
		return filepath.Join(filepath.Dir(origin.Path), filepath.FromSlash(name))
	}
	return ""
}

func describe(shelf *library.Shelf, c *course.Course) Course {
	brief := Course{
		ID: c.ID, Name: c.Name, Description: c.Description, Version: c.Version,
		Concepts: len(c.Concepts), Problems: c.ProblemCount(), Programs: len(c.Programs),
		Path: onDisk(shelf, c, c.File), LastGood: shelf.Origins[c.ID].LastGood, Templates: c.ID == catalog.TemplatesID,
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
