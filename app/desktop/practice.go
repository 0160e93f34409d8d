package desktop

import (
	"foothold/app"
	"foothold/app/records/corrections"
	"foothold/app/records/question"
	"foothold/app/tutoring/practice"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Practice binds practice.Practice.
type Practice struct{ host *host }

func (p *Practice) Start(id record.ID, key course.Key) (practice.Screen, error) {
	return with(p.host, func(r *app.Records) (practice.Screen, error) { return r.Practice.Start(id, key) })
}

func (p *Practice) Repair(id record.ID, key course.Key, misconception string) (practice.Screen, error) {
	focus := record.Focus{Key: key, Errand: record.Repair, Against: misconception}
	return with(p.host, func(r *app.Records) (practice.Screen, error) { return r.Practice.Take(id, focus) })
}

func (p *Practice) Resume(id record.ID) (practice.Screen, error) {
	return with(p.host, func(r *app.Records) (practice.Screen, error) { return r.Practice.Resume(id) })
}

func (p *Practice) Switch(id record.ID, key course.Key) (practice.Screen, error) {
	return with(p.host, func(r *app.Records) (practice.Screen, error) { return r.Practice.Switch(id, key) })
}

func (p *Practice) CarryOn(id record.ID, guided bool) (practice.Screen, error) {
	return with(p.host, func(r *app.Records) (practice.Screen, error) { return r.Practice.CarryOn(id, guided) })
}

func (p *Practice) Guide(id record.ID, guided bool) (practice.Screen, error) {
	return with(p.host, func(r *app.Records) (practice.Screen, error) { return r.Practice.Guide(id, guided) })
}

func (p *Practice) Undo(id record.ID) (practice.Screen, error) {
	return with(p.host, func(r *app.Records) (practice.Screen, error) { return r.Practice.Undo(id) })
}

func (p *Practice) Answer(id record.ID, response question.Response) (practice.Reply, error) {
	return with(p.host, func(r *app.Records) (practice.Reply, error) { return r.Practice.Answer(id, response) })
}

func (p *Practice) Read(id record.ID, turn, text string) (question.Reading, error) {
	return with(p.host, func(r *app.Records) (question.Reading, error) { return r.Practice.Read(id, turn, text) })
}

func (p *Practice) Hint(id record.ID, turn string) (practice.Screen, error) {
	return with(p.host, func(r *app.Records) (practice.Screen, error) { return r.Practice.Hint(id, turn) })
}

func (p *Practice) ModelAnswer(id record.ID, turn string) (string, error) {
	return with(p.host, func(r *app.Records) (string, error) { return r.Practice.ModelAnswer(id, turn) })
}

func (p *Practice) Score(id record.ID, score practice.Score) (practice.Reply, error) {
	return with(p.host, func(r *app.Records) (practice.Reply, error) { return r.Practice.Score(id, score) })
}

func (p *Practice) Revise(id record.ID, change corrections.Change) (practice.Reply, error) {
	return with(p.host, func(r *app.Records) (practice.Reply, error) { return r.Practice.Revise(id, change) })
}

func (p *Practice) Help(id record.ID, turn string, helped bool) (practice.Screen, error) {
	return with(p.host, func(r *app.Records) (practice.Screen, error) { return r.Practice.Help(id, turn, helped) })
}

func (p *Practice) Finish(id record.ID) error {
	return do(p.host, func(r *app.Records) error { return r.Practice.Finish(id) })
}
