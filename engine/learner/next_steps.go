package learner

import (
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// AnswersToConfirm returns the right answers in a row that would show mastery on a later day,
// if they are to the concept's problems that are hardest to guess.
func (s Standing) AnswersToConfirm(concept *course.Concept, day record.Day) int {
	hardest := s.Form
	for problem := range concept.Problems() {
		if form := answer.FormOf(problem); concept.Rule.Luck(form) < concept.Rule.Luck(hardest) {
			hardest = form
		}
	}
	return s.Evidence.StillNeeded(day, hardest.Choices, concept.Rule.Threshold)
}

// WeakestPrerequisite returns the prerequisite to step back to: the one with
// the lowest estimate, among those that have come least far.
func (s *State) WeakestPrerequisite(concept *course.Concept, courses course.Set) (weakest course.Key, found bool) {
	var lowest float64
	for _, key := range concept.Prerequisites {
		prerequisite := courses.Concept(key)
		if prerequisite == nil {
			continue
		}
		standing := s.Standing(courses.Course(key.Course), prerequisite)
		strength := standing.Learned
		switch standing.Level() {
		case Mastered:
			strength += 2
		case ToConfirm:
			strength++
		case NotStarted, Learning, Stuck:
		}
		if !found || strength < lowest {
			weakest = key
			lowest = strength
			found = true
		}
	}
	return weakest, found
}
