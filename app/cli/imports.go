package cli

import (
	"strconv"
	"strings"

	"foothold/app"
	"foothold/app/sharing/transfer"
	"foothold/engine/base/fault"
	"foothold/engine/base/words"
	"foothold/engine/record"
)

type importsCommand struct {
	List    importsListCommand    `cmd:"" default:"1" help:"List the tables that have been imported. Example: foothold imports list"`
	Undo    importsUndoCommand    `cmd:"" help:"Take out all that an import brought. Example: foothold imports undo march.xlsx"`
	Restore importsRestoreCommand `cmd:"" help:"Bring an undone import back. Example: foothold imports restore march.xlsx"`
	Course  importsCourseCommand  `cmd:"" help:"Put an import under another course. Example: foothold imports course march.xlsx fractions"`
}

type importsListCommand struct{}

func (importsListCommand) Run(s *session) error {
	return s.withRecords(func(r *app.Records) error {
		list, err := r.Imports.List(s.ctx, nil)
		if err != nil {
			return err
		}
		return s.print(list, func(p *page) {
			if len(list) == 0 {
				p.line("No table has been imported.")
				return
			}
			rows := [][]string{{"FILE", "IMPORTED", "TRIALS", "LEARNERS", "COURSE", "ID"}}
			for _, i := range list {
				trials := strconv.Itoa(i.Trials) + label(i.Undone, ", undone")
				rows = append(rows, []string{i.File, i.Day, trials, strconv.Itoa(len(i.Learners)), strings.Join(i.Courses, ", "), i.ID})
			}
			p.table(rows)
		})
	})
}

type chosenImport struct {
	Import string `arg:"" help:"Its file's name, or its id."`
}

// change applies a use case to the import, and prints what it then is.
func (c chosenImport) change(s *session, apply func(transfer.Imports, record.ID) error, say func(*page, transfer.PastImport)) error {
	return s.withRecords(func(r *app.Records) error {
		found, err := findImport(s, r, c.Import)
		if err != nil {
			return err
		}
		id, _ := record.ParseID(found.ID) // as List wrote it
		if err := apply(r.Imports, id); err != nil {
			return err
		}
		found, err = findImport(s, r, found.ID)
		if err != nil {
			return err
		}
		return s.print(found, func(p *page) { say(p, found) })
	})
}

func findImport(s *session, r *app.Records, fileOrID string) (transfer.PastImport, error) {
	list, err := r.Imports.List(s.ctx, nil)
	var found transfer.PastImport
	var ids []string
	for _, i := range list {
		if i.ID == fileOrID || i.File == fileOrID {
			found, ids = i, append(ids, i.ID)
		}
	}
	switch {
	case err != nil || len(ids) == 1:
		return found, err
	case len(ids) == 0:
		return found, fault.New(fault.NotFound, `There is no import %q. "foothold imports" lists them.`, fileOrID)
	}
	return found, fault.New(fault.Invalid, "%d imports are of %s. Give one of their ids instead, of which the latest is first: %s.",
		len(ids), fileOrID, strings.Join(ids, ", "))
}

type importsUndoCommand struct{ chosenImport }

func (c importsUndoCommand) Run(s *session) error {
	return c.change(s, transfer.Imports.Undo, func(p *page, i transfer.PastImport) {
		p.line("Undid %s from %s.", words.Count(i.Trials, "trial"), i.File)
	})
}

type importsRestoreCommand struct{ chosenImport }

func (c importsRestoreCommand) Run(s *session) error {
	return c.change(s, transfer.Imports.Restore, func(p *page, i transfer.PastImport) {
		p.line("Restored %s from %s.", words.Count(i.Trials, "trial"), i.File)
	})
}

type importsCourseCommand struct {
	chosenImport
	Course string `arg:"" help:"A course's id, or a path, which is added to the library."`
}

func (c importsCourseCommand) Run(s *session) error {
	set := func(imports transfer.Imports, id record.ID) error { return imports.SetCourse(id, c.Course) }
	return c.change(s, set, func(p *page, i transfer.PastImport) {
		p.line("Put %s from %s under %s.", words.Count(i.Trials, "trial"), i.File, strings.Join(i.Courses, ", "))
	})
}
