// Package behaviours is how an instructor defines a learner's behaviours and
// takes data on them, during a visit or by itself.
package behaviours

import (
	"slices"

	"foothold/app/ledger"
	"foothold/engine/behaviour"
	"foothold/engine/fault"
	"foothold/engine/record"
	"foothold/engine/series"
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
		chart := Chart{Definition: definitionOf(defined), Graph: series.OfBehaviour(defined, sessions), Measured: isMeasured(defined.ID, sessions)}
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

// Totals is an observation that was taken on paper.
type Totals struct {
	// Token is the caller's own, and makes saving twice store once.
	Token   string `json:"token"`
	Day     string `json:"day"`
	Minutes int    `json:"minutes"` // observed
	Amount  int    `json:"amount"`  // times, seconds or intervals
}

// Enter stores an observation as a session of its own, and returns that session.
func (b Behaviours) Enter(id, of record.ID, totals Totals) (session record.ID, err error) {
	session = record.Derive(of, totals.Token)
	err = b.Ledger.Revise(id, func(d *ledger.Draft, log []record.Entry) error {
		defined, err := find(log, of)
		if err != nil || behaviour.Find(log, session) != nil {
			return err
		}
		day, err := d.PastDay(totals.Day)
		if err != nil {
			return err
		}
		total, err := totals.check(defined)
		if err != nil {
			return err
		}
		d.Append(record.Entry{
			ID: record.Derive(session, "total"), When: record.When{Day: day}, Session: record.Session{ID: session},
			Body: sighting(record.Sighting{Behaviour: of, Event: record.Totalled, Total: total}),
		})
		return nil
	})
	return session, err
}

func (t Totals) check(b record.Behaviour) (*record.Total, error) {
	const day = 24 * 60
	total := &record.Total{Observed: t.Minutes * 60, Amount: t.Amount}
	switch {
	case t.Minutes < 1 || t.Minutes > day:
		return nil, fault.New(fault.Invalid, "The time observed must be from 1 to %d minutes.", day)
	case t.Amount < 0:
		return nil, fault.New(fault.Invalid, "What was seen cannot be less than 0.")
	case b.Measure == record.Duration && t.Amount > total.Observed:
		return nil, fault.New(fault.Invalid, "It cannot have lasted %d seconds of the %d observed.", t.Amount, total.Observed)
	case b.Measure.ByInterval() && t.Amount > total.Observed/b.Interval:
		return nil, fault.New(fault.Invalid, "That time holds %d intervals of %d seconds, so %d cannot have been marked.", total.Observed/b.Interval, b.Interval, t.Amount)
	}
	return total, nil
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
			d.Append(s.Afterword(d.Now(), sighting(record.Sighting{Behaviour: of, Event: record.Discarded})))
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

func sighting(s record.Sighting) record.Body { return record.Body{Sighting: &s} }
