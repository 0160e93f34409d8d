package studio

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"foothold/app/records/question"
	"foothold/engine/base/fault"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/template"
	"foothold/engine/record"
)

// Draw names one showing of a problem. The seed gives the same values for as
// long as the problem allows them, so they outlast any change to its wording.
type Draw struct {
	Key     course.Key        `json:"key"`
	Problem string            `json:"problem"`
	Seed    uint32            `json:"seed"`
	Chosen  map[string]string `json:"chosen"` // values in place of those that the seed gives
	Locale  string            `json:"locale"` // the learner's
}

// Preview is a problem as a learner sees it, with what only its author may see.
type Preview struct {
	Question    question.Question `json:"question"` // with all of its hints
	Values      []Value           `json:"values"`
	Key         []string          `json:"key"` // Markdown, a line for each part
	Explanation string            `json:"explanation"`
	Expected    []Expected        `json:"expected"`
}

// Value is what was drawn for one of a template's vars.
type Value struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Expected is a wrong answer that the author has foreseen.
type Expected struct {
	Answer        string `json:"answer"`
	Markdown      bool   `json:"markdown"`
	Misconception string `json:"misconception"`
	Feedback      string `json:"feedback"`
}

// drawn is a problem ready to be shown.
type drawn struct {
	*course.Problem
	within *course.Course
	values map[string]string
	order  []int
}

func (s *Studio) draw(d Draw) (drawn, error) {
	c, concept, err := findConcept(s.Folders.Shelf(), d.Key, d.Problem)
	if err != nil {
		return drawn{}, err
	}
	p := concept.Problem(d.Problem)
	if p == nil {
		return drawn{}, fault.New(fault.NotFound, "%s no longer has a problem with the id %q.", concept.Name, d.Problem)
	}
	filled, values, err := template.Draw(p, rand.New(rand.NewPCG(uint64(d.Seed), 0)))
	if err == nil && len(d.Chosen) > 0 {
		for name, value := range values {
			values[name] = cmp.Or(strings.TrimSpace(d.Chosen[name]), value)
		}
		filled, err = template.Fill(p, values)
	}
	if err != nil {
		return drawn{}, fault.New(fault.Invalid, "%w", err)
	}
	return drawn{filled, c, values, answer.Shuffle(filled, rand.New(rand.NewPCG(uint64(d.Seed), 1)))}, nil
}

// Preview shows a problem.
func (s *Studio) Preview(d Draw) (Preview, error) {
	p, err := s.draw(d)
	if err != nil {
		return Preview{}, err
	}
	preview := Preview{
		Question: question.Show(p.Problem, p.order, len(p.Hints)), Explanation: p.Explanation,
		Key: append([]string{}, answer.ShowKey(p.Problem, d.Locale)...), Values: []Value{}, Expected: []Expected{},
	}
	for _, name := range slices.Sorted(maps.Keys(p.values)) {
		preview.Values = append(preview.Values, Value{name, p.values[name]})
	}
	for _, w := range p.Wrong {
		preview.Expected = append(preview.Expected, Expected{
			Answer: strings.Join(answer.Spell(p.Problem, w.Answer), "; "), Markdown: !answer.TypeOf(p.Type).Typed(),
			Misconception: misconceptionName(p.within, w.Misconception), Feedback: w.Feedback,
		})
	}
	return preview, nil
}

// Reroll returns a later seed, which shows the problem differently if any near one does.
func (s *Studio) Reroll(d Draw) (uint32, error) {
	const tries = 30
	shown, err := s.draw(d)
	d.Chosen = nil
	for range tries {
		d.Seed++
		next, failure := s.draw(d)
		if failure != nil {
			continue
		}
		if err != nil || !maps.Equal(next.values, shown.values) || len(next.values) == 0 && !slices.Equal(next.order, shown.order) {
			return d.Seed, nil
		}
	}
	return d.Seed, err
}

// Read says how an answer that is being typed would be read.
func (s *Studio) Read(d Draw, text string) (question.Reading, error) {
	p, err := s.draw(d)
	if err != nil {
		return question.Reading{}, err
	}
	return question.Read(p.Problem, text, d.Locale), nil
}

// Try marks a response just as practice would, and stores nothing.
func (s *Studio) Try(d Draw, r question.Response) (question.Feedback, error) {
	p, err := s.draw(d)
	if err != nil {
		return question.Feedback{}, err
	}
	trial := &record.Trial{Mark: record.Mark{Kind: record.Teaching}, Order: p.order}
	if err := question.Mark(trial, p.Problem, r, d.Locale); err != nil {
		return question.Feedback{}, err
	}
	return question.FeedbackOn(trial, p.within, p.Problem, d.Locale), nil
}
