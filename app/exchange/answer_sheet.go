package exchange

import (
	"path/filepath"
	"slices"

	"foothold/engine/fault"
	"foothold/engine/names"
	"foothold/engine/record"
)

// AnswerSheet is one learner's row in a table that has a column for each problem.
type AnswerSheet struct {
	Learner string
	Marks   []SheetMark // none for an empty cell
}

// SheetMark is how one problem was answered.
type SheetMark struct {
	Problem int // its index among those looked for
	Outcome record.Outcome
}

// ReadAnswerSheets reads the columns that have any of each problem's names.
func ReadAnswerSheets(path string, problems [][]string, progress Progress) (sheets []AnswerSheet, notices []string, err error) {
	learner := len(problems)
	schema := Schema{
		Columns:  append(slices.Clone(problems), []string{"learner", "user_id", "UserId", "student", "client"}),
		Required: [][]int{{learner}},
	}
	answered := false
	notices, err = ReadTable(path, schema, progress, func(row Row) error {
		sheet := AnswerSheet{Learner: names.Tidy(row.Text(learner))}
		if sheet.Learner == "" {
			return row.Refuse("it names no learner")
		}
		for problem := range problems {
			outcome, ok := sheetOutcome(row.Text(problem))
			if !ok {
				return row.Refuse("%s is %q, and should be 1, 0 or empty", problems[problem][0], brief(row.Text(problem)))
			}
			if answered = answered || row.Has(problem); outcome != "" {
				sheet.Marks = append(sheet.Marks, SheetMark{problem, outcome})
			}
		}
		sheets = append(sheets, sheet)
		return nil
	})
	if err == nil && len(sheets) > 0 && len(problems) > 0 && !answered {
		err = fault.New(fault.Invalid, "%s has no column named after one of the course's problems, such as %q.", filepath.Base(path), problems[0][0])
	}
	return sheets, notices, err
}

func sheetOutcome(cell string) (record.Outcome, bool) {
	if cell == "" {
		return "", true
	}
	switch cell = WithoutPoint(cell); {
	case right.has(cell):
		return record.Correct, true
	case wrong.has(cell):
		return record.Incorrect, true
	case unanswered.has(cell):
		return record.NoResponse, true
	}
	return "", absent.has(cell)
}
