package transfer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/natefinch/atomic"

	"foothold/app/exchange"
	"foothold/engine/fault"
)

// Save writes an export to a file that only its owner can read. If it fails,
// whatever was at path is still there.
func (e Exports) Save(ctx context.Context, path string, options ExportOptions, progress Progress) error {
	options.Format = cmp.Or(options.Format, exchange.FormatOf(path))
	err := replace(path, func(w io.Writer) error {
		if options.Format == CSV {
			if _, err := io.WriteString(w, exchange.ByteOrderMark); err != nil {
				return err
			}
		}
		return e.Write(ctx, w, options, progress)
	})
	if fault.CodeOf(err) != fault.Internal || ctx.Err() != nil {
		return err
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err // its path is the temporary file's
	}
	return fault.New(fault.Invalid, "%s could not be written: %w.", path, err)
}

func replace(path string, write func(io.Writer) error) error {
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
	file, err := os.CreateTemp(filepath.Dir(path), ".foothold-export-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	if err := cmp.Or(write(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	return atomic.ReplaceFile(file.Name(), path)
}

// FileName suggests a name for an export that is safe on every system.
func (e Exports) FileName(options ExportOptions) string {
	parts := []string{"foothold", string(options.Data)}
	if row, ok := e.Ledger.Row(options.Learner); ok {
		const most = 40 // characters, each of up to four bytes
		name := []rune(row.Name)
		parts = append(parts, strings.FieldsFunc(string(name[:min(len(name), most)]), func(r rune) bool {
			return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
		})...)
	}
	return fmt.Sprintf("%s-%s.%s", strings.Join(parts, "-"), e.Ledger.Today(), cmp.Or(options.Format, CSV))
}
