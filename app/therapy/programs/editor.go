// Package programs makes and changes therapy programs for people who never open a
// course file. A learner's go into their log, and templates into one ordinary
// course. Both are course text, and judging it is left to the course reader. The
// pictures and sounds that it is given may show a child, so they go into the records.
package programs

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"sync"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/app/storage/store"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

// Editor is safe for concurrent use.
type Editor struct {
	folders *catalog.Folders
	ledger  *ledger.Ledger
	store   *store.Store
	// templates has the records that hold the templates' media. In the sample practice they are not its own.
	templates *Editor
	entropy   io.Reader
	saving    *sync.Mutex
	tray      *tray
}

// New returns the editor of one set of records.
func New(folders *catalog.Folders, l *ledger.Ledger, s *store.Store, entropy io.Reader) *Editor {
	e := &Editor{folders: folders, ledger: l, store: s, entropy: entropy, saving: &sync.Mutex{}, tray: &tray{}}
	e.templates = e
	return e
}

// Over returns an editor for the learners of other records, with e's templates and unsaved media.
func (e *Editor) Over(other *Editor) *Editor {
	over := *e
	over.ledger, over.store = other.ledger, other.store
	return &over
}

// Ref names a program. One of a learner's own needs the learner, and any other ignores them.
type Ref struct {
	Learner record.ID `json:"learner,omitempty,omitzero"`
	Course  string    `json:"course"`
	Program string    `json:"program"`
}

func (r Ref) isOwn() bool { return r.Course == record.OwnCourse }

// owner is zero for a program that is nobody's.
func (r Ref) owner() (learner record.ID) {
	if r.isOwn() {
		return r.Learner
	}
	return learner
}

func (e *Editor) find(ref Ref) (*course.Course, *course.Program, error) {
	courses, err := e.coursesOf(ref.owner())
	if err != nil {
		return nil, nil, err
	}
	return findProgram(courses, ref.Course, ref.Program)
}

// coursesOf returns the library, and with a learner, their own programs too.
func (e *Editor) coursesOf(learner record.ID) (course.Set, error) {
	if learner.IsZero() {
		return e.folders.Common(), nil
	}
	state, err := e.ledger.State(learner)
	if err != nil {
		return course.Set{}, err
	}
	return catalog.WithOwn(e.folders.Common(), state), nil
}

// Form is a program as the editor shows it.
type Form struct {
	ID string `json:"id"` // empty until it is saved
	// Learner is whose it is, or zero for a template.
	Learner record.ID `json:"learner,omitempty,omitzero"`
	// Revision is the saved program that the form began from. Without one, saving
	// replaces whatever is there.
	Revision    string            `json:"revision"`
	Name        string            `json:"name"`
	Description string            `json:"description"`
	Procedure   program.Procedure `json:"procedure"`
	Task        program.Task      `json:"task,omitempty"`
	Instruction string            `json:"instruction"`
	Reward      course.Stimulus   `json:"reward"`
	Settings    program.Settings  `json:"settings"`
	Targets     []Target          `json:"targets"`
}

// Target is one target, or one step of a chain.
type Target struct {
	ID      string            `json:"id"` // empty until it is saved, and then never changed
	Name    string            `json:"name"`
	Sample  course.Stimulus   `json:"sample"`
	Matches []course.Stimulus `json:"matches"`
	// Original is set on a copy, until it is saved.
	Original *Original `json:"original,omitempty"`
}

func formOf(c *course.Course, p *course.Program) Form {
	f := Form{
		ID: p.ID, Name: p.Name, Procedure: p.Procedure, Task: p.Task,
		Instruction: p.Instruction, Reward: p.Reward, Settings: p.Settings,
	}
	if section := sectionOf(c, p); section != nil {
		f.Description = section.Description
	}
	for _, t := range p.Targets {
		target := Target{ID: t.ID, Name: t.Name, Sample: t.Sample, Matches: []course.Stimulus{}}
		if p.Task != program.Identity {
			target.Matches = append(target.Matches, t.Matches...)
		}
		if p.Task == program.Spoken && target.Sample.Text == t.Name {
			target.Sample.Text = "" // so that the word follows a new name
		}
		f.Targets = append(f.Targets, target)
	}
	text, _ := json.Marshal(f) // plain data
	f.Revision = digest(text)
	return f
}

// sectionOf returns nil for a program that is a single concept.
func sectionOf(c *course.Course, p *course.Program) *course.Section {
	if i := slices.IndexFunc(c.Sections, func(s course.Section) bool { return s.ID == p.ID && p.Targets[0].Section == s.ID }); i >= 0 {
		return &c.Sections[i]
	}
	return nil
}

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:16])
}

// tidied returns a copy of f without stray spaces and empty matches.
func (f Form) tidied() Form {
	f.Name = names.Tidy(f.Name)
	f.Description = strings.TrimSpace(f.Description)
	f.Instruction = strings.TrimSpace(f.Instruction)
	f.Settings = tidiedSettings(f.Settings)
	f.Targets = slices.Clone(f.Targets)
	for i := range f.Targets {
		t := &f.Targets[i]
		t.Name, t.Matches = names.Tidy(t.Name), slices.Clone(t.Matches)
	}
	for _, s := range f.stimuli() {
		s.Text = names.Tidy(s.Text)
	}
	for i := range f.Targets {
		f.Targets[i].Matches = slices.DeleteFunc(f.Targets[i].Matches, func(s course.Stimulus) bool { return s == course.Stimulus{} })
	}
	return f
}

func tidiedSettings(s program.Settings) program.Settings {
	s.Prompts, s.AllowedPrompt = slices.Clone(s.Prompts), names.Tidy(s.AllowedPrompt)
	for i, level := range s.Prompts {
		s.Prompts[i] = names.Tidy(level)
	}
	return s
}

// stimuli returns every stimulus of f, to be read or changed.
func (f *Form) stimuli() []*course.Stimulus {
	all := []*course.Stimulus{&f.Reward}
	for i := range f.Targets {
		all = append(all, f.Targets[i].stimuli()...)
	}
	return all
}

func (t *Target) stimuli() []*course.Stimulus {
	all := []*course.Stimulus{&t.Sample}
	for i := range t.Matches {
		all = append(all, &t.Matches[i])
	}
	return all
}

// files returns the path of every picture and sound among stimuli, to be read or changed.
func files(stimuli ...*course.Stimulus) []*string {
	var paths []*string
	for _, s := range stimuli {
		paths = append(paths, &s.Picture, &s.Sound)
	}
	return slices.DeleteFunc(paths, func(path *string) bool { return *path == "" })
}

func findProgram(courses course.Set, courseID, programID string) (*course.Course, *course.Program, error) {
	if c := courses.Course(courseID); c != nil {
		if p := c.Program(programID); p != nil {
			return c, p, nil
		}
	}
	return nil, nil, fault.New(fault.NotFound, "There is no program %q in the course %q.", programID, courseID)
}
