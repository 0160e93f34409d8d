package learner

import (
	"foothold/engine/bkt"
	"foothold/engine/record"
	"foothold/engine/review"
)

const (
	// provisionalAt is the estimate that will do when a concept has too few
	// problems for a run that rules out luck.
	provisionalAt = 0.9
	// reopenedAt caps the estimate of a concept that is to be taught again.
	reopenedAt = 0.5

	// StuckAfter is the number of misses in a row at which a learner is stuck.
	StuckAfter = 3
)

// Basis says on what ground a concept counts as mastered.
type Basis string

const (
	ByEvidence   Basis = "evidence"
	Provisional  Basis = "provisional"
	ByPlacement  Basis = "placement" // provisional too
	ByReview     Basis = "review"    // provisional, until a review confirmed it
	ByInstructor Basis = "instructor"
	ByCriterion  Basis = "criterion"    // a therapy target's sessions
	WithPrompts  Basis = "with_prompts" // the same, with prompts that the criterion allows
	AtBaseline   Basis = "baseline"
)

// Standing is where a learner stands on one concept.
type Standing struct {
	Learned    float64       `cbor:"1,keyasint"`
	Status     record.Status `cbor:"2,keyasint"`
	Basis      Basis         `cbor:"3,keyasint,omitempty"` // empty unless mastered
	MasteredOn record.Day    `cbor:"4,keyasint,omitempty"`

	Trials   int        `cbor:"5,keyasint,omitempty"` // of every kind, and tallies
	Evidence int        `cbor:"6,keyasint,omitempty"` // those that moved the estimate
	LastDay  record.Day `cbor:"7,keyasint,omitempty"`

	Run     int      `cbor:"8,keyasint,omitempty"`  // right independent answers in a row
	RunLuck float64  `cbor:"9,keyasint"`            // the chance of guessing that run
	Misses  int      `cbor:"10,keyasint,omitempty"` // teaching trials in a row that were not right
	Form    bkt.Form `cbor:"11,keyasint,omitzero"`  // of the latest evidence

	// Shown holds the last day on which each problem's answer was shown.
	Shown map[string]record.Day `cbor:"12,keyasint,omitempty"`

	// Aid is the latest help on a problem, until that problem is answered.
	Aid     *record.Aid `cbor:"20,keyasint,omitempty"`
	AidedOn record.Day  `cbor:"21,keyasint,omitempty"`

	// Judged is when its latest evidence, review or override was recorded.
	Judged record.Instant `cbor:"22,keyasint,omitempty"`
	// Doubted is set from an instructor's "not mastered", or a reopening, until it next is.
	Doubted bool `cbor:"23,keyasint,omitempty"`

	Target *Target `cbor:"13,keyasint,omitempty"` // nil unless it has been taught as a therapy target

	Placed   bool    `cbor:"40,keyasint,omitempty"` // a placement has set the estimate
	Velocity float64 `cbor:"41,keyasint,omitempty"` // from placement; 0 if there has been none

	Schedule review.Schedule `cbor:"50,keyasint,omitzero"`  // of its reviews, while it is mastered
	Lapses   int             `cbor:"51,keyasint,omitempty"` // failed reviews in a row
}

func newStanding(rule bkt.Rule) *Standing {
	return &Standing{Learned: rule.Start(), Status: record.Unstarted, RunLuck: 1}
}

// IsUntaught reports whether work on a concept has yet to begin, whatever a placement supposed of it.
func (s Standing) IsUntaught() bool {
	onlyPlaced := s.Placed && s.Evidence == 0 && len(s.Shown) == 0 && !s.Doubted
	return s.Status == record.Unstarted || s.Status == record.InProgress && onlyPlaced
}

func (s *Standing) show(t *record.Trial, day record.Day) {
	if s.Aid != nil && s.Aid.Problem == t.Problem {
		s.Aid, s.AidedOn = nil, 0
	}
	if t.Problem == "" || day == 0 || t.Kind == record.Probe || t.Kind == record.Placement {
		return
	}
	if s.Shown == nil {
		s.Shown = map[string]record.Day{}
	}
	s.Shown[t.Problem] = day
}

func (s *Standing) count(kind record.Kind, day record.Day) {
	s.Trials++
	s.LastDay = day
	if s.Status == record.Unstarted && kind != record.Probe && kind != record.Placement {
		s.Status = record.InProgress
	}
}

// observe reports whether the trial made the run longer.
func (s *Standing) observe(t *record.Trial, rule bkt.Rule) bool {
	if t.Kind != record.Teaching {
		return false
	}
	right := t.Outcome == record.Correct
	if s.Misses++; right {
		s.Misses = 0
	}
	independent := t.Exemption() == ""
	if independent {
		s.Learned = s.Paced(rule).For(t.Form).Update(s.Learned, right)
		s.Evidence++
		s.Form = t.Form
	}
	if s.Basis == ByPlacement && s.Learned < reopenedAt { // it was a guess, and practice has answered it
		s.unmaster()
	}
	if !independent || !right {
		s.restartRun()
		return false
	}

	s.Run++
	s.RunLuck *= rule.Luck(t.Form)
	return true
}

func (s *Standing) judgeRun(t *record.Trial, day record.Day, rule bkt.Rule) {
	switch {
	case rule.Masters(s.Learned, s.RunLuck):
		s.master(ByEvidence, day)
	case s.Status != record.Mastered && t.LastOf > 0 && s.Run >= t.LastOf && s.Learned >= provisionalAt:
		s.master(Provisional, day)
	}
}

func (s *Standing) overrule(e *record.Entry) {
	s.Judged = max(s.Judged, e.Recorded)
	switch e.Override.Ruling {
	case record.RuledMastered:
		s.master(ByInstructor, e.Day)
		if s.Target != nil {
			s.Target.Unsettled = record.ID{}
		}
	case record.RuledReopened:
		s.reopen(e.Day)
	case record.RuledNotMastered:
		s.restart(e.Day)
	}
}

func (s *Standing) reopen(day record.Day) {
	s.Learned = min(s.Learned, reopenedAt)
	s.restart(day)
}

func (s *Standing) restart(day record.Day) {
	s.Doubted = true
	s.unmaster()
	s.restartRun()
	if s.Target != nil {
		s.Target.restart(day)
	}
}

func (s *Standing) unmaster() {
	s.Status, s.Basis, s.MasteredOn, s.Schedule = record.InProgress, "", 0, review.Schedule{}
}

func (s *Standing) master(basis Basis, day record.Day) {
	if s.Status != record.Mastered {
		s.MasteredOn, s.Schedule, s.Lapses = day, review.Begin(day, basis.grade()), 0
	}
	s.Status, s.Basis, s.Misses, s.Doubted = record.Mastered, basis, 0, false
}

func (s *Standing) restartRun() { s.Run, s.RunLuck = 0, 1 }
