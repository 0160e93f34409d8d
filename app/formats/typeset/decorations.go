package typeset

import (
	"math"

	"foothold/engine/content/tex"
)

// decorations draw on or round a part of a formula.
var decorations = map[tex.Decoration]func(Box, Style) Box{
	tex.Overline:   above(0, flat.draw),
	tex.Underline:  below(0, flat.draw),
	tex.Hat:        above(0.2, shape{{X: 0.1, Y: 1}, {X: 0.5}, {X: 0.9, Y: 1}}.draw),
	tex.Tilde:      above(0.14, wave.draw),
	tex.UnderTilde: below(0.14, wave.draw),
	tex.Arc:        above(0.22, roundShape.turned().draw),
	tex.Dot: above(0.12, func(p Pen, s Stroke, width, height float64) {
		p.Circle(s.Colour, s, width/2, height/2, height/3)
	}),
	tex.Ray: above(0.26, func(p Pen, s Stroke, width, height float64) {
		arrow(p.At(0, height/2), s, 0, width, height)
	}),
	tex.Line: above(0.26, func(p Pen, s Stroke, width, height float64) {
		arrow(p.At(0, height/2), s, width/2, width, height)
		arrow(p.At(0, height/2), s, width/2, 0, height)
	}),
	tex.Overbrace: above(0.35, func(p Pen, s Stroke, width, height float64) {
		braceShape(width/height/3).turned().draw(p, s, width, height)
	}),
	tex.Underbrace: below(0.35, func(p Pen, s Stroke, width, height float64) {
		braceShape(width/height/3).mirrored().turned().draw(p, s, width, height)
	}),
	tex.LongDivision: longDivision,
	tex.Boxed: func(b Box, style Style) Box {
		b = b.Padded(style.Size/4, style.Size/4)
		return b.Over(func(p Pen, width, height float64) { p.Frame(rule(style), 0, 0, width, height, 0) })
	},
	tex.Cancel:     through(rising),
	tex.BackCancel: through(rising.mirrored()),
	tex.CrossOut:   through(rising, rising.mirrored()),
	tex.Phantom:    func(b Box, _ Style) Box { return Row(Box{Width: b.Width, Up: b.Up, Down: b.Down}) },
	tex.WidthOnly:  func(b Box, _ Style) Box { return Row(Box{Width: b.Width}) },
	tex.HeightOnly: func(b Box, _ Style) Box { return Row(Box{Up: b.Up, Down: b.Down}) },
	tex.Smash:      func(b Box, _ Style) Box { return Box{Width: b.Width, Paint: b.Paint} },
}

var (
	flat   = shape{{}, {X: 1}}
	rising = shape{{Y: 1}, {X: 1}}
	wave   = traced(func(t float64) Point { return Point{X: 0.1 + 0.8*t, Y: 0.5 - math.Sin(2*math.Pi*t)/2} })
)

// mark draws within a rectangle, with the pen at its top left.
type mark func(p Pen, s Stroke, width, height float64)

// clearance is the ems between a mark and what it is on.
const clearance = 0.14

func above(ems float64, draw mark) func(Box, Style) Box {
	return func(b Box, style Style) Box {
		b.Up += (clearance + ems) * style.Size
		return b.Over(func(p Pen, width, _ float64) { draw(p, rule(style), width, ems*style.Size) })
	}
}

func below(ems float64, draw mark) func(Box, Style) Box {
	return func(b Box, style Style) Box {
		b.Down += (clearance + ems) * style.Size
		return b.Over(func(p Pen, width, height float64) {
			draw(p.At(0, height-ems*style.Size), rule(style), width, ems*style.Size)
		})
	}
}

func through(lines ...shape) func(Box, Style) Box {
	return func(b Box, style Style) Box {
		return b.Padded(0, style.Size/10).Over(func(p Pen, width, height float64) {
			for _, line := range lines {
				line.draw(p, rule(style), width, height)
			}
		})
	}
}

// arrow draws a level one, with a head of some height.
func arrow(p Pen, s Stroke, from, to, head float64) {
	back := to - math.Copysign(0.8*head, to-from)
	p.Line(s, from, 0, to, 0)
	p.Path(s, Point{X: back, Y: -head / 2}, Point{X: to}, Point{X: back, Y: head / 2})
}

func longDivision(dividend Box, style Style) Box {
	em := style.Size
	dividend = dividend.Moved(0.35*em, 0)
	dividend.Up, dividend.Down = max(dividend.Up, 0.7*em)+0.2*em, dividend.Down+0.2*em
	return dividend.Over(func(p Pen, width, height float64) {
		roundShape.mirrored().draw(p, rule(style), 0.2*em, height)
		p.Line(rule(style), 0, 0, width, 0)
	}).Moved(0.1*em, 0)
}
