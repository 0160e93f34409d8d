package importers

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"foothold/engine/base/names"
	"foothold/engine/content/course"
)

// oatutorPart is a problem, a step or a hint, which share most of their keys.
type oatutorPart struct {
	Title     string `json:"title"`
	Body      string `json:"body"`
	Course    string `json:"courseName"`
	StepTitle string `json:"stepTitle"`
	StepBody  string `json:"stepBody"`
	Text      string `json:"text"`

	Type       string   `json:"problemType"`
	AnswerType string   `json:"answerType"`
	StepAnswer []string `json:"stepAnswer"`
	HintAnswer []string `json:"hintAnswer"`
	Choices    []string `json:"choices"`

	SubHints  []oatutorPart    `json:"subHints"`
	Variables map[string][]any `json:"variabilization"`
	Source    optionalText     `json:"oer"`
	License   optionalText     `json:"license"`
}

func (r *oatutorReader) readProblem(dir string) error {
	var whole oatutorPart
	unreadable := r.load(path.Join(dir, path.Base(dir)+".json"), &whole)
	for _, id := range r.folders(path.Join(dir, "steps")) {
		if err := r.count(); err != nil {
			return err
		}
		s := oatutorStep{oatutorReader: r, id: id, problemDir: dir, whole: whole, place: r.at("%s/steps/%s", dir, id)}
		if unreadable != nil {
			s.place.leaveOut(unreadable)
		} else if err := s.read(); err != nil {
			s.place.leaveOut(err)
		}
	}
	return nil
}

// oatutorStep converts one step.
type oatutorStep struct {
	*oatutorReader
	id, problemDir string
	place          place
	whole, step    oatutorPart
	into           *Course
}

func (s *oatutorStep) read() error {
	dir := path.Join(s.problemDir, "steps", s.id)
	plan := s.plan(s.whole.Course)
	s.into = s.course(plan)
	s.place = s.place.in(s.into)
	if err := s.load(path.Join(dir, s.id+".json"), &s.step); err != nil {
		return err
	}
	question := paragraphs(s.text(s.whole.Title), s.text(s.whole.Body), s.text(s.step.StepTitle), s.text(s.step.StepBody))
	p := problem{ID: Slug(s.id), Question: question}
	if err := s.answer(&p); err != nil {
		return err
	}
	credit := s.into.credit(s.whole.Source, s.whole.License)
	var hints []oatutorPart
	if err := s.load(path.Join(dir, "tutoring", s.id+"DefaultPathway.json"), &hints); err != nil {
		s.place.note("It has no hints: %v", err)
	}
	if answer := s.addHints(&p, hints, ""); answer != "" {
		p.Hints = append(p.Hints, answer)
	}
	if err := vet(p); err != nil {
		return err
	}
	skills := s.skills[s.id]
	if len(skills) == 0 {
		skills = []string{"Other problems"}
		s.place.note("skillModel.json gives it no skill, so it is under %q.", skills[0])
	}
	concept := s.concept(s.place, plan, skills)
	if !strings.Contains(concept.SourceRef, credit) {
		concept.SourceRef = strings.TrimPrefix(concept.SourceRef+"; "+credit, "; ")
	}
	s.into.add(concept, p)
	return nil
}

// addHints lays a tree of hints out in a line. The answer to a scaffold opens
// the hint after it, so the last is returned.
func (s *oatutorStep) addHints(p *problem, hints []oatutorPart, answer string) string {
	for _, hint := range hints {
		s.into.credit(hint.Source, hint.License)
		text := s.text(hint.Text, hint)
		if len(hint.Choices) > 0 {
			text = paragraphs(text, "Choose from: "+strings.Join(withoutRepeats(s.texts(hint.Choices, hint)), " · "))
		}
		if title := s.text(hint.Title, hint); text == "" || strings.Contains(title, "\n") {
			text = paragraphs(title, text)
		} else if title != "" {
			text = "**" + strings.TrimRight(title, ".:") + ":** " + text
		}
		text = paragraphs(answer, text)
		if text != "" {
			p.Hints = append(p.Hints, text)
		}
		answer = s.addHints(p, hint.SubHints, "")
		if len(hint.HintAnswer) > 0 {
			s.scaffolds++
			answer = paragraphs(answer, "Answer: "+strings.Join(s.texts(hint.HintAnswer, hint), " or "))
		}
	}
	return answer
}

func (s *oatutorStep) answer(p *problem) error {
	switch {
	case len(s.step.StepAnswer) == 0:
		return errors.New("It has no answer.")
	case s.step.Type == "MultipleChoice":
		return s.choice(p)
	case s.step.Type == "sa": // a written answer
		p.Type, p.Correct = course.Open, key{names.Tidy(s.filled(s.step.StepAnswer[0]))}
		return nil
	case s.step.Type != "TextBox":
		return fmt.Errorf("A course has no type of problem like %.60q.", s.step.Type)
	}
	for _, answer := range s.step.StepAnswer {
		answer = names.Tidy(s.filled(answer))
		if latex := strings.ReplaceAll(answer, "$$", ""); latex != answer || s.step.AnswerType == "arithmetic" {
			var err error
			answer, err = fromLaTeX(latex)
			if err != nil {
				return fmt.Errorf("Its answer, %.60q, cannot be marked: %w.", latex, err)
			}
		}
		p.Correct = append(p.Correct, answer)
	}
	switch {
	case asNumbers(p):
	case s.step.AnswerType == "arithmetic":
		p.Type = course.Expression
	default:
		p.Type = course.FillBlank
	}
	fitToQuestion(s.place, p)
	return nil
}

// asCompared is what OATutor looks at when it compares a choice with the answer.
var asCompared = strings.NewReplacer(" ", "", `\left`, "", `\right`, "")

func (s *oatutorStep) choice(p *problem) error {
	answers := s.texts(s.step.StepAnswer)
	right := ""
	for _, text := range withoutRepeats(s.texts(s.step.Choices)) {
		isRight := slices.ContainsFunc(answers, func(answer string) bool { return asCompared.Replace(answer) == asCompared.Replace(text) })
		switch {
		case !isRight:
		case right == "":
			p.Correct, right = option(len(p.Options)), text
		default:
			s.place.note("The choice %.60q is missing: it is as right as %.60q, and only one can be.", text, right)
			continue
		}
		p.Options = append(p.Options, text)
	}
	if right == "" {
		return fmt.Errorf("Its answer, %.60q, is not one of its choices.", s.step.StepAnswer)
	}
	p.Type = course.MultipleChoice
	return nil
}

// withoutRepeats keeps the first of each choice, as OATutor's player does, and none that is empty.
func withoutRepeats(choices []string) []string {
	seen := map[string]bool{"": true}
	return slices.DeleteFunc(choices, func(text string) bool {
		repeat := seen[text]
		seen[text] = true
		return repeat
	})
}
