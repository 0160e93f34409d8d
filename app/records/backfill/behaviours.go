package backfill

import (
	"slices"

	"foothold/engine/base/fault"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/therapy/behaviour"
)

// Behaviour is one that a sheet can have a total for.
type Behaviour struct {
	ID      record.ID      `json:"id"`
	Name    string         `json:"name"`
	Measure record.Measure `json:"measure"`
	Retired bool           `json:"retired"`
}

// Total is what a sheet has of one behaviour.
type Total struct {
	Behaviour record.ID `json:"behaviour"`
	Minutes   int       `json:"minutes"` // observed
	Amount    int       `json:"amount"`  // times, seconds or intervals
}

func behavioursOf(log []record.Entry) []Behaviour {
	all := []Behaviour{}
	for _, b := range behaviour.Defined(log) {
		all = append(all, Behaviour{b.ID, b.Name, b.Measure, b.Retired})
	}
	return all
}

func observationsOf(totals []Total, log []record.Entry) ([]record.Body, error) {
	var bodies []record.Body
	left := behaviour.Defined(log)
	for _, t := range totals {
		at := slices.IndexFunc(left, func(b record.Behaviour) bool { return b.ID == t.Behaviour })
		if at < 0 {
			return nil, fault.New(fault.Invalid, "A sheet has at most one total for each of the learner's behaviours.")
		}
		total, err := behaviour.TotalOf(left[at], t.Minutes, t.Amount)
		if err != nil {
			return nil, fault.New(fault.Invalid, "%s: %w.", left[at].Name, err)
		}
		bodies = append(bodies,
			record.Body{BehaviourObservation: &record.BehaviourObservation{Behaviour: t.Behaviour, Event: record.Totalled, Total: total}})
		left = slices.Delete(left, at, at+1)
	}
	return bodies, nil
}

// isTotal reports whether e is a behaviour's total, which can only have come from a sheet.
func isTotal(e *record.Entry) bool {
	return e.BehaviourObservation != nil && e.BehaviourObservation.Total != nil
}

// totalsIn returns the totals, without those left out of their graph.
func totalsIn(log []record.Entry) []learner.Step {
	type watch struct{ session, behaviour record.ID }
	var totals []learner.Step
	leftOut := map[watch]bool{}
	for _, e := range learner.Timeline(log) {
		switch {
		case e.BehaviourObservation == nil:
		case isTotal(e.Entry):
			totals = append(totals, learner.Step{Entry: e.Entry, Undone: !e.Stands()})
		case e.BehaviourObservation.Event == record.Discarded && e.Stands():
			leftOut[watch{e.Session.ID, e.BehaviourObservation.Behaviour}] = true
		}
	}
	return slices.DeleteFunc(totals, func(s learner.Step) bool {
		return leftOut[watch{s.Entry.Session.ID, s.Entry.BehaviourObservation.Behaviour}]
	})
}

func totalOf(s *record.BehaviourObservation) Total {
	return Total{s.Behaviour, s.Total.Observed / 60, s.Total.Amount}
}
