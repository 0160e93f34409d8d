package misconceptions

import (
	"io"
	"strings"

	"foothold/app/formats/table"
	"foothold/app/records/question"
	"foothold/engine/content/answer"
	"foothold/engine/modelling/misconception"
)

// Export returns every labelled explanation as a table that a classifier can be
// trained on. It names no learner.
func (t *Misconceptions) Export() (table.Output, error) {
	view, err := t.survey()
	descriptions := map[string]string{}
	for a := range view.labelled() {
		label := labelOf(view.known.Course(a.key.Course), a.Label)
		descriptions[label.class()] = label.meaning()
	}
	examples := func(yield func(misconception.Example, error) bool) {
		for a := range view.labelled() {
			if !yield(a.example(), nil) {
				return
			}
		}
	}
	return table.ExampleOutput(examples, descriptions), err
}

// Save writes Export to a file, in the format that its name asks for.
func (t *Misconceptions) Save(path string) error {
	output, err := t.Export()
	if err != nil {
		return err
	}
	format := table.FormatOf(path)
	return table.Save(path, format, func(w io.Writer) error { return output.Write(w, format) })
}

func (a answered) example() misconception.Example {
	picked, typed := question.Quote(a.trial, a.problem)
	c := misconception.Case{
		Question: a.question(), Answer: typed + strings.Join(picked, "; "), Explanation: a.Explanation, Topic: a.key.Concept,
	}
	if a.problem != nil {
		c.Correct = strings.Join(answer.Spell(a.problem, answer.Key(a.problem)), "; ")
	}
	return misconception.Example{Case: c, Label: labelOf(nil, a.Label).class()}
}
