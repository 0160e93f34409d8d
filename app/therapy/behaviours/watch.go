package behaviours

import (
	"slices"

	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/record"
	"foothold/engine/therapy/behaviour"
)

// live is a write to the session under way.
type live struct {
	*ledger.Draft
	log     []record.Entry
	active  []record.Behaviour
	session *behaviour.Session // nil if there is none
}

// newLive takes the session that was watched last, unless it has ended or
// another has been opened since.
func newLive(d *ledger.Draft, log []record.Entry) *live {
	l := &live{Draft: d, log: log, active: slices.DeleteFunc(behaviour.Defined(log), func(b record.Behaviour) bool { return b.Retired })}
	for i := range slices.Backward(log) {
		if e := &log[i]; e.BehaviourObservation != nil &&
			e.BehaviourObservation.Event == record.Watching && e.Recorded >= d.State.Opening.Recorded {
			l.session = behaviour.Find(log, e.Session.ID)
			break
		}
	}
	if l.session == nil || l.session.Finished {
		l.joinOpenSession()
	}
	return l
}

func (l *live) joinOpenSession() {
	l.session = nil
	if l.State.OpenSession != nil {
		l.session = behaviour.Find(l.log, l.State.OpenSession.Session.ID)
	}
}

// isAlone reports whether the session is an observation without a visit.
func (l *live) isAlone() bool {
	return l.session != nil && (l.State.OpenSession == nil || l.State.OpenSession.Session.ID != l.session.ID)
}

// add logs what is happening now, and lets the session know of it.
func (l *live) add(body record.Body) {
	e := l.session.Next(l.Now(), body)
	l.Append(e)
	l.session.Add(&e)
}

func (l *live) watch() {
	watching := record.BehaviourObservation{Event: record.Watching}
	for _, b := range l.active {
		watching.Watched = append(watching.Watched, b.ID)
	}
	if l.session != nil {
		l.add(observation(watching))
		return
	}
	l.StartSession()
	l.Add(observation(watching))
}

func (l *live) isWatching() bool { return l.session != nil && len(l.session.Watched) > 0 }

// act changes the session under way, and returns the pad as it then is.
func (b Behaviours) act(id record.ID, change func(*live) error) (pad Pad, err error) {
	var draft *ledger.Draft
	err = b.Ledger.Revise(id, func(d *ledger.Draft, log []record.Entry) error {
		draft = d
		return change(newLive(d, log))
	})
	if err != nil {
		return pad, err
	}
	log, err := b.Ledger.Log(id)
	return newLive(draft, log).pad(), err
}

// Watch starts the time observed, in the open session. An observer who comes
// alone gets a session of their own, unless one is open from today.
func (b Behaviours) Watch(id record.ID, alone bool) (Pad, error) {
	return b.act(id, func(l *live) error {
		if !alone {
			l.joinOpenSession()
		} else if l.session != nil && l.session.End.Day != l.Now().Day {
			l.session = nil
		}
		if len(l.active) > 0 && (alone || l.session != nil) {
			l.watch()
		}
		return nil
	})
}

// Pulse says that the observer is still there. It must come as often as the Pad asks.
func (b Behaviours) Pulse(id record.ID) (Pad, error) {
	return b.act(id, func(l *live) error {
		if l.isWatching() {
			l.watch()
		}
		return nil
	})
}

// Pause stops the time observed, and with it every timer.
func (b Behaviours) Pause(id record.ID) (Pad, error) {
	return b.act(id, func(l *live) error {
		if l.isWatching() {
			l.add(observation(record.BehaviourObservation{Event: record.Watching}))
		}
		return nil
	})
}

// Leave ends an observation. If it was part of a visit, the visit stays open.
func (b Behaviours) Leave(id record.ID) error {
	_, err := b.act(id, func(l *live) error {
		if l.isAlone() {
			l.add(record.Body{Finish: &record.Finish{}})
		} else if l.isWatching() {
			l.add(observation(record.BehaviourObservation{Event: record.Watching}))
		}
		return nil
	})
	return err
}

// Tap counts a behaviour, starts or stops its timer, or marks its interval. A
// tap during a pause ends the pause, so that none is lost.
func (b Behaviours) Tap(id, of record.ID) (Pad, error) {
	return b.act(id, func(l *live) error {
		if l.session == nil {
			return fault.New(fault.Stale, "The session has ended, so that was not recorded.")
		}
		if !slices.ContainsFunc(l.active, func(b record.Behaviour) bool { return b.ID == of }) {
			return fault.New(fault.NotFound, "That behaviour is no longer being watched for.")
		}
		if !slices.Contains(l.session.Watched, of) {
			l.watch()
		}
		l.session.Reach(l.Now().At)
		event, err := eventOf(l.session.Of(of))
		if event != "" {
			l.add(observation(record.BehaviourObservation{Behaviour: of, Event: event}))
		}
		return err
	})
}

// eventOf returns what a tap means now, which is nothing in a marked interval.
func eventOf(w *behaviour.Watch) (record.Event, error) {
	switch {
	case w.Running:
		return record.Stopped, nil
	case w.Measure == record.Duration:
		return record.Started, nil
	case w.Measure == record.Count:
	case w.IntervalAt(w.Observed) < 0:
		return "", fault.New(fault.Invalid, "“%s” is marked when an interval ends, and the first is still running.", w.Name)
	case w.IsMarked():
		return "", nil
	}
	return record.Occurred, nil
}

// Undo takes back the session's last tap that still stands.
func (b Behaviours) Undo(id record.ID) (Pad, error) {
	return b.act(id, func(l *live) error {
		if l.session != nil && len(l.session.Taps) > 0 {
			l.Add(record.Body{Amendment: &record.Amendment{Of: l.session.Taps[len(l.session.Taps)-1].ID, Undone: true}})
		}
		return nil
	})
}

// Explain notes what came before and after one occurrence in the open session.
func (b Behaviours) Explain(id, of, occurrence record.ID, antecedent, consequence string) (Pad, error) {
	return b.act(id, func(l *live) error {
		if l.session == nil || l.session.Of(of) == nil || l.session.Of(of).Episode(occurrence) == nil {
			return fault.New(fault.Stale, "That occurrence was undone, or its session has ended.")
		}
		offered := func(choice string, among []string) bool { return choice == "" || slices.Contains(among, choice) }
		if w := l.session.Of(of); !offered(antecedent, w.Antecedents) || !offered(consequence, w.Consequences) {
			return fault.New(fault.Invalid, "That is not among the choices for “%s”.", w.Name)
		}
		context := &record.Context{Of: occurrence, Antecedent: antecedent, Consequence: consequence}
		l.add(observation(record.BehaviourObservation{Behaviour: of, Event: record.Explained, Context: context}))
		return nil
	})
}
