package plan

import (
	"slices"

	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
)

const (
	questionMinutes = 2 // a review or a check, with its feedback
	repairMinutes   = 6
	revisitMinutes  = 10

	// However long the lesson, and however long the learner has been away.
	mostReviews = 8
	mostRepairs = 2

	// justLearned is the days for which confirming a concept comes before any other review.
	justLearned = 14
)

// reviews returns the topics that are due or can now be confirmed: those that a goal
// waits for, those just learned, and then the most forgotten. The others that the learner
// has moved on from follow if early is set, except for any worked on that very day.
func (s Situation) reviews(early bool) []*topic {
	wanted := slices.DeleteFunc(s.topics(), func(t *topic) bool {
		isWanted := s.wantsReview(t) || early && t.LastDay < s.Day && t.MovedOn < s.Day
		return !t.MayMoveOn() || !isWanted || t.isSpent(s.Day) || t.Level() == learner.Stuck
	})
	goals := s.State.GoalConcepts()
	return sortedBy(wanted, func(t *topic) float64 {
		switch {
		case s.canConfirm(t) && slices.Contains(goals, t.key):
			return -2 - t.Evidence.Knows()
		case s.canConfirm(t) && s.Day.Since(t.MovedOn) <= justLearned:
			return -1 - t.Evidence.Knows() // the surest is the quickest
		case !t.IsScheduled():
			return 1
		case s.wantsReview(t):
			return t.Retained(s.Day)
		}
		return 1 + t.Retained(s.Day)
	})
}

func (s Situation) wantsReview(t *topic) bool {
	return t.IsDue(s.Day) || t.Evidence.LastDay < s.Day && s.canConfirm(t)
}

func (s Situation) canConfirm(t *topic) bool {
	return selector.CanConfirm(t.Standing, t.concept, s.Day, 0)
}

// pressing keeps the due reviews that are worth time which could go to something
// new. The first always is, since reviews are how the plan learns who forgets.
func (s Situation) pressing(due []*topic) []*topic {
	first := min(len(due), 1)
	return append(due[:first], slices.DeleteFunc(due[first:], s.canWait)...)
}

func (s Situation) canWait(t *topic) bool {
	return !s.canConfirm(t) && !t.Clearance.IsProvisional() && t.Lapses == 0 && s.State.Fading.CanWait(t.Retained(s.Day))
}

func (s Situation) reviewSteps(topics []*topic) []Step {
	steps := make([]Step, len(topics))
	for i, t := range topics {
		steps[i] = s.reviewStep(t)
	}
	return steps
}

func (s Situation) reviewStep(t *topic) Step {
	minutes := questionMinutes
	if s.canConfirm(t) {
		minutes = max(minutes, t.AnswersToConfirm(t.concept, s.Day)) // one who knows needs no feedback
	}
	return Step{Key: t.key, Kind: record.ToReview, Minutes: minutes, Why: s.whyReview(t)}
}

func (s Situation) checks() []Step {
	var steps []Step
	for _, key := range s.State.ChecksDue() {
		if t := s.topic(key); t != nil && !t.isSpent(s.Day) {
			steps = append(steps, Step{Key: t.key, Kind: record.ToCheck, Minutes: questionMinutes, Why: whyCheck})
		}
	}
	return steps
}

// repairs returns the misconceptions seen most often, one for each concept. Those
// that want only a last question come after any that still need teaching.
func (s Situation) repairs() []Step {
	urgency := func(m learner.Misconception) float64 {
		if m.AwaitsLaterDay() {
			return 0
		}
		return -float64(m.Times)
	}
	var steps []Step
	for _, m := range sortedBy(s.State.ActiveMisconceptions(), urgency) {
		t := s.topic(m.Concept)
		if t == nil || !m.NeedsWorkOn(s.Day) || t.isSpent(s.Day) || isAmong(steps, t) {
			continue
		}
		step := Step{Key: t.key, Kind: record.ToRepair, Minutes: repairMinutes, Against: m.ID, Why: s.whyRepair(t, m)}
		if m.AwaitsLaterDay() {
			step.Minutes = questionMinutes
		}
		steps = append(steps, step)
	}
	return steps[:min(len(steps), mostRepairs)]
}

// revisits returns the topics that the learner has moved on from and is stuck on, the latest first.
func (s Situation) revisits() []Step {
	stuck := slices.DeleteFunc(s.topics(), func(t *topic) bool { return !t.isLeftStuck() || t.isSpent(s.Day) })
	var steps []Step
	for _, t := range sortedBy(stuck, func(t *topic) float64 { return -float64(t.LastDay) }) {
		steps = append(steps, Step{Key: t.key, Kind: record.ToLearn, Minutes: revisitMinutes, Why: s.whyStuck(t)})
	}
	return steps
}

func (t *topic) isLeftStuck() bool { return t.MayMoveOn() && t.Level() == learner.Stuck }

func isAmong(steps []Step, t *topic) bool {
	return slices.ContainsFunc(steps, func(step Step) bool { return step.Key == t.key })
}

// Postponed returns the number of reviews that are due and not among steps, and
// whether the learner has been remembering well enough for all of them to wait.
func (s Situation) Postponed(steps []Step) (count int, canWait bool) {
	left := withoutSteps(s.reviews(false), steps)
	return len(left), !slices.ContainsFunc(left, func(t *topic) bool { return !s.canWait(t) })
}

func withoutSteps(topics []*topic, steps []Step) []*topic {
	return slices.DeleteFunc(topics, func(t *topic) bool { return isAmong(steps, t) })
}
