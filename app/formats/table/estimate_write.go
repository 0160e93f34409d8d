package table

import (
	"iter"

	"foothold/engine/record"
)

// Estimate is one learner's estimate, to be exported.
type Estimate struct {
	Person *Person
	*record.Estimate
}

// EstimateOutput returns the table of estimates. Its trial column holds the id
// of the entry that produced each, and is empty for a recomputation.
func EstimateOutput(estimates iter.Seq2[Estimate, error]) Output {
	headings := []Heading{
		{"learner", 20},
		{"course", 22},
		{"concept", 26},
		{"time", 29},
		{"trial", 30},
		{"p_learned", 0},
		{"state", 12},
		{"unmoved_because", 0},
		{"learner_id", 30},
	}
	return Output{Title: "Estimates", Headings: headings, Rows: rowsOf(estimates, len(headings), Estimate.fill)}
}

func (e Estimate) fill(row []Cell) {
	var trial Cell
	if !e.Entry.IsZero() {
		trial = Text(e.Entry.String())
	}
	copy(row, []Cell{
		Text(e.Person.Name), Text(e.Course), Text(e.Concept), Text(e.When.String()), trial, probability(e.Learned),
		Text(string(e.Status)), Text(string(e.Reason)), Text(e.Person.ID),
	})
}
