package desktop

import (
	"foothold/app"
	"foothold/app/formats/pdf"
	"foothold/app/sharing/reports"
	"foothold/app/storage/disk"
	"foothold/app/tutoring/homework"
	"foothold/engine/record"
)

var pdfFiles = kindOf("PDF files", ".pdf")

func (h *host) issueWorksheet(id record.ID, order homework.Order) (*homework.Printed, error) {
	return savePDF(h, id, "worksheet", func(r *app.Records, job pdf.Job) (homework.Printed, error) {
		return r.Homework.Issue(id, order, job)
	})
}

func (h *host) reprintWorksheet(id record.ID, code string) (*homework.Printed, error) {
	return savePDF(h, id, "worksheet", func(r *app.Records, job pdf.Job) (homework.Printed, error) {
		return r.Homework.Reprint(code, job)
	})
}

func (h *host) printReport(id record.ID, request reports.Request) (*pdf.Saved, error) {
	return savePDF(h, id, string(request.Reader)+"-report", func(r *app.Records, job pdf.Job) (pdf.Saved, error) {
		return r.Reports.Print(id, request, job)
	})
}

func (h *host) printDataSheet(id record.ID, programs []string) (*pdf.Saved, error) {
	return savePDF(h, id, "data-sheet", func(r *app.Records, job pdf.Job) (pdf.Saved, error) {
		return r.DataSheets.PrintPrograms(id, programs, job)
	})
}

// savePDF first asks where to save, and returns nil if the user cancels.
func savePDF[T any](h *host, id record.ID, what string, save func(*app.Records, pdf.Job) (T, error)) (*T, error) {
	name, err := with(h, func(r *app.Records) (string, error) {
		row, _ := r.Ledger.Row(id)
		return r.Exports.NameFile("pdf", what, row.Name), nil
	})
	if err != nil {
		return nil, err
	}
	path, err := h.chooseWhereToSave("Save PDF", name, pdfFiles)
	if err != nil || path == "" {
		return nil, err
	}
	return with(h, func(r *app.Records) (*T, error) {
		saved, err := save(r, pdf.Job{Path: path, Simulated: h.inSample.Load()})
		return &saved, err
	})
}

func (h *host) saveSVG(title, text string) (string, error) {
	return h.saveGraph(title, "svg", []byte(text))
}

func (h *host) savePNG(title string, picture []byte) (string, error) {
	return h.saveGraph(title, "png", picture)
}

// saveGraph asks where to save what the frontend drew, and returns that path, or nothing if the user cancels.
func (h *host) saveGraph(title, extension string, picture []byte) (string, error) {
	name, err := with(h, func(r *app.Records) (string, error) { return r.Exports.NameFile(extension, "graph", title), nil })
	if err != nil {
		return "", err
	}
	path, err := h.chooseWhereToSave("Save graph", name, kindOf(extension+" pictures", "."+extension))
	if err != nil || path == "" {
		return "", err
	}
	return path, disk.SaveBytes(path, picture)
}
