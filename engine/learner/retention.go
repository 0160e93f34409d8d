package learner

import (
	"foothold/engine/content/course"
	"foothold/engine/mastery/fsrs"
	"foothold/engine/record"
)

// ReopenAfterLapses is the number of failed reviews in a row that reopen a concept.
const ReopenAfterLapses = 2

// Reviewed is what a review did.
type Reviewed string

const (
	Kept      Reviewed = "kept"
	Confirmed Reviewed = "confirmed" // it brought mastery, or bore out a placement
	Lapsed    Reviewed = "lapsed"    // the next must not fail too
	Forgotten Reviewed = "forgotten" // the concept is reopened
)

// IsScheduled reports whether the concept has a next review. A therapy target
// never does: its program has a maintenance schedule of its own.
func (s Standing) IsScheduled() bool { return s.Target == nil && s.Schedule.HasBegun() }

// IsDue reports whether a review is due on or before a day.
func (s Standing) IsDue(day record.Day) bool { return s.IsScheduled() && s.Schedule.Due() <= day }

// Retained returns the chance that a scheduled concept is still known on a day.
// After a provisional clearance it may never have been, which counts against it.
func (s Standing) Retained(day record.Day) float64 {
	if s.Clearance.IsProvisional() {
		return s.Schedule.RecallOn(day) * s.Learned
	}
	return s.Schedule.RecallOn(day)
}

// retain follows a trial through the schedules that it bears on, and returns
// what it did as a review, if it was one.
func (s *State) retain(e *record.Entry, logged course.Key, standing *Standing) Reviewed {
	t := e.Trial
	if t == nil || e.Day == 0 || t.Kind != record.Teaching && t.Kind != record.Probe && t.Kind != record.Maintenance {
		return ""
	}
	right := t.Outcome == record.Correct && t.Prompt == ""
	if right {
		s.credit(logged, e)
	}
	switch {
	case !standing.MayMoveOn() || standing.Target != nil:
	case t.Kind == record.Maintenance:
		s.gaugeFading(e, logged, standing, right)
		return standing.review(right, e)
	case right && standing.Schedule.HasBegun():
		standing.Schedule = standing.Schedule.Credited(e.Day, 1)
	case right: // the learner moved on on no known day
		standing.Schedule = fsrs.Begin(e.Day, standing.Clearance.grade())
	case t.Outcome != record.Correct:
		standing.Schedule = standing.Schedule.Faltered(e.Day)
	}
	return ""
}

// gaugeFading learns from a review how fast the learner forgets. A second try on
// one day says nothing of that, and nor does a concept that may never have been known.
func (s *State) gaugeFading(e *record.Entry, logged course.Key, standing *Standing, passed bool) {
	if !standing.IsScheduled() || e.Day <= standing.Schedule.On || standing.Clearance.IsProvisional() {
		return
	}
	rule, _ := s.Rulebook.rule(logged, s.Present(logged), e.Recorded)
	s.Fading = s.Fading.After(standing.Schedule.RecallOn(e.Day), passed, rule.Slip, rule.Luck(e.Trial.Form))
}

func (s *State) credit(logged course.Key, e *record.Entry) {
	rules, concept := s.Rulebook.inForce(logged, s.Present(logged), e.Recorded)
	if rules == nil {
		return
	}
	for _, credit := range rules.Credits[concept] {
		if part := s.Concepts[s.Present(credit.Key)]; part != nil && credit.Weight > 0 {
			part.Schedule = part.Schedule.Credited(e.Day, credit.Weight)
		}
	}
}

func (s *Standing) review(passed bool, e *record.Entry) Reviewed {
	s.Judged = max(s.Judged, e.Recorded)
	if passed {
		return s.pass(e.Day)
	}
	s.Lapses++
	switch {
	case s.Lapses < ReopenAfterLapses && !s.Clearance.IsProvisional():
		s.Schedule = s.Schedule.Reviewed(e.Day, fsrs.Again)
		return Lapsed
	case s.Clearance == "": // the evidence alone let the learner move on, and the estimate had no part in it
		s.doubt()
	default:
		s.reopen(e.Day)
	}
	return Forgotten
}

func (s *Standing) pass(day record.Day) Reviewed {
	s.Schedule, s.Lapses = s.Schedule.Reviewed(day, fsrs.Good), 0
	if s.Clearance.IsProvisional() {
		s.Clearance = Firm
	}
	if s.Basis != ByPlacement {
		return Kept
	}
	s.Basis = ByReview
	return Confirmed
}
