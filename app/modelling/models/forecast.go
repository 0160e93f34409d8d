package models

import (
	"cmp"
	"slices"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/modelling/predict"
	"foothold/engine/record"
)

// Forecast is how one learner is expected to do on one problem, now.
type Forecast struct {
	Problem     string
	Probability float64 // of a right answer without help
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
func (m *Models) Forecast(
	id record.ID, log []record.Entry, state *learner.State, c *course.Course, concept *course.Concept,
) ([]Forecast, error) {
	known, err := m.config.Catalog.Known()
	if err != nil {
		return nil, err
	}
	var past predict.Learner
	_, latest := m.recent.of(id, log).split(predict.Memory)
	past.Answers = newQuestions(known).answers(latest)
	for _, held := range state.ActiveMisconceptions() {
		if held.Course == c.ID {
			past.Misconceptions = append(past.Misconceptions, held.ID)
		}
	}

	key, standing := state.Present(c.Key(concept.ID)), state.Standing(c, concept)
	problems := slices.Collect(concept.Problems())
	candidates := make([]*predict.Question, len(problems))
	for i, p := range problems {
		candidates[i] = candidate(key, concept.Rule, p, standing.Learned)
	}
	model := m.inUse().model
	// A trained model knows nothing of placements, and would take a new concept for an average one.
	if standing.Placed && standing.Traced == 0 || !model.Knows(key.String()) {
		model = predict.Untrained()
	}
	forecasts := make([]Forecast, len(problems))
	for i, prediction := range model.Next(past, candidates, m.ask(1)) {
		forecasts[i] = forecastOf(problems[i], prediction)
	}
	return forecasts, nil
}

func forecastOf(p *course.Problem, prediction predict.Prediction) Forecast {
	f := Forecast{Problem: p.ID, Probability: prediction.P, Unsure: prediction.Deferred}
	switch {
	case p.IsTemplate():
		if p.Lists(prediction.Misconception) {
			f.Misconception = prediction.Misconception
		}
	case prediction.LikelyWrong != "":
		// The problem may have been edited since that answer was given.
		if marked := answer.Mark(p, prediction.LikelyWrong, ""); marked.Verdict == answer.Incorrect {
			f.LikelyWrong, f.Misconception = prediction.LikelyWrong, cmp.Or(marked.Misconception, prediction.Misconception)
		}
	}
	return f
}
