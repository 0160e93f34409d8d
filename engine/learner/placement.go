package learner

import (
	"cmp"
	"slices"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Placement is one placement test. It outlives its sittings, so other work can
// come between a pause and the next question.
type Placement struct {
	record.Placing
	Begun    record.Instant    `cbor:"Begun"`
	Sessions []record.ID       `cbor:"Sessions"`
	Answers  []PlacementAnswer `cbor:"Answers"`

	Discarded  bool           `cbor:"Discarded"`
	Accepted   record.ID      `cbor:"Accepted"` // the entry, if one stands
	AcceptedAt record.Instant `cbor:"AcceptedAt"`
	Day        record.Day     `cbor:"Day"` // of its latest answer or its acceptance
}

// PlacementAnswer is a trial of a placement, in brief.
type PlacementAnswer struct {
	Entry   record.ID   `cbor:"Entry"`
	Key     course.Key  `cbor:"Key"`
	Problem string      `cbor:"Problem"`
	Mark    record.Mark `cbor:"Mark"`
	Seconds float64     `cbor:"Seconds"`
	Undone  bool        `cbor:"Undone"`
}

// PendingPlacement returns the latest test if it is neither accepted nor discarded, or nil.
func (s *State) PendingPlacement() *Placement {
	if n := len(s.Placements); n > 0 && s.Placements[n-1].Accepted.IsZero() && !s.Placements[n-1].Discarded {
		return s.Placements[n-1]
	}
	return nil
}

// Placement returns the test with this id, or nil.
func (s *State) Placement(test record.ID) *Placement {
	if at := slices.IndexFunc(s.Placements, func(p *Placement) bool { return p.Test == test }); at >= 0 {
		return s.Placements[at]
	}
	return nil
}

// follow keeps track of tests. It reports the steps of an accepted result.
func (s *State) follow(e Event, visit func(Step)) {
	switch {
	case e.Placing != nil:
		p := s.Placement(e.Placing.Test)
		if p == nil {
			p = &Placement{Placing: *e.Placing, Begun: e.Recorded, Day: e.Day}
			s.Placements = append(s.Placements, p)
		}
		p.Sessions, p.Discarded = append(p.Sessions, e.Session.ID), p.Discarded || !e.Stands()
	case e.Trial != nil && e.Trial.Kind == record.Placement:
		for _, p := range s.Placements {
			if t := e.Trial; slices.Contains(p.Sessions, e.Session.ID) {
				p.Answers, p.Day = append(p.Answers, PlacementAnswer{e.ID, t.Key, t.Problem, t.Mark, t.Seconds, !e.Stands()}), e.Day
			}
		}
	case e.Placed != nil:
		if p := s.Placement(e.Placed.Test); p != nil && e.Stands() {
			p.Accepted = e.ID
			p.AcceptedAt = e.Recorded
			p.Day = e.Day
		}
		for i := range e.Placed.Concepts {
			if step := s.placeConcept(e, &e.Placed.Concepts[i]); visit != nil {
				visit(step)
			}
		}
	}
}

// Suppose changes s as accepting a result would, for a preview that is not stored.
func (s *State) Suppose(placed *record.Placed) {
	e := Event{Entry: &record.Entry{When: record.When{Day: s.Reached.Day}, Recorded: s.Recorded}}
	for i := range placed.Concepts {
		s.placeConcept(e, &placed.Concepts[i])
	}
}

func (s *State) placeConcept(e Event, placed *record.PlacedConcept) Step {
	standing := s.standingFor(placed.Key, e.Recorded)
	step := Step{Entry: e.Entry, Key: s.Present(placed.Key), Placed: placed, Undone: !e.Stands(), Reason: e.void}
	was := *standing
	if e.Stands() && standing.Target == nil {
		standing.place(placed, e.Day)
	}
	step.conclude(&was, standing)
	return step
}

// place sets the starting estimate. It never takes away what the learner has
// earned: only the instructor can.
func (s *Standing) place(placed *record.PlacedConcept, day record.Day) {
	s.Velocity = placed.Velocity
	if s.Clearance == "" || s.Clearance == OnPlacement {
		s.takeFinding(placed, day)
	}
	switch {
	case placed.Ruling == record.RuledMastered:
		s.master(ByInstructor, day)
	case placed.Ruling == record.RuledNotMastered && s.Status != record.Unstarted:
		s.reopen(day)
	case placed.Ruling == record.RuledNotMastered:
		s.Doubted = true
	}
}

func (s *Standing) takeFinding(placed *record.PlacedConcept, day record.Day) {
	begun := s.Status == record.InProgress && !s.Placed || s.Taught || s.Basis == ByEvidence
	s.Learned, s.Placed = placed.Learned, true
	if placed.Status != record.Mastered {
		s.unplace()
		if !begun {
			s.Status = placed.Status
		}
		return
	}
	isStuck := s.Level() == Stuck // which a question or two cannot outweigh
	s.clear(OnPlacement, day)
	s.Evidence.Suppose(placed.Learned)
	if s.Basis != ByEvidence && !isStuck {
		s.claim(ByPlacement, day)
	}
}

// unplace takes back what a placement gave, and leaves what the evidence has shown.
func (s *Standing) unplace() {
	s.Clearance = ""
	if s.Basis != ByEvidence {
		s.withdraw()
	}
}

// Paced returns a rule with its chance of learning scaled by the learner's velocity.
func (s *Standing) Paced(rule bkt.Rule) bkt.Rule {
	rule.Learn = min(rule.Learn*cmp.Or(s.Velocity, 1), 1)
	return rule
}
