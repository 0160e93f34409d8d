package plan

import (
	"fmt"
	"slices"

	"foothold/engine/base/words"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/learner/explain"
	"foothold/engine/record"
)

// shakyBelow is the recall at which a prerequisite is worth a warning.
const shakyBelow = 0.7

const whyCheck = "Foothold could not tell whether this needs teaching. You asked for one question first."

// why gives the present reason for a step that is not moot.
func (s Situation) why(step Step) string {
	t := s.topic(step.Key)
	switch {
	case step.Kind == record.ToCheck:
		return whyCheck
	case step.Kind == record.ToReview:
		return s.whyReview(t)
	case step.Kind == record.ToRepair:
		m, _ := s.State.Misconception(t.key.Course, step.Against)
		return s.whyRepair(t, m)
	case t.isLeftStuck():
		return s.whyStuck(t)
	case t.MayMoveOn():
		return "Your choice. " + explain.Standing(t.Standing)
	case s.State.Frontier(s.Known).Holds(t.course, t.concept) && !t.isSpent(s.Day):
		return s.whyLearn(candidate{t, s.stakes()[t.key]}, s.dependants()[t.key])
	}
	return s.whyNotReady(t)
}

func (s Situation) whyReview(t *topic) string {
	switch {
	case t.Status != record.Mastered:
		return words.Sentences(explain.Standing(t.Standing), explain.StillNeeded(t.Standing, t.concept, s.Day))
	case !t.IsScheduled():
		return "Mastered on an unknown date. One question starts its reviews."
	case t.Basis == learner.ByPlacement:
		return words.Sentences(explain.Counts(t.Standing), "Placement suggests it is known. One right answer confirms that.")
	}
	due := explain.Due(t.Schedule.Due(), s.Day)
	if !t.IsDue(s.Day) {
		return fmt.Sprintf("An early review: it is %s.", due)
	}
	return fmt.Sprintf("Its review is %s. %s", due, explain.Retention(t.Standing, s.Day))
}

func (s Situation) whyRepair(t *topic, m learner.Misconception) string {
	seen := "once"
	if m.Times > 1 {
		seen = words.Count(m.Times, "time")
	}
	if m.LastDay != 0 {
		seen += " (last seen " + explain.Ago(m.LastDay, s.Day) + ")"
	}
	return fmt.Sprintf("The misconception “%s” has come up %s. %s", explain.MisconceptionName(m, t.course), seen, explain.Resolving(m))
}

func (s Situation) whyStuck(t *topic) string {
	return words.Sentences(explain.Standing(t.Standing), explain.Remedy(s.State, s.Known, t.course, t.concept))
}

// whyLearn says where the learner stands on a concept, and what it is good for.
func (s Situation) whyLearn(c candidate, dependants []*topic) string {
	return words.Sentences(s.whereOn(c.topic), c.purpose(dependants), s.warning(c.topic))
}

func (s Situation) whereOn(t *topic) string {
	switch {
	case t.Level() == learner.Stuck:
		return s.whyStuck(t)
	case s.State.Verdict(t.key) == record.NeedsTeaching:
		return "You said that this needs teaching."
	case t.Doubted && t.Lapses > 0 && t.Run == 0:
		return words.Sentences(explain.Counts(t.Standing), "Reopened after a missed review.")
	case t.Status == record.InProgress || t.Evidence.All.Total > 0:
		return explain.Standing(t.Standing)
	case t.key.Course == record.SchoolCourse:
		return "A topic from school."
	case len(t.concept.Prerequisites) == 0:
		return "New, and needs nothing else first."
	case slices.ContainsFunc(t.concept.Prerequisites, s.isInDoubt):
		return "New."
	}
	return "New, and what it builds on is in place."
}

func (c candidate) purpose(dependants []*topic) string {
	switch {
	case c.unlocks == 1 && c.isGoal:
		return "It is part of a goal."
	case c.unlocks > 0:
		return fmt.Sprintf("It opens the way to %s of a goal.", words.Count(c.unlocks, "concept"))
	case len(dependants) > 0:
		return fmt.Sprintf("It leads to %s.", words.AndOthers(dependants[0].concept.Name, len(dependants)-1))
	}
	return ""
}

func (s Situation) warning(t *topic) string {
	if t.concept.ProblemCount() == 0 {
		return "It has no problems, so ask your own."
	}
	if base := s.base(t, (*topic).isLeftStuck); base != nil {
		return fmt.Sprintf("It builds on %s, where they are stuck.", base.concept.Name)
	}
	if base := s.base(t, s.hasFaded); base != nil {
		return fmt.Sprintf("It builds on %s, which may have faded.", base.concept.Name)
	}
	return ""
}

func (s Situation) hasFaded(t *topic) bool {
	return t.IsScheduled() && t.Schedule.RecallOn(s.Day) < shakyBelow
}

func (s Situation) isInDoubt(key course.Key) bool {
	t := s.topic(key)
	return t != nil && (t.MayMoveOn() && t.Status != record.Mastered || s.hasFaded(t))
}

// base returns the first of a topic's prerequisites that is some way, or nil.
func (s Situation) base(t *topic, is func(*topic) bool) *topic {
	for _, key := range t.concept.Prerequisites {
		if base := s.topic(key); base != nil && is(base) {
			return base
		}
	}
	return nil
}

func (s Situation) whyNotReady(t *topic) string {
	if t.isSpent(s.Day) {
		return "Its problems have all been used today, so ask your own."
	}
	if base := s.unlearnedBase(t); base != nil {
		return fmt.Sprintf("Your choice. It builds on %s, which is not learned yet.", base.concept.Name)
	}
	return "Your choice. Not all that it builds on is learned yet."
}

func (s Situation) unlearnedBase(t *topic) *topic {
	return s.base(t, func(base *topic) bool { return !base.MayMoveOn() })
}

// WhyNothingNew says why there is nothing to teach, or nothing if there is something.
func (s Situation) WhyNothingNew() string {
	topics := s.topics()
	switch {
	case len(s.ready()) > 0:
		return ""
	case len(s.Courses) == 0:
		return "Not on a course yet. Enrol in one to get a plan."
	case len(topics) == 0:
		return "No program has work for today. Start a visit to open one."
	case len(s.frontier()) > 0:
		return "The problems that come next have all been used today."
	case slices.ContainsFunc(topics, func(t *topic) bool { return !t.MayMoveOn() }):
		return "What is left rests on another course. Enrol in that, or add a step yourself."
	case slices.ContainsFunc(topics, func(t *topic) bool { return t.Status != record.Mastered }):
		return "There is nothing new to teach, though not all is mastered yet. Enrol in another course to go on."
	}
	return "Everything is mastered. Enrol in another course to go on."
}
