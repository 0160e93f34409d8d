package transfer

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"unicode"

	"foothold/app/formats/table"
	"foothold/engine/base/task"
)

// Save writes an export to a file that only its owner can read. If it fails,
// whatever was at path is still there.
func (e Exports) Save(ctx context.Context, path string, options ExportOptions, progress task.Progress) error {
	options.Format = cmp.Or(options.Format, table.FormatOf(path))
	if options.Data == Everything {
		options.Format = "" // no table, so no byte order mark
	}
	return table.Save(path, options.Format, func(w io.Writer) error { return e.Write(ctx, w, options, progress) })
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
