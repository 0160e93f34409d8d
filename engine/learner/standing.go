package learner

import (
	"foothold/engine/bkt"
	"foothold/engine/content/program"
	"foothold/engine/mastery/evidence"
	"foothold/engine/mastery/fsrs"
	"foothold/engine/record"
)

// Standing is where a learner stands on one concept. It keeps three things apart:
// the estimate, which paces a lesson; the clearance to move on, which opens the
// frontier; and mastery, which is what people are told.
type Standing struct {
	Learned float64 `cbor:"1,keyasint"`
	// Placed is set once a placement has set the estimate, and with it the Velocity.
	Placed   bool    `cbor:"40,keyasint,omitempty"`
	Velocity float64 `cbor:"41,keyasint,omitempty"`

	Clearance Clearance  `cbor:"14,keyasint,omitempty"`
	MovedOn   record.Day `cbor:"15,keyasint,omitempty"` // since when the learner may move on

	Status     record.Status     `cbor:"2,keyasint"`
	Basis      Basis             `cbor:"3,keyasint,omitempty"` // empty unless mastered
	MasteredOn record.Day        `cbor:"4,keyasint,omitempty"`
	Evidence   evidence.Evidence `cbor:"16,keyasint,omitzero"`
	// Withdrawn is set from when the evidence takes back the mastery that it gave.
	Withdrawn bool `cbor:"17,keyasint,omitempty"`

	Trials  int        `cbor:"5,keyasint,omitempty"` // of every kind, and tallies
	Traced  int        `cbor:"6,keyasint,omitempty"` // those that moved the estimate
	LastDay record.Day `cbor:"7,keyasint,omitempty"`

	// Taught is set by any work but a probe or a placement.
	Taught bool `cbor:"18,keyasint,omitempty"`

	Run     int      `cbor:"8,keyasint,omitempty"`  // right independent answers in a row
	RunLuck float64  `cbor:"9,keyasint"`            // the chance of guessing that run
	Misses  int      `cbor:"10,keyasint,omitempty"` // teaching trials in a row that were not right
	Form    bkt.Form `cbor:"11,keyasint,omitzero"`  // of the latest that moved the estimate

	// Shown holds the last day on which each problem's answer was shown.
	Shown map[string]record.Day `cbor:"12,keyasint,omitempty"`

	// Aid is the latest help on a problem, until that problem is answered.
	Aid     *record.Aid `cbor:"20,keyasint,omitempty"`
	AidedOn record.Day  `cbor:"21,keyasint,omitempty"`

	// Judged is when its latest traced answer, review, override or clearance was recorded.
	Judged record.Instant `cbor:"22,keyasint,omitempty"`
	// Doubted is set from an instructor's "not mastered", or a reopening, until the learner may next move on.
	Doubted bool `cbor:"23,keyasint,omitempty"`

	Target *Target `cbor:"13,keyasint,omitempty"` // nil unless it has been taught as a therapy target

	Schedule fsrs.Schedule `cbor:"50,keyasint,omitzero"`  // of its reviews, while the learner may move on
	Lapses   int           `cbor:"51,keyasint,omitempty"` // failed reviews in a row
}

func newStanding(rule bkt.Rule) *Standing {
	return &Standing{Learned: rule.Start(), Status: record.Unstarted, RunLuck: 1}
}

// IsUntaught reports whether work on a concept has yet to begin, whatever a placement supposed of it.
func (s Standing) IsUntaught() bool {
	onlyPlaced := s.Placed && !s.Taught && !s.Doubted
	return s.Status == record.Unstarted || s.Status == record.InProgress && onlyPlaced
}

func (s *Standing) show(t *record.Trial, day record.Day) {
	if s.Aid.IsOn(t.Problem, t.Vars) {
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
	s.Taught = s.Taught || kind != record.Probe && kind != record.Placement
	if s.Taught && s.Status == record.Unstarted {
		s.Status = record.InProgress
	}
}

// weigh adds first answers to the evidence. Nobody is expected to improve before teaching begins.
func (s *Standing) weigh(o evidence.Observation) {
	s.Evidence.Add(o)
	if s.IsUntaught() && s.Therapy().Phase != program.Teaching {
		s.Evidence.NewTrend()
	}
	if o.Right > 0 {
		s.Misses = 0
	}
}

// observe reports whether the trial made the run longer.
func (s *Standing) observe(t *record.Trial, rule bkt.Rule) bool {
	if t.Kind != record.Teaching {
		return false
	}
	right := t.Outcome == record.Correct
	s.Misses++
	if right {
		s.Misses = 0
	}
	independent := t.Exemption() == ""
	if independent {
		s.Learned = s.Paced(rule).For(t.Form).Update(s.Learned, right)
		s.Traced++
		s.Form = t.Form
	}
	if s.Clearance == OnPlacement && s.Learned < reopenedAt { // it was a guess, and practice has answered it
		s.unplace()
	}
	if !independent || !right {
		s.restartRun()
		return false
	}

	s.Run++
	s.RunLuck *= rule.Luck(t.Form)
	return true
}

func (s *Standing) overrule(e *record.Entry) {
	s.Judged = max(s.Judged, e.Recorded)
	switch e.Override.Ruling {
	case record.RuledMastered:
		if s.Status != record.Mastered && s.IsDue(e.Day) { // the instructor has just looked
			s.Schedule = fsrs.Begin(e.Day, fsrs.Good)
		}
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

// reopenedAt caps the estimate of a concept that is to be taught again.
const reopenedAt = 0.5

func (s *Standing) reopen(day record.Day) {
	s.Learned = min(s.Learned, reopenedAt)
	s.restart(day)
}

func (s *Standing) restart(day record.Day) {
	s.doubt()
	s.restartRun()
	if s.Target != nil {
		s.Target.restart(day)
	}
}

func (s *Standing) restartRun() { s.Run, s.RunLuck = 0, 1 }
