package exchange

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

func (t *table) readWorkbook(data []byte) error {
	rows, err := t.countRows(data)
	if err != nil {
		return err
	}
	if err := t.expect(rows); err != nil {
		return err
	}
	book := &workbook{table: t}
	defer book.close()
	if err := t.guard(func() error { return book.open(data) }); err != nil {
		return err
	}
	for _, name := range book.visible {
		if err := book.read(name); err != nil {
			return err
		}
	}
	return nil
}

// guard runs a call into excelize, which may panic on a malformed workbook.
func (t *table) guard(call func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
		if err != nil {
			err = t.damaged(err)
		}
	}()
	return call()
}

func (t *table) damaged(cause error) error {
	return t.refuse("is a damaged or incomplete workbook (%w); open it in a spreadsheet and save it again", cause)
}

type workbook struct {
	table     *table
	file      *excelize.File
	visible   []string
	since1904 bool
}

func (b *workbook) open(data []byte) (err error) {
	if b.file, err = excelize.OpenReader(bytes.NewReader(data)); err != nil {
		return err
	}
	properties, err := b.file.GetWorkbookProps()
	if err != nil {
		return err
	}
	b.since1904 = properties.Date1904 != nil && *properties.Date1904
	b.visible = slices.DeleteFunc(b.file.GetSheetList(), func(name string) bool {
		visible, _ := b.file.GetSheetVisible(name)
		return !visible
	})
	return b.markDates()
}

func (b *workbook) close() {
	if b.file != nil {
		_ = b.file.Close()
	}
}

// Private-use characters, put before the number in a cell that shows a date
// alone, and in one that shows a time.
const (
	dateMark = "\ue000"
	timeMark = "\ue001"
)

// markDates replaces the workbook's number formats, in memory. A streamed row
// tells only what its cells display, so dates are made to display as marked
// numbers, and other numbers as they are stored.
func (b *workbook) markDates() error {
	styles := b.file.Styles
	if styles.CellXfs == nil {
		return nil
	}
	custom := map[int]string{}
	if styles.NumFmts != nil {
		for _, format := range styles.NumFmts.NumFmt {
			custom[format.NumFmtID] = format.FormatCode
		}
	}
	count, formats := len(styles.CellXfs.Xf), map[string]*int{"": new(-1)} // no format has that id
	for _, mark := range []string{dateMark, timeMark} {
		style, err := b.file.NewStyle(&excelize.Style{CustomNumFmt: new(`"` + mark + `"0.00000000`)})
		if err != nil {
			return err
		}
		formats[mark] = styles.CellXfs.Xf[style].NumFmtID
	}
	for i, xf := range styles.CellXfs.Xf[:count] {
		styles.CellXfs.Xf[i].NumFmtID = formats[markFor(*cmp.Or(xf.NumFmtID, new(0)), custom)]
	}
	return nil
}

// formatLiterals are the parts of a number format that stand for no value.
var formatLiterals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

// markFor returns the mark for a number format, or nothing if it shows a number.
func markFor(id int, custom map[int]string) string {
	code, isCustom := custom[id]
	code = formatLiterals.ReplaceAllString(code, "")
	builtIn := func(first, last int) bool { return !isCustom && id >= first && id <= last }
	switch {
	case strings.ContainsAny(code, "hsHS"), builtIn(18, 22), builtIn(45, 47):
		return timeMark
	case strings.ContainsAny(code, "ymdYMD"), builtIn(14, 17),
		builtIn(27, 36), builtIn(50, 58), builtIn(71, 81): // East Asian and Thai
		return dateMark
	}
	return ""
}

// unmark writes a marked number as a date, a time of day, or both.
func (b *workbook) unmark(cell string) string {
	number := strings.TrimLeft(cell, dateMark+timeMark)
	if len(number) == len(cell) {
		return cell
	}
	serial, err := strconv.ParseFloat(number, 64)
	if err != nil {
		return cell
	}
	moment, err := excelize.ExcelDateToTime(serial, b.since1904)
	switch moment = moment.Round(time.Second); {
	case err != nil:
		return number
	case serial < 1:
		return moment.Format(time.TimeOnly)
	case strings.HasPrefix(cell, dateMark) && moment.Equal(moment.Truncate(24*time.Hour)):
		return moment.Format(time.DateOnly)
	}
	return moment.Format(time.DateTime)
}

func (b *workbook) read(name string) error {
	s := &worksheet{book: b, sheet: &Sheet{File: b.table.name, Workbook: true}}
	if len(b.visible) > 1 {
		s.sheet.Name = name
	}
	err := b.table.guard(func() (err error) {
		s.rows, err = b.file.Rows(name)
		return err
	})
	if err != nil {
		return err
	}
	defer func() { _ = s.rows.Close() }()
	if err := b.table.readSheet(s); err != nil || !b.table.noticePictures {
		return err
	}
	return b.table.guard(func() error { return b.noticePictures(name) })
}

func (b *workbook) noticePictures(sheet string) error {
	cells, err := b.file.GetPictureCells(sheet)
	if len(cells) > 0 {
		b.table.pictures = append(b.table.pictures, fmt.Sprintf(
			"The pictures pasted into sheet %q, at %s, are missing. Save each as a file beside the workbook, and name it in a Picture column.", sheet, List(cells)))
	}
	return err
}

// worksheet is one sheet of a workbook.
type worksheet struct {
	book   *workbook
	sheet  *Sheet
	rows   *excelize.Rows
	number int
}

func (s *worksheet) about() *Sheet { return s.sheet }

func (s *worksheet) next() (line, error) {
	var cells []string
	var more bool
	err := s.book.table.guard(func() (err error) {
		if more = s.rows.Next(); !more {
			return s.rows.Error()
		}
		cells, err = s.rows.Columns()
		return err
	})
	if err == nil && !more {
		err = io.EOF
	}
	for i, cell := range cells {
		cells[i] = s.book.unmark(cell)
	}
	s.number++
	return line{s.number, cells}, err
}
