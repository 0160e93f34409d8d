package table

import "iter"

// MasteryRow is where one learner is now on one concept, to be exported.
type MasteryRow struct {
	Person                Person
	Course, Concept, Name string
	Learned               float64
	State, Basis          string
	Ready, MoveOn         bool
}

// MasteryOutput returns the table of standings.
func MasteryOutput(standings iter.Seq2[MasteryRow, error]) Output {
	headings := []Heading{
		{"learner", 20},
		{"course", 22},
		{"concept", 26},
		{"concept_name", 36},
		{"p_learned", 0},
		{"state", 12},
		{"basis", 14},
		{"frontier", 0},
		{"learner_id", 30},
		{"move_on", 0},
	}
	return Output{Title: "Mastery", Headings: headings, Rows: rowsOf(standings, len(headings), MasteryRow.fill)}
}

func (s MasteryRow) fill(row []Cell) {
	copy(row, []Cell{
		Text(s.Person.Name), Text(s.Course), Text(s.Concept), Text(s.Name),
		probability(s.Learned), Text(s.State), Text(s.Basis), yesIf(s.Ready), Text(s.Person.ID), yesIf(s.MoveOn),
	})
}
