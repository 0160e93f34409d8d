package editor

import (
	"slices"

	"foothold/engine/course"
	"foothold/engine/names"
	"foothold/engine/program"
)

// Collection is the programs of one course.
type Collection struct {
	Course   string    `json:"course"`
	Name     string    `json:"name"`
	Own      bool      `json:"own"`
	Programs []Listing `json:"programs"`
}

// Listing is a program in brief.
type Listing struct {
	ID          string            `json:"id"`
	Name        string            `json:"name"`
	Description string            `json:"description"`
	Procedure   program.Procedure `json:"procedure"`
	Task        program.Task      `json:"task,omitempty"`
	Targets     []string          `json:"targets"`  // their names
	Pictures    []string          `json:"pictures"` // of the first few
	Editable    bool              `json:"editable"` // any other can be duplicated
}

// List returns the library's programs, the editor's own first.
func (e *Editor) List() []Collection {
	list := []Collection{}
	courses := slices.Clone(e.folders.Shelf().All())
	slices.SortStableFunc(courses, func(a, b *course.Course) int { return names.Compare(a.Name, b.Name) })
	for _, c := range courses {
		collection := Collection{Course: c.ID, Name: c.Name, Own: c.ID == CourseID}
		for _, p := range c.Programs {
			collection.Programs = append(collection.Programs, e.listing(c, p))
		}
		switch {
		case len(collection.Programs) == 0:
		case collection.Own:
			list = slices.Insert(list, 0, collection)
		default:
			list = append(list, collection)
		}
	}
	return list
}

func (e *Editor) listing(c *course.Course, p *course.Program) Listing {
	const shown = 4
	l := Listing{ID: p.ID, Name: p.Name, Procedure: p.Procedure, Task: p.Task, Pictures: []string{}, Editable: e.owns(c, p)}
	if section := sectionOf(c, p); section != nil {
		l.Description = section.Description
	}
	for _, t := range p.Targets {
		l.Targets = append(l.Targets, t.Name)
		stimuli := append([]course.Stimulus{t.Sample}, t.Matches...)
		if i := slices.IndexFunc(stimuli, func(s course.Stimulus) bool { return s.Picture != "" }); i >= 0 && len(l.Pictures) < shown {
			l.Pictures = append(l.Pictures, stimuli[i].Picture)
		}
	}
	return l
}

func (e *Editor) owns(c *course.Course, p *course.Program) bool {
	return c.ID == CourseID && sameFile(e.folders.Shelf().Origins[c.ID].Path, e.path()) && sectionOf(c, p) != nil
}

// Start returns a new program with the usual settings for its kind.
func Start(procedure program.Procedure, task program.Task) Form {
	f := Form{Procedure: procedure, Settings: program.Defaults(procedure), Targets: []Target{}}
	if procedure != program.Matching {
		return f
	}
	f.Task, f.Settings.Tokens = task, 5
	f.Instruction = map[program.Task]string{
		program.Identity:     `Say "Find the same."`,
		program.NonIdentical: `Say "Find another one."`,
		program.Arbitrary:    `Say "Which one goes with it?"`,
		program.Spoken:       "Wait until the learner is looking. Do not look or point at the picture.",
	}[task]
	return f
}

// Open returns a program to edit, or a copy of one that cannot be edited here.
func (e *Editor) Open(courseID, programID string) (Form, error) {
	c, p, err := findProgram(e.folders.Shelf().Set, courseID, programID)
	if err != nil {
		return Form{}, err
	}
	if !e.owns(c, p) {
		return e.Duplicate(courseID, programID)
	}
	return formOf(c, p), nil
}

// Duplicate returns an unsaved copy of any program, with its own pictures and
// sounds. Its targets are new ones, with no history.
func (e *Editor) Duplicate(courseID, programID string) (Form, error) {
	c, p, err := findProgram(e.folders.Shelf().Set, courseID, programID)
	if err != nil {
		return Form{}, err
	}
	f := copyOf(c, p, e.folders.Shelf().Course(CourseID))
	f.ID, f.Name = "", f.Name+" (copy)"
	for i := range f.Targets {
		f.Targets[i].ID = ""
	}
	for _, name := range files(f.stimuli()...) {
		// One that is missing keeps its path, and Review says so.
		if content, err := e.content(c, *name); err == nil {
			*name = e.tray.put(content, *name)
		}
	}
	return f, nil
}
