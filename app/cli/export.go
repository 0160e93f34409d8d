package cli

import (
	"errors"
	"fmt"

	"foothold/app"
	"foothold/app/sharing/transfer"
)

type exportCommand struct {
	Data       transfer.Data    `arg:"" name:"what" help:"trials, mastery, estimates, behaviours, or everything about one learner as a zip. Trials as JSON are the whole log." enum:"trials,mastery,estimates,behaviours,everything"`
	Pseudonyms bool             `help:"Leave out names and all that a person has typed."`
	Learner    string           `help:"A name or an id. Without it, every learner." placeholder:"LEARNER"`
	Format     *transfer.Format `help:"Without it, the extension of --out decides, or else csv." enum:"csv,xlsx,json" placeholder:"csv|xlsx|json"`
	Out        string           `help:"The file to write, in place of standard output." placeholder:"FILE"`
}

func (c exportCommand) Run(s *session) error {
	options := transfer.ExportOptions{Data: c.Data, Format: given(c.Format), Pseudonyms: c.Pseudonyms}
	if s.flags.JSON && c.Format == nil {
		options.Format = transfer.JSON
	}
	if (options.Format == transfer.XLSX || c.Data == transfer.Everything) && c.Out == "" && isTerminal(s.Stdout) {
		return errors.New("That cannot be shown here. Name a file for it with --out.")
	}
	return s.reading().withRecords(func(r *app.Records) (err error) {
		if c.Learner != "" {
			options.Learner, err = r.People.Find(c.Learner)
			if err != nil {
				return err
			}
		}
		return ifStopped(c.export(s, r.Exports, options), "The export was stopped.")
	})
}

func (c exportCommand) export(s *session, exports transfer.Exports, options transfer.ExportOptions) error {
	if c.Out == "" || c.Out == "-" {
		return exports.Write(s.ctx, s.Stdout, options, nil)
	}
	progress, done := s.progressBar("Exporting")
	err := exports.Save(s.ctx, c.Out, options, progress)
	done()
	if err == nil {
		_, _ = fmt.Fprintln(s.Stderr, "Wrote", c.Out)
	}
	return err
}
