package catalog

import (
	"slices"
	"strings"
	"sync"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// OwnName is the name of every learner's course of their own programs.
const OwnName = "Own programs"

// Own returns a learner's own programs as one course, or nil if they have never
// had any. Its Version is the hash of its Source, which is never kept: the log has the text.
func Own(own learner.Own) *course.Course {
	if len(own.Programs) == 0 {
		return nil
	}
	texts := make([]string, len(own.Programs))
	for i, p := range own.Programs {
		texts[i] = p.Text
	}
	return ownCourses.get(strings.Join(texts, "\x00"), func() *course.Course { return assemble(own.Programs) })
}

// WithOwn returns the courses as one learner has them.
func WithOwn(known course.Set, state *learner.State) course.Set { return known.With(Own(state.Own)) }

// OwnVersion returns a learner's own programs as a visit found them. If the log
// has no such version, as after a merge of two laptops' edits, it gives the
// newest that has the program.
func OwnVersion(p record.ProgramVersion, state *learner.State, log func() ([]record.Entry, error)) (*course.Course, error) {
	if now := Own(state.Own); now != nil && now.Version == p.Version {
		return now, nil
	}
	entries, err := log()
	history := learner.OwnHistory(entries)
	slices.Reverse(history)
	history = slices.DeleteFunc(history, func(own learner.Own) bool {
		had, _ := own.Program(p.Program)
		return had.Text == ""
	})
	if len(history) == 0 {
		return nil, err
	}
	at := slices.IndexFunc(history, func(own learner.Own) bool { return sourceOf(own.Programs).Hash() == p.Version })
	return Own(history[max(at, 0)]), nil
}

// ReadOwn returns the course that holds one program alone, or nil if it has been removed or cannot be read.
func ReadOwn(p record.Program) *course.Course {
	return ownPrograms.get(p.Text, func() *course.Course {
		const file = "course.yaml"
		courses, err := coursefile.Restore(&course.Source{Entry: file, Files: map[string]string{file: p.Text}})
		if err != nil || len(courses) != 1 || courses[0].ID != record.OwnCourse {
			return nil
		}
		return courses[0]
	})
}

func assemble(programs []record.Program) *course.Course {
	whole := &course.Course{ID: record.OwnCourse, Name: OwnName, Rule: bkt.DefaultRule(), Source: sourceOf(programs)}
	whole.Version = whole.Source.Hash()
	var concepts []*course.Concept
	for _, p := range programs {
		if part := ReadOwn(p); part != nil {
			whole.Sections = append(whole.Sections, part.Sections...)
			whole.Programs = append(whole.Programs, part.Programs...)
			concepts = append(concepts, part.Concepts...)
		}
	}
	whole.SetConcepts(concepts)
	return whole
}

func sourceOf(programs []record.Program) *course.Source {
	source := &course.Source{Files: map[string]string{}}
	for _, p := range programs {
		source.Files[p.ID] = p.Text
	}
	return source
}

// The same text always reads the same, so all records can share what has been read.
var ownCourses, ownPrograms readings

// readings saves reading a text again at every click.
type readings struct {
	mu     sync.Mutex
	byText map[string]*course.Course
}

func (r *readings) get(text string, read func() *course.Course) *course.Course {
	const held = 4096 // several times a large practice's programs
	r.mu.Lock()
	defer r.mu.Unlock()
	c, ok := r.byText[text]
	if !ok {
		if r.byText == nil || len(r.byText) >= held {
			r.byText = map[string]*course.Course{}
		}
		c = read()
		r.byText[text] = c
	}
	return c
}
