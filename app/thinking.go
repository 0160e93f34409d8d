package app

import (
	"context"

	"foothold/app/sample"
	"foothold/app/thinking"
)

type thinkingArea struct{ Thinking *thinking.Thinking }

func (r *Records) openThinking(p parts) {
	r.Thinking = thinking.New(thinking.Config{Ledger: r.Ledger, Catalog: r.Catalog, Store: p.store, Prefs: p.prefs, Changed: p.changed})
}

func (r *Records) watchThinking(ctx context.Context) { r.Thinking.Watch(ctx) }

func (r *Records) thinkingUses() sample.ThinkingUses {
	return sample.ThinkingUses{Thinking: r.Thinking}
}
