package desktop

import (
	"foothold/app"
	"foothold/app/sheets"
	"foothold/engine/record"
)

// Sheets binds sheets.Sheets.
type Sheets struct{ host *host }

func (s *Sheets) Desk(id record.ID) (sheets.Desk, error) {
	return with(s.host, func(r *app.Records) (sheets.Desk, error) { return r.Sheets.Desk(id) })
}

func (s *Sheets) GroupsOn(id record.ID, day string) ([]sheets.Group, error) {
	return with(s.host, func(r *app.Records) ([]sheets.Group, error) { return r.Sheets.GroupsOn(id, day) })
}

func (s *Sheets) SchoolDesk(id record.ID) (sheets.Desk, error) {
	return with(s.host, func(r *app.Records) (sheets.Desk, error) { return r.Sheets.SchoolDesk(id) })
}

func (s *Sheets) Save(id record.ID, sheet sheets.Sheet) (record.ID, error) {
	return with(s.host, func(r *app.Records) (record.ID, error) { return r.Sheets.Save(id, sheet) })
}

func (s *Sheets) Undo(id, session record.ID, undo bool) error {
	return do(s.host, func(r *app.Records) error { return r.Sheets.Undo(id, session, undo) })
}
