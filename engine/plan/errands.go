package plan

import (
	"cmp"
	"fmt"
	"slices"

	"foothold/engine/explain"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/words"
)

const (
	questionMinutes = 2 // a review or a check, with its feedback
	repairMinutes   = 6

	// However long the lesson, and however long the learner has been away.
	mostReviews = 8
	mostRepairs = 2
)

// reviews returns the mastered topics that are due, most forgotten first. Those
// not yet due follow if early is set, except for any worked on that very day.
func (s Situation) reviews(early bool) []*topic {
	wanted := slices.DeleteFunc(s.topics(), func(t *topic) bool {
		return t.Status != record.Mastered || !t.IsDue(s.Day) && (!early || t.LastDay >= s.Day || t.MasteredOn >= s.Day) || t.isSpent(s.Day)
	})
	return sortedBy(wanted, func(t *topic) float64 {
		switch {
		case !t.IsScheduled():
			return 1
		case t.IsDue(s.Day):
			return t.Retained(s.Day)
		}
		return 1 + t.Retained(s.Day)
	})
}

// pressing keeps the due reviews that are worth time which could go to something
// new. The first always is, since reviews are how the plan learns who forgets.
func (s Situation) pressing(due []*topic) []*topic {
	first := min(len(due), 1)
	return append(due[:first], slices.DeleteFunc(due[first:], s.canWait)...)
}

func (s Situation) canWait(t *topic) bool {
	return !t.Basis.IsProvisional() && t.Lapses == 0 && s.State.Fading.CanWait(t.Retained(s.Day))
}

func (s Situation) reviewSteps(topics []*topic) []Step {
	steps := make([]Step, len(topics))
	for i, t := range topics {
		steps[i] = s.reviewStep(t)
	}
	return steps
}

func (s Situation) reviewStep(t *topic) Step {
	return Step{Key: t.key, Kind: record.ToReview, Minutes: questionMinutes, Why: s.whyReview(t)}
}

func (s Situation) whyReview(t *topic) string {
	if !t.IsScheduled() {
		return "Mastered on an unknown date. One question starts its reviews."
	}
	due := explain.Due(t.Schedule.Due(), s.Day)
	switch {
	case t.Basis == learner.ByPlacement:
		return fmt.Sprintf("Placement suggests it is known (%d%%). One right answer confirms that.", words.Percent(t.Learned))
	case t.Basis.IsProvisional():
		return "Provisionally mastered, on few problems. One right answer confirms it."
	case !t.IsDue(s.Day):
		return fmt.Sprintf("An early review: it is %s.", due)
	}
	return fmt.Sprintf("Its review is %s. %s", due, explain.Retention(t.Standing, s.Day))
}

func (s Situation) checks() []Step {
	const why = "Foothold could not tell whether this needs teaching. You asked for one question first."
	var steps []Step
	for _, key := range s.State.ChecksDue() {
		if t := s.topic(key); t != nil && !t.isSpent(s.Day) {
			steps = append(steps, Step{Key: t.key, Kind: record.ToCheck, Minutes: questionMinutes, Why: why})
		}
	}
	return steps
}

// repairs returns the misconceptions seen most often, one for each concept.
func (s Situation) repairs() []Step {
	var steps []Step
	for _, m := range sortedBy(s.State.ActiveMisconceptions(), func(m learner.Misconception) float64 { return -float64(m.Times) }) {
		t := s.topic(m.Concept)
		if t == nil || t.isSpent(s.Day) || slices.ContainsFunc(steps, func(step Step) bool { return step.Key == t.key }) {
			continue
		}
		steps = append(steps, Step{Key: t.key, Kind: record.ToRepair, Minutes: repairMinutes, Against: m.ID, Why: s.whyRepair(t, m)})
		if len(steps) == mostRepairs {
			break
		}
	}
	return steps
}

func (s Situation) whyRepair(t *topic, m learner.Misconception) string {
	name, seen := cmp.Or(m.Name, m.ID), "once"
	if named := t.course.Misconception(m.ID); named != nil {
		name = named.Name
	}
	if m.Times > 1 {
		seen = words.Count(m.Times, "time")
	}
	if m.LastDay != 0 {
		seen += " (last seen " + explain.Ago(m.LastDay, s.Day) + ")"
	}
	return fmt.Sprintf("The misconception “%s” has come up %s. It needs %s in a row.", name, seen, words.More(learner.RunToResolve-m.Run, m.Run > 0, "right answer"))
}

// Postponed returns the number of reviews that are due and not among steps, and
// whether the learner has been remembering well enough for all of them to wait.
func (s Situation) Postponed(steps []Step) (count int, canWait bool) {
	left := withoutSteps(s.reviews(false), steps)
	return len(left), !slices.ContainsFunc(left, func(t *topic) bool { return !s.canWait(t) })
}

func withoutSteps(topics []*topic, steps []Step) []*topic {
	return slices.DeleteFunc(topics, func(t *topic) bool {
		return slices.ContainsFunc(steps, func(step Step) bool { return step.Key == t.key })
	})
}
