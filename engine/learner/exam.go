package learner

import (
	"maps"
	"slices"

	"foothold/engine/record"
)

// Exam is one attempt at a section exam. It outlives its sittings, so other
// work can come between a pause and the next question.
type Exam struct {
	ID      record.ID        `cbor:"ID"`
	Paper   record.ExamPaper `cbor:"Paper"`
	Answers []ExamAnswer     `cbor:"Answers"` // one for each question
	Skipped []int            `cbor:"Skipped"` // the places of the questions that were put off, in the order that they come back
	Trials  int              `cbor:"Trials"`  // all that were logged, undone or not
	Seconds float64          `cbor:"Seconds"` // with a question on screen
	Day     record.Day       `cbor:"Day"`     // on which it was last worked on

	HandedIn bool `cbor:"HandedIn"`
	GivenUp  bool `cbor:"GivenUp"`
}

// ExamAnswer is the latest trial that stands on a question. It is zero if there is none.
type ExamAnswer struct {
	Entry record.ID `cbor:",omitzero"`
	Right bool      `cbor:",omitempty"` // and unaided
}

// Exam returns the exam with this id, or nil.
func (a *Aims) Exam(id record.ID) *Exam {
	if at := slices.IndexFunc(a.Exams, func(x *Exam) bool { return x.ID == id }); at >= 0 {
		return a.Exams[at]
	}
	return nil
}

// PendingExam returns the latest exam that is neither handed in nor given up, or nil.
func (a *Aims) PendingExam() *Exam {
	for _, x := range slices.Backward(a.Exams) {
		if !x.HandedIn && !x.GivenUp {
			return x
		}
	}
	return nil
}

func (a *Aims) sitExam(e Event) {
	x := a.Exam(e.Exam.ID)
	if x == nil && e.Exam.Paper != nil {
		x = &Exam{ID: e.Exam.ID, Paper: *e.Exam.Paper, Answers: make([]ExamAnswer, len(e.Exam.Paper.Questions))}
		a.Exams = append(a.Exams, x)
	}
	switch {
	case x == nil:
	case e.Stands():
		x.Seconds += e.Exam.Seconds
		x.HandedIn = x.HandedIn || e.Exam.HandedIn
		x.Day = e.Day
		if at := e.Exam.Skipped - 1; at >= 0 && at < len(x.Answers) {
			x.Skipped = append(slices.DeleteFunc(x.Skipped, func(other int) bool { return other == at }), at)
		}
	case e.Exam.Paper != nil:
		x.GivenUp = true
	}
}

// answer counts a trial's time even if it is undone: the question was seen.
func (x *Exam) answer(e Event) {
	t := e.Trial
	x.Trials++
	x.Seconds += t.Seconds
	x.Day = e.Day
	at := slices.IndexFunc(x.Paper.Questions, func(q record.ExamQuestion) bool {
		return q.Concept == t.Concept && q.Problem == t.Problem && maps.Equal(q.Vars, t.Vars)
	})
	if at >= 0 && e.Stands() {
		x.Answers[at] = ExamAnswer{e.ID, t.Score() == record.Plus}
	}
}

// order returns the places of the questions as they are asked.
func (x *Exam) order() (places []int) {
	for at := range x.Answers {
		if !slices.Contains(x.Skipped, at) {
			places = append(places, at)
		}
	}
	return append(places, x.Skipped...)
}

// Next returns the place of the first question with no answer, or false if the
// questions or the time have run out.
func (x *Exam) Next() (int, bool) {
	for _, at := range x.order() {
		if x.Answers[at].Entry.IsZero() {
			return at, !x.IsLate(0)
		}
	}
	return 0, false
}

// IsLate reports whether so many more seconds would reach the time limit.
func (x *Exam) IsLate(seconds float64) bool {
	return x.Paper.Minutes > 0 && x.Seconds+seconds >= 60*float64(x.Paper.Minutes)
}

// Latest returns the trial of the furthest question that has an answer.
func (x *Exam) Latest() (record.ID, bool) {
	for _, at := range slices.Backward(x.order()) {
		if a := x.Answers[at]; !a.Entry.IsZero() {
			return a.Entry, true
		}
	}
	return record.ID{}, false
}
