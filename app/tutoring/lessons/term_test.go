package lessons_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/plan"
	"foothold/engine/tutoring/selector"
	"foothold/engine/tutoring/sim"
)

// What things take, under every way of teaching alike.
const (
	weeks       = 12
	lessonTime  = 45 * time.Minute
	question    = 90 * time.Second
	instruction = 3 * time.Minute // each time that a concept is taken up to be taught

	firstDay record.Day = 20270104
)

// term is one simulated learner's weekly lessons, recorded through the real fold.
// Problems never run out.
type term struct {
	course *course.Course
	pupil  *sim.Forgetful
	state  *learner.State

	left    time.Duration
	entries int64
}

// teacher spends one lesson.
type teacher func(*term)

// retained teaches for a term, and returns what is left a week after it: the
// expected number of concepts that can be solved, and those more likely than not.
func retained(c *course.Course, halfLife float64, seed uint64, teach teacher) (expected, likely float64) {
	dice := rand.New(rand.NewPCG(seed, 0))
	pupil := &sim.Forgetful{Course: c, Pace: 0.25 * sim.Spread(0.3, dice), HalfLife: halfLife * sim.Spread(0.3, dice), Rand: dice}
	t := &term{course: c, pupil: pupil, state: learner.New()}
	t.log(record.Body{Rules: record.RulesOf(c)})
	for range weeks {
		t.left = lessonTime
		teach(t)
		t.pupil.Day += 7
	}
	for _, concept := range c.Concepts {
		skill := pupil.Skill(c.Key(concept.ID))
		expected += skill
		if skill > 0.5 {
			likely++
		}
	}
	return expected, likely
}

func (t *term) log(body record.Body) {
	t.entries++
	day := firstDay.Plus(t.pupil.Day)
	at := record.InstantOf(day.Time().Add(lessonTime - t.left))
	t.state.Extend([]record.Entry{{
		When: record.When{Day: day, At: at}, Recorded: record.Instant(t.entries), Place: t.entries,
		Session: record.Session{ID: record.Derive(record.ID{}, day.String())}, Body: body,
	}}, nil)
}

func (t *term) hasTime() bool { return t.left >= question }

// ask puts one question: typed for every other concept, and of four choices for the rest.
func (t *term) ask(key course.Key, kind record.Kind) (right bool) {
	form, luck := bkt.Form{Choices: 4}, 0.25
	if slices.Index(t.course.Concepts, t.course.Concept(key.Concept))%2 == 0 {
		form, luck = bkt.Form{Typed: true}, 0.02
	}
	mark := record.Mark{Kind: kind, Outcome: record.Incorrect}
	right = t.pupil.Answer(key, luck)
	if right {
		mark.Outcome = record.Correct
	}
	t.left -= question
	t.log(record.Body{Trial: &record.Trial{Key: key, Mark: mark, Form: form}})
	return right
}

func (t *term) review(key course.Key) {
	for passed := false; !passed && t.hasTime() && t.state.MayMoveOn(key); {
		passed = t.ask(key, record.Maintenance)
	}
}

// confirm is a review as practice runs it, which goes on while that could bring mastery.
func (t *term) confirm(key course.Key) {
	for asked, missed := 1, 0; t.hasTime() && t.state.MayMoveOn(key) && missed < learner.ReopenAfterLapses; asked++ {
		if !t.ask(key, record.Maintenance) {
			missed++
		} else if !selector.CanConfirm(*t.state.Concepts[key], t.course.Concept(key.Concept), firstDay.Plus(t.pupil.Day), asked) {
			return
		}
	}
}

// teach works on a concept until it is learned or has had its time. Nobody breaks off a run of right answers.
func (t *term) teach(key course.Key, allowed time.Duration) {
	until, isDone := t.left-allowed, t.state.MayMoveOn
	if isDone(key) { // it is being gone over again
		isDone = t.state.HasMastered
	}
	if t.left >= instruction+question {
		t.left -= instruction
		t.pupil.Study(key)
	}
	for t.hasTime() {
		if right := t.ask(key, record.Teaching); isDone(key) || !right && t.left <= until {
			return
		}
	}
}

func (t *term) where(keep func(*course.Concept) bool) []*course.Concept {
	return slices.DeleteFunc(slices.Clone(t.course.Concepts), func(c *course.Concept) bool { return !keep(c) })
}

func (t *term) standing(c *course.Concept) learner.Standing { return t.state.Standing(t.course, c) }

func (t *term) isUnlearned(c *course.Concept) bool { return !t.standing(c).MayMoveOn() }

func byThePlan(t *term) { t.followPlan(t.confirm) }

// withoutConfirming is the plan with one question to a review, as the other ways have.
func withoutConfirming(t *term) { t.followPlan(t.review) }

func (t *term) followPlan(review func(course.Key)) {
	courses := []*course.Course{t.course}
	s := plan.Situation{
		State: t.state, Courses: courses, Known: course.NewSet(courses), Day: firstDay.Plus(t.pupil.Day), Zone: plan.Zone{Low: 0.6, High: 0.8},
	}
	minutes := int(lessonTime.Minutes())
	for steps, at := s.Plan(minutes).Steps, 0; at < len(steps) && t.hasTime(); at++ {
		t.log(record.Body{Lesson: &record.Lesson{Minutes: minutes, Steps: steps, Behind: at}})
		if step := steps[at]; step.Kind == record.ToReview {
			review(step.Key)
		} else {
			t.teach(step.Key, time.Duration(step.Minutes)*time.Minute)
		}
		steps = slices.Concat(steps[:at+1], s.Onward(t.state.Lesson, t.left))
	}
}

// inCourseOrder stays with each concept until it is learned.
func inCourseOrder(t *term) {
	for left := t.where(t.isUnlearned); len(left) > 0 && t.hasTime(); left = left[1:] {
		t.teach(t.course.Key(left[0].ID), t.left)
	}
}

// inOrderWithRevision first gives a quarter of the lesson to what has gone longest unseen.
func inOrderWithRevision(t *term) {
	learned := t.where(func(c *course.Concept) bool { return !t.isUnlearned(c) })
	slices.SortStableFunc(learned, func(a, b *course.Concept) int { return int(t.standing(a).LastDay - t.standing(b).LastDay) })
	for ; len(learned) > 0 && t.left-question >= lessonTime*3/4; learned = learned[1:] {
		t.review(t.course.Key(learned[0].ID))
	}
	inCourseOrder(t)
}

// lowestFirst gives a quarter of an hour at a time to the lowest estimate: on the frontier, or anywhere.
func lowestFirst(onFrontier bool) teacher {
	return func(t *term) {
		for t.hasTime() {
			frontier := t.state.Frontier(course.NewSet([]*course.Course{t.course}))
			open := t.where(func(c *course.Concept) bool { return t.isUnlearned(c) && (!onFrontier || frontier.Holds(t.course, c)) })
			if len(open) == 0 {
				return
			}
			lowest := slices.MinFunc(open, func(a, b *course.Concept) int { return cmp.Compare(t.standing(a).Learned, t.standing(b).Learned) })
			t.teach(t.course.Key(lowest.ID), 15*time.Minute)
		}
	}
}
