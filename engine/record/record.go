// Package record defines a learner's log: append-only entries that are either
// observations or decisions, and the estimates that were drawn from them.
//
// The numbers in the cbor tags and the names in the json tags are stored
// formats. Add to them; never reuse one.
package record

import (
	"cmp"

	"foothold/engine/content/course"
)

// Entry is one line of a learner's log. Exactly one field of its Body is set.
type Entry struct {
	ID ID `json:"id" cbor:"1,keyasint"`
	When
	Recorded   Instant `json:"recorded"   cbor:"5,keyasint"`
	Instructor string  `json:"instructor" cbor:"6,keyasint"`
	Session    Session `json:"session"    cbor:"7,keyasint"`
	Place      int64   `json:"place"      cbor:"8,keyasint"` // rises within the session, not always by one
	Body
}

// Session is one spell of work with a learner. An entry made outside any is a session of its own.
type Session struct {
	_     struct{} `cbor:",toarray"`
	ID    ID       `json:"id"`
	Start Instant  `json:"start,omitzero"` // orders the sessions of one day
}

// Body is what an entry says. Each field is a kind, with its traits beside its type.
type Body struct {
	// Observations.
	Trial                *Trial                `json:"trial,omitempty" cbor:"9,keyasint,omitempty"`
	Tally                *Tally                `json:"tally,omitempty" cbor:"10,keyasint,omitempty"`
	BehaviourObservation *BehaviourObservation `json:"sighting,omitempty" cbor:"21,keyasint,omitempty"`
	Note                 *Note                 `json:"note,omitempty" cbor:"22,keyasint,omitempty"`
	Explanation          *Explanation          `json:"explanation,omitempty" cbor:"33,keyasint,omitempty"`
	Withdrawal           *Withdrawal           `json:"withdrawal,omitempty" cbor:"70,keyasint,omitempty"`
	Interlude            *Interlude            `json:"interlude,omitempty" cbor:"71,keyasint,omitempty"`

	// Decisions that take effect where they happened among the observations.
	Override       *Override       `json:"override,omitempty" cbor:"11,keyasint,omitempty"`
	Focus          *Focus          `json:"focus,omitempty"    cbor:"12,keyasint,omitempty"`
	Finish         *Finish         `json:"finish,omitempty"   cbor:"13,keyasint,omitempty"`
	Aid            *Aid            `json:"aid,omitempty" cbor:"23,keyasint,omitempty"`
	Visit          *Visit          `json:"visit,omitempty" cbor:"24,keyasint,omitempty"`
	Phase          *PhaseChange    `json:"phase,omitempty" cbor:"25,keyasint,omitempty"`
	PromptOverride *PromptOverride `json:"steer,omitempty" cbor:"26,keyasint,omitempty"`
	Placing        *Placing        `json:"placing,omitempty" cbor:"40,keyasint,omitempty"`
	Placed         *Placed         `json:"placed,omitempty" cbor:"41,keyasint,omitempty"`
	Lesson         *Lesson         `json:"lesson,omitempty" cbor:"30,keyasint,omitempty"`
	Exam           *Exam           `json:"exam,omitempty" cbor:"31,keyasint,omitempty"`
	Call           *Call           `json:"call,omitempty" cbor:"32,keyasint,omitempty"`

	// Decisions that take effect in the order recorded.
	Name      *Name      `json:"name,omitempty"      cbor:"14,keyasint,omitempty"`
	Archive   *Archive   `json:"archive,omitempty"   cbor:"15,keyasint,omitempty"`
	Enrolment *Enrolment `json:"enrolment,omitempty" cbor:"16,keyasint,omitempty"`
	Rules     *Rules     `json:"rules,omitempty"     cbor:"17,keyasint,omitempty"`
	Renames   *Renames   `json:"renames,omitempty"   cbor:"18,keyasint,omitempty"`
	Amendment *Amendment `json:"amendment,omitempty" cbor:"19,keyasint,omitempty"`
	Move      *Move      `json:"move,omitempty"      cbor:"20,keyasint,omitempty"`
	Locale    *Locale    `json:"locale,omitempty" cbor:"27,keyasint,omitempty"`
	Tuning    *Tuning    `json:"tuning,omitempty" cbor:"28,keyasint,omitempty"`
	Timing    *Timing    `json:"timing,omitempty" cbor:"42,keyasint,omitempty"`
	Behaviour *Behaviour `json:"behaviour,omitempty" cbor:"29,keyasint,omitempty"`
	Label     *Label     `json:"label,omitempty" cbor:"34,keyasint,omitempty"`
	Topic     *Topic     `json:"topic,omitempty" cbor:"37,keyasint,omitempty"`
	Joined    *Joined    `json:"joined,omitempty" cbor:"38,keyasint,omitempty"`
	Goal      *Goal      `json:"goal,omitempty" cbor:"35,keyasint,omitempty"`
	Worksheet *Worksheet `json:"worksheet,omitempty" cbor:"36,keyasint,omitempty"`
	Overrule  *Overrule  `json:"overrule,omitempty" cbor:"60,keyasint,omitempty"`
	Program   *Program   `json:"program,omitempty" cbor:"90,keyasint,omitempty"`

	// Decisions on imported rows, likewise.
	Twins      *Twins      `json:"twins,omitempty" cbor:"80,keyasint,omitempty"`
	Retraction *Retraction `json:"retraction,omitempty" cbor:"81,keyasint,omitempty"`
	Revision   *Revision   `json:"revision,omitempty" cbor:"61,keyasint,omitempty"`

	Blank *Blank `json:"blank,omitempty" cbor:"43,keyasint,omitempty"`
}

// Blank is what erasure leaves of an entry. The id stays, so that an older copy
// of the log does not bring the rest back.
type Blank struct{}

func (*Blank) traits() traits { return traits{order: asRecorded, owner: TheLearner} }

// Blanked returns e without what it said.
func (e Entry) Blanked() Entry {
	e.Body = Body{Blank: &Blank{}}
	return e
}

// IsObservation reports whether b says how the learner did on a concept.
func (b Body) IsObservation() bool { return b.Trial != nil || b.Tally != nil }

// Concept returns the concept that b is evidence or a ruling on.
func (b Body) Concept() (course.Key, bool) {
	switch {
	case b.Trial != nil:
		return b.Trial.Key, true
	case b.Tally != nil:
		return b.Tally.Key, true
	case b.Override != nil:
		return b.Override.Key, true
	case b.Phase != nil:
		return b.Phase.Key, true
	}
	return course.Key{}, false
}

// Position is where an entry stands on the learner's timeline. It ignores the
// clock within a session, so a clock that jumps reorders nothing.
type Position struct {
	Day     Day     `cbor:"Day"`
	Session Session `cbor:"Session"`
	Place   int64   `cbor:"Place"`
	Entry   ID      `cbor:"Entry"`
}

// Position returns where e stands.
func (e *Entry) Position() Position { return Position{e.Day, e.Session, e.Place, e.ID} }

// Compare orders positions by day, session start, session id and place.
func (p Position) Compare(q Position) int {
	if order := cmp.Or(cmp.Compare(p.Day, q.Day), cmp.Compare(p.Session.Start, q.Session.Start)); order != 0 {
		return order
	}
	return cmp.Or(p.Session.ID.Compare(q.Session.ID), cmp.Compare(p.Place, q.Place), p.Entry.Compare(q.Entry))
}

// ByRecorded orders entries by when they were written down.
func ByRecorded(a, b Entry) int {
	return cmp.Or(cmp.Compare(a.Recorded, b.Recorded), cmp.Compare(a.Place, b.Place), a.ID.Compare(b.ID))
}
