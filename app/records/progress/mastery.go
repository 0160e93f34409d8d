package progress

import (
	"slices"

	"foothold/app/records/people"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/mastery/evidence"
	"foothold/engine/record"
)

// MasteryRow is one learner's standing on one concept.
type MasteryRow struct {
	Learner   string        `json:"learner"`
	Course    string        `json:"course"`
	Concept   string        `json:"concept"`
	Learned   float64       `json:"p_learned"`
	Status    record.Status `json:"state"`
	Frontier  bool          `json:"frontier"`
	Basis     learner.Basis `json:"basis,omitempty"`
	LearnerID string        `json:"learner_id"`
	Name      string        `json:"concept_name"`

	MoveOn  bool           `json:"move_on"`
	Level   learner.Level  `json:"level"`
	Recent  evidence.Count `json:"recent"`
	Summary string         `json:"summary"`
}

// Mastery returns a row for each concept of each course of the learners given,
// or of all learners if none is.
func (p Progress) Mastery(ids ...record.ID) ([]MasteryRow, error) {
	const atOnce = 1000 // bounds the states in memory
	if len(ids) == 0 {
		for _, row := range people.ByName(p.Ledger) {
			ids = append(ids, row.ID)
		}
	}
	rows := []MasteryRow{}
	for some := range slices.Chunk(ids, atOnce) {
		views, err := p.views(some)
		if err != nil {
			return nil, err
		}
		for i, v := range views {
			rows = v.appendMastery(rows, some[i].String())
		}
	}
	return rows, nil
}

func (v View) appendMastery(rows []MasteryRow, id string) []MasteryRow {
	for _, c := range v.courses() {
		for _, concept := range c.Concepts {
			standing := v.State.Standing(c, concept)
			rows = append(rows, MasteryRow{
				Learner: v.State.Name, LearnerID: id, Course: c.ID, Concept: concept.ID, Name: concept.Name,
				Learned: standing.Learned, Status: standing.Status, Basis: standing.Basis,
				MoveOn: standing.MayMoveOn(), Frontier: v.frontier.Holds(c, concept),
				Level: standing.Level(), Recent: standing.Evidence.Recent(), Summary: explain.Standing(standing),
			})
		}
	}
	return rows
}
