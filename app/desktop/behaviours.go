package desktop

import (
	"foothold/app"
	"foothold/app/behaviours"
	"foothold/engine/record"
)

// Behaviours binds behaviours.Behaviours.
type Behaviours struct{ host *host }

func behavioursIn(r *app.Records) behaviours.Behaviours {
	return behaviours.Behaviours{Ledger: r.Ledger}
}

func (b *Behaviours) Charts(id record.ID) ([]behaviours.Chart, error) {
	return with(b.host, func(r *app.Records) ([]behaviours.Chart, error) { return behavioursIn(r).Charts(id) })
}

func (b *Behaviours) Define(id record.ID, definition behaviours.Definition) (record.ID, error) {
	return with(b.host, func(r *app.Records) (record.ID, error) { return behavioursIn(r).Define(id, definition) })
}

func (b *Behaviours) Enter(id, of record.ID, totals behaviours.Totals) (record.ID, error) {
	return with(b.host, func(r *app.Records) (record.ID, error) { return behavioursIn(r).Enter(id, of, totals) })
}

func (b *Behaviours) Discard(id, session, of record.ID, discard bool) error {
	return do(b.host, func(r *app.Records) error { return behavioursIn(r).Discard(id, session, of, discard) })
}

func (b *Behaviours) Watch(id record.ID, alone bool) (behaviours.Pad, error) {
	return with(b.host, func(r *app.Records) (behaviours.Pad, error) { return behavioursIn(r).Watch(id, alone) })
}

func (b *Behaviours) Pulse(id record.ID) (behaviours.Pad, error) {
	return with(b.host, func(r *app.Records) (behaviours.Pad, error) { return behavioursIn(r).Pulse(id) })
}

func (b *Behaviours) Pause(id record.ID) (behaviours.Pad, error) {
	return with(b.host, func(r *app.Records) (behaviours.Pad, error) { return behavioursIn(r).Pause(id) })
}

func (b *Behaviours) Leave(id record.ID) error {
	return do(b.host, func(r *app.Records) error { return behavioursIn(r).Leave(id) })
}

func (b *Behaviours) Tap(id, of record.ID) (behaviours.Pad, error) {
	return with(b.host, func(r *app.Records) (behaviours.Pad, error) { return behavioursIn(r).Tap(id, of) })
}

func (b *Behaviours) Undo(id record.ID) (behaviours.Pad, error) {
	return with(b.host, func(r *app.Records) (behaviours.Pad, error) { return behavioursIn(r).Undo(id) })
}

func (b *Behaviours) Explain(id, of, occurrence record.ID, antecedent, consequence string) (behaviours.Pad, error) {
	return with(b.host, func(r *app.Records) (behaviours.Pad, error) {
		return behavioursIn(r).Explain(id, of, occurrence, antecedent, consequence)
	})
}
