package explain

import (
	"fmt"
	"slices"

	"foothold/engine/base/words"
	"foothold/engine/bkt"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Need is the right answers in a row that moving on still takes. It is a range
// where a concept's problems differ in how easy they are to guess.
type Need struct{ Fewest, Most int }

// ToMoveOn returns what would let the learner move on. It is zero if they may
// already, or if the course's settings put it out of reach.
func ToMoveOn(s learner.Standing, concept *course.Concept) Need {
	if s.MayMoveOn() {
		return Need{}
	}
	var counts []int
	for _, form := range formsOf(s, concept) {
		if answers, reachable := s.Paced(concept.Rule).StillNeeded(s.Learned, s.RunLuck, form); reachable {
			counts = append(counts, answers)
		}
	}
	if len(counts) == 0 {
		return Need{}
	}
	return Need{slices.Min(counts), slices.Max(counts)}
}

// StillNeeded says what comes next on the way to mastery, or nothing if it is reached or far off.
func StillNeeded(s learner.Standing, concept *course.Concept, today record.Day) string {
	switch {
	case s.Status == record.Mastered, s.MayMoveOn() && s.Level() == learner.Stuck:
		return ""
	case s.MayMoveOn() && s.Evidence.IsLaterDay(today):
		return fmt.Sprintf("About %s in a row would confirm it.", words.Count(s.AnswersToConfirm(concept, today), "right answer"))
	case s.MayMoveOn():
		return fmt.Sprintf("About %s on a later day would confirm it.", words.Count(s.AnswersToConfirm(concept, today.Plus(1)), "right answer"))
	}
	more := "more "
	if s.Run == 0 {
		more = ""
	}
	switch need := ToMoveOn(s, concept); need.Most {
	case 0:
		return "With this course's settings, no run of right answers is enough to move on."
	case need.Fewest:
		return fmt.Sprintf("Needs %d %sright in a row without help to move on.", need.Most, more)
	default:
		const varies = "Needs %d to %d %sright in a row without help to move on, depending on how easy they are to guess."
		return fmt.Sprintf(varies, need.Fewest, need.Most, more)
	}
}

func formsOf(s learner.Standing, concept *course.Concept) (forms []bkt.Form) {
	for problem := range concept.Problems() {
		if form := answer.FormOf(problem); !slices.Contains(forms, form) {
			forms = append(forms, form)
		}
	}
	switch {
	case len(forms) > 0:
		return forms
	case s.Traced > 0:
		return []bkt.Form{s.Form}
	}
	return []bkt.Form{{Typed: true}} // the instructor's own open questions
}
