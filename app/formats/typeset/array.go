package typeset

import (
	"slices"
	"strings"

	"foothold/engine/content/tex"
)

// betweenRules is the gap within a double rule, in ems.
const betweenRules = 0.2

var columnAligns = map[byte]Align{'c': Centre, 'r': Right}

// array lines cells up in columns, with the middle of it all on the axis.
func (s *Setter) array(a tex.Array, at level) Box {
	em := at.Size
	cells, widths := s.cells(a, at)
	letters := strings.ReplaceAll(a.Columns, "|", "")
	// The rules before each column, and after the last.
	bars := strings.Split(strings.NewReplacer("l", "c", "r", "c").Replace(a.Columns), "c")

	var lefts, rules []float64
	x := 0.0
	for j := range len(widths) + 1 {
		if j < len(bars) && bars[j] != "" {
			for k := range len(bars[j]) {
				rules = append(rules, x+float64(k)*betweenRules*em)
			}
			x = rules[len(rules)-1]
		}
		if j < len(widths) {
			before, after := columnMargins(a, j)
			lefts = append(lefts, x+before*em)
			x += widths[j] + (before+after)*em
		}
	}

	var lines Column
	for i, row := range a.Rows {
		for k := range row.Rules {
			lines = append(lines, Space(x, float64(min(k, 1))*betweenRules*em).Ruled(rule(at.Style)))
		}
		if len(row.Cells) == 0 {
			continue
		}
		for j, cell := range cells[i] {
			cells[i][j] = cell.Aligned(widths[j], columnAligns[letters[j%len(letters)]]).Moved(lefts[j], 0)
		}
		line := leaded(Overlay(cells[i]...), em)
		line.Width, line.Down = x, max(0, line.Down+row.Gap*em)
		lines = append(lines, line)
	}
	return lines.Box().Hung().Over(func(p Pen, _, height float64) {
		for _, x := range rules {
			p.Line(rule(at.Style), x, 0, x, height)
		}
	}).Moved(0, -lines.Height()/2-axis*em)
}

// columnMargins are in ems.
func columnMargins(a tex.Array, column int) (before, after float64) {
	switch {
	case !a.Tight:
		return 0.4, 0.4
	case column > 0 && column%2 == 0:
		return 1, 0
	}
	return 0, 0
}

func (s *Setter) cells(a tex.Array, at level) (cells [][]Box, widths []float64) {
	cells = make([][]Box, len(a.Rows))
	for i, row := range a.Rows {
		for j, list := range row.Cells {
			if a.Tight && j%2 == 1 { // it goes on from the cell before, so a + that starts it is a sum's
				list = slices.Concat(tex.List{{}}, list)
			}
			if j == len(widths) {
				widths = append(widths, 0)
			}
			cell := s.maths(list, at)
			cells[i] = append(cells[i], cell)
			widths[j] = max(widths[j], cell.Width)
		}
	}
	return cells, widths
}
