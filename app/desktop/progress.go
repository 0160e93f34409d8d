package desktop

import (
	"foothold/app"
	"foothold/app/records/progress"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Progress binds progress.Progress.
type Progress struct{ host *host }

func (p *Progress) Cards(ids []record.ID) ([]progress.Card, error) {
	return with(p.host, func(r *app.Records) ([]progress.Card, error) { return r.Progress.Cards(ids...) })
}

func (p *Progress) Learner(id record.ID) (progress.Learner, error) {
	return with(p.host, func(r *app.Records) (progress.Learner, error) { return r.Progress.Learner(id) })
}

func (p *Progress) History(id record.ID, limit int) (progress.History, error) {
	return with(p.host, func(r *app.Records) (progress.History, error) { return r.Progress.History(id, limit) })
}

func (p *Progress) Transcript(id, session record.ID, limit int) (progress.Transcript, error) {
	return with(p.host, func(r *app.Records) (progress.Transcript, error) { return r.Progress.Transcript(id, session, limit) })
}

func (p *Progress) Concept(id record.ID, key course.Key, limit int) (progress.Evidence, error) {
	return with(p.host, func(r *app.Records) (progress.Evidence, error) { return r.Progress.Concept(id, key, limit) })
}
