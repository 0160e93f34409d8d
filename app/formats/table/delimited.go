package table

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
)

// A colon is never a separator: times and ratios have them.
const separators = ",;\t|"

// sepLine is how a file tells Excel its separator. Excel does not show the line.
var sepLine = regexp.MustCompile(`^(?i)"?sep=([,;\t|])"?[,;\t| ]*$`)

func (t *table) readText(file *input) error {
	if err := t.checkText(file); err != nil {
		return err
	}
	if t.vocabulary.Anki {
		if export, ok := ankiFileOf(file); ok {
			return t.readAnki(file, export)
		}
	}
	about, lines := &Sheet{File: t.name}, linesOf(file)
	lines.Scan()
	if told := sepLine.FindSubmatch(lines.Bytes()); told != nil {
		return t.readSheet(delimited(about, lines, rune(told[1][0])))
	}
	separator, h := t.separatorOf(about, file)
	if separator == '\t' && h.dialect != nil && h.dialect.Unquoted {
		return t.readSheet(tabbed(about, linesOf(file)))
	}
	return t.readSheet(delimited(about, linesOf(file), separator))
}

var errBinary = errors.New("not text")

// checkText is far quicker than parsing, so a file that will not do is refused at once.
func (t *table) checkText(file *input) error {
	lines, ended := linesOf(file), 0
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		advance, line, _ := scanLines(data, atEOF)
		if ended == 0 && bytes.IndexByte(line, 0) >= 0 { // as UTF-16 has, whose letters would pass for a header
			return 0, nil, errBinary
		}
		if advance > len(line) {
			ended++
		}
		return advance, line, nil
	})
	for lines.Scan() {
		if ended%4096 != 0 {
			continue
		}
		if err := t.expect(ended); err != nil {
			return err
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return t.refuse("is not a table: line %d is longer than %s", ended+1, maxLineBytes)
	case errors.Is(err, encoding.ErrInvalidUTF8), errors.Is(err, errBinary):
		return t.refuse("is not UTF-8 text at line %d; %s", ended+1, saveAsTable)
	case err != nil:
		return unreadable(t.name, err)
	}
	return t.expect(ended)
}

func linesOf(file *input) *bufio.Scanner {
	lines := bufio.NewScanner(asText(file.fromStart()))
	lines.Buffer(nil, int(maxLineBytes))
	lines.Split(scanLines)
	return lines
}

// scanLines is bufio.ScanLines, but a carriage return alone ends a line too, as Excel for Mac may save it.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	advance, line, err = bufio.ScanLines(data, atEOF)
	certain := line
	if advance == 0 && len(data) > 0 {
		certain = data[:len(data)-1] // a line feed may follow the last
	}
	if end := bytes.IndexByte(certain, '\r'); end >= 0 {
		return end + 1, data[:end], nil
	}
	return advance, line, err
}

// separatorOf returns the separator that makes the best header, and that header.
func (t *table) separatorOf(about *Sheet, file *input) (rune, header) {
	chosen, best := ',', header{}
	for _, separator := range separators {
		// With the right separator, reading the sheet meets the error again.
		h, _ := t.vocabulary.find(delimited(about, linesOf(file), separator))
		if h.better(best) {
			chosen, best = separator, h
		}
	}
	return chosen, best
}

// tabbed returns a sheet in which every tab ends a cell, and every line a row.
func tabbed(about *Sheet, lines *bufio.Scanner) sheet {
	number := 0
	return sheet{about, func() (line, error) {
		if !lines.Scan() {
			return line{}, cmp.Or(lines.Err(), io.EOF)
		}
		number++
		cells := strings.Split(lines.Text(), "\t")
		for i, cell := range cells {
			if len(cell) > 1 && cell[0] == '"' && cell[len(cell)-1] == '"' { // a spreadsheet has saved it again
				cells[i] = strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`)
			}
		}
		return line{number, cells}, nil
	}}
}

// delimited returns a sheet of CSV or TSV.
func delimited(about *Sheet, lines *bufio.Scanner, separator rune) sheet {
	feed := &lineFeeder{lines: lines}
	reader := newCSVReader(feed, separator)
	reader.LazyQuotes = true // 5" nail
	breaks := 0              // within cells so far, which start no row
	if about.Anki {
		reader.Comment = '#'
	}
	return sheet{about, func() (line, error) {
		feed.row, feed.given = feed.row[:0], 0
		cells, err := reader.Read()
		if err != nil {
			return line{}, err
		}
		first, _ := reader.FieldPos(0)
		l := line{first - breaks, cells}
		for i, cell := range cells {
			breaks += strings.Count(cell, "\n")
			cells[i] = undefuse(cell)
		}
		// Lazy quotes would let one stray mark swallow the rows after it, so a
		// row of several lines must be quoted properly.
		if first-breaks < l.number {
			if _, err := newCSVReader(bytes.NewReader(feed.row), separator).Read(); err != nil {
				return l, Where{about, l.number}.Refuse("a cell starts with a quotation mark and does not end with one")
			}
		}
		return l, nil
	}}
}

func newCSVReader(text io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.ReuseRecord = true
	reader.TrimLeadingSpace = separator != '\t' // it would swallow empty cells
	return reader
}

// lineFeeder gives a csv.Reader one line at a time, and so has the text of the row that it read.
type lineFeeder struct {
	lines *bufio.Scanner
	row   []byte
	given int
}

func (f *lineFeeder) Read(into []byte) (int, error) {
	if f.given == len(f.row) {
		// A row that goes on and on has a stray quotation mark, which ending it brings to light.
		if len(f.row) > int(maxLineBytes) && bytes.ContainsRune(f.row, '"') || !f.lines.Scan() {
			return 0, cmp.Or(f.lines.Err(), io.EOF)
		}
		f.row = append(append(f.row, f.lines.Bytes()...), '\n')
	}
	n := copy(into, f.row[f.given:])
	f.given += n
	return n, nil
}
