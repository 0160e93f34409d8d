package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"foothold/engine/fault"
)

// The limits of a table.
const (
	MaxRows       = 3_000_000
	maxFileBytes  = 1 << 30
	maxLineBytes  = 1 << 20
	maxCellLength = 32_767 // Excel's own
	maxTitleRows  = 100
)

// Where is a row as the user sees it in a spreadsheet.
type Where struct {
	Sheet *Sheet
	Row   int
}

// Sheet is a text file, or one sheet of a workbook.
type Sheet struct {
	File     string // without its folder
	Name     string // empty unless the workbook has several
	Workbook bool
}

func (w Where) String() string {
	if w.Sheet.Name != "" {
		return fmt.Sprintf("%s, sheet %q, row %d", w.Sheet.File, w.Sheet.Name, w.Row)
	}
	return fmt.Sprintf("%s, row %d", w.Sheet.File, w.Row)
}

// Refuse says what is wrong with the row.
func (w Where) Refuse(format string, args ...any) error {
	return fault.New(fault.Invalid, "%s: %w.", w, fmt.Errorf(format, args...))
}

// Row is one row under a header.
type Row struct {
	Where
	header *header
	cells  []string
}

// Has reports whether the row's sheet has this column of the Schema.
func (r Row) Has(column int) bool { return r.header.has(column) }

// Text returns a cell without the spaces around it. A workbook's dates and
// times are written as 2026-11-02 09:30:00, or either half of that.
func (r Row) Text(column int) string {
	if position := r.header.position[column]; position >= 0 && position < len(r.cells) {
		return r.cells[position]
	}
	return ""
}

// refuseBecause points out a row that is only a remark, since what is missing
// from it would be the wrong thing to say.
func (r Row) refuseBecause(cause error) error {
	if filled := slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" }); len(filled) == 1 {
		return r.Refuse("it holds nothing but %q; complete the row or delete it", brief(filled[0]))
	}
	return r.Refuse("%w", cause)
}

// line is a row as a sheet gives it. Its cells last until the next is read.
type line struct {
	number int
	cells  []string
}

// sheet is a source of lines, which ends with io.EOF.
type sheet interface {
	about() *Sheet
	next() (line, error)
}

// nextFilled returns the next line that has anything in it, trimmed.
func nextFilled(s sheet) (l line, ok bool, err error) {
	for !ok {
		if l, err = s.next(); errors.Is(err, io.EOF) {
			return l, false, nil
		} else if err != nil {
			return l, false, err
		}
		for i, cell := range l.cells {
			l.cells[i] = strings.TrimFunc(cell, isBlank)
			ok = ok || l.cells[i] != ""
		}
	}
	return l, true, nil
}

// ReadTable passes each row of a CSV, TSV or xlsx file to visit, and returns
// remarks on what it left out. Of a workbook it reads every visible sheet that
// has the header. A Row is good only during its visit.
func ReadTable(path string, schema Schema, progress Progress, visit func(Row) error) (notices []string, err error) {
	t := &table{name: filepath.Base(path), vocabulary: newVocabulary(schema), progress: progress, visit: visit, noticePictures: schema.NoticePictures}
	data, err := readFile(path)
	switch {
	case err != nil:
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		err = t.readWorkbook(data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		err = t.refuse("is an old .xls workbook or has a password; save it as .xlsx with no password")
	default:
		err = t.readText(data)
	}
	if err == nil && len(t.sheets) == 0 {
		err = t.refuse("%s", t.vocabulary.lack(t.nearest))
	}
	return t.notices(), err
}

func readFile(path string) ([]byte, error) {
	file, size, err := open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	var data bytes.Buffer
	if size <= maxFileBytes {
		data.Grow(int(size) + bytes.MinRead)
		if size, err = data.ReadFrom(io.LimitReader(file, maxFileBytes+1)); err != nil {
			return nil, unreadable(path, err)
		}
	}
	if size > maxFileBytes {
		return nil, fault.New(fault.Invalid, "%s is larger than 1 GB, the most that a table can be; split it.", filepath.Base(path))
	}
	return data.Bytes(), nil
}

// table is one reading of one file.
type table struct {
	name       string
	vocabulary *vocabulary
	progress   Progress
	visit      func(Row) error

	noticePictures bool
	pictures       []string // a notice for each sheet that has any

	expected, done  int // rows
	nearest         header
	sheets, skipped []string
	unread          []string // columns
}

func (t *table) refuse(format string, args ...any) error {
	return fault.New(fault.Invalid, "%s %w.", t.name, fmt.Errorf(format, args...))
}

// expect is told the number of rows, titles and header included, before any is read.
func (t *table) expect(rows int) error {
	if t.expected = rows; rows > MaxRows+maxTitleRows {
		return t.refuse("has more than %d million rows, the most that a table can have; split it", MaxRows/1_000_000)
	}
	return nil
}

func (t *table) readSheet(s sheet) error {
	h, err := t.vocabulary.find(s)
	switch {
	case err != nil || h.cells == nil:
		return err
	case !h.complete():
		t.skipped = append(t.skipped, s.about().Name)
		if t.nearest.cells == nil || h.better(t.nearest) {
			t.nearest = h
		}
		return nil
	case h.twice != "":
		return Where{s.about(), h.row}.Refuse("two columns are named %q; rename or remove one", h.twice)
	}
	t.sheets = append(t.sheets, s.about().Name)
	t.unread = append(t.unread, h.unread()...)
	for {
		l, ok, err := nextFilled(s)
		if !ok {
			return err
		}
		if err := t.readRow(Row{Where{s.about(), l.number}, &h, l.cells}); err != nil {
			return err
		}
	}
}

func (t *table) readRow(row Row) error {
	if t.done++; t.done%4096 == 1 {
		if err := t.progress(min(1, float64(t.done)/float64(t.expected))); err != nil {
			return err
		}
	}
	if slices.Equal(row.cells, row.header.cells) { // tables pasted one under another
		return nil
	}
	for position, cell := range row.cells {
		if len(cell) > maxCellLength && utf8.RuneCountInString(cell) > maxCellLength {
			return row.Refuse("column %d has more than %d characters, the most that a cell can hold", position+1, maxCellLength)
		}
		if position >= len(row.header.cells) && cell != "" && !row.Sheet.Workbook {
			return row.Refuse("it has more cells than the header has columns, ending in %q; put quotation marks around a value that contains the separator", brief(cell))
		}
	}
	return t.visit(row)
}

func (t *table) notices() []string {
	var notices []string
	if len(t.sheets) > 1 {
		notices = append(notices, fmt.Sprintf("Several sheets were read: %s.", List(t.sheets)))
	}
	if len(t.skipped) > 0 {
		notices = append(notices, fmt.Sprintf("Sheets without the header were left out: %s.", List(t.skipped)))
	}
	if slices.Sort(t.unread); len(t.unread) > 0 {
		notices = append(notices, fmt.Sprintf("These columns were not read: %s.", List(slices.Compact(t.unread))))
	}
	return append(notices, t.pictures...)
}
