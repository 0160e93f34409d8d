package cli

import (
	"fmt"
	"strings"

	"foothold/app"
	"foothold/app/sharing/transfer"
	"foothold/engine/base/fault"
	"foothold/engine/base/words"
)

type importCommand struct {
	Course importCourseCommand `cmd:"" help:"Make a course of a spreadsheet of questions, a Moodle GIFT file or OATutor content. Example: foothold import course quiz.xlsx --from table --out my-courses"`
	Trials importTrialsCommand `cmd:"" help:"Add the trials in a table or a JSON export. Example: foothold import trials march.xlsx --course fractions"`
}

type importTrialsCommand struct {
	File   string `arg:"" help:"A CSV, TSV or xlsx table, or a .json export."`
	Course string `help:"The course of the trials: an id, or a path, which is added to the library." placeholder:"COURSE"`
	tableAnswers
	Repeats *transfer.Repeats `help:"Whether rows with no time that equal stored trials are those trials again." enum:"old,new" placeholder:"old|new"`
	Include []string          `help:"Import someone who was left out for having been erased, by name or id. Give it once for each." placeholder:"LEARNER" sep:"none"`
	DryRun  bool              `help:"Say what would be added, and store nothing."`
}

// tableAnswers settle what a table of trials may leave open.
type tableAnswers struct {
	Dates *transfer.DateOrder `help:"Whether 03/04/2026 has the day or the month first." enum:"dmy,mdy" placeholder:"dmy|mdy"`
	Sheet string              `help:"The only sheet of a workbook to read." placeholder:"NAME"`
}

// withFlag adds to a question the flag that answers it.
func withFlag(err error) error {
	flags := map[fault.Code]string{fault.DateOrder: "--dates dmy|mdy", fault.Repeats: "--repeats old|new", fault.Sheet: "--sheet NAME"}
	if flag, ok := flags[fault.CodeOf(err)]; ok {
		return fmt.Errorf("%w Use %s.", err, flag)
	}
	return err
}

type importSummary struct {
	Added          int `json:"added"`
	AlreadyPresent int `json:"already_present"`
	Learners       int `json:"learners"`
}

func (c importTrialsCommand) Run(s *session) error {
	options := transfer.ImportOptions{
		Path: c.File, Course: c.Course, Sheet: c.Sheet, Dates: given(c.Dates), Repeats: given(c.Repeats), Include: c.Include,
	}
	return s.withRecords(func(r *app.Records) error {
		run := r.Imports.Run
		if c.DryRun {
			run = r.Imports.Preview
		}
		progress, done := s.progressBar("Importing")
		report, err := run(s.ctx, options, progress)
		done()
		if err != nil {
			return ifStopped(withFlag(err), "The import was stopped, and nothing was stored.")
		}
		for _, erased := range report.Erased {
			report.Notices = append(report.Notices,
				fmt.Sprintf("Left out: %s, since a learner of that name has been erased here. To import them, add --include %q.",
					erased.Name, erased.Choice))
		}
		s.note(report.Notices)
		return s.print(importSummary{report.Added, report.AlreadyPresent, report.Learners()}, func(p *page) { c.write(p, report) })
	})
}

func (c importTrialsCommand) write(p *page, report transfer.Report) {
	verb, took := "Added", "took"
	if c.DryRun {
		verb, took = "Would add", "would take"
	}
	p.line("%s %s; %d already present.", verb, words.Count(report.Added, "trial"), report.AlreadyPresent)
	if report.Reread > 0 {
		p.line("Of those, %d %s the course or the dates given now.", report.Reread, took)
	}
	if report.Decisions > 0 {
		p.line("%s %s, such as names, enrolments and corrections.", verb, words.Count(report.Decisions, "decision"))
	}
	p.line("The file has %s, %d new.", words.Count(report.Learners(), "learner"), len(report.NewLearners))
	for _, listed := range report.Courses {
		p.line("Course %q: %s%s.", listed.ID, words.Count(listed.Concepts, "concept"), label(listed.Bare, ", with no course file"))
	}
	if len(report.Prompts) > 0 {
		p.line("Counted as prompts: %s.", strings.Join(report.Prompts, ", "))
	}
	if report.FirstDay != "" {
		p.line("Dated from %s to %s.", report.FirstDay, report.LastDay)
	}
}

// given returns the value of a flag that has no default, or else the zero value.
func given[T any](flag *T) (value T) {
	if flag != nil {
		value = *flag
	}
	return value
}
