package desktop

import (
	"foothold/app"
	"foothold/app/records/backfill"
	"foothold/engine/record"
)

// Sheets binds sheets.Sheets.
type Sheets struct{ host *host }

func (s *Sheets) Desk(id record.ID) (backfill.Desk, error) {
	return with(s.host, func(r *app.Records) (backfill.Desk, error) { return r.Sheets.Desk(id) })
}

func (s *Sheets) GroupsOn(id record.ID, day string) ([]backfill.Group, error) {
	return with(s.host, func(r *app.Records) ([]backfill.Group, error) { return r.Sheets.GroupsOn(id, day) })
}

func (s *Sheets) SchoolDesk(id record.ID) (backfill.Desk, error) {
	return with(s.host, func(r *app.Records) (backfill.Desk, error) { return r.Sheets.SchoolDesk(id) })
}

func (s *Sheets) Save(id record.ID, sheet backfill.Sheet) (record.ID, error) {
	return with(s.host, func(r *app.Records) (record.ID, error) { return r.Sheets.Save(id, sheet) })
}

func (s *Sheets) Undo(id, session record.ID, undo bool) error {
	return do(s.host, func(r *app.Records) error { return r.Sheets.Undo(id, session, undo) })
}
