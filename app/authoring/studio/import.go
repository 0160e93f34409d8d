package studio

import (
	"context"
	"path/filepath"
	"strings"

	"foothold/app/authoring/importers"
	"foothold/engine/base/words"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

// BankFormat is a kind of question bank.
type BankFormat = importers.Format

// The kinds of question bank.
const (
	Table   = importers.Table
	GIFT    = importers.GIFT
	OATutor = importers.OATutor
)

// Bank is a question bank to make a course of.
type Bank struct {
	Path   string     `json:"path"`
	Format BankFormat `json:"format"`
	Name   string     `json:"name"` // in place of the file's
}

// Imported is what a question bank gives.
type Imported struct {
	Courses []Course         `json:"courses"`
	Notes   []importers.Note `json:"notes"`
	Samples []Sample         `json:"samples"` // the first questions
	Files   []string         `json:"-"`       // the course files that were written
}

// Sample is one question as it was read, on one line of Markdown.
type Sample struct {
	Concept  string `json:"concept"`
	Question string `json:"question"`
	Type     string `json:"type"`
	Answer   string `json:"answer"`
}

// convert writes nothing. Its Files are names within the contents.
func convert(ctx context.Context, from Bank, taken []string) (Imported, files, error) {
	read, err := importers.Read(ctx, importers.Source{Path: from.Path, Format: from.Format, Name: from.Name, Taken: taken})
	if err != nil {
		return Imported{}, nil, err
	}
	imported := Imported{Notes: append([]importers.Note{}, read.Notes...)}
	for _, c := range read.Courses {
		imported.Courses = append(imported.Courses, Course{ID: c.ID, Name: c.Name, Concepts: c.ConceptCount(), Problems: c.ProblemCount()})
		imported.Files = append(imported.Files, c.FileName())
	}
	contents, err := read.Files()
	return imported, contents, err
}

// ImportInto writes a bank's courses in dir, and fails rather than replace a file.
func ImportInto(ctx context.Context, from Bank, dir string) (Imported, error) {
	imported, contents, err := convert(ctx, from, nil)
	if err != nil {
		return Imported{}, err
	}
	for i, name := range imported.Files {
		imported.Files[i] = filepath.Join(dir, name)
	}
	return imported, writeNew(dir, contents)
}

// PreviewImport says what Import would do.
func (s *Studio) PreviewImport(ctx context.Context, from Bank) (Imported, error) {
	imported, contents, err := convert(ctx, from, s.takenIDs())
	if err != nil {
		return Imported{}, err
	}
	name := imported.Files[0]
	courses, err := coursefile.Restore(&course.Source{Entry: name, Files: map[string]string{name: string(contents[name])}})
	if err != nil {
		return Imported{}, err
	}
	imported.Samples = samplesOf(courses[0])
	return imported, nil
}

func samplesOf(c *course.Course) (samples []Sample) {
	const most = 30
	for _, concept := range c.Concepts {
		for p := range concept.Problems() {
			if len(samples) == most {
				return samples
			}
			samples = append(samples, Sample{concept.Name, gistOf(p), words.Spaced(p.Type), oneLine(strings.Join(answer.ShowKey(p, ""), "; "))})
		}
	}
	return samples
}

// Import writes a bank's courses in a new folder within parent, adds them to the
// library beside those that are there, and returns the first.
func (s *Studio) Import(ctx context.Context, from Bank, parent string) (Course, error) {
	imported, contents, err := convert(ctx, from, s.takenIDs())
	if err != nil {
		return Course{}, err
	}
	return s.shelve(imported.Courses[0].ID, parent, contents)
}
