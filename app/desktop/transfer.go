package desktop

import (
	"path/filepath"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"foothold/app"
	"foothold/app/transfer"
	"foothold/engine/record"
)

// Transfer binds transfer.Imports and transfer.Exports.
type Transfer struct{ host *host }

// ChooseImport returns the file that the user picks, or nothing if they cancel.
func (t *Transfer) ChooseImport() (string, error) {
	return runtime.OpenFileDialog(t.host.ctx(), runtime.OpenDialogOptions{
		Title: "Import trials", DefaultDirectory: documents(),
		Filters: []runtime.FileFilter{{
			DisplayName: "Spreadsheets and Foothold exports",
			Pattern:     "*.csv;*.tsv;*.txt;*.xlsx;*.json;*.CSV;*.TSV;*.TXT;*.XLSX;*.JSON",
		}},
	})
}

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
	path, err = runtime.SaveFileDialog(t.host.ctx(), runtime.SaveDialogOptions{
		Title: "Export " + string(data), DefaultDirectory: documents(), DefaultFilename: name, CanCreateDirectories: true,
		Filters: []runtime.FileFilter{{DisplayName: filepath.Ext(name) + " files", Pattern: "*" + filepath.Ext(name)}},
	})
	if err != nil || path == "" {
		return "", err
	}
	return asTask(t.host, func(r *app.Records, task task) (string, error) {
		return path, r.Exports.Save(task.ctx, path, options, task.progress)
	})
}
