package cli

import (
	"fmt"

	"foothold/app"
	"foothold/app/formats/pdf"
	"foothold/app/sharing/reports"
	"foothold/app/storage/settings"
	"foothold/app/tutoring/homework"
	"foothold/engine/base/words"
	"foothold/engine/record"
)

// paperFlags are what every command that writes a PDF takes.
type paperFlags struct {
	Learner string          `arg:"" help:"A name or an id."`
	Out     string          `required:"" placeholder:"FILE.pdf" help:"Where to save it."`
	Paper   *settings.Paper `enum:"a4,letter" placeholder:"a4|letter" help:"The size of paper. By default, as in Settings."`
}

func (f paperFlags) run(s *session, work func(*app.Records, record.ID, pdf.Job) error) error {
	job := pdf.Job{Path: f.Out, Simulated: s.flags.Sample}
	if f.Paper != nil {
		job.Paper = *f.Paper
	}
	return s.withRecords(func(r *app.Records) error {
		id, err := r.People.Find(f.Learner)
		if err != nil {
			return err
		}
		return work(r, id, job)
	})
}

type worksheetCommand struct {
	paperFlags
	Questions int  `default:"10" help:"How many questions, from 1 to 60."`
	Examples  bool `default:"true" negatable:"" help:"Open each main topic with a worked example."`
}

func (c worksheetCommand) Validate() error { return homework.CheckLength(c.Questions) }

func (c worksheetCommand) Run(s *session) error {
	return c.run(s, func(r *app.Records, id record.ID, job pdf.Job) error {
		printed, err := r.Homework.Issue(id, homework.Order{Questions: c.Questions, Examples: c.Examples}, job)
		if err != nil {
			return err
		}
		printed.Sheet.Warnings = printed.Warnings
		s.warnOf(printed.Sheet)
		return s.print(struct {
			pdf.Saved
			Key  string `json:"key"`
			Code string `json:"code"`
		}{printed.Sheet, printed.Key.Path, printed.Code}, func(p *page) {
			p.line("Saved %s on %s as %s, and the key as %s.",
				words.Count(printed.Questions, "question"), words.Count(printed.Sheet.Pages, "page"), printed.Sheet.Path, printed.Key.Path)
			p.line("To mark it, type the code %s in the window, on the Paper tab.", printed.Code)
		})
	})
}

type reportCommand struct {
	paperFlags
	For   reports.Reader `enum:"parent,supervisor" default:"parent" help:"Who will read it: a parent, or a supervisor, who also gets the graphs and criteria."`
	From  string         `placeholder:"DATE" help:"Its first day, as in 2027-03-01. By default, the learner's first."`
	To    string         `placeholder:"DATE" help:"Its last day. By default, today."`
	Words string         `placeholder:"TEXT" help:"Your own words."`
}

func (c reportCommand) request() reports.Request {
	return reports.Request{Reader: c.For, From: c.From, To: c.To, Words: c.Words}
}

func (c reportCommand) Validate() error { return c.request().Check() }

func (c reportCommand) Run(s *session) error {
	return c.run(s.reading(), func(r *app.Records, id record.ID, job pdf.Job) error {
		return s.printSaved(r.Reports.Print(id, c.request(), job))
	})
}

type datasheetCommand struct {
	paperFlags
	Program []string `sep:"none" placeholder:"NAME" help:"A program to include, begun or not. Repeat it for more."`
}

func (c datasheetCommand) Run(s *session) error {
	return c.run(s, func(r *app.Records, id record.ID, job pdf.Job) error {
		if len(c.Program) > 0 {
			return s.printSaved(r.DataSheets.PrintPrograms(id, c.Program, job))
		}
		return s.printSaved(r.DataSheets.Print(id, job))
	})
}

func (s *session) printSaved(saved pdf.Saved, err error) error {
	if err != nil {
		return err
	}
	s.warnOf(saved)
	return s.print(saved, func(p *page) { p.line("Saved %s as %s.", words.Count(saved.Pages, "page"), saved.Path) })
}

func (s *session) warnOf(saved pdf.Saved) {
	for _, warning := range saved.Warnings {
		_, _ = fmt.Fprintln(s.Stderr, "foothold:", warning)
	}
}
