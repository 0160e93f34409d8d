package typeset

import (
	"math"
	"slices"
	"strings"
)

// A shape is a line through a square of side 1, to be stretched to any size.
type shape []Point

// These are drawn as they open, at the left.
var (
	roundShape = traced(func(t float64) Point { return Point{X: math.Pow(math.Abs(2*t-1), 2.4), Y: t} })
	tallShapes = map[string]shape{
		"(": roundShape,
		"[": {{X: 1}, {X: 0.2}, {X: 0.2, Y: 1}, {X: 1, Y: 1}},
		"⌈": {{X: 1}, {X: 0.2}, {X: 0.2, Y: 1}},
		"⌊": {{X: 0.2}, {X: 0.2, Y: 1}, {X: 1, Y: 1}},
		"⟨": {{X: 1}, {Y: 0.5}, {X: 1, Y: 1}},
		"|": {{X: 0.5}, {X: 0.5, Y: 1}},
	}
	toOpening = strings.NewReplacer(")", "(", "]", "[", "}", "{", "⌉", "⌈", "⌋", "⌊", "⟩", "⟨")
)

// traced follows a curve as t goes from 0 to 1.
func traced(curve func(t float64) Point) (s shape) {
	const steps = 24
	for i := range steps + 1 {
		s = append(s, curve(float64(i)/steps))
	}
	return s
}

// braceShape has curls that keep their size, however many ems long it is.
func braceShape(ems float64) shape {
	curl := min(0.25, 0.3/ems)
	upper := slices.Concat(
		traced(func(t float64) Point {
			return Point{X: 1 - math.Sin(t*math.Pi/2)/2, Y: curl * (1 - math.Cos(t*math.Pi/2))}
		}),
		traced(func(t float64) Point {
			return Point{X: math.Cos(t*math.Pi/2) / 2, Y: 0.5 - curl*(1-math.Sin(t*math.Pi/2))}
		}),
	)
	lower := upper.each(func(p Point) Point { return Point{X: p.X, Y: 1 - p.Y} })
	slices.Reverse(lower)
	return slices.Concat(upper, lower)
}

func (s shape) each(move func(Point) Point) shape {
	moved := make(shape, len(s))
	for i, point := range s {
		moved[i] = move(point)
	}
	return moved
}

func (s shape) mirrored() shape {
	return s.each(func(p Point) Point { return Point{X: 1 - p.X, Y: p.Y} })
}

// turned lays a shape on its side, with its left at the top.
func (s shape) turned() shape { return s.each(func(p Point) Point { return Point{X: p.Y, Y: p.X} }) }

func (s shape) draw(p Pen, stroke Stroke, width, height float64) {
	p.Path(stroke, s.each(func(p Point) Point { return Point{X: p.X * width, Y: p.Y * height} })...)
}

// bracket returns one that is at least as tall as what it holds. A font's would thicken if it were stretched far.
func (s *Setter) bracket(text string, inside Box, style Style) Box {
	em, glyph := style.Size, s.word(text, style)
	if text == "" || inside.Height() <= glyph.Height() {
		return glyph
	}
	opening := toOpening.Replace(text)
	outline := tallShapes[opening]
	if opening == "{" {
		outline = braceShape(inside.Height() / em)
	}
	if outline == nil || inside.Height() < 1.4*em {
		glyph = glyph.Scaled(1.05, 1.06*inside.Height()/glyph.Height())
		return glyph.Moved(0, (inside.Down-inside.Up-glyph.Down+glyph.Up)/2)
	}
	if opening != text {
		outline = outline.mirrored()
	}
	return Box{Width: 0.32 * em, Up: inside.Up, Down: inside.Down}.Padded(0, em/20).Over(func(p Pen, width, height float64) {
		outline.draw(p, Stroke{Colour: style.Colour, Width: em / 15}, width, height)
	}).Padded(0.08*em, 0)
}
