package transfer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"foothold/app/exchange"
	"foothold/app/store/disk"
	"foothold/engine/fault"
	"foothold/engine/task"
)

// Save writes an export to a file that only its owner can read. If it fails,
// whatever was at path is still there.
func (e Exports) Save(ctx context.Context, path string, options ExportOptions, progress task.Progress) error {
	options.Format = cmp.Or(options.Format, exchange.FormatOf(path))
	if options.Data == Everything {
		options.Format = "" // no table, so no byte order mark
	}
	return SaveTable(path, options.Format, func(w io.Writer) error { return e.Write(ctx, w, options, progress) })
}

// SaveTable is SaveFile for a table that a spreadsheet is to open.
func SaveTable(path string, format Format, write func(io.Writer) error) error {
	table := func(w io.Writer) error {
		if format == CSV {
			if _, err := io.WriteString(w, exchange.ByteOrderMark); err != nil {
				return err
			}
		}
		return write(w)
	}
	return save(path, func(draft *os.File) error { return disk.Spool(draft, table) })
}

// SaveFile is Save for whatever write produces.
func SaveFile(path string, write func(io.Writer) error) error {
	return save(path, func(draft *os.File) error { return write(draft) })
}

func save(path string, write func(*os.File) error) error {
	err := replace(path, write)
	if fault.CodeOf(err) != fault.Internal || errors.Is(err, context.Canceled) {
		return err
	}
	return fault.New(fault.Invalid, "%s could not be written: %w.", path, fault.WithoutPath(err))
}

func replace(path string, write func(*os.File) error) error {
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		path = linked
	}
	switch info, err := os.Stat(path); {
	case err != nil:
	case !info.Mode().IsRegular():
		return errors.New("it is a folder or a device; give the name of a file")
	case strings.EqualFold(filepath.Ext(path), ".db"):
		return errors.New("it may hold records, which an export never replaces")
	}
	return disk.Replace(path, write)
}

// FileName suggests a name for an export that is safe on every system.
func (e Exports) FileName(options ExportOptions) string {
	row, _ := e.Ledger.Row(options.Learner)
	switch {
	case options.Data == Everything:
		return e.NameFile("zip", "record", row.Name)
	case options.Pseudonyms:
		row.Name = "with pseudonyms"
	}
	return e.NameFile(string(cmp.Or(options.Format, CSV)), string(options.Data), row.Name)
}

// NameFile makes a safe, dated name for a file that holds something of someone's.
func (e Exports) NameFile(extension, what, whose string) string {
	const most = 40 // characters, each of up to four bytes
	name := []rune(whose)
	parts := strings.FieldsFunc(string(name[:min(len(name), most)]), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
	return fmt.Sprintf("%s-%s.%s", strings.Join(append([]string{"foothold", what}, parts...), "-"), e.Ledger.Today(), extension)
}
