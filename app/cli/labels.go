package cli

import (
	"fmt"

	"foothold/app"
	"foothold/app/sharing/transfer"
)

type misconceptionExport struct {
	Out string `help:"The file to write (.csv, .xlsx or .json), in place of standard output." placeholder:"FILE"`
}

func (c misconceptionExport) Run(s *session) error {
	return s.reading().withRecords(func(r *app.Records) error {
		if c.Out != "" && c.Out != "-" {
			err := r.Misconceptions.Save(c.Out)
			if err == nil {
				_, _ = fmt.Fprintln(s.Stderr, "Wrote", c.Out)
			}
			return err
		}
		table, err := r.Misconceptions.Export()
		if err != nil {
			return err
		}
		if s.flags.JSON {
			return table.Write(s.Stdout, transfer.JSON)
		}
		return table.Write(s.Stdout, transfer.CSV)
	})
}
