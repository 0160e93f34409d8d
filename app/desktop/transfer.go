package desktop

import (
	"path/filepath"

	"foothold/app"
	"foothold/app/sharing/transfer"
	"foothold/engine/record"
)

// spreadsheets has some that cannot be read. Choosing one says how to save it,
// where hiding it would leave the user hunting for their file.
var spreadsheets = []string{".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers"}

func (h *host) chooseTrials() (string, error) {
	return h.chooseFile("Import trials", kindOf("Spreadsheets and Foothold exports", append([]string{".json"}, spreadsheets...)...))
}

func (h *host) chooseLabels() (string, error) {
	return h.chooseFile("Import labels", kindOf("Spreadsheets", spreadsheets...))
}

// pastImports is no task, or it would cancel the import that it is shown beside.
func (h *host) pastImports(imports transfer.Imports) ([]transfer.PastImport, error) {
	return imports.List(h.life, nil)
}

// export asks where to save and returns that path, or nothing if the user
// cancels. With no learner it exports all.
func (h *host) export(data transfer.Data, format transfer.Format, learner string, pseudonyms bool) (string, error) {
	id, err := optionalID(learner)
	if err != nil {
		return "", err
	}
	options := transfer.ExportOptions{Data: data, Format: format, Learner: id, Pseudonyms: pseudonyms}
	name, err := with(h, func(r *app.Records) (string, error) { return r.Exports.FileName(options), nil })
	if err != nil {
		return "", err
	}
	path, err := h.chooseWhereToSave("Export "+string(data), name, kindOf(filepath.Ext(name)+" files", filepath.Ext(name)))
	if err != nil || path == "" {
		return "", err
	}
	task, end := h.beginTask()
	defer end()
	return with(h, func(r *app.Records) (string, error) {
		return path, r.Exports.Save(task.Ctx, path, options, task.Progress)
	})
}

// exportLabels asks where to save the confirmed labels and returns that path, or nothing if the user cancels.
func (h *host) exportLabels() (string, error) {
	name, err := with(h, func(r *app.Records) (string, error) { return r.Exports.NameFile("csv", "labels", ""), nil })
	if err != nil {
		return "", err
	}
	path, err := h.chooseWhereToSave("Export labels", name, kindOf("Tables", ".csv", ".xlsx", ".json"))
	if err != nil || path == "" {
		return "", err
	}
	return with(h, func(r *app.Records) (string, error) { return path, r.Misconceptions.Save(path) })
}

func optionalID(text string) (record.ID, error) {
	if text == "" {
		return record.ID{}, nil
	}
	return record.ParseID(text)
}
