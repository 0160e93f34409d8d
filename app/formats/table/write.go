package table

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"io"
	"iter"
	"strconv"

	"foothold/engine/base/fault"
)

// Cell is text, a number, or, as the zero value, empty.
type Cell struct {
	text     string
	number   float64
	isNumber bool
}

// Text returns a cell that stays text, whatever it looks like.
func Text(text string) Cell { return Cell{text: text} }

// Number returns a cell that can be calculated with.
func Number(number float64) Cell { return Cell{number: number, isNumber: true} }

func (c Cell) String() string {
	if c.isNumber {
		return strconv.FormatFloat(c.number, 'f', -1, 64)
	}
	return c.text
}

// Heading names a column that is written.
type Heading struct {
	Name  string
	Width float64 // in characters, in a workbook
}

// Output is a table to be written.
type Output struct {
	Title    string // names a workbook's sheets
	Headings []Heading
	// Rows yields one cell for each heading, and may reuse the slice.
	Rows iter.Seq2[[]Cell, error]
}

// rowsOf yields the row that fill makes of each value.
func rowsOf[T any](values iter.Seq2[T, error], width int, fill func(T, []Cell)) iter.Seq2[[]Cell, error] {
	return func(yield func([]Cell, error) bool) {
		row := make([]Cell, width)
		for value, err := range values {
			clear(row)
			if err == nil {
				fill(value, row)
			}
			if !yield(row, err) {
				return
			}
		}
	}
}

// Write writes the table as its rows come.
func (o Output) Write(w io.Writer, format Format) error {
	switch format {
	case CSV:
		return o.writeCSV(w)
	case XLSX:
		return o.writeWorkbook(w, sheetRows)
	case JSON:
		return o.writeJSON(w)
	}
	return fault.New(fault.Invalid, "The format %q is not one of %q.", format, Formats())
}

// ByteOrderMark starts a CSV file, or Excel would not read it as UTF-8. It is
// not for a pipe, where programs take it for part of the first column's name.
const ByteOrderMark = "\ufeff"

func (o Output) writeCSV(w io.Writer) error {
	writer := csv.NewWriter(bufio.NewWriterSize(w, 1<<16))
	texts := make([]string, len(o.Headings))
	for i, heading := range o.Headings {
		texts[i] = defuse(heading.Name)
	}
	if err := writer.Write(texts); err != nil {
		return err
	}
	for row, err := range o.Rows {
		if err != nil {
			return err
		}
		for i, cell := range row {
			texts[i] = cell.String()
			if !cell.isNumber {
				texts[i] = defuse(texts[i])
			}
		}
		if err := writer.Write(texts); err != nil {
			return err
		}
	}
	writer.Flush()
	return writer.Error()
}

// writeJSON writes an array of objects, one to a line. An empty cell is null.
func (o Output) writeJSON(w io.Writer) error {
	out := bufio.NewWriterSize(w, 1<<16)
	names := make([][]byte, len(o.Headings))
	for i, heading := range o.Headings {
		names[i] = Text(heading.Name).appendJSON(nil)
	}
	text, separator := []byte("["), "\n{"
	for row, err := range o.Rows {
		if err != nil {
			return err
		}
		for i, cell := range row {
			text = append(append(append(text, separator...), names[i]...), ':')
			text, separator = cell.appendJSON(text), ","
		}
		if _, err := out.Write(append(text, '}')); err != nil {
			return err
		}
		text, separator = text[:0], ",\n{"
	}
	_, _ = out.Write(append(text, "\n]\n"...)) // Flush reports the error
	return out.Flush()
}

func (c Cell) appendJSON(text []byte) []byte {
	switch {
	case c.isNumber:
		return append(text, c.String()...)
	case c.text == "":
		return append(text, "null"...)
	}
	quoted, _ := json.Marshal(c.text) // a string cannot fail
	return append(text, quoted...)
}
