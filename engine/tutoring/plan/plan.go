// Package plan decides what a lesson should hold: a few reviews, the check
// questions that were asked for, repair of misconceptions, what the learner is
// stuck on, and then the frontier. Each step says why it is there.
package plan

import (
	"cmp"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Zone bounds the chance of solving at which a learner gains most.
type Zone struct{ Low, High float64 }

// Situation is one learner on the day of a lesson.
type Situation struct {
	State   *learner.State
	Courses []*course.Course // theirs
	Known   course.Set
	Day     record.Day
	Zone    Zone
}

// Step is one step of a plan.
type Step = record.LessonStep

// Plan is what to do in a lesson. Its steps and its visit take no more than
// Minutes, unless the instructor has edited it so.
type Plan struct {
	Minutes int
	Steps   []Step
	// Visit is the work that the learner's therapy programs ask for.
	Visit  []Step
	Edited bool
}

// Plan fills the minutes available.
func (s Situation) Plan(minutes int) Plan {
	ready, revisits := s.ready(), s.revisits()
	teachable := len(ready) + len(revisits)
	reviews := s.reviews(teachable == 0)
	if teachable > 0 {
		reviews = s.pressing(reviews)
	}
	left := budget(minutes)
	p := Plan{Minutes: minutes}
	if teachable+len(reviews) == 0 {
		p.Visit = left.fit(s.visit(), minutes)
	} else {
		p.Visit = left.fit(s.visit(), minutes/2)
	}
	quarter, forReviews := int(left)/4, int(left)/4
	if len(reviews) > 0 && s.canConfirm(reviews[0]) {
		forReviews = confirmingShare(int(left))
	}
	p.Steps = slices.Concat(
		left.fit(s.reviewSteps(reviews[:min(len(reviews), mostReviews)]), forReviews),
		left.fit(s.checks(), max(quarter, 1)),
	)
	repairs := left.fit(s.repairs(), max(int(left)/3, repairMinutes))
	forRevisits := int(left)
	if len(ready) > 0 {
		forRevisits /= 3
	}
	revisits = left.fit(revisits, forRevisits)
	// What has just been repaired is taught first, while that is fresh.
	taught := sortedBy(slices.Concat(revisits, s.fill(ready, int(left))), func(step Step) float64 {
		return -float64(slices.IndexFunc(repairs, func(repair Step) bool { return repair.Key == step.Key }))
	})
	p.Steps = slices.Concat(p.Steps, repairs, taught)
	return p
}

// confirmingShare is the minutes that reviews may take when there is something to confirm.
func confirmingShare(minutes int) int { return minutes / 3 }

// budget is the minutes not yet given to any step.
type budget int

// fit pays for the first of some steps, up to an allowance. A first step that is
// too long for it is cut short.
func (b *budget) fit(steps []Step, allowance int) []Step {
	allowance = min(allowance, int(*b))
	for i := range steps {
		if i == 0 && allowance > 0 {
			steps[0].Minutes = min(steps[0].Minutes, allowance)
		}
		if steps[i].Minutes > allowance {
			return steps[:i]
		}
		allowance, *b = allowance-steps[i].Minutes, *b-budget(steps[i].Minutes)
	}
	return steps
}

// Minutes returns the time that steps take together.
func Minutes(steps []Step) (total int) {
	for _, step := range steps {
		total += step.Minutes
	}
	return total
}

// Choices returns a step for everything that the instructor might put in a plan:
// what is due or ready first, and then every other concept.
func (s Situation) Choices() (suggested, others []Step) {
	ready := s.ready()
	suggested = slices.Concat(s.checks(), s.repairs(), s.revisits(), s.learnSteps(ready), s.reviewSteps(s.reviews(false)))
	offered := map[course.Key]bool{}
	for _, step := range suggested {
		offered[step.Key] = offered[step.Key] || step.Kind == record.ToLearn || step.Kind == record.ToReview
	}
	for _, t := range s.topics() {
		switch {
		case offered[t.key]:
		case t.MayMoveOn():
			others = append(others, s.reviewStep(t))
		default:
			others = append(others, Step{Key: t.key, Kind: record.ToLearn, Minutes: t.minutes(), Why: s.whyNotReady(t)})
		}
	}
	return suggested, others
}

// topic is a concept that a lesson can work on, with the learner's standing.
type topic struct {
	learner.Standing
	key     course.Key
	course  *course.Course
	concept *course.Concept
}

// topics returns the concepts of the learner's courses, without therapy targets.
func (s Situation) topics() []*topic {
	var topics []*topic
	for _, c := range s.Courses {
		for _, concept := range c.Concepts {
			if concept.Program == nil {
				topics = append(topics, &topic{s.State.Standing(c, concept), c.Key(concept.ID), c, concept})
			}
		}
	}
	return topics
}

// topic returns the topic that a key means, or nil if it is not one of the learner's.
func (s Situation) topic(key course.Key) *topic {
	key, _ = s.Known.Resolve(key)
	for _, c := range s.Courses {
		if concept := c.Concept(key.Concept); c.ID == key.Course && concept != nil && concept.Program == nil {
			return &topic{s.State.Standing(c, concept), key, c, concept}
		}
	}
	return nil
}

// isSpent reports whether the answers to all of the topic's problems have been
// shown on a day, so that none of them would count again.
func (t *topic) isSpent(day record.Day) bool {
	for problem := range t.concept.Problems() {
		if problem.IsTemplate() || t.Shown[problem.ID] != day {
			return false
		}
	}
	return t.concept.ProblemCount() > 0
}

// sortedBy orders items by a figure that is worked out once for each. Equals keep their order.
func sortedBy[T any](items []T, figure func(T) float64) []T {
	figures, order := make([]float64, len(items)), make([]int, len(items))
	for i, item := range items {
		figures[i], order[i] = figure(item), i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(figures[a], figures[b]), a-b) })
	sorted := make([]T, len(items))
	for i, from := range order {
		sorted[i] = items[from]
	}
	return sorted
}
