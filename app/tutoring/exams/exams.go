// Package exams runs section exams: it sets a paper, asks it with no feedback,
// keeps the time, and shows the result. Nothing about an exam lives in memory.
package exams

import (
	"foothold/app/courses/catalog"
	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/app/tutoring/assessment"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/tutoring/exam"
)

// Exams is the use cases of section exams.
type Exams struct {
	assessment.Runner[attempt, Screen]
	Catalog *catalog.Catalog
}

// New returns the use cases of section exams.
func New(l *ledger.Ledger, c *catalog.Catalog) *Exams {
	e := &Exams{Catalog: c}
	e.Ledger, e.Pending = l, e.pending
	return e
}

// Start sets a section's exam, from the course as it is now. An untimed one
// has no limit, whatever the course says. Starting the exam that is under way
// carries on with it.
func (e *Exams) Start(id record.ID, courseID, section string, timed bool) (Screen, error) {
	syllabus, err := e.syllabus(courseID, section)
	if err != nil {
		return Screen{}, err
	}
	return e.Update(id, func(d *ledger.Draft) error {
		switch x := d.State.PendingExam(); {
		case x == nil:
		case x.Paper.Course == syllabus.Course.ID && x.Paper.Section == section:
			return nil
		default:
			return fault.New(fault.Invalid, "The exam on %s is unfinished. Finish it or give it up first.", x.Paper.Title)
		}
		examID := d.NewID()
		paper := syllabus.Set(d.State, examID.Rand())
		if !timed {
			paper.Minutes = 0
		}
		paper.Version, err = e.Catalog.Keep(syllabus.Course)
		if err != nil {
			return err
		}
		d.StartSession()
		d.Enrol(syllabus.Course)
		d.AddAs(examID, record.Body{Exam: &record.Exam{ID: examID, Paper: &paper}})
		return nil
	})
}

func (e *Exams) syllabus(courseID, section string) (exam.Syllabus, error) {
	known, err := e.Catalog.Known()
	if err != nil {
		return exam.Syllabus{}, err
	}
	c := known.Course(courseID)
	if c == nil {
		return exam.Syllabus{}, fault.New(fault.NotFound, "There is no course %q.", courseID)
	}
	syllabus, ok := exam.Find(c, section)
	if !ok {
		return syllabus, fault.New(fault.NotFound, "%s has no exam for a section %q.", c.Name, section)
	}
	return syllabus, nil
}

// Spend brings the unfinished exam's clock up to the seconds that its screen has
// counted in all, on a pause or when the countdown ends. The time of day plays
// no part, so neither a change of clock nor a night between sittings costs any.
func (e *Exams) Spend(id record.ID, clock float64) (Screen, error) {
	return e.UpdatePending(id, func(d *ledger.Draft, a attempt) error {
		spend(d, a.Exam, clock)
		return nil
	})
}

func spend(d *ledger.Draft, x *learner.Exam, clock float64) {
	if clock > x.Seconds {
		assessment.Sit(d, x.ID, opening(x))
		d.Add(record.Body{Exam: &record.Exam{ID: x.ID, Seconds: clock - x.Seconds}})
	}
}

// Undo takes back the latest answer, so that its question is asked again.
// clock is as in Spend.
func (e *Exams) Undo(id record.ID, clock float64) (Screen, error) {
	return e.UpdatePending(id, func(d *ledger.Draft, a attempt) error {
		latest, ok := a.Latest()
		if !ok || a.IsLate(0) {
			return fault.New(fault.Invalid, "There is no answer that can be taken back.")
		}
		spend(d, a.Exam, clock)
		if a.IsLate(clock - a.Seconds) {
			return nil
		}
		return corrections.Amend(d, latest, corrections.Undo)
	})
}

// HandIn ends an exam. A question with no answer earns nothing.
func (e *Exams) HandIn(id, examID record.ID) error {
	return e.onExam(id, examID, func(d *ledger.Draft, x *learner.Exam) error {
		if !x.HandedIn {
			assessment.Sit(d, x.ID, opening(x))
			d.Add(record.Body{Exam: &record.Exam{ID: x.ID, HandedIn: true}})
			d.AddFinish()
		}
		return nil
	})
}

// GiveUp sets an exam aside with no result. Its answers stay in the log, and
// restoring the entry that has its id brings it back.
func (e *Exams) GiveUp(id, examID record.ID) error {
	return e.onExam(id, examID, func(d *ledger.Draft, x *learner.Exam) error {
		if assessment.IsSitting(d, x.ID) {
			d.AddFinish()
		}
		return corrections.Amend(d, x.ID, corrections.Undo)
	})
}

// opening begins each session of an exam.
func opening(x *learner.Exam) record.Body {
	return record.Body{Exam: &record.Exam{ID: x.ID, Paper: new(x.Paper)}}
}

// attempt is an exam, with its course in the version that it began with.
type attempt struct {
	*learner.Exam
	state  *learner.State
	course *course.Course
}

func (e *Exams) open(state *learner.State, x *learner.Exam) (attempt, error) {
	if x == nil || x.GivenUp {
		return attempt{}, errNoExam()
	}
	c, err := e.Catalog.Version(x.Paper.Version, x.Paper.Course)
	return attempt{x, state, c}, err
}

func (e *Exams) pending(_ record.ID, state *learner.State) (attempt, error) {
	return e.open(state, state.PendingExam())
}

func (e *Exams) onExam(id, examID record.ID, change func(*ledger.Draft, *learner.Exam) error) error {
	_, err := e.Ledger.Update(id, func(d *ledger.Draft) error {
		if x := d.State.Exam(examID); x != nil && !x.GivenUp {
			return change(d, x)
		}
		return errNoExam()
	})
	return err
}

func errNoExam() error { return fault.New(fault.NotFound, "That exam has ended, or was given up.") }
