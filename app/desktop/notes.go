package desktop

import (
	"foothold/app"
	"foothold/app/therapy/notes"
	"foothold/engine/record"
)

// Notes binds notes.Notes.
type Notes struct{ host *host }

func (n *Notes) Book(id record.ID, limit int) (notes.Book, error) {
	return with(n.host, func(r *app.Records) (notes.Book, error) { return r.Notes.Book(id, limit) })
}

func (n *Notes) Session(id, session record.ID) (notes.Page, error) {
	return with(n.host, func(r *app.Records) (notes.Page, error) { return r.Notes.Session(id, session) })
}

func (n *Notes) Keep(id record.ID, w notes.Writing) error {
	return do(n.host, func(r *app.Records) error { return r.Notes.Keep(id, w) })
}

func (n *Notes) Sign(id record.ID, w notes.Writing) error {
	return do(n.host, func(r *app.Records) error { return r.Notes.Sign(id, w) })
}

func (n *Notes) Amend(id record.ID, w notes.Writing) error {
	return do(n.host, func(r *app.Records) error { return r.Notes.Amend(id, w) })
}
