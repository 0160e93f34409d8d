package sample

import (
	"time"

	"foothold/app/therapy/notes"
	"foothold/app/tutoring/lessons"
	"foothold/engine/record"
	"foothold/engine/tutoring/selector"
	"foothold/engine/tutoring/sim"
)

const timeToRead = 3 * time.Minute

// playLessons adds a pupil who forgets, and whose weekly lessons follow the plan.
// The next one is today.
func (w *World) playLessons() error {
	const weeks, courseID = 5, "fractions-to-algebra"
	known, err := w.use.Lessons.Catalog.Known()
	if err != nil {
		return err
	}
	w.now = w.afternoon(7 * weeks)
	id, err := w.use.People.Add("Lark", []string{courseID})
	if err != nil {
		return err
	}
	pupil := &sim.Forgetful{Course: known.Course(courseID), Pace: 0.3, HalfLife: 40, Rand: w.rand}
	for week := range weeks {
		w.now, pupil.Day = w.afternoon(7*(weeks-week)), 7*week
		if err := w.followPlan(id, pupil); err != nil {
			return err
		}
		if err := w.writeUp(id); err != nil {
			return err
		}
	}
	return nil
}

// followPlan runs a lesson until its time or its steps run out.
func (w *World) followPlan(id record.ID, pupil *sim.Forgetful) error {
	screen, err := w.use.Lessons.Start(id)
	for err == nil {
		var running *lessons.Running
		running, err = w.use.Lessons.Running(id)
		if err != nil {
			return err
		}
		hasNext := running.At < len(running.Steps)
		switch asks := screen.Stage == selector.Ask; {
		case running.TimeIsUp || !asks && !hasNext:
			return w.use.Practice.Finish(id)
		case !asks || running.StepShare == 1 && screen.Run == 0 && hasNext:
			screen, err = w.use.Lessons.Next(id, running.At)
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

func (w *World) writeUp(id record.ID) error {
	summary, err := w.use.Lessons.Summary(id)
	if err != nil {
		return err
	}
	session, err := record.ParseID(summary.Session)
	if err != nil {
		return err
	}
	page, err := w.use.Notes.Session(id, session)
	if err != nil {
		return err
	}
	return w.use.Notes.Sign(id, notes.Writing{Session: summary.Session, Text: page.Figures, By: w.Ledger().Instructor()})
}
