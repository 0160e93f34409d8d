package table

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"foothold/app/formats/xlsx"
	"foothold/engine/base/fault"
)

// The limits of a table.
const (
	MaxRows                = 3_000_000
	maxFileBytes  byteSize = 1 << 30
	maxLineBytes  byteSize = 1 << 20
	maxCellLength          = 32_767 // Excel's own
	maxTitleRows           = 100
)

const saveAsTable = `in a spreadsheet, save or export it as .xlsx or "CSV UTF-8"`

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

	Anki bool   // it holds Anki's notes
	HTML bool   // its cells do
	Deck string // Anki's, for notes that name none

	since1904 bool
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

// observation is a value and the first row that it was in.
type observation struct {
	Where
	text string
}

func (s *observation) seen() bool { return s.Sheet != nil }

func (s *observation) note(where Where, text string) {
	if !s.seen() {
		*s = observation{where, text}
	}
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

// line is a row as a sheet gives it. Its cells last until the next is read.
type line struct {
	number int
	cells  []string
}

// sheet is a source of lines, which ends with io.EOF.
type sheet struct {
	about *Sheet
	next  func() (line, error)
}

// nextFilled returns the next line that has anything in it, trimmed.
func nextFilled(s sheet) (l line, ok bool, err error) {
	for !ok {
		l, err = s.next()
		if errors.Is(err, io.EOF) {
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
	file, err := openTable(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	t := &table{name: filepath.Base(path), vocabulary: newVocabulary(schema), progress: progress, visit: visit}
	var start [4]byte
	_, _ = file.ReadAt(start[:], 0) // a shorter file is text
	switch signature := string(start[:]); {
	case signature == "PK\x03\x04":
		err = t.readWorkbook(file)
	case signature == "\xd0\xcf\x11\xe0":
		err = t.refuse("is an old .xls workbook or has a password; save it as .xlsx with no password")
	case signature == "%PDF":
		err = t.refuse("is a PDF; use the spreadsheet that it was printed from")
	case schema.Sheet != "":
		err = t.refuse("is not a workbook, so it has no sheet %q", schema.Sheet)
	default:
		err = t.readText(file)
	}
	if err == nil && len(t.sheets) == 0 {
		err = t.lacksHeader()
	}
	return t.notices(), err
}

func openTable(path string) (*input, error) { return open(path, maxFileBytes, "a table") }

// table is one reading of one file.
type table struct {
	name       string
	vocabulary *vocabulary
	progress   Progress
	visit      func(Row) error

	expected, done          int // rows
	nearest                 header
	sheets, skipped, hidden []string
	unread                  []string // columns
	asides                  int
	firstAside              observation
	remarks                 []string // on dialects and pictures
}

func (t *table) lacksHeader() error {
	lack := t.vocabulary.lack(t.nearest)
	if len(t.hidden) > 0 {
		lack += ". Hidden sheets are not read: " + List(t.hidden)
	}
	return t.refuse("%s", lack)
}

func (t *table) refuse(format string, args ...any) error {
	return fault.New(fault.Invalid, "%s %w.", t.name, fmt.Errorf(format, args...))
}

// expect is told how many rows have been counted, titles and header included, before any is read.
func (t *table) expect(rows int) error {
	t.expected = rows
	if rows > MaxRows+maxTitleRows {
		return t.refuse("has more than %d million rows, the most that a table can have; split it", MaxRows/1_000_000)
	}
	return t.progress(0)
}

func (t *table) readSheet(s sheet) error {
	h, err := t.vocabulary.find(s)
	switch {
	case err != nil || h.cells == nil:
		return err
	case !h.complete():
		t.skipped = append(t.skipped, s.about.Name)
		if t.nearest.cells == nil || h.better(t.nearest) {
			t.nearest = h
		}
		return nil
	}
	t.sheets = append(t.sheets, s.about.Name)
	if err := t.adopt(s.about, h); err != nil {
		return err
	}
	for {
		l, ok, err := nextFilled(s)
		if !ok {
			return err
		}
		row := Row{Where{s.about, l.number}, &h, l.cells}
		if again, ok := t.vocabulary.headerIn(l, &h); ok { // tables pasted one under another
			h, err = again, t.adopt(s.about, again)
		} else {
			err = t.readRow(row)
		}
		if errors.Is(err, errAside) {
			t.firstAside.note(row.Where, row.filled()[0])
			t.asides, err = t.asides+1, nil
		}
		if err != nil {
			return err
		}
	}
}

func (t *table) adopt(about *Sheet, h header) error {
	if h.twice != "" {
		return Where{about, h.row}.Refuse("two columns are named %q; rename or remove one", h.twice)
	}
	if h.dialect != nil && !slices.Contains(t.remarks, h.dialect.Notice) {
		t.remarks = append(t.remarks, h.dialect.Notice)
	}
	t.unread = append(t.unread, h.unread()...)
	return nil
}

func (t *table) readRow(row Row) error {
	t.done++
	if t.done%4096 == 1 {
		if err := t.progress(min(1, float64(t.done)/float64(t.expected))); err != nil {
			return err
		}
	}
	for position, cell := range row.cells {
		switch {
		case len(cell) > maxCellLength && utf8.RuneCountInString(cell) > maxCellLength:
			return row.Refuse("column %d has more than %d characters, the most that a cell can hold", position+1, maxCellLength)
		case position >= len(row.header.cells) && cell != "" && !row.Sheet.Workbook:
			return row.Refuse("it has more cells than the header has columns, ending in %q; "+
				"put quotation marks around a value that contains the separator", brief(cell))
		case cell == xlsx.Uncalculated && slices.Contains(row.header.position, position):
			return row.refuseUnlessAside(fmt.Errorf(
				"%q holds a formula that was saved without its result; open the file in a spreadsheet and save it again",
				row.header.cells[position]), true)
		}
	}
	if dialect := row.header.dialect; dialect != nil {
		return t.visitIn(dialect, row)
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
	if len(t.hidden) > 0 {
		notices = append(notices, fmt.Sprintf("Hidden sheets were left out: %s.", List(t.hidden)))
	}
	if first := t.firstAside; t.asides == 1 {
		notices = append(notices, fmt.Sprintf("A title, note or total was left out: %q (%s).", brief(first.text), first.Where))
	} else if t.asides > 1 {
		notices = append(notices, fmt.Sprintf("%d titles, notes or totals were left out, starting with %q (%s).",
			t.asides, brief(first.text), first.Where))
	}
	slices.Sort(t.unread)
	if len(t.unread) > 0 {
		notices = append(notices, fmt.Sprintf("These columns were not read: %s.", List(slices.Compact(t.unread))))
	}
	return append(notices, t.remarks...)
}
