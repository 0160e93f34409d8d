package pdf

import (
	"slices"

	"foothold/app/formats/typeset"
	"foothold/engine/record"
	"foothold/engine/therapy/series"
)

// look tells a series from the others with no colour, as the window does.
type look struct {
	corners []typeset.Point // of its marker, at radius 1; with none it is a circle
	scale   float64
	fill    typeset.Colour
	path    *typeset.Stroke // with none its points stand alone
}

var (
	dotted = typeset.Stroke{Colour: soft, Width: 0.7, Dash: []float64{1.2, 2}}
	dashed = typeset.Stroke{Colour: accent, Width: 0.8, Dash: []float64{5, 3}}

	triangle = []typeset.Point{{Y: -1.3}, {X: 1.25, Y: 0.9}, {X: -1.25, Y: 0.9}}
	square   = []typeset.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}}

	// looks leaves out the series that the window shows only on request.
	looks = map[series.Role]look{
		series.Main:        {nil, 1, ink, &inkLine},
		series.Estimate:    {nil, 0.55, white, &dotted},
		series.Probes:      {triangle, 1, white, &inkLine},
		series.Derived:     {triangle, -1, white, nil},
		series.Maintenance: {square, 1, white, nil},
	}
)

const markerRadius = 2.6

func (k look) mark(p typeset.Pen, at typeset.Point, radius float64) {
	radius *= k.scale
	outline := typeset.Stroke{Colour: ink, Width: 0.6}
	if k.corners == nil {
		p.Circle(k.fill, outline, at.X, at.Y, radius)
		return
	}
	corners := make([]typeset.Point, len(k.corners))
	for i, corner := range k.corners {
		corners[i] = typeset.Point{X: at.X + corner.X*radius, Y: at.Y + corner.Y*radius}
	}
	p.Polygon(k.fill, outline, corners...)
}

func (k look) trace(p typeset.Pen, points []typeset.Point, radius float64) {
	if k.path != nil {
		p.Path(*k.path, points...)
	}
	for _, point := range points {
		k.mark(p, point, radius)
	}
}

// graph draws sessions by the conventions that package series has laid out.
func (l *layout) graph(g series.Graph) typeset.Column {
	const fewestSlots = 8 // so that two sessions do not look like a long trend
	if len(g.Slots) == 0 {
		return nil
	}
	p := plot{width: l.Measure() - axisLeft, height: 68, ticks: g.Ticks, slots: make([]string, max(fewestSlots, len(g.Slots)))}
	for i, slot := range g.Slots {
		if day, err := record.ParseDay(slot.Day); err == nil {
			p.slots[i] = day.Short()
		}
	}
	shown := slices.DeleteFunc(slices.Clone(g.Series), func(s series.Series) bool { return looks[s.Role].scale == 0 })
	return typeset.Column{l.phaseLabels(g, p), l.chart(p, func(pen typeset.Pen) { drawGraph(pen, p, g, shown) }), l.legend(g, shown)}
}

func drawGraph(pen typeset.Pen, p plot, g series.Graph, shown []series.Series) {
	if g.Criterion != nil {
		pen.Line(dashed, 0, p.y(g.Criterion.Value), p.width, p.y(g.Criterion.Value))
	}
	for _, phase := range g.Phases {
		x := float64(phase.From) * p.slot()
		pen.Line(toFill, x, 0, x, -p.height-16)
	}
	for _, s := range slices.Backward(shown) {
		for _, path := range s.Paths {
			points := make([]typeset.Point, len(path.Values))
			for i, value := range path.Values {
				points[i] = typeset.Point{X: p.x(path.From + i), Y: p.y(value)}
			}
			looks[s.Role].trace(pen, points, min(markerRadius, max(1, 0.4*p.slot())))
		}
	}
}

// phaseLabels shrinks a label that is wider than its phase, as far as can be read, and then cuts it short.
func (l *layout) phaseLabels(g series.Graph, p plot) typeset.Box {
	labels := []typeset.Box{typeset.Space(0, 2)}
	for i, phase := range g.Phases {
		end := len(p.slots)
		if i+1 < len(g.Phases) {
			end = g.Phases[i+1].From
		}
		room := max(1, float64(end-phase.From)*p.slot()-4)
		label := l.Line(phase.Label, tiny.In(typeset.Bold), room*1.4).Aligned(room, typeset.Left)
		labels = append(labels, label.Moved(axisLeft+float64(phase.From)*p.slot()+3, 0))
	}
	return typeset.Overlay(labels...)
}

func (l *layout) legend(g series.Graph, shown []series.Series) typeset.Box {
	entries := []typeset.Box{typeset.Space(axisLeft, 0), l.Line(g.Axis+", by session", tiny.In(typeset.Bold), 200), typeset.Space(10, 0)}
	for _, s := range shown {
		entries = append(entries, l.legendEntry(s.Name, func(p typeset.Pen) {
			if path := looks[s.Role].path; path != nil {
				p.Line(*path, -8, 0, 8, 0)
			}
			looks[s.Role].mark(p, typeset.Point{}, markerRadius)
		}))
	}
	if g.Criterion != nil {
		entries = append(entries, l.legendEntry(g.Criterion.Label, func(p typeset.Pen) { p.Line(dashed, -8, 0, 8, 0) }))
	}
	return typeset.Row(entries...).Fitted(l.Measure(), l.Depth())
}
