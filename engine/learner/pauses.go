package learner

import (
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Pauses is where a visit has let up, apart from its trials.
type Pauses struct {
	Breaks  []Break `cbor:",omitempty"`
	OnBreak bool    `cbor:",omitempty"`

	Interludes int  `cbor:",omitempty"`
	EasedAt    int  `cbor:",omitempty"` // the number of attempts before the latest interlude
	Unsettled  bool `cbor:",omitempty"` // nothing has followed the latest break or halt
}

// Break is a withdrawal of assent that stands.
type Break struct {
	Entry record.ID  `cbor:"Entry"`
	Key   course.Key `cbor:"Key"`   // the target that was in hand, if any
	After int        `cbor:"After"` // the number of attempts before it
}

// pause follows an entry of a visit, once its attempt has been added.
func (s *OpenSession) pause(e Event) {
	switch {
	case !e.Stands():
	case e.Withdrawal != nil:
		s.Breaks = append(s.Breaks, Break{e.ID, e.Withdrawal.Key, len(s.Attempts)})
		s.OnBreak, s.Unsettled = true, true
	case e.Interlude != nil:
		s.Interludes++
		s.EasedAt, s.Unsettled = len(s.Attempts), false
	case e.Focus != nil: // the instructor has chosen to go on
		s.OnBreak = false
	case e.Trial != nil:
		halted := e.Trial.Halted()
		s.OnBreak, s.Unsettled = false, len(halted) > 0
		s.Attempts[len(s.Attempts)-1].Halts = len(halted) > 0
		if slices.Contains(halted, s.Focus.Key) {
			s.Focus = record.Focus{}
		}
	}
}

// LatestBreak returns the break that no standing attempt has followed, if there is one.
func (s *OpenSession) LatestBreak() (Break, bool) {
	if len(s.Breaks) == 0 {
		return Break{}, false
	}
	latest := s.Breaks[len(s.Breaks)-1]
	return latest, !slices.ContainsFunc(s.Attempts[latest.After:], func(a Attempt) bool { return !a.Undone })
}

// Stop is the latest day on which teaching stopped for the learner's sake, and why it did.
type Stop struct {
	Day      record.Day `cbor:"Day"`
	Withdrew bool       `cbor:"Withdrew"`
	Halted   bool       `cbor:"Halted"`
}

// followHalts leaves a halted target for the rest of its day, unless the instructor chooses it.
func (s *State) followHalts(e Event) {
	switch {
	case !e.Stands():
	case e.Trial != nil:
		for _, key := range e.Trial.Halted() {
			s.standingFor(key, e.Recorded).target().HaltedOn = e.Day
		}
	case e.Focus != nil:
		if standing := s.Concepts[s.Present(e.Focus.Key)]; standing != nil && standing.Target != nil {
			standing.Target.HaltedOn = 0
		}
	}
}

func (s *State) followStops(e Event) {
	withdrew, halted := e.Withdrawal != nil, e.Trial != nil && len(e.Trial.Halted()) > 0
	if !e.Stands() || !withdrew && !halted {
		return
	}
	if e.Day != s.LastStop.Day {
		s.LastStop = Stop{Day: e.Day}
	}
	s.LastStop.Withdrew = s.LastStop.Withdrew || withdrew
	s.LastStop.Halted = s.LastStop.Halted || halted
}
