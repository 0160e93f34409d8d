package table

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"foothold/engine/base/names"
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
	r, learner := &sheetReader{problems: problems}, len(problems)
	schema := Schema{
		Columns:  append(slices.Clone(problems), slices.Concat(learnerNames, []string{"learner_id"}, userIDNames)),
		Required: [][]int{{learner}},
	}
	if len(problems) > 0 {
		schema.Required = append(schema.Required, make([]int, len(problems)))
		for problem := range problems {
			schema.Required[1][problem] = problem
		}
	}
	notices, err = ReadTable(path, schema, progress, func(row Row) error {
		sheet, err := r.read(row, row.Text(learner))
		if err != nil {
			return row.refuseUnlessAside(err, len(sheet.Marks) > 0)
		}
		sheets = append(sheets, sheet)
		return nil
	})
	return sheets, notices, cmp.Or(err, r.marking.settle(), r.marking.settleDash())
}

type sheetReader struct {
	problems [][]string
	outcomes pool[string, record.Outcome]
	marking  marking
}

// notAName is what stands alone under a table. A name alone is a learner who answered nothing.
var notAName = regexp.MustCompile(`^[^\pL\pN]|:|( \S+){4}|\pL{3}\.$`)

func (r *sheetReader) read(row Row, learner string) (AnswerSheet, error) {
	sheet := AnswerSheet{Learner: names.Tidy(learner)}
	if isTotal(learner) || len(row.filled()) == 1 && notAName.MatchString(learner) {
		return sheet, errAside
	}
	for problem := range r.problems {
		place, err := r.outcomes.place(row.Text(problem), func(cell string) (record.Outcome, error) {
			r.marking.note(row.Where, cell)
			return sheetOutcome(cell)
		})
		if err != nil {
			return sheet, fmt.Errorf("%s is %q, and should be 1, 0 or empty", r.problems[problem][0], brief(row.Text(problem)))
		}
		if outcome := r.outcomes.values[place]; outcome != "" {
			sheet.Marks = append(sheet.Marks, SheetMark{problem, outcome})
		}
	}
	if sheet.Learner == "" {
		return sheet, errors.New("it names no learner")
	}
	return sheet, nil
}

func sheetOutcome(cell string) (record.Outcome, error) {
	switch outcome, err := parseOutcome(cell); {
	case helped.has(cell):
		return "", errors.New("a test has no prompts")
	case err != nil && absent.has(cell):
		return "", nil
	default:
		return outcome, err
	}
}
