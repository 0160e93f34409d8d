package homework

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"foothold/app/formats/pdf"
	"foothold/engine/base/fault"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/template"
	"foothold/engine/record"
)

// posed is a logged question with its problem, from the version that was printed.
type posed struct {
	record.Question
	course  *course.Course
	concept *course.Concept
	problem *course.Problem
	locale  string
}

// Choice is an answer that one key marks: any option of a problem that has the
// learner pick one, or else a known wrong answer.
type Choice struct {
	Key     string `json:"key"`
	Text    string `json:"text"` // Markdown
	Right   bool   `json:"right"`
	Meaning string `json:"meaning"` // the name of its misconception

	given, misconception string // as a trial has them
}

func (h Homework) pose(w *record.Worksheet, locale string) ([]posed, error) {
	all := make([]posed, len(w.Questions))
	for i, q := range w.Questions {
		c, err := h.Catalog.Version(q.Version, q.Course)
		if err != nil {
			return nil, err
		}
		concept := c.Concept(q.Concept)
		if concept == nil || concept.Problem(q.Problem) == nil {
			return nil, fault.New(fault.Damaged, "Question %d of worksheet %s is not in the version of %s that it names.", i+1, w.Code, c.Name)
		}
		problem, err := template.Fill(concept.Problem(q.Problem), q.Vars)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(q.Order, func(option int) bool { return option < 0 || option >= len(problem.Options) }) {
			return nil, fault.New(fault.Damaged, "Question %d of worksheet %s has an option that its problem lacks.", i+1, w.Code)
		}
		all[i] = posed{q, c, concept, problem, locale}
	}
	return all, nil
}

func (q posed) picksOne() bool { return answer.TypeOf(q.problem.Type).Input == answer.PickOne }

func (q posed) shownKey() string {
	if answer.TypeOf(q.problem.Type).Typed() {
		return cmp.Or(strings.Join(answer.ShowKey(q.problem, q.locale), "\n\n"), "Any sound answer")
	}
	return q.byLabels(q.problem.Correct)
}

// byLabels writes options by the letters that they were printed with, and then in words.
func (q posed) byLabels(picks []int) string {
	as := *q.problem
	as.Correct = picks
	var letters []string
	for _, position := range answer.KeyPositions(&as, q.Order) {
		letters = append(letters, answer.PaperLabels(&as)[max(position, 0)])
	}
	return strings.Join(letters, ", ") + ": " + strings.Join(answer.Spell(&as, answer.Join(picks)), "; ")
}

func (q posed) choices() []Choice {
	choices, p := []Choice{}, q.problem
	add := func(key, text, given string) {
		result := answer.Mark(p, given, q.locale)
		choice := Choice{Key: key, Text: text, Right: result.Verdict == answer.Correct, given: given, misconception: result.Misconception}
		if m := q.course.Misconception(result.Misconception); m != nil {
			choice.Meaning = m.Name
		}
		choices = append(choices, choice)
	}
	if q.picksOne() {
		for position, option := range q.Order {
			add(answer.PaperLabels(p)[position], p.Options[option], answer.Join([]int{option}))
		}
		return choices
	}
	for i, wrong := range p.Wrong {
		text := answer.ShowWrong(p, wrong, q.locale)
		if picks, err := answer.Picks(p, wrong.Answer); err == nil {
			text = q.byLabels(picks)
		}
		add(strconv.Itoa(i+1), text, answer.Typed(p, wrong.Answer, q.locale))
	}
	return choices
}

// looksBack matches a worked example that makes no sense without the instruction before it.
var looksBack = regexp.MustCompile(`(?i)\bthe (diagram|picture|figure|table)\b`)

func (q posed) onPaper() pdf.Question {
	printed := pdf.Question{Course: q.Course, Topic: q.concept.Name, Problem: q.problem, Order: q.Order, Answer: q.shownKey()}
	for _, point := range q.concept.Points {
		if q.Example && slices.Contains(point.Problems, q.concept.Problem(q.Problem)) {
			printed.Example = point.WorkedExample
			if q.Lesson || looksBack.MatchString(point.WorkedExample.Markdown) {
				printed.Lesson = point.Instruction
			}
		}
	}
	for _, choice := range q.choices() {
		if !choice.Right && (choice.Meaning != "" || !q.picksOne()) {
			printed.Wrong = append(printed.Wrong, pdf.Wrong{Key: choice.Key, Answer: choice.Text, Meaning: choice.Meaning})
		}
	}
	return printed
}
