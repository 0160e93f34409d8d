package learner

import (
	"foothold/engine/bkt"
	"foothold/engine/mastery/fsrs"
	"foothold/engine/record"
)

// provisionalAt is the estimate that will do when a concept has too few problems
// for a run that rules out luck.
const provisionalAt = 0.9

// Clearance is the ground on which a learner may move on from a concept. It comes
// quickly, so that lessons keep their pace, and claims nothing. It never depends
// on the Evidence.
type Clearance string

const (
	Firm          Clearance = "firm" // the threshold and a run, a passed review, a ruling or a criterion
	OnFewProblems Clearance = "few_problems"
	OnPlacement   Clearance = "placement"
)

// IsProvisional reports whether a single missed review would end the clearance.
func (c Clearance) IsProvisional() bool { return c == OnFewProblems || c == OnPlacement }

// MayMoveOn reports whether the concept lets those that build on it through.
func (s Standing) MayMoveOn() bool { return s.Clearance != "" || s.Status == record.Mastered }

// judgeRun follows an answer that made the run longer.
func (s *Standing) judgeRun(t *record.Trial, day record.Day, rule bkt.Rule) {
	switch {
	case rule.Clears(s.Learned, s.RunLuck):
		s.clear(Firm, day)
	case s.Clearance == "" && t.LastOf > 0 && s.Run >= t.LastOf && s.Learned >= provisionalAt:
		s.clear(OnFewProblems, day)
	}
}

func (s *Standing) clear(c Clearance, day record.Day) {
	if s.Clearance == "" {
		s.Lapses = 0
	}
	s.moveOn(c.grade(), day)
	s.Clearance = c
}

// moveOn comes just before whatever makes MayMoveOn true, and starts the reviews.
func (s *Standing) moveOn(grade fsrs.Grade, day record.Day) {
	if !s.MayMoveOn() {
		s.MovedOn, s.Schedule = day, fsrs.Begin(day, grade)
		s.Lapses = 0
	}
	s.Misses, s.Doubted = 0, false
}

// stopReviews comes just after whatever may have made MayMoveOn false.
func (s *Standing) stopReviews() {
	if !s.MayMoveOn() {
		s.MovedOn, s.Schedule = 0, fsrs.Schedule{}
	}
}

// grade is the one at which reviews begin.
func (c Clearance) grade() fsrs.Grade {
	if c.IsProvisional() {
		return fsrs.Hard
	}
	return fsrs.Good
}
