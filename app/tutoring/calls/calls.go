// Package calls puts predictions to use in teaching. A confident one sets how
// practice begins; an unsure one becomes a check question, or waits for the
// instructor on the Review screen.
package calls

import (
	"cmp"
	"math"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/modelling/models"
	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/app/records/progress"
	"foothold/app/storage/settings"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

// Calls is the use cases that act on a prediction, or decline to.
type Calls struct {
	Ledger      *ledger.Ledger
	Catalog     *catalog.Catalog
	Models      *models.Models
	Corrections corrections.Corrections
	Prefs       func() settings.Teaching
}

// Outlook returns what to log when a concept is taken up, or nil if it has no problems.
func (c Calls) Outlook(d *ledger.Draft, within *course.Course, concept *course.Concept) (*record.Outlook, error) {
	forecasts, err := c.forecast(d, within, concept)
	if len(forecasts) == 0 {
		return nil, err
	}
	known, err := c.Catalog.Known()
	if err != nil {
		return nil, err
	}
	prefs := c.Prefs()
	standing := d.State.Standing(within, concept)
	key := d.State.Present(within.Key(concept.ID))
	outlook := &record.Outlook{
		Probabilities: make(map[string]float64, len(forecasts)), Learned: standing.Learned, Low: prefs.ZoneLow, High: prefs.ZoneHigh,
	}
	// Forecasts come from learners who were ready for a concept, and say little of one who is not.
	if d.State.MayMoveOn(key) || d.State.Frontier(known).Holds(within, concept) {
		outlook.Approach = prospectOf(forecasts, d.State).Approach(d.State.Verdict(key), standing, prefs.ZoneHigh)
	}
	for _, f := range forecasts {
		outlook.Probabilities[f.Problem] = math.Round(f.Probability*100) / 100
	}
	return outlook, nil
}

// Raise leaves to the instructor each close call among the concepts that the
// learner would be given next, and withdraws any other that still waits.
func (c Calls) Raise(d *ledger.Draft) error {
	calls, err := c.closeCalls(d)
	if err != nil {
		return err
	}
	for _, key := range d.State.OpenCalls() {
		if !slices.ContainsFunc(calls, func(call *record.Call) bool { return call.Key == key }) {
			d.Add(record.Body{Call: &record.Call{Key: key, Withdrawn: true}})
		}
	}
	for _, call := range calls {
		if d.State.Called[call.Key] == nil {
			d.Add(record.Body{Call: call})
		}
	}
	return nil
}

func (c Calls) closeCalls(d *ledger.Draft) (calls []*record.Call, err error) {
	const lookAhead = 3  // about one lesson's worth
	const anotherDay = 1 // on which every problem is fresh
	known, err := c.Catalog.Known()
	if err != nil {
		return nil, err
	}
	for _, next := range progress.NewView(d.State, known).Next(anotherDay, lookAhead) {
		within, concept, err := catalog.FindConcept(next.Key(), d.State, known)
		if err != nil {
			return nil, err
		}
		if !selector.MaySkip(d.State.Standing(within, concept)) {
			continue
		}
		forecasts, err := c.forecast(d, within, concept)
		if err != nil {
			return nil, err
		}
		if prospect := prospectOf(forecasts, d.State); prospect.IsCloseCall() {
			calls = append(calls, &record.Call{Key: next.Key(), Probability: prospect.Probability})
		}
	}
	return calls, nil
}

func (c Calls) forecast(d *ledger.Draft, within *course.Course, concept *course.Concept) ([]models.Forecast, error) {
	if concept.ProblemCount() == 0 {
		return nil, nil
	}
	log, err := d.Log()
	if err != nil {
		return nil, err
	}
	forecasts, err := c.Models.Forecast(d.Learner, log, d.State, within, concept)
	return withoutLuck(forecasts, concept), err
}

func withoutLuck(forecasts []models.Forecast, concept *course.Concept) []models.Forecast {
	for i, f := range forecasts {
		forecasts[i].Probability = selector.WithoutLuck(f.Probability, concept.Rule, concept.Problem(f.Problem))
	}
	return forecasts
}

func byProbability(a, b models.Forecast) int { return cmp.Compare(a.Probability, b.Probability) }

// prospectOf goes by the middle problem, so that neither a trivial one nor a hard one decides.
func prospectOf(forecasts []models.Forecast, state *learner.State) selector.Prospect {
	if len(forecasts) == 0 {
		return selector.Prospect{}
	}
	middle := slices.SortedFunc(slices.Values(forecasts), byProbability)[(len(forecasts)-1)/2]
	return selector.Prospect{Probability: middle.Probability, Unsure: middle.Unsure, Stranger: state.Trials == 0}
}
