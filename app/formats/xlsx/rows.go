package xlsx

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Uncalculated stands in a cell whose formula was saved without its result.
const Uncalculated = "#UNCALCULATED!"

// Rows reads a sheet from the top.
type Rows struct {
	*Survey
	xml *scanner

	number, column int
	cells          []string
	merged         map[int]merge // by column, those that reach this row from above
}

// Open starts to read the sheet.
func (s *Survey) Open() (*Rows, error) {
	if err := s.sheet.book.readStrings(); err != nil {
		return nil, err
	}
	xml, err := s.sheet.book.scan(s.sheet.part)
	return &Rows{Survey: s, xml: xml, merged: map[int]merge{}}, err
}

// Close ends the reading.
func (r *Rows) Close() error { return r.xml.Close() }

// Next returns a row's number and its cells, which last until the next call,
// or io.EOF. A date or time is written as 2026-11-02 09:30:00, or either half
// of that. Cells that are merged downwards give their value to each row.
func (r *Rows) Next() (number int, cells []string, err error) {
	for err == nil {
		err = r.xml.step()
		switch {
		case err != nil:
		case r.xml.opens("c"):
			err = r.readCell()
		case r.xml.opens("row"):
			r.startRow()
		case r.xml.closes("row"):
			r.fillMerged()
			return r.number, r.cells, nil
		case r.xml.closes("sheetData"):
			err = io.EOF
		}
	}
	return 0, nil, err
}

func (r *Rows) startRow() {
	r.number++
	r.column = 0
	r.cells = r.cells[:0]
	for key, value := r.xml.nextAttribute(); key != nil; key, value = r.xml.nextAttribute() {
		if string(key) == "r" {
			r.number, _ = strconv.Atoi(string(value))
		}
	}
}

func (r *Rows) readCell() (err error) {
	var style uint64
	kind := "n"
	r.column++
	for key, value := r.xml.nextAttribute(); key != nil && err == nil; key, value = r.xml.nextAttribute() {
		switch string(key) {
		case "r":
			r.column, err = excelize.ColumnNameToNumber(strings.TrimRight(string(value), "0123456789"))
		case "s":
			style, _ = strconv.ParseUint(string(value), 10, 31)
		case "t":
			kind = string(value)
		}
	}
	if err != nil {
		return err
	}
	c, err := r.xml.content("c")
	if err != nil {
		return err
	}
	text, err := r.sheet.book.textOf(c, kind, int(style))
	if text != "" {
		r.set(r.column, text)
	}
	return err
}

func (b *Book) textOf(c content, kind string, style int) (string, error) {
	switch {
	case len(c.text) == 0 && c.hasFormula && (!c.hasValue || kind != "str"):
		return Uncalculated, nil
	case len(c.text) == 0:
		return "", nil
	}
	switch kind {
	case "s":
		i, err := strconv.Atoi(strings.TrimSpace(string(c.text)))
		if err != nil || i < 0 || i >= len(b.strings) {
			return "", fmt.Errorf("it lacks text number %q", c.text)
		}
		return b.strings[i], nil
	case "n":
		return b.number(string(c.text), style), nil
	case "b":
		truth, err := strconv.ParseBool(string(c.text))
		return strings.ToUpper(strconv.FormatBool(truth)), err
	case "d":
		return strings.TrimSuffix(string(c.text), "T00:00:00"), nil
	}
	return b.written(c), nil
}

func (r *Rows) set(column int, text string) {
	for len(r.cells) < column {
		r.cells = append(r.cells, "")
	}
	r.cells[column-1] = text
}

// fillMerged leaves a row empty if it has nothing of its own.
func (r *Rows) fillMerged() {
	for column, m := range r.merged {
		if m.bottom < r.number {
			delete(r.merged, column)
		} else if len(r.cells) > 0 {
			r.set(column, m.text)
		}
	}
	for _, m := range r.merges[r.number] {
		if m.column <= len(r.cells) {
			m.text = r.cells[m.column-1]
			r.merged[m.column] = m
		}
	}
}
