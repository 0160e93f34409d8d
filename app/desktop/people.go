package desktop

import (
	"foothold/app"
	"foothold/app/records/people"
	"foothold/engine/record"
)

// People binds people.People.
type People struct{ host *host }

func (p *People) List() ([]people.Person, error) {
	return with(p.host, func(r *app.Records) ([]people.Person, error) { return r.People.List(), nil })
}

func (p *People) Add(name string, courses []string) (record.ID, error) {
	return with(p.host, func(r *app.Records) (record.ID, error) { return r.People.Add(name, courses) })
}

func (p *People) Rename(id record.ID, name string) error {
	return do(p.host, func(r *app.Records) error { return r.People.Rename(id, name) })
}

func (p *People) Archive(id record.ID, archived bool) error {
	return do(p.host, func(r *app.Records) error { return r.People.Archive(id, archived) })
}

func (p *People) Enrol(id record.ID, courses []string) error {
	return do(p.host, func(r *app.Records) error { return r.People.Enrol(id, courses) })
}

func (p *People) Leave(id record.ID, course string) error {
	return do(p.host, func(r *app.Records) error { return r.People.Leave(id, course) })
}

func (p *People) SetLocale(id record.ID, tag string) error {
	return do(p.host, func(r *app.Records) error { return r.People.SetLocale(id, tag) })
}
