package cli

import (
	"fmt"

	"foothold/app/authoring/studio"
)

type importCourseCommand struct {
	Path string            `arg:"" help:"A CSV, TSV or xlsx table, a GIFT file, or an OATutor content folder."`
	From studio.BankFormat `required:"" help:"What kind of question bank it is." enum:"table,gift,oatutor" placeholder:"table|gift|oatutor"`
	Out  string            `required:"" help:"The folder to write to. No file in it is ever replaced." placeholder:"DIR"`
	Name string            `help:"The course's name, in place of the file's. OATutor names its own." placeholder:"NAME"`
}

func (c importCourseCommand) Run(s *session) error {
	imported, err := studio.ImportInto(s.ctx, studio.Bank{Path: c.Path, Format: c.From, Name: c.Name}, c.Out)
	if err != nil {
		return err
	}
	for _, note := range imported.Notes {
		_, _ = fmt.Fprintln(s.Stderr, "Note:", note)
	}
	for _, file := range imported.Files {
		_, _ = fmt.Fprintln(s.Stderr, "Wrote", file)
	}
	// Other people's courses in the folder are none of the import's business.
	if len(imported.Files) == 1 {
		return checkCommand{Path: imported.Files[0]}.Run(s)
	}
	return checkCommand{Path: c.Out}.Run(s)
}
