package table

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/flate"
	"github.com/xuri/excelize/v2"
)

// sheetRows is the most that Excel allows, the header included.
const sheetRows = excelize.TotalRows

// writeWorkbook streams the sheets itself, and has excelize add the rest. Its own
// stream would pass the rows through the shared temporary folder, where a kill leaves them.
func (o Output) writeWorkbook(w io.Writer, rowsPerSheet int) (err error) {
	book := &bookWriter{Output: o, file: excelize.NewFile(), archive: quickZip(w)}
	defer func() { err = errors.Join(err, book.file.Close()) }()
	book.file.SetZipWriter(func(io.Writer) excelize.ZipWriter { return withoutSheets{book.archive} })
	book.bold, err = book.file.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	if err != nil {
		return err
	}
	if err := errors.Join(book.file.SetSheetName("Sheet1", o.Title), book.startSheet()); err != nil {
		return err
	}
	for row, err := range o.Rows {
		if err == nil && book.sheet.rows == rowsPerSheet {
			err = errors.Join(book.sheet.end(), book.startSheet())
		}
		if err == nil {
			err = book.sheet.writeRow(row, plainStyle)
		}
		if err != nil {
			return err
		}
	}
	if err := book.sheet.end(); err != nil {
		return err
	}
	return book.file.Write(io.Discard)
}

func quickZip(w io.Writer) *zip.Writer {
	archive := zip.NewWriter(w)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(w, flate.BestSpeed)
	})
	return archive
}

// sheetPart, with a number, is excelize's name for each sheet that it adds.
const sheetPart = "xl/worksheets/sheet"

// withoutSheets drops excelize's empty sheets, since the archive has the real ones.
type withoutSheets struct{ *zip.Writer }

func (w withoutSheets) Create(name string) (io.Writer, error) {
	if strings.HasPrefix(name, sheetPart) {
		return io.Discard, nil
	}
	return w.Writer.Create(name)
}

type bookWriter struct {
	Output
	file    *excelize.File
	archive *zip.Writer
	bold    int
	sheet   *sheetWriter
	sheets  int
}

func (b *bookWriter) startSheet() error {
	name := b.Title
	b.sheets++
	if b.sheets > 1 {
		name = fmt.Sprintf("%s %d", b.Title, b.sheets)
	}
	if _, err := b.file.NewSheet(name); err != nil {
		return err
	}
	part, err := b.archive.Create(fmt.Sprintf("%s%d.xml", sheetPart, b.sheets))
	if err != nil {
		return err
	}
	b.sheet, err = startSheet(part, b.Headings, b.bold)
	return err
}
