package programs

import (
	"cmp"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/engine/base/names"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

// Collection is the programs of one course.
type Collection struct {
	Course   string    `json:"course"`
	Name     string    `json:"name"`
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

// List returns a learner's own programs, if one is given, then the templates, and then the rest of the library's.
func (e *Editor) List(learner record.ID) ([]Collection, error) {
	known, err := e.coursesOf(learner)
	courses := slices.Clone(known.All())
	rank := map[string]int{record.OwnCourse: -2, catalog.TemplatesID: -1}
	slices.SortStableFunc(courses, func(a, b *course.Course) int { return cmp.Or(rank[a.ID]-rank[b.ID], names.Compare(a.Name, b.Name)) })
	list := []Collection{}
	for _, c := range courses {
		collection := Collection{Course: c.ID, Name: c.Name}
		for _, p := range c.Programs {
			collection.Programs = append(collection.Programs, e.listing(c, p))
		}
		if len(collection.Programs) > 0 {
			list = append(list, collection)
		}
	}
	return list, err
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
	isTemplate := c.ID == catalog.TemplatesID && sameFile(e.folders.Shelf().Origins[c.ID].Path, e.path())
	return (isTemplate || c.ID == record.OwnCourse) && sectionOf(c, p) != nil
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

// Open returns a program to edit. Of one that cannot be edited here it returns a
// copy, for the learner if ref has one.
func (e *Editor) Open(ref Ref) (Form, error) {
	c, p, err := e.find(ref)
	if err != nil {
		return Form{}, err
	}
	if !e.owns(c, p) {
		return e.Copy(ref, ref.Learner)
	}
	f := formOf(c, p)
	f.Learner = ref.owner()
	return f, nil
}

// Copy returns an unsaved copy of any program, with its own pictures and sounds,
// for a learner or else as a template. Its targets are new ones, with no history.
// What was written about one learner does not go to anyone else.
func (e *Editor) Copy(ref Ref, to record.ID) (Form, error) {
	c, p, err := e.find(ref)
	if err != nil {
		return Form{}, err
	}
	var destination *course.Course // a learner's programs each stand alone
	if to.IsZero() {
		destination = e.folders.Shelf().Course(catalog.TemplatesID)
	}
	f := copyOf(c, p, destination)
	f.ID, f.Learner = "", to
	for i := range f.Targets {
		f.Targets[i].ID = ""
	}
	switch from := ref.owner(); {
	case from == to:
		f.Name += " (copy)"
	case !from.IsZero():
		source, _ := e.ledger.Row(from)
		target, _ := e.ledger.Row(to)
		f = f.passedOn(source.Profile, cmp.Or(target.Name, "Learner"))
	}
	for _, name := range files(f.stimuli()...) {
		// One that is missing keeps its path, and Review says so.
		if content, err := e.content(c, *name); err == nil {
			*name = e.tray.put(content, *name)
		}
	}
	return f, nil
}
