// Package behaviour reads a learner's log for the behaviours that they are
// observed for: how often and how long each was seen, in how much time watched.
package behaviour

import (
	"slices"
	"time"

	"foothold/engine/learner"
	"foothold/engine/record"
)

// Lapse is the longest silence in the log that still counts as time observed.
// A longer one means that the laptop slept or the app was not running. A hidden
// window's timers may fire only once a minute, so it is a little over that.
const Lapse = 75 * time.Second

// Defined returns the latest definition of each behaviour, oldest behaviour first.
func Defined(log []record.Entry) []record.Behaviour {
	var entries []record.Entry
	for i := range log {
		if log[i].Behaviour != nil {
			entries = append(entries, log[i])
		}
	}
	slices.SortFunc(entries, record.ByRecorded)
	var defined []record.Behaviour
	for _, e := range entries {
		if at := slices.IndexFunc(defined, func(b record.Behaviour) bool { return b.ID == e.Behaviour.ID }); at >= 0 {
			defined[at] = *e.Behaviour
		} else {
			defined = append(defined, *e.Behaviour)
		}
	}
	return defined
}

// Session is what was observed in one session, which may be nothing.
type Session struct {
	record.Session
	When       record.When // of its first entry
	Instructor string
	End        record.Position // of its last entry
	Taught     bool            // it has trials, tallies or a withdrawal
	Finished   bool

	Watched []record.ID     // at its end
	Taps    []*record.Entry // the occurrences, starts and stops that stand
	Second  *record.Second  // a second observer's scores of its trials

	defined []record.Behaviour
	watches map[record.ID]*Watch
	heard   record.Instant // the last sign that someone was there
}

// Sessions returns a learner's dated sessions in order.
func Sessions(log []record.Entry) []*Session { return sessions(learner.Timeline(log), Defined(log)) }

// Find returns one session, or nil. It is quick however long the log is.
func Find(log []record.Entry, id record.ID) *Session {
	var own []record.Entry
	log = learner.CountedOnce(log)
	for i := range log {
		if e := &log[i]; e.Session.ID == id || e.Amendment != nil || e.Move != nil || e.Revision != nil {
			own = append(own, *e)
		}
	}
	if found := sessions(learner.Timeline(own), Defined(log)); len(found) > 0 {
		return found[0]
	}
	return nil
}

func sessions(timeline []learner.Event, defined []record.Behaviour) []*Session {
	var all []*Session
	byID := map[record.ID]*Session{}
	for _, e := range timeline {
		if e.Day == 0 {
			continue
		}
		s := byID[e.Session.ID]
		if s == nil {
			s = &Session{Session: e.Session, When: e.When, Instructor: e.Instructor, defined: defined, watches: map[record.ID]*Watch{}}
			all, byID[s.ID] = append(all, s), s
		}
		s.add(e)
	}
	return all
}

// Of returns what the session holds of one behaviour, or nil if it is not defined.
func (s *Session) Of(id record.ID) *Watch {
	if s.watches[id] == nil {
		if at := slices.IndexFunc(s.defined, func(b record.Behaviour) bool { return b.ID == id }); at >= 0 {
			s.watches[id] = &Watch{Behaviour: &s.defined[at]}
		}
	}
	return s.watches[id]
}

// Data returns the watches that count, oldest behaviour first.
func (s *Session) Data() []*Watch {
	var data []*Watch
	for _, b := range s.defined {
		if w := s.watches[b.ID]; w != nil && w.Counts() {
			data = append(data, w)
		}
	}
	return data
}

// IsObservation reports whether any behaviour was watched for as it happened.
func (s *Session) IsObservation() bool { return s.heard != 0 }

func (s *Session) add(e learner.Event) {
	s.End = e.Position()
	if e.At != 0 && (e.BehaviourObservation != nil || e.Finish != nil && s.IsObservation()) {
		s.Reach(e.At) // an undone tap, too, shows that someone was there
	}
	switch {
	case !e.Stands():
	case e.IsObservation(), e.Withdrawal != nil:
		s.Taught = true
	case e.Finish != nil:
		s.Finished, s.Watched = true, nil
	case e.BehaviourObservation == nil:
	case e.BehaviourObservation.Event == record.Watching:
		s.Watched = e.BehaviourObservation.Watched
	case e.BehaviourObservation.Behaviour.IsZero():
		s.Second = e.BehaviourObservation.Second
	default:
		if w := s.Of(e.BehaviourObservation.Behaviour); w != nil && w.add(e.Entry) {
			s.Taps = append(s.Taps, e.Entry)
		}
	}
}

// Add takes an entry that Next has just made.
func (s *Session) Add(e *record.Entry) { s.add(learner.Event{Entry: e}) }

// Reach runs the clocks of the watched behaviours on to a moment.
func (s *Session) Reach(now record.Instant) {
	gap := now.Time().Sub(s.heard.Time())
	s.heard = now
	if gap <= 0 || gap > Lapse {
		return
	}
	for _, id := range s.Watched {
		if w := s.Of(id); w != nil {
			w.pass(gap)
		}
	}
}

// Next returns the entry that carries the session on at a given moment.
func (s *Session) Next(now record.When, body record.Body) record.Entry {
	e := s.Afterword(now, body)
	e.When = now
	e.Day = max(now.Day, s.End.Day)
	return e
}

// Afterword returns an entry that is added to the session's end later. It has
// the session's day and no time, so it adds nothing to the time observed.
func (s *Session) Afterword(now record.When, body record.Body) record.Entry {
	return record.Entry{
		ID: record.Derive(s.End.Entry, now.String()), When: record.When{Day: s.End.Day},
		Session: s.End.Session, Place: s.End.Place + 1, Body: body,
	}
}
