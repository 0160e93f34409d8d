package lessons

import (
	"slices"
	"time"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/app/records/progress"
	"foothold/app/tutoring/practice"
	"foothold/engine/base/fault"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/plan"
)

// Running is how far a lesson has come.
type Running struct {
	Minutes int    `json:"minutes"`
	Spent   int    `json:"spent"`
	At      int    `json:"at"`    // the step in hand, from 1
	Steps   []Step `json:"steps"` // those taken, and those that would follow now
	// Opens names a concept that learning the step in hand would open, if there is one.
	Opens string `json:"opens"`

	StepShare float64 `json:"stepShare"` // of its minutes that it has had, up to 1
	TimeIsUp  bool    `json:"timeIsUp"`
}

// Start logs the learner's plan and takes its first step. If a lesson is already
// under way today, after a pause or a double click, it goes on with that.
func (l Lessons) Start(id record.ID) (practice.Screen, error) {
	return l.turn(id, func(d *ledger.Draft, v progress.View) error {
		if d.State.OpenLesson() != nil && d.CanResume() {
			return nil
		}
		if paused := d.State.PausedLesson(d.Now().Day); paused != nil && paused.LastDay == d.Now().Day {
			if focus := focusOf(paused.Steps, paused.At-1); v.Find(focus.Key) != nil {
				return l.Practice.StartIn(d, focus)
			}
		}
		p := v.Plan(0, d.Now().Day)
		if len(p.Steps) == 0 {
			return fault.New(fault.Invalid, "The plan for %s has no steps. Add one on their Lesson tab.", d.State.Name)
		}
		return l.take(d, &record.Lesson{Minutes: max(p.Minutes-plan.Minutes(p.Visit), record.ShortestLesson), Steps: p.Steps})
	})
}

// Next moves on from a step. It does nothing if that is no longer the one in hand.
func (l Lessons) Next(id record.ID, from int) (practice.Screen, error) {
	return l.turn(id, func(d *ledger.Draft, v progress.View) error {
		lesson := d.State.OpenLesson()
		if lesson == nil {
			return fault.New(fault.NotFound, "%s has no lesson under way.", d.State.Name)
		}
		steps := l.steps(lesson, v)
		switch {
		case lesson.At != from:
			return nil
		case len(steps) == from:
			return fault.New(fault.Invalid, "That was the last step of the lesson.")
		case slices.Equal(steps, lesson.Steps):
			return l.Practice.TakeIn(d, focusOf(steps, from))
		}
		return l.take(d, &record.Lesson{Minutes: lesson.Minutes, Steps: steps, Behind: from})
	})
}

// Running returns the lesson under way, or nil.
func (l Lessons) Running(id record.ID) (*Running, error) {
	v, err := l.Progress.View(id)
	if err != nil {
		return nil, err
	}
	lesson := v.State.OpenLesson()
	if lesson == nil {
		return nil, nil
	}
	left, onStep := l.left(lesson), lesson.SpentOnStep+lesson.Silence(record.InstantOf(l.Now()))
	running := &Running{
		Minutes: lesson.Minutes, Spent: int(float64(lesson.Minutes) - left.Minutes()), At: lesson.At, Steps: named(l.steps(lesson, v), v),
		StepShare: min(onStep.Minutes()/float64(max(lesson.Steps[lesson.At-1].Minutes, 1)), 1), TimeIsUp: left <= 0,
	}
	if opened := v.Situation(l.Ledger.Today()).Opens(lesson.Steps[lesson.At-1 : lesson.At]); len(opened) > 0 {
		running.Opens = catalog.NameOf(opened[0], v.Known)
	}
	return running, nil
}

func (l Lessons) left(lesson *learner.Lesson) time.Duration {
	return time.Duration(lesson.Minutes)*time.Minute - lesson.Spent - lesson.Silence(record.InstantOf(l.Now()))
}

// steps returns the steps taken, and those that would follow if the lesson moved on now.
func (l Lessons) steps(lesson *learner.Lesson, v progress.View) []plan.Step {
	day := max(l.Ledger.Today(), v.State.OpenSession.Day)
	return slices.Concat(lesson.Steps[:lesson.At], v.Situation(day).Onward(lesson, l.left(lesson)))
}

// take logs a plan and turns to the first of its steps that is still to be taken.
func (l Lessons) take(d *ledger.Draft, lesson *record.Lesson) error {
	if err := l.Practice.TakeIn(d, focusOf(lesson.Steps, lesson.Behind)); err != nil {
		return err
	}
	d.Add(record.Body{Lesson: lesson})
	return nil
}

func focusOf(steps []plan.Step, index int) record.Focus {
	step := steps[index]
	return record.Focus{Key: step.Key, Errand: step.Kind.Errand(), Against: step.Against, Step: index + 1}
}

func (l Lessons) turn(id record.ID, change func(*ledger.Draft, progress.View) error) (practice.Screen, error) {
	d, err := l.update(id, change)
	if err != nil {
		return practice.Screen{}, err
	}
	return l.Practice.Screen(d)
}

func (l Lessons) update(id record.ID, change func(*ledger.Draft, progress.View) error) (*ledger.Draft, error) {
	known, err := l.Catalog.Known()
	if err != nil {
		return nil, err
	}
	return l.Ledger.Update(id, func(d *ledger.Draft) error { return change(d, l.Progress.ViewOf(d.State, known)) })
}
