// Package question is the one way to show a problem, read back what is typed, mark a
// response and give feedback on it. Practice, placement, exams, homework and the
// author's preview all go through it. It stores nothing.
package question

import (
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

// Lesson is the teaching text of one knowledge point.
type Lesson struct {
	Instruction   course.Passage `json:"instruction"`
	WorkedExample course.Passage `json:"workedExample"`
}

// LessonsOf leaves out the points that have no teaching text.
func LessonsOf(points []course.Point) []Lesson {
	lessons := []Lesson{}
	for _, point := range points {
		if !point.Instruction.IsEmpty() || !point.WorkedExample.IsEmpty() {
			lessons = append(lessons, Lesson{point.Instruction, point.WorkedExample})
		}
	}
	return lessons
}

// Question is a problem as shown. Options are in their order on screen, since
// their order in the file can give the key away.
type Question struct {
	Type    course.ProblemType `json:"type"`
	Text    string             `json:"text"`
	Options []string           `json:"options"`
	Labels  []string           `json:"labels"` // one for each option of a choice
	Lefts   []string           `json:"lefts"`
	Repeat  bool               `json:"repeat"` // its answer has been shown today

	Helped    bool     `json:"helped"`
	Advice    string   `json:"advice"` // on how to type the answer
	Unit      string   `json:"unit"`
	UnitLeads bool     `json:"unitLeads"` // it is written before the number
	Hints     []string `json:"hints"`     // those shown so far
	HintsLeft int      `json:"hintsLeft"`
}

// Show lays out a problem that is not a template, with its options in some order
// and its first hints.
func Show(p *course.Problem, order []int, hints int) Question {
	q := Question{
		Type: p.Type, Text: p.Question,
		Options: make([]string, len(order)), Labels: answer.Labels(p), Lefts: append([]string{}, p.Lefts...),
		Advice: answer.TypeOf(p.Type).Advice(p), Unit: p.Unit, UnitLeads: answer.UnitLeads(p.Unit),
		Hints: append([]string{}, p.Hints[:hints]...), HintsLeft: len(p.Hints) - hints,
	}
	for position, option := range order {
		q.Options[position] = p.Options[option]
	}
	return q
}

// ShowUnaided is Show as a placement or an exam asks, with no hints to be had.
func ShowUnaided(p *course.Problem, order []int) *Question {
	q := Show(p, order, 0)
	q.HintsLeft = 0
	return &q
}

// Reading is how an answer would be read. It says nothing of whether it is right.
type Reading struct {
	Markdown string `json:"markdown"` // empty unless it is a number or algebra
	Problem  string `json:"problem"`  // why it cannot be read
}

// Read reads what has been typed so far.
func Read(problem *course.Problem, text, locale string) Reading {
	markdown, err := answer.ReadAs(problem, text, locale)
	if err != nil {
		return Reading{Problem: err.Error()}
	}
	return Reading{Markdown: markdown}
}
