package lessons

import (
	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/app/records/progress"
	"foothold/engine/base/fault"
	"foothold/engine/record"
	"foothold/engine/tutoring/plan"
)

// Choices are the steps that can be put in a plan.
type Choices struct {
	Suggested []Step `json:"suggested"` // due or ready, best first
	Others    []Step `json:"others"`
}

// Choices returns the steps that can be put in today's plan.
func (l Lessons) Choices(id record.ID) (Choices, error) {
	v, err := l.Progress.View(id)
	if err != nil {
		return Choices{}, err
	}
	suggested, others := v.Situation(l.Ledger.Today()).Choices()
	return Choices{named(suggested, v), named(others, v)}, nil
}

// Prepare keeps an edited plan for the learner's next lesson.
func (l Lessons) Prepare(id record.ID, minutes int, steps []Step) error {
	if err := CheckLength(minutes); err != nil {
		return err
	}
	_, err := l.update(id, func(d *ledger.Draft, v progress.View) error {
		lesson := &record.Lesson{Minutes: minutes, Prepared: true}
		for _, s := range steps {
			if _, _, err := catalog.FindConcept(s.Key(), d.State, v.Known); err != nil {
				return err
			}
			if s.Minutes < 1 || s.Minutes > record.LongestLesson {
				return fault.New(fault.Invalid, "Give %s from 1 to %d minutes.", s.Name, record.LongestLesson)
			}
			lesson.Steps = append(lesson.Steps, plan.Step{Key: s.Key(), Kind: s.Kind, Minutes: s.Minutes, Why: s.Why, Against: s.Against})
		}
		d.Add(record.Body{Lesson: lesson})
		return nil
	})
	return err
}

// Replan throws away the instructor's edits, and sets the length of the next lesson.
// Its steps go on following the learner until it starts.
func (l Lessons) Replan(id record.ID, minutes int) error {
	if err := CheckLength(minutes); err != nil {
		return err
	}
	_, err := l.Ledger.Update(id, func(d *ledger.Draft) error {
		lesson := &record.Lesson{Prepared: true}
		if minutes != l.Progress.Prefs().LessonMinutes {
			lesson.Minutes, lesson.LengthOnly = minutes, true
		}
		d.Add(record.Body{Lesson: lesson})
		return nil
	})
	return err
}
