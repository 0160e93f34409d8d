package desktop

import (
	"path/filepath"

	"foothold/app"
	"foothold/app/sharing/transfer"
	"foothold/engine/record"
)

// Transfer binds transfer.Imports and transfer.Exports.
type Transfer struct{ host *host }

// spreadsheets has some that cannot be read. Choosing one says how to save it,
// where hiding it would leave the user hunting for their file.
var spreadsheets = []string{".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers"}

// ChooseImport returns the file that the user picks, or nothing if they cancel.
func (t *Transfer) ChooseImport() (string, error) {
	return t.host.chooseFile("Import trials", kindOf("Spreadsheets and Foothold exports", append([]string{".json"}, spreadsheets...)...))
}

func (t *Transfer) Sheets(path string) []string { return transfer.SheetsOf(path) }

func (t *Transfer) Preview(options transfer.ImportOptions) (transfer.Report, error) {
	return asTask(t.host, func(r *app.Records, task task) (transfer.Report, error) {
		return r.Imports.Preview(task.ctx, options, task.progress)
	})
}

func (t *Transfer) Import(options transfer.ImportOptions) (transfer.Report, error) {
	return asTask(t.host, func(r *app.Records, task task) (transfer.Report, error) {
		return r.Imports.Run(task.ctx, options, task.progress)
	})
}

func (t *Transfer) Imports() ([]transfer.PastImport, error) {
	return with(t.host, func(r *app.Records) ([]transfer.PastImport, error) { return r.Imports.List(t.host.life, nil) })
}

func (t *Transfer) UndoImport(id record.ID) error {
	return do(t.host, func(r *app.Records) error { return r.Imports.Undo(id) })
}

func (t *Transfer) RestoreImport(id record.ID) error {
	return do(t.host, func(r *app.Records) error { return r.Imports.Restore(id) })
}

func (t *Transfer) SetImportCourse(id record.ID, course string) error {
	return do(t.host, func(r *app.Records) error { return r.Imports.SetCourse(id, course) })
}

// Export asks where to save and returns that path, or nothing if the user
// cancels. With no learner it exports all.
func (t *Transfer) Export(data transfer.Data, format transfer.Format, learner string, pseudonyms bool) (path string, err error) {
	options := transfer.ExportOptions{Data: data, Format: format, Pseudonyms: pseudonyms}
	if learner != "" {
		if options.Learner, err = record.ParseID(learner); err != nil {
			return "", err
		}
	}
	name, err := with(t.host, func(r *app.Records) (string, error) { return r.Exports.FileName(options), nil })
	if err != nil {
		return "", err
	}
	path, err = t.host.chooseWhereToSave("Export "+string(data), name, kindOf(filepath.Ext(name)+" files", filepath.Ext(name)))
	if err != nil || path == "" {
		return "", err
	}
	return asTask(t.host, func(r *app.Records, task task) (string, error) {
		return path, r.Exports.Save(task.ctx, path, options, task.progress)
	})
}
