package desktop

import (
	"foothold/app"
	"foothold/app/tutoring/calls"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Calls binds calls.Calls.
type Calls struct{ host *host }

func (c *Calls) Queue() ([]calls.Entry, error) {
	return with(c.host, func(r *app.Records) ([]calls.Entry, error) { return r.Calls.Queue() })
}

func (c *Calls) Mistake(id record.ID, key course.Key) (calls.Mistake, error) {
	return with(c.host, func(r *app.Records) (calls.Mistake, error) { return r.Calls.Mistake(id, key) })
}

func (c *Calls) Decide(id record.ID, key course.Key, verdict record.Verdict) (record.ID, error) {
	return with(c.host, func(r *app.Records) (record.ID, error) { return r.Calls.Decide(id, key, verdict) })
}
