package desktop

import (
	"foothold/app"
	"foothold/app/therapy/behaviours"
	"foothold/engine/record"
)

// Behaviours binds behaviours.Behaviours.
type Behaviours struct{ host *host }

func (b *Behaviours) Charts(id record.ID) ([]behaviours.Chart, error) {
	return with(b.host, func(r *app.Records) ([]behaviours.Chart, error) { return r.Behaviours.Charts(id) })
}

func (b *Behaviours) Define(id record.ID, definition behaviours.Definition) (record.ID, error) {
	return with(b.host, func(r *app.Records) (record.ID, error) { return r.Behaviours.Define(id, definition) })
}

func (b *Behaviours) Discard(id, session, of record.ID, discard bool) error {
	return do(b.host, func(r *app.Records) error { return r.Behaviours.Discard(id, session, of, discard) })
}

func (b *Behaviours) Watch(id record.ID, alone bool) (behaviours.Pad, error) {
	return with(b.host, func(r *app.Records) (behaviours.Pad, error) { return r.Behaviours.Watch(id, alone) })
}

func (b *Behaviours) Pulse(id record.ID) (behaviours.Pad, error) {
	return with(b.host, func(r *app.Records) (behaviours.Pad, error) { return r.Behaviours.Pulse(id) })
}

func (b *Behaviours) Pause(id record.ID) (behaviours.Pad, error) {
	return with(b.host, func(r *app.Records) (behaviours.Pad, error) { return r.Behaviours.Pause(id) })
}

func (b *Behaviours) Leave(id record.ID) error {
	return do(b.host, func(r *app.Records) error { return r.Behaviours.Leave(id) })
}

func (b *Behaviours) Tap(id, of record.ID) (behaviours.Pad, error) {
	return with(b.host, func(r *app.Records) (behaviours.Pad, error) { return r.Behaviours.Tap(id, of) })
}

func (b *Behaviours) Undo(id record.ID) (behaviours.Pad, error) {
	return with(b.host, func(r *app.Records) (behaviours.Pad, error) { return r.Behaviours.Undo(id) })
}

func (b *Behaviours) Explain(id, of, occurrence record.ID, antecedent, consequence string) (behaviours.Pad, error) {
	return with(b.host, func(r *app.Records) (behaviours.Pad, error) {
		return r.Behaviours.Explain(id, of, occurrence, antecedent, consequence)
	})
}
