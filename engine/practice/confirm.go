package practice

import (
	"foothold/engine/answer"
	"foothold/engine/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// A review sets out to show mastery only if a few right answers would do, and allows
// for a slip on the way. More would take time from teaching, for a claim that can wait.
const mostAtFirst, mostInAll = 7, 10

// ToConfirm returns the right answers in a row that would show mastery on a later day,
// if they are to the concept's problems that are hardest to guess.
func ToConfirm(s learner.Standing, concept *course.Concept, day record.Day) int {
	hardest := s.Form
	for problem := range concept.Problems() {
		if form := answer.FormOf(problem); concept.Rule.Luck(form) < concept.Rule.Luck(hardest) {
			hardest = form
		}
	}
	return s.Evidence.StillNeeded(day, hardest.Choices, concept.Rule.Threshold)
}

// CanConfirm reports whether a review on some day, which has asked so many questions, could still show mastery.
func CanConfirm(s learner.Standing, concept *course.Concept, day record.Day, asked int) bool {
	waits := s.Target == nil && s.Level() == learner.ToConfirm && s.Evidence.IsLaterDay(day)
	return waits && ToConfirm(s, concept, day) <= min(mostAtFirst, mostInAll-asked)
}
