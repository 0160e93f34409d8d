package pdf

import (
	"math"
	"strconv"

	"foothold/app/formats/typeset"
)

// plot is the frame of a chart: equal slots along the bottom, and values up the side.
type plot struct {
	width, height float64 // of the area within the axes
	slots         []string
	ticks         []float64
}

// The room for the labels of the axes.
const (
	axisLeft  = 26
	axisBelow = 15
)

func (p plot) slot() float64 { return p.width / float64(len(p.slots)) }

func (p plot) x(slot int) float64 { return (float64(slot) + 0.5) * p.slot() }

// y is negative, since the origin is where the axes meet.
func (p plot) y(value float64) float64 { return -value / p.ticks[len(p.ticks)-1] * p.height }

// chart returns the axes with the data that draw paints between them.
func (l *layout) chart(p plot, draw func(typeset.Pen)) typeset.Box {
	const dateWidth = 38
	var labels []typeset.Box
	for _, tick := range p.ticks {
		text := strconv.FormatFloat(tick, 'f', -1, 64)
		labels = append(labels, l.Line(text, tiny, 99).Aligned(axisLeft-5, typeset.Right).Moved(-axisLeft, p.y(tick)+2.5))
	}
	every := int(math.Ceil(dateWidth / p.slot()))
	for i := 0; i < len(p.slots); i += every {
		if label := l.Line(p.slots[i], tiny, dateWidth); p.x(i)+label.Width/2 <= p.width {
			labels = append(labels, label.Moved(p.x(i)-label.Width/2, 12))
		}
	}
	return typeset.Box{Width: axisLeft + p.width, Up: p.height + 6, Down: axisBelow, Paint: func(pen typeset.Pen) {
		pen = pen.At(axisLeft, 0)
		for _, tick := range p.ticks {
			pen.Line(hairline, 0, p.y(tick), p.width, p.y(tick))
		}
		for i := 0; i < len(p.slots); i += every {
			pen.Line(toFill, p.x(i), 0, p.x(i), 3)
		}
		pen.Line(toFill, 0, 0, p.width, 0)
		pen.Put(0, 0, typeset.Overlay(labels...))
		draw(pen)
	}}
}

// legendEntry returns a sample, drawn about its centre, and its name.
func (l *layout) legendEntry(name string, sample func(typeset.Pen)) typeset.Box {
	return typeset.Row(typeset.Box{Width: 19, Paint: func(p typeset.Pen) {
		sample(p.At(8, -2.6))
	}}, l.Line(name, tiny, 200), typeset.Space(10, 0))
}
