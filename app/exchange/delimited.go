package exchange

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strings"

	"golang.org/x/text/transform"
)

// A colon is never a separator: times and ratios have them.
const separators = ",;\t|"

// sepLine is how a file tells Excel its separator. Excel does not show the line.
var sepLine = regexp.MustCompile(`^(?i)"?sep=([,;\t|])"?[,;\t| ]*\n`)

func (t *table) readText(data []byte) error {
	text, _, err := transform.Bytes(toUTF8(), data)
	text = withLineFeeds(text)
	lines := bytes.Count(text, []byte("\n"))
	if err != nil {
		return t.refuse(`is not UTF-8 text at line %d; in a spreadsheet, save it as "CSV UTF-8" or as .xlsx`, lines+1)
	}
	if err := t.expect(lines); err != nil {
		return err
	}
	if number := firstLongLine(text); number > 0 {
		return t.refuse("is not a table: line %d is longer than 1 MB", number)
	}
	text = append(text, '\n')
	about := &Sheet{File: t.name}
	if told := sepLine.FindSubmatch(text); told != nil {
		return t.readSheet(newDelimited(about, text[len(told[0]):], rune(told[1][0])))
	}
	return t.readSheet(newDelimited(about, text, t.separatorOf(about, text)))
}

func withLineFeeds(text []byte) []byte {
	for _, ending := range []string{"\r\n", "\r"} {
		if bytes.Contains(text, []byte(ending)) {
			text = bytes.ReplaceAll(text, []byte(ending), []byte("\n"))
		}
	}
	return text
}

func firstLongLine(text []byte) int {
	number := 0
	for l := range bytes.Lines(text) {
		if number++; len(l) > maxLineBytes {
			return number
		}
	}
	return 0
}

// separatorOf returns the separator that makes the best header.
func (t *table) separatorOf(about *Sheet, text []byte) rune {
	chosen, best := ',', header{}
	for _, separator := range separators {
		// With the right separator, reading the sheet meets the error again.
		h, _ := t.vocabulary.find(newDelimited(about, text[:min(len(text), 2*maxLineBytes)], separator))
		if h.better(best) {
			chosen, best = separator, h
		}
	}
	return chosen
}

// delimited is a sheet of CSV or TSV.
type delimited struct {
	sheet  *Sheet
	text   []byte
	reader *csv.Reader
	breaks int // line breaks within cells so far, which start no row
}

func newDelimited(about *Sheet, text []byte, separator rune) *delimited {
	reader := newCSVReader(text, separator)
	reader.LazyQuotes = true // 5" nail
	return &delimited{sheet: about, text: text, reader: reader}
}

func newCSVReader(text []byte, separator rune) *csv.Reader {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t' // it would swallow empty cells
	return reader
}

func (d *delimited) about() *Sheet { return d.sheet }

func (d *delimited) next() (line, error) {
	start, breaks := d.reader.InputOffset(), d.breaks
	cells, err := d.reader.Read()
	if err != nil {
		return line{}, err
	}
	number, _ := d.reader.FieldPos(0)
	l := line{number - d.breaks, cells}
	for i, cell := range cells {
		d.breaks += strings.Count(cell, "\n")
		cells[i] = undefuse(cell)
	}
	// Lazy quotes would let one stray mark swallow the rows after it, so a
	// row of several lines must be quoted properly.
	if d.breaks > breaks {
		if _, err := newCSVReader(d.text[start:], d.reader.Comma).Read(); err != nil {
			return l, Where{d.sheet, l.number}.Refuse("a cell starts with a quotation mark and does not end with one")
		}
	}
	return l, nil
}
