package behaviours

import (
	"cmp"
	"slices"

	"foothold/engine/record"
	"foothold/engine/therapy/behaviour"
)

// The seconds between pulses, which are the most that a crash can lose.
const idlePulse, timingPulse = 30, 5

// Pad is the live panel, at the moment of the last write.
type Pad struct {
	InSession bool        `json:"inSession"`
	Watching  bool        `json:"watching"`
	Observed  float64     `json:"observed"` // seconds
	PulseIn   float64     `json:"pulseIn"`  // seconds
	Counters  []Counter   `json:"counters"`
	Undo      string      `json:"undo"` // the behaviour whose tap would be taken back
	Latest    *Occurrence `json:"latest"`
}

// Counter is one behaviour on the pad.
type Counter struct {
	ID          string         `json:"id"`
	Name        string         `json:"name"`
	Description string         `json:"description"`
	Measure     record.Measure `json:"measure"`
	Observed    float64        `json:"observed"` // seconds
	Amount      float64        `json:"amount"`   // times, seconds or finished intervals marked
	Running     bool           `json:"running"`

	Interval  int  `json:"interval"`  // seconds
	Intervals int  `json:"intervals"` // that have ended
	Marked    bool `json:"marked"`    // the one that a tap would mark
}

// Occurrence is the latest one, if its behaviour asks what came before or after.
type Occurrence struct {
	ID           string   `json:"id"`
	Behaviour    string   `json:"behaviour"`
	Name         string   `json:"name"`
	Antecedent   string   `json:"antecedent"`
	Consequence  string   `json:"consequence"`
	Antecedents  []string `json:"antecedents"`
	Consequences []string `json:"consequences"`
}

func (l *live) pad() Pad {
	pad := Pad{InSession: l.session != nil, Watching: l.isWatching(), PulseIn: idlePulse, Counters: []Counter{}}
	if l.session != nil {
		l.session.Reach(l.Now().At)
	}
	for _, b := range l.active {
		w := &behaviour.Watch{Behaviour: &b}
		if l.session != nil {
			w = l.session.Of(b.ID)
		}
		pad.add(w)
	}
	if l.session == nil {
		return pad
	}
	for _, tap := range slices.Backward(l.session.Taps) {
		w := l.session.Of(tap.BehaviourObservation.Behaviour)
		pad.Undo = cmp.Or(pad.Undo, w.Name)
		if tap.BehaviourObservation.Event != record.Stopped && len(w.Antecedents)+len(w.Consequences) > 0 {
			pad.Latest = occurrenceOf(w, tap.ID)
			break
		}
	}
	return pad
}

func (p *Pad) add(w *behaviour.Watch) {
	c := Counter{
		ID: w.ID.String(), Name: w.Name, Description: w.Description, Measure: w.Measure, Interval: w.Interval,
		Observed: w.Observed.Seconds(), Amount: w.Amount(), Running: w.Running,
	}
	if w.Running {
		p.PulseIn = min(p.PulseIn, timingPulse)
	}
	if w.Measure.ByInterval() { // the pulse at its end brings the cue
		c.Intervals, c.Marked = w.Intervals(), w.IsMarked()
		p.PulseIn = min(p.PulseIn, float64((c.Intervals+1)*c.Interval)-c.Observed)
	}
	p.Observed, p.Counters = max(p.Observed, c.Observed), append(p.Counters, c)
}

func occurrenceOf(w *behaviour.Watch, tap record.ID) *Occurrence {
	definition, context := definitionOf(*w.Behaviour), w.Episode(tap).Context
	return &Occurrence{
		ID: tap.String(), Behaviour: definition.ID, Name: w.Name, Antecedent: context.Antecedent, Consequence: context.Consequence,
		Antecedents: definition.Antecedents, Consequences: definition.Consequences,
	}
}
