package typeset

import "foothold/engine/content/tex"

// axis is the height of a fraction's bar, and of a minus sign, in ems.
const axis = 0.32

type atom struct {
	Box
	class tex.Class
}

// gaps are in ems.
var gaps = map[tex.Class]float64{tex.Operator: 0.24, tex.Relation: 0.3, tex.Punctuation: 0.2, tex.Function: 0.14}

// spaced sets atoms in a line, in pieces that end at an operator or a relation.
func spaced(atoms []atom, at level) (pieces []Box) {
	var piece []Box
	before := tex.Opening
	for i, a := range atoms {
		last := i == len(atoms)-1
		if a.class == tex.Operator && before != tex.Ordinary || a.class == tex.Punctuation && last {
			a.class = tex.Ordinary // it is a sign, as in −3, or the comma of 1{,}000
		}
		gap := Space(gaps[a.class]*at.Size, 0)
		if a.class == tex.Function && before == tex.Ordinary {
			piece = append(piece, gap)
		}
		switch {
		case a.class == tex.Function && !last && atoms[i+1].class != tex.Opening:
			piece = append(piece, a.Box, gap)
		case a.class == tex.Function || at.script:
			piece = append(piece, a.Box)
		case a.class == tex.Operator || a.class == tex.Relation:
			pieces = append(pieces, Row(append(piece, gap, a.Box, gap)...))
			piece = nil
		default:
			piece = append(piece, a.Box, gap)
		}
		if a.class != tex.Spacing {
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

func stacked(base, over, under Box, em float64) Box {
	width, gap := max(base.Width, over.Width, under.Width), 0.15*em
	parts := []Box{base.Aligned(width, Centre)}
	if over.Paint != nil {
		parts = append(parts, over.Aligned(width, Centre).Moved(0, -base.Up-gap-over.Down))
	}
	if under.Paint != nil {
		parts = append(parts, under.Aligned(width, Centre).Moved(0, base.Down+gap+under.Up))
	}
	return Overlay(parts...)
}

func labelledArrow(label Box, style Style) Box {
	em := style.Size
	width := label.Width + em
	shaft := Box{width, (axis + 0.05) * em, 0, func(p Pen) { arrow(p.At(0, -axis*em), rule(style), 0, width, 0.3*em) }}
	return stacked(shaft, label, Box{}, em)
}

func fraction(top, bottom Box, barred bool, partSize float64, style Style) Box {
	em := style.Size
	bar, gap := -axis*em, 0.2*em
	width := max(top.Width, bottom.Width) + 0.24*em
	bottom.Up = max(bottom.Up, 0.7*partSize) // so that x and 2 sit level
	var line Box
	if barred {
		line.Paint = func(p Pen) { p.Line(rule(style), 0, bar, width, bar) }
	}
	return Overlay(
		top.Aligned(width, Centre).Moved(0, bar-gap-top.Down),
		line,
		bottom.Aligned(width, Centre).Moved(0, bar+gap+bottom.Up),
	).Padded(0.08*em, 0)
}

func root(degree, under Box, style Style) Box {
	em := style.Size
	top := -max(under.Up, 0.7*em) - 0.18*em
	foot := under.Down + 0.08*em
	hook := 0.66 * em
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
