package desktop

import (
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"foothold/app"
	"foothold/app/therapy/visit"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Visits binds visit.Visits.
type Visits struct{ host *host }

func (v *Visits) Programs(id record.ID) ([]visit.Program, error) {
	return with(v.host, func(r *app.Records) ([]visit.Program, error) { return r.Visits.Programs(id) })
}

func (v *Visits) Trends(id record.ID) ([]visit.Trend, error) {
	return with(v.host, func(r *app.Records) ([]visit.Trend, error) { return r.Visits.Trends(id) })
}

func (v *Visits) Media(id record.ID, key visit.ProgramKey, inVisit bool) ([]visit.Media, error) {
	return with(v.host, func(r *app.Records) ([]visit.Media, error) { return r.Visits.Media(id, key, inVisit) })
}

func (v *Visits) Start(id record.ID, programs []visit.ProgramKey) (visit.Pad, error) {
	return with(v.host, func(r *app.Records) (visit.Pad, error) { return r.Visits.Start(id, programs) })
}

func (v *Visits) Resume(id record.ID) (visit.Pad, error) {
	return with(v.host, func(r *app.Records) (visit.Pad, error) { return r.Visits.Resume(id) })
}

func (v *Visits) Pad(id record.ID) (visit.Pad, error) {
	return with(v.host, func(r *app.Records) (visit.Pad, error) { return r.Visits.Pad(id) })
}

func (v *Visits) Score(id record.ID, score visit.Score) (visit.Pad, error) {
	return with(v.host, func(r *app.Records) (visit.Pad, error) { return r.Visits.Score(id, score) })
}

func (v *Visits) Undo(id record.ID) (visit.Pad, error) {
	return with(v.host, func(r *app.Records) (visit.Pad, error) { return r.Visits.Undo(id) })
}

func (v *Visits) Withdraw(id record.ID) (visit.Pad, error) {
	return with(v.host, func(r *app.Records) (visit.Pad, error) { return r.Visits.Withdraw(id, nil) })
}

func (v *Visits) WithdrawFrom(id record.ID, round visit.Round) (visit.Pad, error) {
	return with(v.host, func(r *app.Records) (visit.Pad, error) { return r.Visits.Withdraw(id, &round) })
}

func (v *Visits) EndBreak(id record.ID) (visit.Pad, error) {
	return with(v.host, func(r *app.Records) (visit.Pad, error) { return r.Visits.EndBreak(id) })
}

func (v *Visits) Pick(id record.ID, key course.Key, stay bool) (visit.Pad, error) {
	return with(v.host, func(r *app.Records) (visit.Pad, error) { return r.Visits.Pick(id, key, stay) })
}

func (v *Visits) Board(id record.ID, round visit.Round) (visit.Board, error) {
	return with(v.host, func(r *app.Records) (visit.Board, error) { return r.Visits.Board(id, round) })
}

func (v *Visits) Choose(id record.ID, round visit.Round, choice visit.Choice) (visit.Consequence, error) {
	return with(v.host, func(r *app.Records) (visit.Consequence, error) { return r.Visits.Choose(id, round, choice) })
}

func (v *Visits) ChangePhases(id record.ID, changes []visit.Change) ([]record.ID, error) {
	return with(v.host, func(r *app.Records) ([]record.ID, error) { return r.Visits.ChangePhases(id, changes) })
}

func (v *Visits) OverridePrompt(id record.ID, key course.Key, support record.Support, pinned bool) error {
	return do(v.host, func(r *app.Records) error { return r.Visits.OverridePrompt(id, key, support, pinned) })
}

func (v *Visits) Finish(id record.ID) error {
	return do(v.host, func(r *app.Records) error { return r.Visits.Finish(id) })
}

// Lock fills the screen with the window and keeps it from being closed, while a
// child is at it.
func (v *Visits) Lock(locked bool) {
	if v.host.locked.Store(locked); locked {
		runtime.WindowFullscreen(v.host.ctx())
	} else {
		runtime.WindowUnfullscreen(v.host.ctx())
	}
}
