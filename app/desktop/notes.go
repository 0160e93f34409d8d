package desktop

import (
	"foothold/app"
	"foothold/app/notes"
	"foothold/engine/record"
)

// Notes binds notes.Notes.
type Notes struct{ host *host }

func notesIn(r *app.Records) notes.Notes {
	return notes.Notes{Ledger: r.Ledger, Catalog: r.Catalog}
}

func (n *Notes) Book(id record.ID, limit int) (notes.Book, error) {
	return with(n.host, func(r *app.Records) (notes.Book, error) { return notesIn(r).Book(id, limit) })
}

func (n *Notes) Session(id, session record.ID) (notes.Page, error) {
	return with(n.host, func(r *app.Records) (notes.Page, error) { return notesIn(r).Session(id, session) })
}

func (n *Notes) Keep(id record.ID, w notes.Writing) error {
	return do(n.host, func(r *app.Records) error { return notesIn(r).Keep(id, w) })
}

func (n *Notes) Sign(id record.ID, w notes.Writing) error {
	return do(n.host, func(r *app.Records) error { return notesIn(r).Sign(id, w) })
}

func (n *Notes) Amend(id record.ID, w notes.Writing) error {
	return do(n.host, func(r *app.Records) error { return notesIn(r).Amend(id, w) })
}
