package desktop

import (
	"foothold/app"
	"foothold/app/records/progress"
	"foothold/app/records/question"
	"foothold/app/tutoring/exams"
	"foothold/app/tutoring/goals"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Goals binds goals.Goals.
type Goals struct{ host *host }

func (g *Goals) Outlooks(id record.ID) ([]goals.Outlook, error) {
	return with(g.host, func(r *app.Records) ([]goals.Outlook, error) { return r.Goals.Outlooks(id) })
}

func (g *Goals) Preview(id record.ID, form goals.Form) (goals.Outlook, error) {
	return with(g.host, func(r *app.Records) (goals.Outlook, error) { return r.Goals.Preview(id, form) })
}

func (g *Goals) Set(id record.ID, form goals.Form) (record.ID, error) {
	return with(g.host, func(r *app.Records) (record.ID, error) { return r.Goals.Set(id, form) })
}

func (g *Goals) Close(id, goal record.ID, closed bool) error {
	return do(g.host, func(r *app.Records) error { return r.Goals.Close(id, goal, closed) })
}

// Exams binds exams.Exams.
type Exams struct{ host *host }

func (e *Exams) Board(id record.ID) (exams.Board, error) {
	return with(e.host, func(r *app.Records) (exams.Board, error) { return r.Exams.Board(id) })
}

func (e *Exams) Start(id record.ID, course, section string, timed bool) (exams.Screen, error) {
	return with(e.host, func(r *app.Records) (exams.Screen, error) { return r.Exams.Start(id, course, section, timed) })
}

func (e *Exams) Resume(id record.ID) (exams.Screen, error) {
	return with(e.host, func(r *app.Records) (exams.Screen, error) { return r.Exams.Resume(id) })
}

func (e *Exams) Answer(id record.ID, response question.Response, clock float64) (exams.Screen, error) {
	return with(e.host, func(r *app.Records) (exams.Screen, error) { return r.Exams.Answer(id, response, clock) })
}

func (e *Exams) Read(id record.ID, turn, text string) (question.Reading, error) {
	return with(e.host, func(r *app.Records) (question.Reading, error) { return r.Exams.Read(id, turn, text) })
}

func (e *Exams) Spend(id record.ID, clock float64) (exams.Screen, error) {
	return with(e.host, func(r *app.Records) (exams.Screen, error) { return r.Exams.Spend(id, clock) })
}

func (e *Exams) Skip(id record.ID, turn string, clock float64) (exams.Screen, error) {
	return with(e.host, func(r *app.Records) (exams.Screen, error) { return r.Exams.Skip(id, turn, clock) })
}

func (e *Exams) Undo(id record.ID, clock float64) (exams.Screen, error) {
	return with(e.host, func(r *app.Records) (exams.Screen, error) { return r.Exams.Undo(id, clock) })
}

func (e *Exams) HandIn(id, exam record.ID) error {
	return do(e.host, func(r *app.Records) error { return r.Exams.HandIn(id, exam) })
}

func (e *Exams) GiveUp(id, exam record.ID) error {
	return do(e.host, func(r *app.Records) error { return r.Exams.GiveUp(id, exam) })
}

func (e *Exams) Result(id, exam record.ID) (exams.Result, error) {
	return with(e.host, func(r *app.Records) (exams.Result, error) { return r.Exams.Result(id, exam) })
}

func (e *Exams) Reopen(id, exam record.ID, spared []course.Key) ([]string, error) {
	return with(e.host, func(r *app.Records) ([]string, error) { return r.Exams.Reopen(id, exam, spared) })
}

// School binds school.School.
type School struct{ host *host }

func (s *School) Topics(id record.ID) ([]progress.Concept, error) {
	return with(s.host, func(r *app.Records) ([]progress.Concept, error) { return r.School.Topics(id) })
}

func (s *School) Add(id record.ID, name string) (course.Key, error) {
	return with(s.host, func(r *app.Records) (course.Key, error) { return r.School.Add(id, name) })
}

func (s *School) Rename(id record.ID, name, to string) (course.Key, error) {
	return with(s.host, func(r *app.Records) (course.Key, error) { return r.School.Rename(id, name, to) })
}

func (s *School) Remove(id record.ID, name string) error {
	return do(s.host, func(r *app.Records) error { return r.School.Remove(id, name) })
}
