package progress

import (
	"fmt"

	"foothold/app/records/corrections"
	"foothold/app/records/question"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/record"
)

// Line is one trial, tally or ruling in a concept's history.
type Line struct {
	ID         string `json:"id"`
	Day        string `json:"day"`
	Time       string `json:"time"`
	Instructor string `json:"instructor"`

	IsRuling bool           `json:"isRuling"`
	Outcome  record.Outcome `json:"outcome"` // empty unless a trial
	Kind     record.Kind    `json:"kind"`    // empty for a ruling
	Prompt   string         `json:"prompt"`
	// Question and Answer are Markdown, from the version of the course that the
	// learner saw. Text is plain: what was typed, a tally, or a ruling's reason.
	Question string   `json:"question"`
	Answer   []string `json:"answer"`
	Text     string   `json:"text"`

	Hints         int    `json:"hints"`
	Misconception string `json:"misconception"` // its name

	Counted  bool    `json:"counted"`
	Undone   bool    `json:"undone"`
	Mastered bool    `json:"mastered"`
	Before   float64 `json:"before"`
	After    float64 `json:"after"`
	Effect   string  `json:"effect"`

	Changes []corrections.Change `json:"changes"` // what can be done to it
}

func (p Progress) line(step learner.Step) Line {
	e := step.Entry
	line := Line{
		ID: e.ID.String(), Day: e.Day.String(), Time: e.Clock(), Instructor: e.Instructor, Answer: []string{},
		Counted: e.Trial != nil && step.Reason == "", Undone: step.Undone, Mastered: step.Mastered,
		Before: step.Before, After: step.After, Effect: explain.Effect(step), Changes: corrections.Possible(step),
	}
	switch {
	case e.Override != nil:
		line.IsRuling, line.Text = true, e.Override.Reason
	case e.Tally != nil:
		line.Kind, line.Prompt = e.Tally.Kind, e.Tally.Prompt
		line.Text = fmt.Sprintf("%d of %d right", e.Tally.Correct, e.Tally.Total)
		if e.Tally.Prompted > 0 {
			line.Text += fmt.Sprintf(", %d more with a prompt", e.Tally.Prompted)
		}
	default:
		line.Outcome = e.Trial.Outcome
		line.Kind = e.Trial.Kind
		line.Prompt = e.Trial.Prompt
		p.quote(&line, e.Trial)
	}
	return line
}

func (p Progress) quote(line *Line, t *record.Trial) {
	line.Text, line.Hints = t.Answer, t.Hints
	if t.Outcome == record.Incorrect && t.Misconception != "" {
		line.Misconception = p.Catalog.MisconceptionName(t.Course, t.Misconception)
	}
	problem := p.Catalog.Problem(t)
	if problem == nil {
		return
	}
	line.Question = problem.Question
	line.Answer, line.Text = question.Quote(t, problem)
}
