package learner

import (
	"slices"

	"foothold/engine/course"
	"foothold/engine/record"
)

// Step is what one trial, tally or override did to its concept.
type Step struct {
	Entry  *record.Entry // as amended; not to be changed
	Key    course.Key    // the concept's present key
	Undone bool          // or moved to another learner
	Reason record.Reason // why the estimate was left alone

	Before, After float64
	Status        record.Status
	Mastered      bool // this entry brought mastery
}

// Fold returns the state that a log leads to, whatever order its entries are
// in. It calls visit, if not nil, with each step in the order of the timeline.
func Fold(log []record.Entry, visit func(Step)) *State {
	s := New()
	s.fold(log, visit)
	return s
}

// Extend carries the fold on over entries newly added to the log. If any of
// them reaches into the past it does nothing and returns false: Fold the whole
// log instead.
func (s *State) Extend(entries []record.Entry, visit func(Step)) bool {
	for i := range entries {
		if s.isPast(&entries[i]) {
			return false
		}
	}
	s.fold(entries, visit)
	return true
}

func (s *State) isPast(e *record.Entry) bool {
	switch {
	case e.Recorded <= s.Recorded:
		return true
	case e.OnTimeline():
		return e.Position().Compare(s.Reached) <= 0
	}
	return e.Amendment != nil || e.Move != nil || e.Renames != nil || e.Rules != nil && e.Rules.Backward
}

func (s *State) fold(entries []record.Entry, visit func(Step)) {
	var decisions []record.Entry
	for i := range entries {
		s.Recorded = max(s.Recorded, entries[i].Recorded)
		if !entries[i].OnTimeline() {
			decisions = append(decisions, entries[i])
		}
	}
	slices.SortFunc(decisions, record.ByRecorded)
	for i := range decisions {
		s.decide(&decisions[i])
	}
	for _, e := range timeline(entries, decisions) {
		s.Reached = e.Position()
		step := s.step(e)
		s.sit(e, step)
		if visit != nil && step.Entry != nil {
			visit(step)
		}
	}
}

func (s *State) decide(e *record.Entry) {
	switch {
	case e.Name != nil:
		s.rename(e.Name.Text)
	case e.Archive != nil:
		s.Archived = e.Archive.Archived
	case e.Locale != nil:
		s.Locale = e.Locale.Tag
	case e.Enrolment != nil:
		s.enrol(e.Enrolment)
	case e.Rules != nil:
		s.Rulebook.add(e.Rules, e.Recorded)
	case e.Renames != nil:
		clear(s.Renamed)
		for _, rename := range e.Renames.Concepts {
			s.Renamed[rename.From] = rename.To
		}
	}
}

// step returns the zero Step for an entry that is about no concept.
func (s *State) step(e event) Step {
	logged, ok := e.Concept()
	if !ok {
		return Step{}
	}
	key := s.Present(logged)
	rule := s.Rulebook.rule(logged, key, e.Recorded)
	standing := s.Concepts[key]
	if standing == nil {
		standing = newStanding(rule)
		s.Concepts[key] = standing
	}
	step := Step{Entry: e.Entry, Key: key, Undone: e.void != "", Before: standing.Learned}
	was := standing.Status

	if e.Trial != nil && e.void != record.WasMoved {
		// An undo cannot take back what the learner has seen.
		standing.show(e.Trial, e.Day)
	}
	switch {
	case step.Undone:
		step.Reason = e.void
	case e.Override != nil:
		standing.overrule(e.Entry)
	case e.Tally != nil:
		s.count(standing, e.Tally.Kind, e.Day)
		step.Reason = record.WasTally
	default:
		s.count(standing, e.Trial.Kind, e.Day)
		standing.observe(e.Trial, e.Day, rule)
		step.Reason = e.Trial.Exemption()
	}

	step.After, step.Status = standing.Learned, standing.Status
	step.Mastered = was != record.Mastered && standing.Status == record.Mastered
	return step
}

func (s *State) count(standing *Standing, kind record.Kind, day record.Day) {
	s.Trials++
	s.LastDay = day
	standing.count(kind, day)
}
