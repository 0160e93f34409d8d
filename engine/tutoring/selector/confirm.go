package selector

import (
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// A review sets out to show mastery only if a few right answers would do, and allows
// for a slip on the way. More would take time from teaching, for a claim that can wait.
const mostAtFirst, mostInAll = 7, 10

// CanConfirm reports whether a review on some day, which has asked so many questions, could still show mastery.
func CanConfirm(s learner.Standing, concept *course.Concept, day record.Day, asked int) bool {
	waits := s.Target == nil && s.Level() == learner.ToConfirm && s.Evidence.IsLaterDay(day)
	return waits && s.AnswersToConfirm(concept, day) <= min(mostAtFirst, mostInAll-asked)
}
