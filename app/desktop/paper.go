package desktop

import (
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"foothold/app"
	"foothold/app/homework"
	"foothold/app/printing"
	"foothold/app/reports"
	"foothold/engine/fault"
	"foothold/engine/record"
)

// Paper binds homework, reports and data sheets. Each method that makes a PDF
// first asks where to save it, and returns nil if the user cancels.
type Paper struct {
	host   *host
	mu     sync.Mutex
	folder string // the last one chosen
}

func (p *Paper) Topics(id record.ID) ([]homework.Topic, error) {
	return with(p.host, func(r *app.Records) ([]homework.Topic, error) { return r.Homework.Topics(id) })
}

func (p *Paper) Worksheets(id record.ID) ([]homework.Summary, error) {
	return with(p.host, func(r *app.Records) ([]homework.Summary, error) { return r.Homework.List(id) })
}

func (p *Paper) Issue(id record.ID, order homework.Order) (*homework.Printed, error) {
	return savePDF(p, id, "worksheet", func(r *app.Records, job printing.Job) (homework.Printed, error) {
		return r.Homework.Issue(id, order, job)
	})
}

func (p *Paper) Reprint(id record.ID, code string) (*homework.Printed, error) {
	return savePDF(p, id, "worksheet", func(r *app.Records, job printing.Job) (homework.Printed, error) {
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

func (p *Paper) Report(id record.ID, request reports.Request) (*printing.Saved, error) {
	return savePDF(p, id, string(request.Reader)+"-report", func(r *app.Records, job printing.Job) (printing.Saved, error) {
		return r.Reports.Print(id, request, job)
	})
}

func (p *Paper) DataSheet(id record.ID) (*printing.Saved, error) {
	return savePDF(p, id, "data-sheet", func(r *app.Records, job printing.Job) (printing.Saved, error) {
		return r.DataSheets.Print(id, job)
	})
}

// Open shows a saved PDF in the computer's viewer. It starts no other kind of file.
func (p *Paper) Open(path string) error {
	if !filepath.IsAbs(path) || !isPDF(path) {
		return fault.New(fault.Invalid, "%s is not a PDF.", path)
	}
	return printing.Open(path)
}

func isPDF(path string) bool { return strings.EqualFold(filepath.Ext(path), ".pdf") }

func savePDF[T any](p *Paper, id record.ID, what string, save func(*app.Records, printing.Job) (T, error)) (*T, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	name, err := with(p.host, func(r *app.Records) (string, error) {
		row, _ := r.Ledger.Row(id)
		return r.Exports.NameFile("pdf", what, row.Name), nil
	})
	if err != nil {
		return nil, err
	}
	if info, err := os.Lstat(p.folder); err != nil || !info.IsDir() {
		p.folder = documents()
	}
	path, err := runtime.SaveFileDialog(p.host.ctx(), runtime.SaveDialogOptions{
		Title: "Save PDF", DefaultDirectory: p.folder, DefaultFilename: name, CanCreateDirectories: true,
		Filters: []runtime.FileFilter{{DisplayName: "PDF files", Pattern: "*.pdf"}},
	})
	if err != nil || path == "" {
		return nil, err
	}
	if p.folder = filepath.Dir(path); !isPDF(path) {
		path += ".pdf"
		if _, err := os.Lstat(path); err == nil { // the dialog did not ask about this name
			return nil, fault.New(fault.Invalid, "%s is already there. Choose it by its full name to replace it.", path)
		}
	}
	return with(p.host, func(r *app.Records) (*T, error) {
		saved, err := save(r, printing.Job{Path: path, Simulated: p.host.inSample.Load()})
		return &saved, err
	})
}
