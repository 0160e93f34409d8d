package typeset

import "codeberg.org/go-pdf/fpdf"

// Colour is red, green and blue, as in 0x0f766e.
type Colour uint32

func (c Colour) rgb() (r, g, b int) { return int(c >> 16), int(c >> 8 & 0xff), int(c & 0xff) }

// Stroke is how a line is drawn.
type Stroke struct {
	Colour Colour
	Width  float64
	Dash   []float64
}

// Point is a place, from a pen's origin.
type Point = fpdf.PointType

// Pen draws on a page, from an origin. Every call sets the colours that it
// needs, so that the order of painting does not matter.
type Pen struct {
	pdf  *fpdf.Fpdf
	x, y float64
}

// At returns a pen whose origin is further right and further down.
func (p Pen) At(x, y float64) Pen { return Pen{p.pdf, p.x + x, p.y + y} }

// Put paints a box with its origin at a place.
func (p Pen) Put(x, y float64, b Box) {
	if b.Paint != nil {
		b.Paint(p.At(x, y))
	}
}

// Line joins two places.
func (p Pen) Line(s Stroke, x1, y1, x2, y2 float64) {
	p.Path(s, Point{X: x1, Y: y1}, Point{X: x2, Y: y2})
}

// Path joins places in turn.
func (p Pen) Path(s Stroke, points ...Point) {
	p.stroke(s)
	p.trace(points)
	p.pdf.DrawPath("D")
}

// Polygon fills a shape and outlines it.
func (p Pen) Polygon(fill Colour, s Stroke, points ...Point) {
	p.fill(fill)
	p.stroke(s)
	p.trace(points)
	p.pdf.ClosePath()
	p.pdf.DrawPath("FD")
}

// Circle fills a circle and outlines it.
func (p Pen) Circle(fill Colour, s Stroke, x, y, radius float64) {
	p.fill(fill)
	p.stroke(s)
	p.pdf.Circle(p.x+x, p.y+y, radius, "FD")
}

// Fill fills a rectangle with rounded corners.
func (p Pen) Fill(c Colour, x, y, width, height, radius float64) {
	p.fill(c)
	p.rectangle(x, y, width, height, radius, "F")
}

// Frame outlines a rectangle with rounded corners.
func (p Pen) Frame(s Stroke, x, y, width, height, radius float64) {
	p.stroke(s)
	p.rectangle(x, y, width, height, radius, "D")
}

func (p Pen) rectangle(x, y, width, height, radius float64, style string) {
	radius = min(radius, width/2, height/2)
	if radius > 0 {
		p.pdf.RoundedRect(p.x+x, p.y+y, width, height, radius, "1234", style)
	} else {
		p.pdf.Rect(p.x+x, p.y+y, width, height, style)
	}
}

func (p Pen) fill(c Colour) {
	p.pdf.SetFillColor(c.rgb())
	p.pdf.SetTextColor(c.rgb())
}

func (p Pen) stroke(s Stroke) {
	p.pdf.SetDrawColor(s.Colour.rgb())
	p.pdf.SetLineWidth(s.Width)
	p.pdf.SetDashPattern(s.Dash, 0)
}

func (p Pen) trace(points []Point) {
	for i, point := range points {
		if i == 0 {
			p.pdf.MoveTo(p.x+point.X, p.y+point.Y)
		} else {
			p.pdf.LineTo(p.x+point.X, p.y+point.Y)
		}
	}
}

// transformed paints a box through the matrix [a c; b d] about the pen's origin.
func (p Pen) transformed(a, b, c, d float64, box Box) {
	_, height := p.pdf.GetPageSize()
	p.pdf.TransformBegin()
	// In a PDF y grows upward, and the box is painted at the page's bottom left.
	p.pdf.Transform(fpdf.TransformMatrix{A: a, B: -b, C: -c, D: d, E: p.x, F: height - p.y})
	Pen{p.pdf, 0, height}.Put(0, 0, box)
	p.pdf.TransformEnd()
}
