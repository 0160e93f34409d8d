package learner

import (
	"foothold/engine/mastery/fsrs"
	"foothold/engine/record"
)

// Basis says on what ground a concept counts as mastered.
type Basis string

const (
	ByEvidence   Basis = "evidence"
	ByPlacement  Basis = "placement"
	ByReview     Basis = "review" // a placement, and then a passed review
	ByInstructor Basis = "instructor"
	ByCriterion  Basis = "criterion"    // a therapy target's sessions
	WithPrompts  Basis = "with_prompts" // the same, with prompts that the criterion allows
	AtBaseline   Basis = "baseline"
)

// followsEvidence is false for a ruling or a program's decision, which stand whatever the answers.
func (b Basis) followsEvidence() bool {
	return b == "" || b == ByEvidence || b == ByPlacement || b == ByReview
}

// judgeEvidence follows an observation on a concept that is no therapy target.
func (s *Standing) judgeEvidence(day record.Day, threshold float64) {
	switch {
	case !s.Basis.followsEvidence():
	case s.Evidence.Confirms(threshold):
		s.moveOn(fsrs.Good, day)
		s.claim(ByEvidence, day)
	case s.Status == record.Mastered && s.Evidence.Refutes():
		s.Withdrawn = s.Basis == ByEvidence
		s.endRise()
		s.withdraw()
	}
}

// master is mastery on a ground that also clears the learner to move on.
func (s *Standing) master(basis Basis, day record.Day) {
	s.clear(Firm, day)
	s.claim(basis, day)
}

// unmaster ends both mastery and the clearance.
func (s *Standing) unmaster() {
	s.Clearance = ""
	s.withdraw()
}

// doubt ends them too, and asks for mastery to be shown afresh.
func (s *Standing) doubt() {
	s.Doubted, s.Withdrawn = true, false
	s.endRise()
	s.unmaster()
	s.Evidence.Restart()
}

// endRise comes just before mastery is lost. A rise to it and a fall from it would pass for a plateau.
func (s *Standing) endRise() {
	if s.Basis == ByEvidence || s.Basis == ByCriterion || s.Basis == WithPrompts {
		s.Evidence.NewTrend()
	}
}

func (s *Standing) claim(basis Basis, day record.Day) {
	if s.Status != record.Mastered {
		s.MasteredOn = day
	}
	s.Status, s.Basis = record.Mastered, basis
	s.Withdrawn = false
}

func (s *Standing) withdraw() {
	s.Status, s.Basis = record.InProgress, ""
	s.MasteredOn = 0
	s.stopReviews()
}
