package studio

import (
	"cmp"
	"math"
	"path"
	"regexp"
	"slices"
	"strings"

	"foothold/app/courses/library"
	"foothold/app/records/question"
	"foothold/engine/base/fault"
	"foothold/engine/base/words"
	"foothold/engine/content/course"
)

// Contents is one concept as its author sees it.
type Contents struct {
	Name     string            `json:"name"`
	Course   Course            `json:"course"`
	Key      course.Key        `json:"key"`     // as it is now
	Dir      string            `json:"dir"`     // where the course's pictures start from
	Program  string            `json:"program"` // its id, for a therapy target
	Lines    Span              `json:"lines"`
	Lessons  []question.Lesson `json:"lessons"`
	Problems []Entry           `json:"problems"`
}

// Entry is a problem in a list.
type Entry struct {
	ID       string `json:"id"`
	Gist     string `json:"gist"`
	Type     string `json:"type"`
	Template bool   `json:"template"`
	Lines    Span   `json:"lines"`
}

// Span is the lines of a file from the start of one thing to the start of the next.
type Span struct {
	From int `json:"from"`
	To   int `json:"to"` // the first that is not in it
}

// Contents returns a concept's lessons, and lists its problems. If the concept's
// id has been edited, it is known by one of its problems.
func (s *Studio) Contents(key course.Key, problemID string) (Contents, error) {
	shelf := s.Folders.Shelf()
	c, concept, err := findConcept(shelf, key, problemID)
	if err != nil {
		return Contents{}, err
	}
	contents := Contents{
		Name: concept.Name, Course: describe(shelf, c), Key: c.Key(concept.ID), Dir: path.Dir(c.File),
		Lines: Span{shelf.LineOf(c, concept), math.MaxInt32}, Lessons: question.LessonsOf(concept.Points), Problems: []Entry{},
	}
	if next := slices.Index(c.Concepts, concept) + 1; next < len(c.Concepts) {
		contents.Lines.To = shelf.LineOf(c, c.Concepts[next])
	}
	if concept.Program != nil {
		contents.Program = concept.Program.ID
	}
	for p := range concept.Problems() {
		if last := len(contents.Problems) - 1; last >= 0 {
			contents.Problems[last].Lines.To = p.Line
		}
		contents.Problems = append(contents.Problems,
			Entry{p.ID, gistOf(p), words.Spaced(p.Type), p.IsTemplate(), Span{p.Line, contents.Lines.To}})
	}
	return contents, nil
}

func findConcept(shelf *library.Shelf, key course.Key, problemID string) (*course.Course, *course.Concept, error) {
	if present, ok := shelf.Resolve(key); ok {
		return shelf.Course(present.Course), shelf.Concept(present), nil
	}
	if c := shelf.Course(key.Course); c != nil {
		if i := slices.IndexFunc(c.Concepts, func(concept *course.Concept) bool { return concept.Problem(problemID) != nil }); i >= 0 {
			return c, c.Concepts[i], nil
		}
	}
	return nil, nil, fault.New(fault.NotFound, "The course no longer has a concept with the id %q.", key.Concept)
}

// gistOf tells apart problems whose ids were made by an import. A template has none.
func gistOf(p *course.Problem) string {
	if p.IsTemplate() {
		return ""
	}
	// What is asked comes after a title or a story, and before a remark such as "Use a point."
	var last, asked string
	for paragraph := range strings.SplitSeq(notInALine.ReplaceAllString(p.Question, " "), "\n\n") {
		last = cmp.Or(oneLine(paragraph), last)
		if strings.ContainsAny(last, "?$") {
			asked = last
		}
	}
	return cmp.Or(asked, last)
}

var notInALine = regexp.MustCompile(`!\[[^\]]*\]\([^)]*\)|(?s:` + "```.*?```" + `)|\\\n`)

// oneLine returns Markdown without its pictures, blocks of code and line breaks.
func oneLine(markdown string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(notInALine.ReplaceAllString(markdown, " "), "$$", "$")), " ")
}
