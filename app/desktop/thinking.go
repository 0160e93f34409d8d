package desktop

import (
	"foothold/app"
	"foothold/app/modelling/misconceptions"
	"foothold/engine/record"
)

// Thinking binds thinking.Thinking.
type Thinking struct{ host *host }

func (t *Thinking) Answer(id, trial record.ID) (misconceptions.Answer, error) {
	return with(t.host, func(r *app.Records) (misconceptions.Answer, error) { return r.Thinking.Answer(id, trial) })
}

func (t *Thinking) Explain(id, trial record.ID, text string) error {
	return do(t.host, func(r *app.Records) error { return r.Thinking.Explain(id, trial, text) })
}

func (t *Thinking) Label(id, trial record.ID, label misconceptions.Label) error {
	return do(t.host, func(r *app.Records) error { return r.Thinking.Label(id, trial, label) })
}

func (t *Thinking) Unlabel(id, trial record.ID) error {
	return t.Label(id, trial, misconceptions.Label{})
}

func (t *Thinking) Labels(id, trial record.ID) ([]misconceptions.Label, error) {
	return with(t.host, func(r *app.Records) ([]misconceptions.Label, error) { return r.Thinking.Labels(id, trial) })
}

func (t *Thinking) Queue(limit int) (misconceptions.Queue, error) {
	return with(t.host, func(r *app.Records) (misconceptions.Queue, error) { return r.Thinking.Queue(limit) })
}

func (t *Thinking) Page(id record.ID) (misconceptions.Page, error) {
	return with(t.host, func(r *app.Records) (misconceptions.Page, error) { return r.Thinking.Page(id) })
}

func (t *Thinking) Shared() ([]misconceptions.Shared, error) {
	return with(t.host, func(r *app.Records) ([]misconceptions.Shared, error) { return r.Thinking.Shared() })
}

// ChooseImport returns the file that the user picks, or nothing if they cancel.
func (t *Thinking) ChooseImport() (string, error) {
	return t.host.chooseFile("Import labels", kindOf("Spreadsheets", spreadsheets...))
}

func (t *Thinking) PreviewImport(path, course string) (misconceptions.ImportReport, error) {
	return asTask(t.host, func(r *app.Records, task task) (misconceptions.ImportReport, error) {
		return r.Thinking.PreviewImport(task.ctx, path, course)
	})
}

func (t *Thinking) Import(path, course string) (misconceptions.ImportReport, error) {
	return asTask(t.host, func(r *app.Records, task task) (misconceptions.ImportReport, error) {
		return r.Thinking.Import(task.ctx, path, course)
	})
}

func (t *Thinking) Imported() ([]misconceptions.Imported, error) {
	return with(t.host, func(r *app.Records) ([]misconceptions.Imported, error) { return r.Thinking.Imported() })
}

func (t *Thinking) RemoveImported(course string) error {
	return do(t.host, func(r *app.Records) error { return r.Thinking.RemoveImported(course) })
}

// Export asks where to save the confirmed labels and returns that path, or
// nothing if the user cancels.
func (t *Thinking) Export() (string, error) {
	name, err := with(t.host, func(r *app.Records) (string, error) { return r.Exports.NameFile("csv", "labels", ""), nil })
	if err != nil {
		return "", err
	}
	path, err := t.host.chooseWhereToSave("Export labels", name, kindOf("Tables", ".csv", ".xlsx", ".json"))
	if err != nil || path == "" {
		return "", err
	}
	return path, do(t.host, func(r *app.Records) error { return r.Thinking.Save(path) })
}
