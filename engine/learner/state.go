// Package learner folds a learner's log into what is known about them. Live
// work, import, undo and verification all go through the one fold, and the fold
// reads nothing but the log.
package learner

import (
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

// Engine is the version of the fold. Raise it whenever the same log would give
// another State: stored snapshots are then rebuilt.
const Engine = 6

// State is everything that follows from one learner's log.
type State struct {
	Profile
	Concepts    map[course.Key]*Standing     `cbor:"Concepts"` // by present key
	Renamed     map[course.Key]course.Key    `cbor:"Renamed"`  // from a key in the log to the present one
	Rulebook    Rulebook                     `cbor:"Rulebook"`
	Tunings     map[course.Key]program.Patch `cbor:"Tunings"` // by course and program
	OpenSession *OpenSession                 `cbor:"Sitting"` // the open session, if any

	Opening Opening `cbor:"Opening"`
	Own     Own     `cbor:",omitzero"`

	Placements []*Placement `cbor:"Placements"` // oldest first
	Untimed    bool         `cbor:"Untimed"`    // response times do not count toward velocity

	LastStop Stop `cbor:",omitzero"`
	// Recounted is set once an import has been undone, or a row has a copy.
	Recounted bool `cbor:",omitempty"`

	Calls
	Thinking
	Agenda
	Aims

	// Revised lists the sessions that have been moved or revised, which bears on whatever is added to them.
	Revised []record.ID `cbor:",omitempty"`

	Reached  record.Position `cbor:"Reached"`  // the end of the timeline
	Recorded record.Instant  `cbor:"Recorded"` // when the newest entry was recorded
}

// Profile is the learner's row on the roster.
type Profile struct {
	Name        string      `cbor:"Name"`
	FormerNames []string    `cbor:"FormerNames"`
	Archived    bool        `cbor:"Archived"`
	Locale      string      `cbor:"Locale"`  // how they write numbers; empty follows the course
	Courses     []string    `cbor:"Courses"` // enrolments, oldest first
	Trials      int         `cbor:"Trials"`  // trials and tallies that stand
	LastDay     record.Day  `cbor:"LastDay"`
	Joined      []record.ID `cbor:",omitempty"` // records of the same person that are now part of this one
}

// New returns the state of an empty log.
func New() *State {
	return &State{
		Concepts: map[course.Key]*Standing{},
		Renamed:  map[course.Key]course.Key{},
		Rulebook: Rulebook{},
		Tunings:  map[course.Key]program.Patch{},
	}
}

// Present returns the key under which a logged key's history counts.
func (s *State) Present(key course.Key) course.Key {
	if present, ok := s.Renamed[key]; ok {
		return present
	}
	return key
}

// Standing returns where the learner stands on one of c's concepts.
func (s *State) Standing(c *course.Course, concept *course.Concept) Standing {
	if standing := s.Concepts[s.Present(c.Key(concept.ID))]; standing != nil {
		return *standing
	}
	return *newStanding(concept.Rule)
}

// HasMastered reports whether the concept counts as mastered, on any ground.
func (s *State) HasMastered(key course.Key) bool {
	standing := s.Concepts[s.Present(key)]
	return standing != nil && standing.Status == record.Mastered
}

// MayMoveOn reports whether the concept lets those that build on it through.
func (s *State) MayMoveOn(key course.Key) bool {
	standing := s.Concepts[s.Present(key)]
	return standing != nil && standing.MayMoveOn()
}

func (p *Profile) rename(name string) {
	if p.Name != "" && !slices.Contains(p.FormerNames, p.Name) {
		p.FormerNames = append(p.FormerNames, p.Name)
	}
	p.Name = name
}

func (p *Profile) enrol(e *record.Enrolment) {
	switch at := slices.Index(p.Courses, e.Course); {
	case e.Left && at >= 0:
		p.Courses = slices.Delete(p.Courses, at, at+1)
	case !e.Left && at < 0:
		p.Courses = append(p.Courses, e.Course)
	}
}
