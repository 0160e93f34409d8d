package desktop

import (
	"foothold/app"
	"foothold/app/sheets"
	"foothold/engine/record"
)

// Sheets binds sheets.Sheets.
type Sheets struct{ host *host }

func sheetsIn(r *app.Records) sheets.Sheets {
	return sheets.Sheets{Ledger: r.Ledger, Catalog: r.Catalog}
}

func (s *Sheets) Desk(id record.ID) (sheets.Desk, error) {
	return with(s.host, func(r *app.Records) (sheets.Desk, error) { return sheetsIn(r).Desk(id) })
}

func (s *Sheets) Save(id record.ID, sheet sheets.Sheet) (record.ID, error) {
	return with(s.host, func(r *app.Records) (record.ID, error) { return sheetsIn(r).Save(id, sheet) })
}

func (s *Sheets) Undo(id, session record.ID, undo bool) error {
	return do(s.host, func(r *app.Records) error { return sheetsIn(r).Undo(id, session, undo) })
}
