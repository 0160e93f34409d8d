package models

import (
	"foothold/engine/answer"
	"foothold/engine/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Forecast is how one learner is expected to do on one problem, now.
type Forecast struct {
	Problem string
	Chance  float64 // of a right answer without help
	// Unsure marks a forecast among the least certain, on which nothing should hang.
	Unsure bool
	// LikelyWrong is the answer to expect if it is wrong, as a trial records it.
	// It is empty if there is no telling, and for a template.
	LikelyWrong string
	// Misconception is the id of the one behind the likely mistake, if any.
	Misconception string
}

// Forecast returns one for each of a concept's problems, in file order. It
// writes nothing, so it can be called inside a write.
func (m *Models) Forecast(id record.ID, log []record.Entry, state *learner.State, c *course.Course, concept *course.Concept) ([]Forecast, error) {
	known, err := m.config.Catalog.Known()
	if err != nil {
		return nil, err
	}
	past, key, standing := m.recent.of(id, log), state.Present(c.Key(concept.ID)), state.Standing(c, concept)
	within, own := baseline{known}.unsureWithin(past, m.config.Prefs().DeferShare), lastMistakes(past, key)

	var forecasts []Forecast
	for p := range concept.Problems() {
		chance := chanceOn(concept, question{key: key, problem: p.ID, form: answer.FormOf(p), learned: standing.Learned})
		likely := likelyMistake(p, nil, own[p.ID])
		forecasts = append(forecasts, Forecast{p.ID, chance, margin(chance) < within, likely.answer, likely.misconception})
	}
	return forecasts, nil
}
