package table

import (
	"io"

	"foothold/app/storage/disk"
)

// Save writes a table that a spreadsheet is to open, or else leaves what was at path.
func Save(path string, format Format, write func(io.Writer) error) error {
	return disk.SaveSpooled(path, func(w io.Writer) error {
		if format == CSV {
			if _, err := io.WriteString(w, ByteOrderMark); err != nil {
				return err
			}
		}
		return write(w)
	})
}
