package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"foothold/engine/names"
)

// print writes value as JSON if that was asked for, and otherwise calls forPeople.
func (s *session) print(value any, forPeople func(*page)) error {
	out := bufio.NewWriter(s.Stdout)
	if !s.flags.JSON {
		forPeople(&page{out})
		return out.Flush()
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	return out.Flush()
}

// page is output for people. Its writer remembers an error until it is flushed.
type page struct{ out *bufio.Writer }

func (p *page) line(format string, args ...any) { _, _ = fmt.Fprintf(p.out, format+"\n", args...) }

// table aligns columns by their width on screen, which text/tabwriter gets
// wrong for most of the world's scripts. Cells cannot steer the terminal.
func (p *page) table(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i := range row {
			row[i] = names.Tidy(row[i])
			widths[i] = max(widths[i], uniseg.StringWidth(row[i]))
		}
	}
	for _, row := range rows {
		for i, cell := range row {
			row[i] += strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
		}
		p.line("%s", strings.TrimRight(strings.Join(row, "  "), " "))
	}
}
