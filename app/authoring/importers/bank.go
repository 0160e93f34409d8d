// Package importers turns the question banks of other programs into course files: a
// spreadsheet, Moodle's GIFT, or an OATutor content folder. Whatever it cannot
// carry over, or had to interpret, it lists with its place.
package importers

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"foothold/engine/base/fault"
	"foothold/engine/base/names"
)

// Format is a kind of question bank.
type Format string

const (
	Table   Format = "table"
	GIFT    Format = "gift"
	OATutor Format = "oatutor"
)

const (
	maxQuestions = 50_000 // counting those that are left out
	maxConcepts  = 5000
)

// Source says what to read.
type Source struct {
	Path   string
	Format Format
	Name   string   // for the course, if the bank names none; by default the file's
	Taken  []string // ids that the courses must not have
}

// Bank is what was read.
type Bank struct {
	Courses []*Course
	Notes   []Note

	source    string // the name of the file or folder
	name      string // for a course
	courseIDs IDs
	folder    fs.FS // where its pictures are
	stopped   func() error
	questions int
	noted     map[Note]*Course // the course that each is about, if it is about one
}

// Note is one way in which the courses differ from their source.
type Note struct {
	Place   string `json:"place"`
	Message string `json:"message"`
	LeftOut bool   `json:"leftOut"` // a whole question is missing
}

func (n Note) String() string {
	if n.LeftOut {
		return n.Place + ": left out: " + n.Message
	}
	return n.Place + ": " + n.Message
}

// Read converts a bank. It fails if no question can be converted.
func Read(ctx context.Context, from Source) (*Bank, error) {
	path := filepath.Clean(from.Path)
	b := &Bank{source: names.Tidy(filepath.Base(path)), courseIDs: Taken(from.Taken), stopped: ctx.Err, noted: map[Note]*Course{}}
	b.name = cmp.Or(names.Tidy(from.Name), titleOf(b.source))
	var err error
	switch from.Format {
	case Table:
		err = b.readTable(path)
	case GIFT:
		err = b.readGIFT(path)
	case OATutor:
		err = b.readOATutor(path)
	default:
		err = fault.New(fault.Invalid, "%q is not a kind of question bank. Use table, gift or oatutor.", from.Format)
	}
	if err != nil {
		return nil, err
	}
	b.Courses = slices.DeleteFunc(b.Courses, func(c *Course) bool { return c.ProblemCount() == 0 })
	if len(b.Courses) == 0 {
		return nil, b.nothingConverted()
	}
	return b, nil
}

func (b *Bank) nothingConverted() error {
	const most = 10
	lines := []string{b.source + " has no question that can be converted."}
	for _, note := range b.Notes[:min(most, len(b.Notes))] {
		lines = append(lines, note.String())
	}
	if len(b.Notes) > most {
		lines = append(lines, fmt.Sprintf("There are %d more notes like these.", len(b.Notes)-most))
	}
	return fault.New(fault.Invalid, "%s", strings.Join(lines, "\n"))
}

// count is called before each question is read.
func (b *Bank) count() error {
	b.questions++
	if b.questions > maxQuestions {
		return fault.New(fault.Invalid, "%s has more than 50,000 questions, the most that can be imported at once; split it.", b.source)
	}
	return b.proceed()
}

// proceed fails once the import has been stopped, or can no longer make a course.
func (b *Bank) proceed() error {
	if slices.ContainsFunc(b.Courses, func(c *Course) bool { return len(c.concepts) > maxConcepts }) {
		return fault.New(fault.Invalid, "%s has more than 5,000 topics, the most that a course can have; split it.", b.source)
	}
	return b.stopped()
}

// place is a row, a line or a file of the source, about which notes can be made.
type place struct {
	bank   *Bank
	name   string
	course *Course // where the source has several
}

func (b *Bank) at(format string, args ...any) place {
	return place{bank: b, name: fmt.Sprintf(format, args...)}
}

func (p place) in(c *Course) place {
	p.course = c
	return p
}

func (p place) note(format string, args ...any) { p.add(fmt.Sprintf(format, args...), false) }

func (p place) leaveOut(cause error) { p.add(cause.Error(), true) }

func (p place) add(message string, leftOut bool) {
	note := Note{names.Tidy(p.name), names.Tidy(message), leftOut}
	if _, made := p.bank.noted[note]; !made {
		p.bank.noted[note] = p.course
		p.bank.Notes = append(p.bank.Notes, note)
	}
}

// notesOn returns the notes for a course's file. Those about no course that was made go in the first.
func (b *Bank) notesOn(c *Course) []Note {
	return slices.DeleteFunc(slices.Clone(b.Notes), func(note Note) bool {
		about := b.noted[note]
		if !slices.Contains(b.Courses, about) {
			about = b.Courses[0]
		}
		return about != c
	})
}
