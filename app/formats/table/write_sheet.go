package table

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"
)

const (
	plainStyle = 0
	// A sheet states no size, since some programs read no further than it says.
	sheetOpening = xml.Header + `<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">` +
		`<sheetViews><sheetView workbookViewId="0">` +
		`<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>` +
		`</sheetView></sheetViews>`
)

// sheetWriter writes one worksheet's XML. Its buffer holds on to the first error.
type sheetWriter struct {
	out     *bufio.Writer
	columns []string // their letters
	rows    int
}

func startSheet(w io.Writer, headings []Heading, headerStyle int) (*sheetWriter, error) {
	s := &sheetWriter{out: bufio.NewWriterSize(w, 1<<16)}
	header := make([]Cell, len(headings))
	s.write(sheetOpening, "<cols>")
	for i, heading := range headings {
		letters, err := excelize.ColumnNumberToName(i + 1)
		if err != nil {
			return nil, err
		}
		s.columns, header[i] = append(s.columns, letters), Text(heading.Name)
		width := max(heading.Width, float64(len(heading.Name)+2))
		fmt.Fprintf(s.out, `<col min="%d" max="%[1]d" width="%g" customWidth="1"/>`, i+1, width)
	}
	s.write("</cols><sheetData>")
	err := s.writeRow(header, headerStyle)
	return s, err
}

func (s *sheetWriter) write(texts ...string) {
	for _, text := range texts {
		_, _ = s.out.WriteString(text)
	}
}

func (s *sheetWriter) writeRow(cells []Cell, style int) error {
	s.rows++
	row, styled := strconv.Itoa(s.rows), ""
	if style != plainStyle {
		styled = fmt.Sprintf(` s="%d"`, style)
	}
	s.write(`<row r="`, row, `">`)
	for i, cell := range cells {
		if text := cell.String(); text != "" {
			s.write(`<c r="`, s.columns[i], row, `"`, styled)
			s.writeValue(text, cell.isNumber && !math.IsNaN(cell.number) && !math.IsInf(cell.number, 0))
			s.write("</c>")
		}
	}
	_, err := s.out.WriteString("</row>")
	return err
}

func (s *sheetWriter) writeValue(text string, isNumber bool) {
	if isNumber {
		s.write("><v>", text, "</v>")
		return
	}
	s.write(` t="inlineStr"><is><t xml:space="preserve">`)
	_ = xml.EscapeText(s.out, []byte(literal(fitted(text))))
	s.write("</t></is>")
}

func (s *sheetWriter) end() error {
	s.write("</sheetData></worksheet>")
	return s.out.Flush()
}

// fitted cuts text to the most that Excel will open in a cell.
func fitted(text string) string {
	if len(text) <= excelize.TotalCellChars {
		return text
	}
	units := utf16.Encode([]rune(text))
	return string(utf16.Decode(units[:min(len(units), excelize.TotalCellChars)]))
}

// likeAnEscape leaves out the closing "_", which may also open the next.
var likeAnEscape = regexp.MustCompile(`_x[0-9A-Fa-f]{4}`)

// literal keeps text such as _x0041_ from being read as the letter A.
func literal(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return likeAnEscape.ReplaceAllString(text, "_x005F$0")
}
