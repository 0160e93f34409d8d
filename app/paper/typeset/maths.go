package typeset

import "strings"

// axis is the height of a fraction's bar, and of a minus sign, in ems.
const axis = 0.32

// class says how much space goes round an atom.
type class uint8

const (
	ordinary class = iota
	operator
	relation
	opening
	punctuation
	function
	space
)

type atom struct {
	Box
	class class
}

// spaced sets atoms in a line, in pieces that end at an operator or a relation.
func spaced(atoms []atom, at level) (pieces []Box) {
	var piece []Box
	before := opening
	for i, a := range atoms {
		if a.class == operator && before != ordinary || a.class == punctuation && i == len(atoms)-1 {
			a.class = ordinary // it is a sign, as in −3, or the comma of 1{,}000
		}
		gap := Space([space + 1]float64{operator: 0.24, relation: 0.3, punctuation: 0.2, function: 0.14}[a.class]*at.Size, 0)
		switch {
		case at.script:
			piece = append(piece, a.Box)
		case a.class == operator || a.class == relation:
			pieces, piece = append(pieces, Row(append(piece, gap, a.Box, gap)...)), nil
		case a.class == function && before == ordinary:
			piece = append(piece, gap, a.Box, gap)
		default:
			piece = append(piece, a.Box, gap)
		}
		if a.class != space {
			before = a.class
		}
	}
	return append(pieces, Row(piece...))
}

func rule(style Style) Stroke { return Stroke{Colour: style.Colour, Width: style.Size / 18} }

func scripted(base, power, index Box, em float64) Box {
	if power.Paint == nil && index.Paint == nil {
		return base
	}
	raise := max(0.42*em, base.Up-0.32*em, power.Down+0.2*em)
	lower := max(0.2*em, base.Down-0.1*em)
	if power.Paint != nil && index.Paint != nil {
		lower = max(lower, index.Up+power.Down-raise+0.12*em)
	}
	var both []Box
	if power.Paint != nil {
		both = append(both, power.Moved(em/25, -raise))
	}
	if index.Paint != nil {
		both = append(both, index.Moved(0, lower))
	}
	return Row(base, Overlay(both...))
}

func fraction(top, bottom Box, partSize float64, style Style) Box {
	em := style.Size
	bar, gap := -axis*em, 0.2*em
	width := max(top.Width, bottom.Width) + 0.24*em
	bottom.Up = max(bottom.Up, 0.7*partSize) // so that x and 2 sit level
	return Overlay(
		top.Aligned(width, Centre).Moved(0, bar-gap-top.Down),
		Box{Paint: func(p Pen) { p.Line(rule(style), 0, bar, width, bar) }},
		bottom.Aligned(width, Centre).Moved(0, bar+gap+bottom.Up),
	).Padded(0.08*em, 0)
}

func root(degree, under Box, style Style) Box {
	em := style.Size
	top, foot, hook := -max(under.Up, 0.7*em)-0.18*em, under.Down+0.08*em, 0.66*em
	knee := foot - min(0.45*(foot-top), 0.7*em)
	end := hook + under.Width + 0.14*em
	sign := Box{end + 0.06*em, -top + rule(style).Width, foot, func(p Pen) {
		p.Path(rule(style), Point{X: 0.04 * em, Y: knee + 0.07*em}, Point{X: 0.16 * em, Y: knee},
			Point{X: 0.34 * em, Y: foot}, Point{X: hook - 0.04*em, Y: top}, Point{X: end, Y: top})
	}}
	overhang := max(0, degree.Width-0.36*em)
	return Overlay(degree.Moved(0, knee-0.14*em), Overlay(sign, under.Moved(hook+0.06*em, 0)).Moved(overhang, 0))
}

// emptyBox returns the box that stands for a missing number, large enough to write one in.
func emptyBox(style Style) Box {
	em := style.Size
	return Box{Width: 1.3 * em, Up: 0.9 * em, Down: 0.2 * em}.Over(func(p Pen, width, height float64) {
		p.Frame(rule(style), 0, 0, width, height, em/8)
	})
}

// stretched returns a bracket that is at least as tall as what it holds.
func stretched(bracket, inside Box) Box {
	if bracket.Height() == 0 || inside.Height() <= bracket.Height() {
		return bracket
	}
	bracket = bracket.Scaled(1.1, 1.06*inside.Height()/bracket.Height())
	return bracket.Moved(0, (inside.Down-inside.Up-bracket.Down+bracket.Up)/2)
}

type arrayRow struct {
	cells [][]atom
	ruled bool // above
}

// array lines cells up in columns, each l, c or r, going round the letters given.
func array(rows []arrayRow, columns string, at level) Box {
	if columns = strings.NewReplacer("|", "", " ", "").Replace(columns); columns == "" {
		columns = "c"
	}
	var widths []float64
	cells := make([][]Box, len(rows))
	for i, row := range rows {
		for j, atoms := range row.cells {
			cell := Row(spaced(atoms, at)...)
			if cells[i] = append(cells[i], cell); j == len(widths) {
				widths = append(widths, 0)
			}
			widths[j] = max(widths[j], cell.Width)
		}
	}
	sides := 0.3 * at.Size
	if columns == "rl" { // equations, lined up at their signs
		sides = 0
	}
	var lines Column
	for i, row := range cells {
		row = append(row, make([]Box, len(widths)-len(row))...)
		for j := range row {
			row[j] = row[j].Aligned(widths[j], map[byte]Align{'c': Centre, 'r': Right}[columns[j%len(columns)]]).Padded(sides, 0)
		}
		line := leaded(Row(row...), at.Size)
		if rows[i].ruled {
			line = line.Over(func(p Pen, width, _ float64) { p.Line(rule(at.Style), 0, 0, width, 0) })
		}
		lines = append(lines, line)
	}
	return lines.Box().Hung().Moved(0, -lines.Height()/2-axis*at.Size)
}

// decorations draw on or round their argument.
var decorations = map[string]func(Box, Style) Box{
	`\overline`: overlined,
	`\bar`:      overlined,
	`\underline`: func(b Box, style Style) Box {
		b.Down += style.Size / 6
		return b.Ruled(rule(style))
	},
	`\dot`: func(b Box, style Style) Box {
		b.Up += style.Size / 4
		return b.Over(func(p Pen, width, _ float64) {
			p.Circle(style.Colour, rule(style), width/2, style.Size/12, style.Size/25)
		})
	},
	`\boxed`: func(b Box, style Style) Box {
		return b.Padded(style.Size/4, style.Size/4).Over(func(p Pen, width, height float64) { p.Frame(rule(style), 0, 0, width, height, 0) })
	},
	`\cancel`: func(b Box, style Style) Box {
		return b.Over(func(p Pen, width, height float64) { p.Line(rule(style), 0, height, width, 0) })
	},
}

func overlined(b Box, style Style) Box {
	b.Up += style.Size / 6
	return b.Over(func(p Pen, width, _ float64) { p.Line(rule(style), 0, 0, width, 0) })
}
