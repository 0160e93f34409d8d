package sample

import (
	"time"

	"foothold/app/lessons"
	"foothold/app/notes"
	"foothold/engine/practice"
	"foothold/engine/record"
	"foothold/engine/sim"
)

const timeToRead = 3 * time.Minute

// LessonsUses are the use cases that playLessons calls.
type LessonsUses struct {
	Lessons lessons.Lessons
	Notes   notes.Notes
}

// playLessons adds a pupil who forgets, and whose weekly lessons follow the plan.
// The next one is today.
func (w *World) playLessons(u LessonsUses) error {
	const weeks, courseID = 5, "fractions-to-algebra"
	known, err := u.Lessons.Catalog.Known()
	if err != nil {
		return err
	}
	w.now = w.afternoon(7 * weeks)
	id, err := w.people.Add("Lark", []string{courseID})
	if err != nil {
		return err
	}
	pupil := &sim.Forgetful{Course: known.Course(courseID), Pace: 0.3, HalfLife: 40, Rand: w.rand}
	for week := range weeks {
		w.now, pupil.Day = w.afternoon(7*(weeks-week)), 7*week
		if err := w.followPlan(u.Lessons, id, pupil); err != nil {
			return err
		}
		if err := w.writeUp(u, id); err != nil {
			return err
		}
	}
	return nil
}

// followPlan runs a lesson until its time or its steps run out.
func (w *World) followPlan(l lessons.Lessons, id record.ID, pupil *sim.Forgetful) error {
	screen, err := l.Start(id)
	for err == nil {
		var running *lessons.Running
		if running, err = l.Running(id); err != nil {
			return err
		}
		hasNext := running.At < len(running.Steps)
		switch asks := screen.Stage == practice.Ask; {
		case running.TimeIsUp || !asks && !hasNext:
			return w.practice.Finish(id)
		case !asks || running.StepIsOver && screen.Run == 0 && hasNext:
			screen, err = l.Next(id, running.At)
		default:
			if screen.LessonFirst {
				w.now = w.now.Add(timeToRead)
				pupil.Study(screen.Concept.Key())
			}
			screen, err = w.answer(id, pupil)
		}
	}
	return err
}

func (w *World) writeUp(u LessonsUses, id record.ID) error {
	summary, err := u.Lessons.Summary(id)
	if err != nil {
		return err
	}
	session, err := record.ParseID(summary.Session)
	if err != nil {
		return err
	}
	page, err := u.Notes.Session(id, session)
	if err != nil {
		return err
	}
	return u.Notes.Sign(id, notes.Writing{Session: summary.Session, Text: page.Figures, By: w.Ledger().Instructor()})
}
