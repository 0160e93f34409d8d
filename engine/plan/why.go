package plan

import (
	"fmt"
	"slices"
	"strings"

	"foothold/engine/explain"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/words"
)

// shakyBelow is the recall at which a prerequisite is worth a warning.
const shakyBelow = 0.7

// whyLearn says where the learner stands on a concept, and what it is good for.
func (s Situation) whyLearn(c candidate, dependants []*topic) string {
	sentences := []string{s.whereOn(c.topic), c.purpose(dependants), s.warning(c.topic)}
	return strings.Join(slices.DeleteFunc(sentences, func(text string) bool { return text == "" }), " ")
}

func (s Situation) whereOn(t *topic) string {
	chance := t.chance()
	switch {
	case t.Misses >= learner.StuckAfter:
		return fmt.Sprintf("Stuck after %d misses in a row. Try the first few together.", t.Misses)
	case s.State.Verdict(t.key) == record.NeedsTeaching:
		return "You said that this needs teaching."
	case t.Doubted && t.Lapses > 0 && t.Run == 0:
		return "Reopened after a missed review."
	case t.isMeasured() && chance >= s.Zone.Low && chance <= s.Zone.High:
		return fmt.Sprintf("A good stretch: about %d%% likely to get the next one right.", words.Percent(chance))
	case t.Status == record.InProgress:
		return explain.Standing(t.Standing)
	case t.key.Course == record.SchoolCourse:
		return "A topic from school."
	case len(t.concept.Prerequisites) == 0:
		return "New, and needs nothing else first."
	case s.shakyBase(t) != nil:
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
	if base := s.shakyBase(t); base != nil {
		return fmt.Sprintf("It builds on %s, which may have faded.", base.concept.Name)
	}
	return ""
}

func (s Situation) shakyBase(t *topic) *topic {
	for _, key := range t.concept.Prerequisites {
		if base := s.topic(key); base != nil && base.IsScheduled() && base.Schedule.RecallOn(s.Day) < shakyBelow {
			return base
		}
	}
	return nil
}

func (s Situation) whyNotReady(t *topic) string {
	if t.isSpent(s.Day) {
		return "Its problems have all been used today, so ask your own."
	}
	if base := s.unmasteredBase(t); base != nil {
		return fmt.Sprintf("Your choice. It builds on %s, which is not mastered yet.", base.concept.Name)
	}
	return "Your choice. Not all that it builds on is mastered yet."
}

func (s Situation) unmasteredBase(t *topic) *topic {
	for _, key := range t.concept.Prerequisites {
		if base := s.topic(key); base != nil && base.Status != record.Mastered {
			return base
		}
	}
	return nil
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
	case slices.ContainsFunc(topics, func(t *topic) bool { return t.Status != record.Mastered }):
		return "What is left rests on another course. Enrol in that, or add a step yourself."
	}
	return "Everything is mastered. Enrol in another course to go on."
}
