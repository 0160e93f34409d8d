package learner

import (
	"slices"
	"time"

	"foothold/engine/content/course"
	"foothold/engine/mastery/evidence"
	"foothold/engine/mastery/fsrs"
	"foothold/engine/record"
)

// longestSilence is the most that one gap between entries adds to a lesson's
// time. A longer one was a break, or a laptop asleep.
const longestSilence = 10 * time.Minute

// Agenda holds the latest lesson, whether or not it is still under way, what the
// instructor has prepared for the next, and what else that one turns on.
type Agenda struct {
	Lesson   *Lesson      `cbor:",omitempty"`
	Prepared *Preparation `cbor:",omitempty"`
	Fading   fsrs.Fading  `cbor:",omitzero"`
	Handouts []Handout    `cbor:",omitempty"`
}

// Preparation is what the instructor has chosen for the next lesson: its length,
// and its steps too if they have edited the plan.
type Preparation struct {
	Minutes  int                 `cbor:"Minutes"`
	Edited   bool                `cbor:"Edited"`
	Steps    []record.LessonStep `cbor:",omitempty"`
	Day      record.Day          `cbor:"Day"`
	Recorded record.Instant      `cbor:"Recorded"`
}

// Lesson is a plan and how far it has been followed.
type Lesson struct {
	Minutes int                 `cbor:"Minutes"`
	Steps   []record.LessonStep `cbor:"Steps"`
	Day     record.Day          `cbor:"Day"`
	Session record.ID           `cbor:"Session"` // the latest: a lesson that is resumed may go on in a new one

	LastDay  record.Day `cbor:"LastDay"` // on which it was worked on
	Finished bool       `cbor:"Finished"`

	At    int            `cbor:"At"`   // the step in hand, from 1
	Work  []Work         `cbor:"Work"` // in the order begun
	Alone evidence.Count `cbor:"Alone"`

	Spent       time.Duration  `cbor:"Spent"`
	SpentOnStep time.Duration  `cbor:"SpentOnStep"`
	Heard       record.Instant `cbor:"Heard"` // when it last had an entry
}

// Work is what a lesson did on one concept, whether or not that was planned.
type Work struct {
	Key      course.Key     `cbor:"Key"`
	Trials   int            `cbor:"Trials"` // of every kind
	Alone    evidence.Count `cbor:"Alone"`
	MovedOn  bool           `cbor:"MovedOn"`
	Mastered bool           `cbor:"Mastered"`
	Review   Reviewed       `cbor:"Review"` // the latest
}

// OpenLesson returns the lesson that the open session follows, or nil.
func (s *State) OpenLesson() *Lesson {
	if s.Lesson == nil || s.OpenSession == nil || s.OpenSession.Session.ID != s.Lesson.Session {
		return nil
	}
	return s.Lesson
}

// PausedLesson returns the lesson that can be resumed on a day, or nil. One that
// other work has interrupted keeps until the day is over.
func (s *State) PausedLesson(day record.Day) *Lesson {
	if l := s.Lesson; l != nil && !l.Finished && l.LastDay == day {
		return l
	}
	return s.OpenLesson()
}

// WorkOn returns what the lesson has done on a concept.
func (l *Lesson) WorkOn(key course.Key) Work {
	if i := l.indexOf(key); i >= 0 {
		return l.Work[i]
	}
	return Work{Key: key}
}

// Silence returns the lesson time that has passed since its last entry.
func (l *Lesson) Silence(now record.Instant) time.Duration {
	return min(max(now.Time().Sub(l.Heard.Time()), 0), longestSilence)
}

func (l *Lesson) indexOf(key course.Key) int {
	return slices.IndexFunc(l.Work, func(w Work) bool { return w.Key == key })
}

func (a *Agenda) decideAgenda(e *record.Entry) {
	a.decideHomework(e)
	switch {
	case e.Lesson == nil:
	case e.Lesson.Minutes == 0:
		a.Prepared = nil
	default:
		a.Prepared = &Preparation{e.Lesson.Minutes, !e.Lesson.LengthOnly, e.Lesson.Steps, e.Day, e.Recorded}
	}
}

func (a *Agenda) takePlan(e *record.Entry) {
	if e.Lesson.Behind == 0 || a.Lesson == nil {
		a.Lesson = &Lesson{Day: e.Day, Heard: e.At}
		if a.Prepared != nil && a.Prepared.Recorded < e.Recorded {
			a.Prepared = nil
		}
	}
	a.Lesson.Minutes, a.Lesson.Steps = e.Lesson.Minutes, e.Lesson.Steps
	a.Lesson.turnTo(e.Lesson.Behind+1, e)
}

func (s *State) followAgenda(e Event, step Step) {
	s.followHomework(e)
	if e.Lesson != nil {
		s.takePlan(e.Entry)
	}
	l := s.Lesson
	if l == nil {
		return
	}
	if e.Focus != nil && e.Focus.Step >= 1 && e.Focus.Step <= len(l.Steps) {
		l.turnTo(e.Focus.Step, e.Entry)
	}
	if e.Session.ID != l.Session {
		return
	}
	l.hear(e.At)
	l.LastDay, l.Finished = e.Day, e.Finish != nil
	if e.Trial != nil && e.Stands() {
		l.count(step)
	}
}

func (l *Lesson) turnTo(step int, e *record.Entry) {
	if e.Session.ID != l.Session {
		l.Session, l.Heard = e.Session.ID, e.At
	}
	l.hear(e.At)
	if step != l.At {
		l.At, l.SpentOnStep = step, 0
	}
}

func (l *Lesson) hear(at record.Instant) {
	silence := l.Silence(at)
	l.Spent += silence
	l.SpentOnStep += silence
	l.Heard = at
}

func (l *Lesson) count(step Step) {
	i := l.indexOf(step.Key)
	if i < 0 {
		i, l.Work = len(l.Work), append(l.Work, Work{Key: step.Key})
	}
	w := &l.Work[i]
	w.Trials++
	count := evidence.CountOf(step.Entry)
	l.Alone, w.Alone = l.Alone.Plus(count), w.Alone.Plus(count)
	w.MovedOn = (w.MovedOn || step.MovedOn) && step.Standing.MayMoveOn()
	w.Mastered = (w.Mastered || step.Mastered) && step.Status == record.Mastered
	if step.Review != "" {
		w.Review = step.Review
	}
}
