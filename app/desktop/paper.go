package desktop

import (
	"foothold/app"
	"foothold/app/formats/pdf"
	"foothold/app/sharing/reports"
	"foothold/app/therapy/datasheets"
	"foothold/app/tutoring/homework"
	"foothold/engine/record"
)

// Paper binds homework, reports and data sheets. Each method that makes a PDF
// first asks where to save it, and returns nil if the user cancels.
type Paper struct{ host *host }

var pdfFiles = kindOf("PDF files", ".pdf")

func (p *Paper) Topics(id record.ID) ([]homework.Topic, error) {
	return with(p.host, func(r *app.Records) ([]homework.Topic, error) { return r.Homework.Topics(id) })
}

func (p *Paper) Worksheets(id record.ID) ([]homework.Summary, error) {
	return with(p.host, func(r *app.Records) ([]homework.Summary, error) { return r.Homework.List(id) })
}

func (p *Paper) Issue(id record.ID, order homework.Order) (*homework.Printed, error) {
	return savePDF(p, id, "worksheet", func(r *app.Records, job pdf.Job) (homework.Printed, error) {
		return r.Homework.Issue(id, order, job)
	})
}

func (p *Paper) Reprint(id record.ID, code string) (*homework.Printed, error) {
	return savePDF(p, id, "worksheet", func(r *app.Records, job pdf.Job) (homework.Printed, error) {
		return r.Homework.Reprint(code, job)
	})
}

func (p *Paper) Discard(code string, discard bool) error {
	return do(p.host, func(r *app.Records) error { return r.Homework.Discard(code, discard) })
}

func (p *Paper) Grid(code string) (homework.Grid, error) {
	return with(p.host, func(r *app.Records) (homework.Grid, error) { return r.Homework.Grid(code) })
}

func (p *Paper) Mark(code string, marks homework.Marks) error {
	return do(p.host, func(r *app.Records) error { return r.Homework.Mark(code, marks) })
}

func (p *Paper) Draft(id record.ID, request reports.Request) (reports.Draft, error) {
	return with(p.host, func(r *app.Records) (reports.Draft, error) { return r.Reports.Draft(id, request) })
}

func (p *Paper) Report(id record.ID, request reports.Request) (*pdf.Saved, error) {
	return savePDF(p, id, string(request.Reader)+"-report", func(r *app.Records, job pdf.Job) (pdf.Saved, error) {
		return r.Reports.Print(id, request, job)
	})
}

func (p *Paper) SheetPrograms(id record.ID) ([]datasheets.Program, error) {
	return with(p.host, func(r *app.Records) ([]datasheets.Program, error) { return r.DataSheets.Programs(id) })
}

func (p *Paper) DataSheet(id record.ID, programs []string) (*pdf.Saved, error) {
	return savePDF(p, id, "data-sheet", func(r *app.Records, job pdf.Job) (pdf.Saved, error) {
		return r.DataSheets.PrintPrograms(id, programs, job)
	})
}

func savePDF[T any](p *Paper, id record.ID, what string, save func(*app.Records, pdf.Job) (T, error)) (*T, error) {
	name, err := with(p.host, func(r *app.Records) (string, error) {
		row, _ := r.Ledger.Row(id)
		return r.Exports.NameFile("pdf", what, row.Name), nil
	})
	if err != nil {
		return nil, err
	}
	path, err := p.host.chooseWhereToSave("Save PDF", name, pdfFiles)
	if err != nil || path == "" {
		return nil, err
	}
	return with(p.host, func(r *app.Records) (*T, error) {
		saved, err := save(r, pdf.Job{Path: path, Simulated: p.host.inSample.Load()})
		return &saved, err
	})
}
