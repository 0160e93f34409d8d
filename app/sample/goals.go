package sample

import (
	"time"

	"foothold/app/records/backfill"
	"foothold/app/records/people"
	"foothold/app/tutoring/goals"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// playGoals gives Finch a goal, an exam with something to reopen and some school
// work, and Wren a goal that it is too soon to forecast.
func (w *World) playGoals() error {
	ids := map[string]record.ID{}
	for _, row := range people.ByName(w.use.People.Ledger) {
		ids[row.Name] = row.ID
	}
	w.now = w.afternoon(1)
	if err := w.examine(ids["Finch"], "quantities", "voltage"); err != nil {
		return err
	}
	if err := w.followSchool(ids["Finch"]); err != nil {
		return err
	}
	if err := w.aim(ids["Finch"], "Circuits test at school", "networks", 5); err != nil {
		return err
	}
	w.now = w.afternoon(0)
	return w.aim(ids["Wren"], "", "quantities", 8)
}

// aim sets the goal of a section, some weeks off.
func (w *World) aim(id record.ID, name, section string, weeks int) error {
	known, err := w.use.Goals.Catalog.Known()
	if err != nil {
		return err
	}
	form := goals.Form{Name: name, By: record.DayOf(w.start).Plus(7 * weeks).String()}
	for _, concept := range known.Course(courseID).Concepts {
		if concept.Section == section {
			form.Concepts = append(form.Concepts, course.Key{Course: courseID, Concept: concept.ID})
		}
	}
	_, err = w.use.Goals.Set(id, form)
	return err
}

// examine runs an exam for a pupil who has forgotten one concept, and slips once.
func (w *World) examine(id record.ID, section, forgotten string) error {
	screen, err := w.use.Exams.Start(id, courseID, section, true)
	if err != nil {
		return err
	}
	for slipped := false; screen.Question != nil; {
		key, turn, err := w.use.Exams.Peek(id)
		if err != nil {
			return err
		}
		knows, seconds := key.Concept != forgotten, 20+w.rand.IntN(40)
		w.now = w.now.Add(time.Duration(seconds) * time.Second)
		screen, err = w.use.Exams.Answer(id, Respond(turn, knows && slipped), screen.Clock+float64(seconds))
		if err != nil {
			return err
		}
		slipped = slipped || knows
	}
	examID, err := record.ParseID(screen.Exam)
	if err != nil {
		return err
	}
	return w.use.Exams.HandIn(id, examID)
}

func (w *World) followSchool(id record.ID) error {
	topic, err := w.use.School.Add(id, "Magnets and electromagnets")
	if err != nil {
		return err
	}
	marks := []string{"-", "+", "P", "-", "+", "+"}
	_, err = w.use.Sheets.Save(id, backfill.Sheet{
		School: true, Day: record.DayOf(w.start).Plus(-2).String(), Instructor: w.Ledger().Instructor(),
		Rows: []backfill.Row{{Course: topic.Course, Concept: topic.Concept, Kind: record.Teaching, Written: true, Marks: marks}},
	})
	return err
}
