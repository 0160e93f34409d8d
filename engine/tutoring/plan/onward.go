package plan

import (
	"slices"
	"time"

	"foothold/engine/learner"
	"foothold/engine/record"
)

const (
	// leastWorthAdding is the time for which a lesson that has run out of steps gets more.
	leastWorthAdding = 3 * time.Minute
	// grace is the minutes by which reviews may overrun.
	grace = 2
)

// Onward returns the steps that should follow the one in hand, now that some of
// the lesson is known. What was learned on the way is left out, what a review has
// reopened comes before what builds on it, and time left at the end is filled.
func (s Situation) Onward(l *learner.Lesson, left time.Duration) []Step {
	steps := slices.DeleteFunc(slices.Clone(l.Steps[l.At:]), func(step Step) bool {
		return s.isMoot(step, func(t *topic) bool { return l.WorkOn(t.key).MovedOn || l.WorkOn(t.key).Mastered })
	})
	if len(steps) == 0 && left >= leastWorthAdding {
		steps = s.further(l, int(left.Minutes()))
	}
	steps = s.withReopened(s.keepingPace(steps, l, left), l)
	return steps[:min(len(steps), record.MostSteps-l.At)]
}

// keepingPace puts what is still to be confirmed last, once the reviews that open
// a lesson have overrun their share of it. A plan that was edited to give them more is left alone.
func (s Situation) keepingPace(steps []Step, l *learner.Lesson, left time.Duration) []Step {
	opening := slices.IndexFunc(l.Steps, func(step Step) bool { return step.Kind != record.ToReview })
	share, spent := confirmingShare(l.Minutes), float64(l.Minutes)-left.Minutes()
	if l.At >= opening || Minutes(l.Steps[:opening]) > share {
		return steps
	}
	return sortedBy(steps, func(step Step) float64 {
		if step.Kind != record.ToReview || !s.canConfirm(s.topic(step.Key)) {
			return 0
		}
		spent += float64(step.Minutes)
		if spent <= float64(share)+grace {
			return 0
		}
		return 1
	})
}

// further fills some minutes from the frontier. With nothing there it offers the
// due reviews that the plan left out, one at a time so that they make no wall.
func (s Situation) further(l *learner.Lesson, minutes int) []Step {
	if steps := s.fill(s.untried(l), minutes); len(steps) > 0 {
		return steps
	}
	due := withoutSteps(s.reviews(false), l.Steps[:l.At])
	return s.reviewSteps(due[:min(len(due), 1)])
}

func (s Situation) withReopened(steps []Step, l *learner.Lesson) []Step {
	current := s.topic(l.Steps[l.At-1].Key)
	if current == nil || l.WorkOn(current.key).Review != learner.Forgotten || current.MayMoveOn() || current.isSpent(s.Day) {
		return steps
	}
	at := slices.IndexFunc(steps, func(step Step) bool {
		t := s.topic(step.Key)
		return step.Kind == record.ToLearn && t != nil && slices.Contains(t.concept.Prerequisites, current.key)
	})
	if at < 0 || isTaught(slices.Concat(l.Steps[:l.At], steps), current) {
		return steps
	}
	why := "Reopened by today's review, and " + s.topic(steps[at].Key).concept.Name + " builds on it."
	return slices.Insert(steps, at, Step{Key: current.key, Kind: record.ToLearn, Minutes: current.minutes(), Why: why})
}

// isMoot reports whether a step still to come has lost its point. The instructor may
// have chosen to go over old ground, so that turns on what is news since it was planned.
func (s Situation) isMoot(step Step, isNews func(*topic) bool) bool {
	t := s.topic(step.Key)
	switch {
	case t == nil:
		return true
	case step.Kind == record.ToRepair:
		m, shown := s.State.Misconception(t.key.Course, step.Against)
		return !shown || !m.NeedsWorkOn(s.Day)
	case step.Kind == record.ToCheck:
		return s.State.Verdict(t.key) != record.AskOne
	case step.Kind == record.ToReview:
		return !t.MayMoveOn() || isNews(t) && !s.wantsReview(t)
	}
	return t.MayMoveOn() && !t.isLeftStuck() && isNews(t)
}

func teaches(step Step, t *topic) bool { return step.Kind == record.ToLearn && step.Key == t.key }

func isTaught(steps []Step, t *topic) bool {
	return slices.ContainsFunc(steps, func(step Step) bool { return teaches(step, t) })
}

// untried returns the frontier without the concept that is being left, and with
// those that this lesson has already taught last.
func (s Situation) untried(l *learner.Lesson) []candidate {
	var fresh, again []candidate
	for _, c := range s.ready() {
		switch {
		case !isTaught(l.Steps[:l.At], c.topic):
			fresh = append(fresh, c)
		case !teaches(l.Steps[l.At-1], c.topic) && c.Level() != learner.Stuck:
			again = append(again, c)
		}
	}
	return append(fresh, again...)
}
