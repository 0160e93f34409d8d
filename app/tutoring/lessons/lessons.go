// Package lessons plans a learner's next lesson, lets the instructor edit the
// plan, and runs it step by step as a practice session.
package lessons

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/app/records/progress"
	"foothold/app/tutoring/practice"
	"foothold/engine/base/fault"
	"foothold/engine/base/words"
	"foothold/engine/content/course"
	"foothold/engine/record"
	"foothold/engine/tutoring/plan"
)

// Lessons is the use cases of a lesson.
type Lessons struct {
	Ledger   *ledger.Ledger
	Catalog  *catalog.Catalog
	Progress progress.Progress
	Practice practice.Practice
	Now      func() time.Time
}

// Plan is the next lesson.
type Plan struct {
	Learner string `json:"learner"`
	Minutes int    `json:"minutes"`
	Steps   []Step `json:"steps"`
	Visit   []Step `json:"visit"` // therapy, which a visit runs
	Later   []Step `json:"later"` // what would take the spare minutes, once the steps are mastered
	Edited  bool   `json:"edited"`
	Last    string `json:"last"` // the day of the lesson before, if there was one
	// Notes say what the plan leaves out, and what would come next.
	Notes []string `json:"notes"`
}

// Step is one step of a plan.
type Step struct {
	Kind     record.Activity `json:"kind"`
	Course   string          `json:"course"`
	Concept  string          `json:"concept"`
	Name     string          `json:"name"`
	Minutes  int             `json:"minutes"`
	Why      string          `json:"why"`
	Against  string          `json:"against"`  // the misconception that a repair works on
	Confirms bool            `json:"confirms"` // it is a review that could show mastery
}

// Key names the step's concept.
func (s Step) Key() course.Key { return course.Key{Course: s.Course, Concept: s.Concept} }

// Plan returns the plan for a lesson, and stores nothing. With no minutes it is
// the one that the instructor has edited, or else one of the usual length. With
// no day it is for today.
func (l Lessons) Plan(id record.ID, minutes int, day record.Day) (Plan, error) {
	if minutes != 0 {
		if err := CheckLength(minutes); err != nil {
			return Plan{}, err
		}
	}
	v, err := l.Progress.View(id)
	if err != nil {
		return Plan{}, err
	}
	day = cmp.Or(day, l.Ledger.Today())
	p, s := v.Plan(minutes, day), v.Situation(day)
	then := s.Then(p)
	shown := Plan{
		Learner: v.State.Name, Minutes: p.Minutes, Steps: named(p.Steps, v), Visit: named(p.Visit, v),
		Later: named(then, v), Edited: p.Edited, Notes: notesOn(p, then, s),
	}
	if last := v.State.Lesson; last != nil {
		shown.Last = last.Day.String()
	}
	return shown, nil
}

// CheckLength says why a lesson cannot last so many minutes, if it cannot.
func CheckLength(minutes int) error {
	if minutes < record.ShortestLesson || minutes > record.LongestLesson {
		return fault.New(fault.Invalid, "A lesson can last from %d to %d minutes, not %d.", record.ShortestLesson, record.LongestLesson, minutes)
	}
	return nil
}

func named(steps []plan.Step, v progress.View) []Step {
	shown := make([]Step, len(steps))
	for i, s := range steps {
		key, _ := v.Known.Resolve(s.Key)
		confirms := s.Kind == record.ToReview && v.CanConfirm(key)
		shown[i] = Step{s.Kind, key.Course, key.Concept, catalog.NameOf(key, v.Known), s.Minutes, s.Why, s.Against, confirms}
	}
	return shown
}

func notesOn(p plan.Plan, then []plan.Step, s plan.Situation) []string {
	notes := []string{}
	teaches := slices.ContainsFunc(p.Steps, func(step plan.Step) bool { return step.Kind == record.ToLearn })
	if waiting, canWait := s.Postponed(p.Steps); waiting > 0 {
		why := "Each lesson takes a few, most forgotten first."
		if p.Edited {
			why = "Add any that you want as steps."
		} else if canWait && teaches {
			why = "Recent reviews have gone well, so the time is better spent on new work."
		}
		notes = append(notes, fmt.Sprintf("Left for later: %s. %s", words.Count(waiting, "review"), why))
	}
	if opened := s.Opens(p.Steps); len(opened) > 0 && len(then) == 0 {
		notes = append(notes, fmt.Sprintf("If this goes quickly, the lesson can go on to %s.",
			words.AndOthers(catalog.NameOf(opened[0], s.Known), len(opened)-1)))
	}
	if why := s.WhyNothingNew(); why != "" && !teaches && len(p.Visit) == 0 {
		notes = append(notes, why)
	}
	return notes
}
