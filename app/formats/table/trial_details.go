package table

import (
	"encoding/csv"
	"fmt"
	"strings"

	"foothold/engine/base/names"
	"foothold/engine/record"
)

// Details are what a row says of the help that stood ready and of what was on screen.
type Details struct {
	PlannedPrompt string
	PromptDelay   float64
	Array         *record.Array
	Hints         int
}

type detailCells struct{ plannedPrompt, promptDelay, comparisons, relation, hints string }

func detailsIn(row Row) detailCells {
	return detailCells{
		row.Text(colPlannedPrompt), row.Text(colPromptDelay), row.Text(colComparisons), row.Text(colRelation), row.Text(colHints),
	}
}

func parseDetails(cells detailCells) (details *Details, err error) {
	details = &Details{}
	if !unprompted.has(cells.plannedPrompt) {
		details.PlannedPrompt = names.Tidy(cells.plannedPrompt)
	}
	details.PromptDelay, err = parseSeconds("prompt_delay", cells.promptDelay)
	if err != nil {
		return nil, err
	}
	details.Hints, err = parseCount("hints", cells.hints)
	if err != nil {
		return nil, err
	}
	if cells.comparisons == "" && cells.relation == "" {
		return details, nil
	}
	details.Array = &record.Array{Relation: cells.relation}
	details.Array.Comparisons, err = splitIDs(cells.comparisons)
	return details, err
}

// A list of ids is itself a line of CSV, since an id may hold any character.
const idSeparator = '|'

func splitIDs(text string) ([]string, error) {
	if text == "" {
		return nil, nil
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = idSeparator
	ids, err := reader.Read()
	if err != nil {
		return nil, fmt.Errorf("comparisons is %q, and should be ids such as ball|cup|shoe", brief(text))
	}
	return ids, nil
}

func joinIDs(ids []string) string {
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.Comma = idSeparator
	_ = writer.WriteAll([][]string{ids}) // a Builder cannot fail
	return strings.TrimSuffix(text.String(), "\n")
}

func fillDetails(row []Cell, t *record.Trial) {
	row[colPlannedPrompt], row[colPromptDelay] = Text(t.PlannedPrompt), unlessZero(t.PromptDelay)
	row[colHints], row[colMisconception] = unlessZero(t.Hints), Text(t.Misconception)
	if t.Array != nil {
		row[colComparisons], row[colRelation] = Text(joinIDs(t.Array.Comparisons)), Text(t.Array.Relation)
	}
}
