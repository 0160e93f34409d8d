package desktop

import (
	"foothold/app"
	"foothold/app/records/question"
	"foothold/app/tutoring/placement"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Placements binds placement.Placements.
type Placements struct{ host *host }

func (p *Placements) Offer(id record.ID, course string) (placement.Offer, error) {
	return with(p.host, func(r *app.Records) (placement.Offer, error) { return r.Placements.Offer(id, course) })
}

func (p *Placements) Start(id record.ID, scope placement.Scope, timed bool) (placement.Screen, error) {
	return with(p.host, func(r *app.Records) (placement.Screen, error) { return r.Placements.Start(id, scope, timed) })
}

func (p *Placements) Resume(id record.ID) (placement.Screen, error) {
	return with(p.host, func(r *app.Records) (placement.Screen, error) { return r.Placements.Resume(id) })
}

func (p *Placements) Answer(id record.ID, response question.Response) (placement.Screen, error) {
	return with(p.host, func(r *app.Records) (placement.Screen, error) { return r.Placements.Answer(id, response) })
}

func (p *Placements) Read(id record.ID, turn, text string) (question.Reading, error) {
	return with(p.host, func(r *app.Records) (question.Reading, error) { return r.Placements.Read(id, turn, text) })
}

func (p *Placements) Undo(id record.ID) (placement.Screen, error) {
	return with(p.host, func(r *app.Records) (placement.Screen, error) { return r.Placements.Undo(id) })
}

func (p *Placements) MarkSlip(id, entry record.ID, slip bool) (placement.Screen, error) {
	return with(p.host, func(r *app.Records) (placement.Screen, error) { return r.Placements.MarkSlip(id, entry, slip) })
}

func (p *Placements) SetTiming(id record.ID, timed bool) error {
	return do(p.host, func(r *app.Records) error { return r.Placements.SetTiming(id, timed) })
}

func (p *Placements) Result(id, test record.ID) (placement.Result, error) {
	return with(p.host, func(r *app.Records) (placement.Result, error) { return r.Placements.Result(id, test) })
}

func (p *Placements) Overrule(id, test record.ID, key course.Key, ruling record.Ruling) error {
	return do(p.host, func(r *app.Records) error { return r.Placements.Overrule(id, test, key, ruling) })
}

func (p *Placements) Accept(id, test record.ID) (placement.Acceptance, error) {
	return with(p.host, func(r *app.Records) (placement.Acceptance, error) { return r.Placements.Accept(id, test) })
}

func (p *Placements) Discard(id record.ID) error {
	return do(p.host, func(r *app.Records) error { return r.Placements.Discard(id) })
}

func (p *Placements) Forecast(course string) (placement.Forecast, error) {
	return asTask(p.host, func(r *app.Records, t task) (placement.Forecast, error) {
		return r.Placements.Forecast(t.ctx, course, t.progress)
	})
}
