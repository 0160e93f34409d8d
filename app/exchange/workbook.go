package exchange

import (
	"bytes"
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

// dateMark is a private-use character, put before the number in a date cell.
const dateMark = "\ue000"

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
	count := len(styles.CellXfs.Xf)
	style, err := b.file.NewStyle(&excelize.Style{CustomNumFmt: new(`"` + dateMark + `"0.00000000`)})
	if err != nil {
		return err
	}
	marked, none := styles.CellXfs.Xf[style].NumFmtID, new(-1)
	for i, xf := range styles.CellXfs.Xf[:count] {
		styles.CellXfs.Xf[i].NumFmtID = none
		if xf.NumFmtID != nil && showsDate(*xf.NumFmtID, custom) {
			styles.CellXfs.Xf[i].NumFmtID = marked
		}
	}
	return nil
}

// formatLiterals are the parts of a number format that stand for no value.
var formatLiterals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

func showsDate(id int, custom map[int]string) bool {
	if code, ok := custom[id]; ok {
		return strings.ContainsAny(formatLiterals.ReplaceAllString(code, ""), "ymdhsYMDHS")
	}
	// The built-in date and time formats, the East Asian and Thai among them.
	return id >= 14 && id <= 22 || id >= 27 && id <= 36 || id >= 45 && id <= 47 || id >= 50 && id <= 58 || id >= 71 && id <= 81
}

// dateText writes a date cell's number as a date, a time of day, or both.
func (b *workbook) dateText(number string) string {
	serial, err := strconv.ParseFloat(number, 64)
	if err != nil {
		return number
	}
	moment, err := excelize.ExcelDateToTime(serial, b.since1904)
	switch moment = moment.Round(time.Second); {
	case err != nil:
		return number
	case serial < 1:
		return moment.Format(time.TimeOnly)
	case moment.Equal(moment.Truncate(24 * time.Hour)):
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
	return b.table.readSheet(s)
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
		if number, ok := strings.CutPrefix(cell, dateMark); ok {
			cells[i] = s.book.dateText(number)
		}
	}
	s.number++
	return line{s.number, cells}, err
}
