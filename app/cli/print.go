package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"foothold/engine/base/names"
)

// print writes value as JSON if that was asked for, and otherwise calls forPeople.
func (s *session) print(value any, forPeople func(*page)) error {
	out := bufio.NewWriter(s.Stdout)
	if !s.flags.JSON {
		forPeople(&page{out})
		return out.Flush()
	}
	if err := newEncoder(out).Encode(value); err != nil {
		return err
	}
	return out.Flush()
}

func newEncoder(out io.Writer) *json.Encoder {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder
}

// printEach is print for a list too long to hold as text. For people it is a table, with a row of cells for each value.
func printEach[T any](s *session, values iter.Seq[T], heading []string, cells func(T) []string) error {
	out := bufio.NewWriter(s.Stdout)
	if !s.flags.JSON {
		(&page{out}).tableOf(func(yield func([]string) bool) {
			if yield(heading) {
				values(func(value T) bool { return yield(cells(value)) })
			}
		})
		return out.Flush()
	}
	var text bytes.Buffer
	encoder := newEncoder(&text)
	_ = out.WriteByte('[') // Flush reports the error
	for value := range values {
		if err := encoder.Encode(value); err != nil {
			return err
		}
		_, _ = out.Write(bytes.TrimSpace(text.Bytes()))
		text.Reset()
		text.WriteByte(',')
	}
	_, _ = out.WriteString("]\n")
	return out.Flush()
}

// page is output for people. Its writer remembers an error until it is flushed.
type page struct{ out *bufio.Writer }

func (p *page) line(format string, args ...any) { _, _ = fmt.Fprintf(p.out, format+"\n", args...) }

func (p *page) table(rows [][]string) { p.tableOf(slices.Values(rows)) }

// tableOf aligns columns by their width on screen, which text/tabwriter gets
// wrong for most of the world's scripts. It goes through the rows twice.
func (p *page) tableOf(rows iter.Seq[[]string]) {
	var widths []int
	for row := range rows {
		if widths == nil {
			widths = make([]int, len(row))
		}
		for i, cell := range row {
			_, width := shown(cell)
			widths[i] = max(widths[i], width)
		}
	}
	var line []byte
	for row := range rows {
		line = line[:0]
		for i, cell := range row {
			text, width := shown(cell)
			line = append(append(line, text...), strings.Repeat(" ", widths[i]-width+2)...)
		}
		_, _ = p.out.Write(append(bytes.TrimRight(line, " "), '\n'))
	}
}

// shown returns a cell as it is printed, unable to steer the terminal, and its width.
func shown(cell string) (text string, width int) {
	if !strings.ContainsFunc(cell, func(r rune) bool { return r <= ' ' || r > '~' }) { // as figures are
		return cell, len(cell)
	}
	text = names.Tidy(cell)
	return text, uniseg.StringWidth(text)
}
