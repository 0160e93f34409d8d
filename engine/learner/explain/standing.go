package explain

import (
	"fmt"

	"foothold/engine/base/words"
	"foothold/engine/content/program"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// goingWell is the chance of knowing at which the answers are worth a good word.
const goingWell = 0.8

// Standing says where a learner stands on a concept: the counts, and then what they show.
func Standing(s learner.Standing) string { return words.Sentences(Counts(s), Verdict(s)) }

// Counts says how the latest first answers went, or nothing if there are none.
func Counts(s learner.Standing) string {
	switch recent := s.Evidence.Recent(); recent.Total {
	case 0:
		return ""
	case s.Evidence.All.Total:
		return fmt.Sprintf("Right %s without help%s.", recent, Streak(s))
	default:
		return fmt.Sprintf("Right %d of the last %d without help%s.", recent.Right, recent.Total, Streak(s))
	}
}

// Streak is the clause that explains a good word after a middling count, or that qualifies it. It may be empty.
func Streak(s learner.Standing) string {
	switch level := s.Level(); {
	case level != learner.Mastered && level != learner.ToConfirm:
	case s.Evidence.Slump() >= 2 && s.Evidence.Recent().Right > 0:
		return fmt.Sprintf(", ending with %d misses", s.Evidence.Slump())
	case s.Evidence.Streak() >= 3 && s.Evidence.Recent().Misses() >= 2:
		return fmt.Sprintf(", ending with %d in a row", s.Evidence.Streak())
	}
	return ""
}

// Verdict says what the evidence shows.
func Verdict(s learner.Standing) string {
	switch s.Level() {
	case learner.Mastered:
		return masteries[s.Basis]
	case learner.Stuck:
		return trouble(s)
	case learner.ToConfirm:
		if s.Evidence.IsAgainst() {
			return "Moved on, but the answers do not yet show that it is known."
		}
		return "Ready to move on, but not yet confirmed."
	case learner.NotStarted, learner.Learning:
	}
	return underWay(s)
}

var masteries = map[learner.Basis]string{
	learner.ByEvidence:   "Mastered.",
	learner.ByPlacement:  "Known by placement, and not yet reviewed.",
	learner.ByReview:     "Known by placement, and a review agreed.",
	learner.ByInstructor: "Marked as mastered by the instructor.",
	learner.ByCriterion:  "The criterion is met.",
	learner.WithPrompts:  "The criterion is met with prompts.",
	learner.AtBaseline:   "Already known at baseline.",
}

func trouble(s learner.Standing) string {
	switch s.Trouble() {
	case learner.OnPlateau:
		plateau, _ := s.Evidence.Plateau()
		if plateau.Since == 0 {
			return TroubleName(s) + "."
		}
		return TroubleName(s) + " since " + plateau.Since.Long() + "."
	case learner.Slipped:
		return "No longer counts as mastered."
	case learner.Stalled:
		return "Stuck, with no clear gain so far."
	case learner.Missing:
	}
	return fmt.Sprintf("Stuck after %d misses in a row.", s.Misses)
}

// TroubleName says in a word or two how a stuck learner is.
func TroubleName(s learner.Standing) string {
	switch plateau, flat := s.Evidence.Plateau(); {
	case flat && plateau.Falling:
		return "Falling back"
	case flat && plateau.Level:
		return "Not improving"
	case flat:
		return "Little progress"
	case s.Trouble() == learner.Slipped:
		return "Slipping"
	}
	return "Stuck"
}

func underWay(s learner.Standing) string {
	answered := s.Evidence.All.Total > 0
	switch {
	case s.Therapy().Phase == program.Hold:
		return "On hold."
	case s.IsUntaught() && answered:
		return "Not taught yet."
	case s.Doubted && s.Taught:
		return "Reopened, to be taught again."
	case s.Doubted:
		return "Marked as needing to be taught."
	case answered && s.Evidence.Knows() >= goingWell:
		return "Going well, but not yet mastered."
	case answered:
		return "Still learning."
	case s.Placed && s.Learned < 0.5:
		return "Placement suggests that this needs teaching."
	case s.Placed:
		return "May know this already: placement could not be sure."
	case s.Status == record.Unstarted:
		return "Not started."
	}
	return "Started, with no answers given alone yet."
}
