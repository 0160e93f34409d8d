// Package behaviours is how an instructor defines a learner's behaviours and
// takes data on them, during a visit or by itself.
package behaviours

import (
	"slices"

	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/record"
	"foothold/engine/therapy/behaviour"
	"foothold/engine/therapy/series"
)

// Behaviours is the use cases on a learner's behaviours.
type Behaviours struct{ Ledger *ledger.Ledger }

// Chart is one behaviour and what has been seen of it.
type Chart struct {
	Definition Definition   `json:"definition"`
	Graph      series.Graph `json:"graph"`
	// Measured is set once there is data, after which the measure cannot change.
	Measured     bool                  `json:"measured"`
	Antecedents  []behaviour.Frequency `json:"antecedents"`
	Consequences []behaviour.Frequency `json:"consequences"`
}

// Charts returns a learner's behaviours, retired ones too, oldest first.
func (b Behaviours) Charts(id record.ID) ([]Chart, error) {
	log, err := b.Ledger.Log(id)
	if err != nil {
		return nil, err
	}
	row, _ := b.Ledger.Row(id)
	sessions, charts := behaviour.Sessions(log), []Chart{}
	for _, defined := range behaviour.Defined(log) {
		chart := Chart{
			Definition: definitionOf(defined), Graph: series.OfBehaviour(defined, sessions), Measured: isMeasured(defined.ID, sessions),
		}
		chart.Graph.Title, chart.Graph.Subtitle = defined.Name, row.Name
		var episodes []behaviour.Episode
		for _, s := range sessions {
			if w := s.Of(defined.ID); w.Counts() {
				episodes = append(episodes, w.Episodes...)
			}
		}
		chart.Antecedents, chart.Consequences = behaviour.Contexts(episodes)
		charts = append(charts, chart)
	}
	return charts, nil
}

func isMeasured(id record.ID, sessions []*behaviour.Session) bool {
	return slices.ContainsFunc(sessions, func(s *behaviour.Session) bool { return s.Of(id).Happened() })
}

// Discard leaves one session's figures for a behaviour out of graphs, notes and
// exports, or brings them back.
func (b Behaviours) Discard(id, session, of record.ID, discard bool) error {
	return b.Ledger.Revise(id, func(d *ledger.Draft, log []record.Entry) error {
		s := behaviour.Find(log, session)
		if s == nil || s.Of(of) == nil {
			return fault.New(fault.NotFound, "%s has no such observation.", d.State.Name)
		}
		switch by := s.Of(of).Discarded; {
		case discard && by.IsZero():
			d.Append(s.Afterword(d.Now(), observation(record.BehaviourObservation{Behaviour: of, Event: record.Discarded})))
		case !discard && !by.IsZero():
			d.Add(record.Body{Amendment: &record.Amendment{Of: by, Undone: true}})
		}
		return nil
	})
}

func find(log []record.Entry, id record.ID) (record.Behaviour, error) {
	for _, defined := range behaviour.Defined(log) {
		if defined.ID == id {
			return defined, nil
		}
	}
	return record.Behaviour{}, fault.New(fault.NotFound, "There is no behaviour with the id %s.", id)
}

func observation(s record.BehaviourObservation) record.Body {
	return record.Body{BehaviourObservation: &s}
}
