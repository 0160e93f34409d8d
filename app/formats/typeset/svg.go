package typeset

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

const (
	// tracingSide is the size in pixels at which curves are cut into lines: finer than a printer shows.
	tracingSide = 2400
	maxEdges    = 500_000
)

// drawing returns an SVG picture. The library reads its shapes, and its labels are set over them.
func (s *Setter) drawing(content []byte) (box Box, err error) {
	defer func() {
		if cause := recover(); cause != nil { // oksvg indexes past the end of some values that it cannot read
			err = fmt.Errorf("it cannot be read (%v)", cause)
		}
	}()
	labels, err := readLabels(content)
	if err != nil {
		return Box{}, err
	}
	icon, err := oksvg.ReadReplacingCurrentColor(bytes.NewReader(content), "black", oksvg.IgnoreErrorMode)
	if err != nil {
		return Box{}, err
	}
	view := icon.ViewBox
	if view.W <= 0 || view.H <= 0 {
		return Box{}, errors.New("it has neither a viewBox nor a size")
	}
	if err := labels.clips.check(view); err != nil {
		return Box{}, err
	}
	shapes := traceShapes(icon)
	var words []Box
	for _, label := range labels.all {
		words = append(words, s.label(label))
	}
	scale := cmp.Or(max(0, labels.width), view.W) / view.W
	return Box{Width: view.W, Down: view.H, Paint: func(p Pen) {
		p.pdf.ClipRect(p.x, p.y, view.W, view.H, false)
		p.Put(0, 0, shapes)
		p.Put(-view.X, -view.Y, Overlay(words...))
		p.pdf.ClipEnd()
	}}.Scaled(scale, scale), nil
}

func traceShapes(icon *oksvg.SvgIcon) Box {
	view := icon.ViewBox
	scale := tracingSide / max(view.W, view.H)
	icon.Transform = rasterx.Identity.Scale(scale, scale).Translate(-view.X, -view.Y)
	for i := range icon.SVGPaths { // the library leaves strokes out of its transform
		shape := &icon.SVGPaths[i]
		shape.LineWidth *= scale
		shape.DashOffset *= scale
		shape.Dash = slices.Clone(shape.Dash)
		for j := range shape.Dash {
			shape.Dash[j] *= scale
		}
	}
	var t tracer
	icon.Draw(rasterx.NewDasher(tracingSide, tracingSide, &t), 1)
	return Box{Paint: t.paint}.Scaled(1/scale, 1/scale)
}

// tracer is a rasterx.Scanner that keeps the areas that it is asked to fill, so
// that they stay sharp at any size.
type tracer struct {
	areas []area
	count int // of edges
	area
}

type area struct {
	edges   [][2]fixed.Point26_6
	pen     fixed.Point26_6
	colour  color.NRGBA
	evenOdd bool
}

func (t *tracer) Start(a fixed.Point26_6) { t.pen = a }
func (t *tracer) Draw()                   { t.areas = append(t.areas, t.area) }
func (t *tracer) Clear()                  { t.edges = nil }
func (t *tracer) SetWinding(nonZero bool) { t.evenOdd = !nonZero }
func (*tracer) SetBounds(_, _ int)        {}
func (*tracer) SetClip(image.Rectangle)   {}

func (t *tracer) Line(b fixed.Point26_6) {
	t.count++
	if t.count > maxEdges {
		panic("it has too many lines") // a Scanner has no other way to stop
	}
	if b != t.pen {
		t.edges, t.pen = append(t.edges, [2]fixed.Point26_6{t.pen, b}), b
	}
}

func (t *tracer) GetPathExtent() (extent fixed.Rectangle26_6) {
	for _, edge := range t.edges {
		extent = extent.Union(fixed.Rectangle26_6{Min: edge[0], Max: edge[0].Add(fixed.P(1, 1))})
	}
	return extent
}

// SetColor takes a gradient's colour at the middle of the area.
func (t *tracer) SetColor(paint any) {
	if gradient, ok := paint.(rasterx.ColorFunc); ok {
		extent := t.GetPathExtent()
		paint = gradient((extent.Min.X+extent.Max.X).Round()/2, (extent.Min.Y+extent.Max.Y).Round()/2)
	}
	if plain, ok := paint.(color.Color); ok {
		t.colour, _ = color.NRGBAModel.Convert(plain).(color.NRGBA)
	}
}

func (t *tracer) paint(p Pen) {
	for _, a := range t.areas {
		if len(a.edges) == 0 {
			continue
		}
		p.pdf.SetAlpha(float64(a.colour.A)/0xff, "Normal")
		p.fill(colourOf(a.colour))
		for _, loop := range loops(a.edges) {
			p.trace(loop)
		}
		p.pdf.DrawPath(map[bool]string{false: "F", true: "F*"}[a.evenOdd])
	}
	p.pdf.SetAlpha(1, "Normal")
}

// loops joins edges end to end. A stroke's come in no order, and a PDF would close each by itself.
func loops(edges [][2]fixed.Point26_6) (all [][]Point) {
	onward := map[fixed.Point26_6][]fixed.Point26_6{}
	for _, edge := range edges {
		onward[edge[0]] = append(onward[edge[0]], edge[1])
	}
	for _, edge := range edges {
		var loop []Point
		for at := edge[0]; ; at, onward[at] = onward[at][0], onward[at][1:] {
			loop = append(loop, Point{X: float64(at.X) / 64, Y: float64(at.Y) / 64})
			if len(onward[at]) == 0 {
				break
			}
		}
		if len(loop) > 1 {
			all = append(all, loop)
		}
	}
	return all
}

func colourOf(c color.Color) Colour {
	plain, _ := color.NRGBAModel.Convert(c).(color.NRGBA)
	return Colour(plain.R)<<16 | Colour(plain.G)<<8 | Colour(plain.B)
}
