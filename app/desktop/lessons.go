package desktop

import (
	"foothold/app"
	"foothold/app/records/progress"
	"foothold/app/tutoring/lessons"
	"foothold/app/tutoring/practice"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Lessons binds lessons.Lessons and progress.Dashboard.
type Lessons struct{ host *host }

func (l *Lessons) Attention() (progress.Attention, error) {
	return with(l.host, func(r *app.Records) (progress.Attention, error) { return r.Dashboard.Attention() })
}

func (l *Lessons) Plan(id record.ID) (lessons.Plan, error) {
	return with(l.host, func(r *app.Records) (lessons.Plan, error) { return r.Lessons.Plan(id, 0, 0) })
}

func (l *Lessons) PlanOn(id record.ID, date string) (lessons.Plan, error) {
	day, err := record.ParseDay(date)
	if err != nil {
		return lessons.Plan{}, fault.New(fault.Invalid, "Choose a day.")
	}
	return with(l.host, func(r *app.Records) (lessons.Plan, error) { return r.Lessons.Plan(id, 0, day) })
}

func (l *Lessons) Choices(id record.ID) (lessons.Choices, error) {
	return with(l.host, func(r *app.Records) (lessons.Choices, error) { return r.Lessons.Choices(id) })
}

func (l *Lessons) Prepare(id record.ID, minutes int, steps []lessons.Step) error {
	return do(l.host, func(r *app.Records) error { return r.Lessons.Prepare(id, minutes, steps) })
}

func (l *Lessons) Replan(id record.ID, minutes int) error {
	return do(l.host, func(r *app.Records) error { return r.Lessons.Replan(id, minutes) })
}

func (l *Lessons) Review(id record.ID, key course.Key) (practice.Screen, error) {
	return with(l.host, func(r *app.Records) (practice.Screen, error) {
		return r.Practice.Take(id, record.Focus{Key: key, Errand: record.Review})
	})
}

func (l *Lessons) Start(id record.ID) (practice.Screen, error) {
	return with(l.host, func(r *app.Records) (practice.Screen, error) { return r.Lessons.Start(id) })
}

func (l *Lessons) Next(id record.ID, from int) (practice.Screen, error) {
	return with(l.host, func(r *app.Records) (practice.Screen, error) { return r.Lessons.Next(id, from) })
}

func (l *Lessons) Running(id record.ID) (*lessons.Running, error) {
	return with(l.host, func(r *app.Records) (*lessons.Running, error) { return r.Lessons.Running(id) })
}

func (l *Lessons) Summary(id record.ID) (lessons.Summary, error) {
	return with(l.host, func(r *app.Records) (lessons.Summary, error) { return r.Lessons.Summary(id) })
}
