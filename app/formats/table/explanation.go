package table

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"golang.org/x/text/unicode/norm"

	"foothold/engine/modelling/misconception"
)

// The columns of a table of explanations. The last two are for training only.
const (
	questionColumn = iota
	givenColumn
	explanationColumn
	rightColumn
	topicColumn
	labelColumn
	descriptionColumn
)

var explanationColumns = [][]string{
	questionColumn:    {"question", "QuestionText", "problem"},
	givenColumn:       {"answer", "MC_Answer"},
	explanationColumn: {"explanation", "StudentExplanation", "reasoning"},
	rightColumn:       {"correct", "correct_answer"},
	topicColumn:       {"topic", "concept"},
	labelColumn:       {"label", "misconception"},
	descriptionColumn: {"description"},
}

func caseOf(row Row) misconception.Case {
	return misconception.Case{
		Question: row.Text(questionColumn), Answer: row.Text(givenColumn), Explanation: row.Text(explanationColumn),
		Correct: row.Text(rightColumn), Topic: row.Text(topicColumn),
	}
}

// ReadCases reads a table of explanations, but neither its labels nor their descriptions.
func ReadCases(path string, progress Progress) (cases []misconception.Case, notices []string, err error) {
	schema := Schema{Columns: explanationColumns, Required: [][]int{{explanationColumn}}}
	notices, err = ReadTable(path, schema, progress, func(row Row) error {
		// Any other row may be a case, and must keep its place in the results.
		if filled := row.filled(); row.Text(explanationColumn) == "" && (isTotal(filled[0]) || len(filled) == 1 && squeeze(filled[0]) == "") {
			return errAside
		}
		cases = append(cases, caseOf(row))
		return nil
	})
	return cases, notices, err
}

// ReadExamples reads a table of labelled explanations. Labels that differ only
// in spacing are one label; case counts, as it does in an id.
func ReadExamples(path string, progress Progress) (m misconception.Material, notices []string, err error) {
	m.Descriptions = map[string]string{}
	schema := Schema{Columns: explanationColumns, Required: [][]int{{explanationColumn}, {labelColumn}}}
	notices, err = ReadTable(path, schema, progress, func(row Row) error {
		c := caseOf(row)
		label := labelOf(row.Text(labelColumn))
		description := row.Text(descriptionColumn)
		switch {
		case label == "":
			return row.refuseUnlessAside(errors.New("it has no label; give it one or delete the row"), c.Explanation != "")
		case errorCell.MatchString(label):
			return row.Refuse("the label is %s, a spreadsheet's error", label)
		case len(m.Examples) == misconception.MaxExamples:
			return row.Refuse("no more than %d examples can be learned from; leave some out", misconception.MaxExamples)
		case c == misconception.Case{} && description == "":
			return row.Refuse("it has a label, but no question, answer, explanation or description")
		case c != misconception.Case{}:
			m.Examples = append(m.Examples, misconception.Example{Case: c, Label: label})
		}
		if description != "" && m.Descriptions[label] == "" {
			m.Descriptions[label] = description
		}
		return nil
	})
	return m, notices, err
}

// Lookalikes points out labels that may be one label typed in two ways.
func Lookalikes(labels []string) (notices []string) {
	spelt := map[string]string{}
	for _, label := range labels {
		if other, ok := spelt[squeeze(label)]; ok {
			notices = append(notices, fmt.Sprintf("%q and %q count as two labels. If they are one, spell them alike.", brief(other), brief(label)))
		}
		spelt[squeeze(label)] = label
	}
	return notices
}

func labelOf(cell string) string {
	return WithoutPoint(strings.Join(strings.FieldsFunc(norm.NFC.String(cell), isBlank), " "))
}

// ExampleOutput returns the table that ReadExamples reads. descriptions may be nil.
func ExampleOutput(examples iter.Seq2[misconception.Example, error], descriptions map[string]string) Output {
	headings := []Heading{
		{"question", 40}, {"answer", 14}, {"explanation", 50}, {"label", 26}, {"correct", 14}, {"topic", 26}, {"description", 50},
	}
	fill := func(e misconception.Example, row []Cell) {
		copy(row, []Cell{
			Text(e.Question), Text(e.Answer), Text(e.Explanation), Text(e.Label), Text(e.Correct), Text(e.Topic), Text(descriptions[e.Label]),
		})
	}
	return Output{Title: "Explanations", Headings: headings, Rows: rowsOf(examples, len(headings), fill)}
}
