package studio

import (
	"maps"
	"math/rand/v2"
	"path"
	"slices"
	"strings"

	"foothold/app/practice"
	"foothold/engine/answer"
	"foothold/engine/course"
	"foothold/engine/fault"
	"foothold/engine/record"
	"foothold/engine/template"
	"foothold/engine/words"
)

// Contents is one concept as its author sees it.
type Contents struct {
	Name     string            `json:"name"`
	Course   Course            `json:"course"`
	Key      course.Key        `json:"key"`     // as it is now
	Dir      string            `json:"dir"`     // where the course's pictures start from
	Program  string            `json:"program"` // its id, for a therapy target
	Lessons  []practice.Lesson `json:"lessons"`
	Problems []Entry           `json:"problems"`
}

// Entry is a problem in a list.
type Entry struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Template bool   `json:"template"`
	Line     int    `json:"line"`
}

// Draw names one showing of a problem. The seed gives the same values for as
// long as the problem allows them, so they outlast any change to its wording.
type Draw struct {
	Key     course.Key `json:"key"`
	Problem string     `json:"problem"`
	Seed    uint32     `json:"seed"`
}

// Preview is a problem as a learner sees it, with what only its author may see.
type Preview struct {
	Question    practice.Question `json:"question"` // with all of its hints
	Values      []string          `json:"values"`   // as in "a = 2"
	Key         []string          `json:"key"`      // Markdown, a line for each part
	Explanation string            `json:"explanation"`
	Expected    []Expected        `json:"expected"`
}

// Expected is a wrong answer that the author has foreseen.
type Expected struct {
	Answer        string `json:"answer"`
	Markdown      bool   `json:"markdown"`
	Misconception string `json:"misconception"`
	Feedback      string `json:"feedback"`
}

// Contents returns a concept's lessons, and lists its problems.
func (s *Studio) Contents(key course.Key) (Contents, error) {
	c, concept, err := s.concept(key)
	if err != nil {
		return Contents{}, err
	}
	contents := Contents{
		Name: concept.Name, Course: describe(s.Folders.Shelf(), c), Key: c.Key(concept.ID), Dir: path.Dir(c.File),
		Lessons: []practice.Lesson{}, Problems: []Entry{},
	}
	if concept.Program != nil {
		contents.Program = concept.Program.ID
	}
	for _, point := range concept.Points {
		if !point.Instruction.IsEmpty() || !point.WorkedExample.IsEmpty() {
			contents.Lessons = append(contents.Lessons, practice.Lesson{Instruction: point.Instruction, WorkedExample: point.WorkedExample})
		}
	}
	for p := range concept.Problems() {
		contents.Problems = append(contents.Problems, Entry{p.ID, words.Spaced(p.Type), p.IsTemplate(), p.Line})
	}
	return contents, nil
}

func (s *Studio) concept(key course.Key) (*course.Course, *course.Concept, error) {
	shelf := s.Folders.Shelf()
	present, ok := shelf.Resolve(key)
	if !ok {
		return nil, nil, fault.New(fault.NotFound, "The course no longer has a concept with the id %q.", key.Concept)
	}
	return shelf.Course(present.Course), shelf.Concept(present), nil
}

// drawn is a problem ready to be shown.
type drawn struct {
	*course.Problem
	within *course.Course
	values map[string]string
	order  []int
}

func (s *Studio) draw(d Draw) (drawn, error) {
	c, concept, err := s.concept(d.Key)
	if err != nil {
		return drawn{}, err
	}
	p := concept.Problem(d.Problem)
	if p == nil {
		return drawn{}, fault.New(fault.NotFound, "%s no longer has a problem with the id %q.", concept.Name, d.Problem)
	}
	p, values, err := template.Draw(p, rand.New(rand.NewPCG(uint64(d.Seed), 0)))
	if err != nil {
		return drawn{}, err
	}
	return drawn{p, c, values, answer.Shuffle(p, rand.New(rand.NewPCG(uint64(d.Seed), 1)))}, nil
}

// Preview shows a problem.
func (s *Studio) Preview(d Draw) (Preview, error) {
	p, err := s.draw(d)
	if err != nil {
		return Preview{}, err
	}
	preview := Preview{
		Question: practice.QuestionOf(p.Problem, p.order, len(p.Hints)), Explanation: p.Explanation,
		Key: append([]string{}, answer.ShowKey(p.Problem, "")...), Values: []string{}, Expected: []Expected{},
	}
	for _, name := range slices.Sorted(maps.Keys(p.values)) {
		preview.Values = append(preview.Values, name+" = "+p.values[name])
	}
	for _, w := range p.Wrong {
		preview.Expected = append(preview.Expected, Expected{
			strings.Join(answer.Spell(p.Problem, w.Answer), "; "), !p.Type.Typed(), misconceptionName(p.within, w.Misconception), w.Feedback,
		})
	}
	return preview, nil
}

// Reroll returns a later seed, which shows the problem differently if any near one does.
func (s *Studio) Reroll(d Draw) (uint32, error) {
	const tries = 30
	shown, err := s.draw(d)
	for range tries {
		d.Seed++
		next, failure := s.draw(d)
		if failure == nil && (err != nil || !maps.Equal(next.values, shown.values) || len(next.values) == 0 && !slices.Equal(next.order, shown.order)) {
			return d.Seed, nil
		}
	}
	return d.Seed, err
}

// Read says how an answer that is being typed would be read.
func (s *Studio) Read(d Draw, text string) (practice.Reading, error) {
	p, err := s.draw(d)
	if err != nil {
		return practice.Reading{}, err
	}
	return practice.ReadingOf(p.Problem, text, ""), nil
}

// Try marks a response just as practice would, and stores nothing.
func (s *Studio) Try(d Draw, r practice.Response) (practice.Feedback, error) {
	p, err := s.draw(d)
	if err != nil {
		return practice.Feedback{}, err
	}
	trial := &record.Trial{Mark: record.Mark{Kind: record.Teaching}, Order: p.order}
	if err := practice.Mark(trial, p.Problem, r, ""); err != nil {
		return practice.Feedback{}, err
	}
	return practice.FeedbackOn(trial, p.within, p.Problem, ""), nil
}
