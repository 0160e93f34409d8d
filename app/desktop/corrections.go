package desktop

import (
	"foothold/app"
	"foothold/app/records/corrections"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Corrections binds corrections.Corrections.
type Corrections struct{ host *host }

func (c *Corrections) Override(id record.ID, key course.Key, ruling record.Ruling, reason string) (record.ID, error) {
	return with(c.host, func(r *app.Records) (record.ID, error) { return r.Corrections.Override(id, key, ruling, reason) })
}

func (c *Corrections) Amend(id, entry record.ID, change corrections.Change) error {
	return do(c.host, func(r *app.Records) error { return r.Corrections.Amend(id, entry, change) })
}

func (c *Corrections) Rejudge(id record.ID, key course.Key) error {
	return do(c.host, func(r *app.Records) error { return r.Corrections.Rejudge(id, key) })
}

func (c *Corrections) Redate(id, session record.ID, day record.Day) error {
	return do(c.host, func(r *app.Records) error { return r.Corrections.Redate(id, session, day) })
}

func (c *Corrections) Reassign(from, session, to record.ID) (record.ID, error) {
	return with(c.host, func(r *app.Records) (record.ID, error) { return r.Corrections.Reassign(from, session, to) })
}
