package exchange

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/klauspost/compress/flate"
	"github.com/xuri/excelize/v2"
)

// sheetRows is the most that Excel allows, the header included.
const sheetRows = excelize.TotalRows

func (o Output) writeWorkbook(w io.Writer, rowsPerSheet int) (err error) {
	book := &bookWriter{Output: o, file: excelize.NewFile()}
	defer func() { err = errors.Join(err, book.file.Close()) }()
	// Excelize would gather the whole archive in memory, only to mend parts of over 4 GB, which no sheet here reaches.
	book.file.SetZipWriter(func(io.Writer) excelize.ZipWriter { return quickZip(w) })
	if err := errors.Join(book.file.SetSheetName("Sheet1", o.Title), book.startSheet()); err != nil {
		return err
	}
	for row, err := range o.Rows {
		if err == nil && book.rows == rowsPerSheet {
			err = errors.Join(book.sheet.Flush(), book.startSheet())
		}
		if err == nil {
			err = book.write(row)
		}
		if err != nil {
			return err
		}
	}
	if err := book.sheet.Flush(); err != nil {
		return err
	}
	return book.file.Write(io.Discard)
}

func quickZip(w io.Writer) excelize.ZipWriter {
	archive := zip.NewWriter(w)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(w, flate.BestSpeed)
	})
	return archive
}

type bookWriter struct {
	Output
	file         *excelize.File
	sheet        *excelize.StreamWriter
	sheets, rows int
	values       []any
}

func (b *bookWriter) startSheet() (err error) {
	name := b.Title
	if b.sheets++; b.sheets > 1 {
		name = fmt.Sprintf("%s %d", b.Title, b.sheets)
	}
	if _, err := b.file.NewSheet(name); err != nil {
		return err
	}
	// A new sheet claims to be one cell, and some programs read no further.
	if err := b.file.SetSheetDimension(name, ""); err != nil {
		return err
	}
	if b.sheet, err = b.file.NewStreamWriter(name); err != nil {
		return err
	}
	bold, err := b.file.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	header := make([]any, len(b.Headings))
	for i, heading := range b.Headings {
		header[i] = excelize.Cell{StyleID: bold, Value: heading.Name}
		err = errors.Join(err, b.sheet.SetColWidth(i+1, i+1, max(heading.Width, float64(len(heading.Name)+2))))
	}
	b.rows = 1
	frozen := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	return errors.Join(err, b.sheet.SetPanes(frozen), b.sheet.SetRow("A1", header))
}

func (b *bookWriter) write(row []Cell) error {
	b.values = b.values[:0]
	for _, cell := range row {
		var value any
		if cell.isNumber {
			value = cell.number
		} else if cell.text != "" {
			value = cell.text
		}
		b.values = append(b.values, value)
	}
	b.rows++
	return b.sheet.SetRow("A"+strconv.Itoa(b.rows), b.values)
}
