package record

import "errors"

// Move corrects the day or the learner of a session.
type Move struct {
	Session ID  `json:"session"      cbor:"1,keyasint"`
	Day     Day `json:"day,omitzero" cbor:"2,keyasint,omitempty"`
	// Start places a session with no time among the others of that Day. With none, it keeps its time of day.
	Start Instant `json:"start,omitzero" cbor:"7,keyasint,omitzero"`
	// To is the learner whose session it really was. Their log gets a copy of
	// its entries, and here they no longer count.
	To ID `json:"to,omitzero" cbor:"3,keyasint,omitzero"`

	// Whole takes all of the session, and whatever another laptop adds to it. A move in
	// format 1 took only what had been seen by then.
	Whole bool `json:"whole,omitempty" cbor:"5,keyasint,omitempty"`
	// Also are entries outside the session that go with it: its note in format 1,
	// and now any program that this learner had been given only for its sake.
	Also []ID `json:"notes,omitempty" cbor:"4,keyasint,omitempty"`

	// As is the id under which that learner has the session already, so nothing is copied.
	// It is set where two laptops moved one session to different learners.
	As ID `json:"as,omitzero" cbor:"6,keyasint,omitzero"`
}

func (*Move) traits() traits { return traits{order: asRecorded, owner: TheLearner} }

func (m *Move) tell(Namer) (string, string) {
	return "A session", either(m.To.IsZero(), "moved to "+m.Day.String(), "moved to another learner")
}

// IsHandover reports whether there is a move, and it is to another learner.
func (m *Move) IsHandover() bool { return m != nil && !m.To.IsZero() }

// Copy returns the id that the session, or one of its entries, has in the log
// that it moves to. So a move that is made on two laptops counts once.
func (m Move) Copy(id ID) ID {
	if id == m.Session && !m.As.IsZero() {
		return m.As
	}
	moved := Derive(id, "moved", m.To.String())
	if id == m.Session && m.Whole {
		// Sessions with one start go in the order of their ids, which a move and its undo must keep.
		copy(moved[:12], id[:])
	}
	return moved
}

func (m *Move) validate() error {
	if (m.Day == 0) == m.To.IsZero() {
		return errors.New("a move names either a day or a learner")
	}
	return nil
}

func (m *Move) decides() (Matter, any) {
	if m.IsHandover() {
		return Matter{id: Derive(m.Session, "whose")}, m.To
	}
	return Matter{id: m.Session}, m.Day
}
