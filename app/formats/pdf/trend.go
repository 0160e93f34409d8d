package pdf

import (
	"fmt"

	"foothold/app/formats/typeset"
	"foothold/engine/therapy/series"
)

// Trend is a report's range, cut into equal periods.
type Trend struct {
	MasteredTitle, AnswersTitle string
	Start                       int // known before the first period, or found to be
	Periods                     []Period
}

// Period is a day, a week or a few weeks.
type Period struct {
	Label        string
	Mastered     int // in all, by its end
	Asked, Right int // right with no help
}

// trend draws what has been mastered beside the work that it took.
func (l *layout) trend(t Trend) typeset.Column {
	const between = 22
	if len(t.Periods) == 0 {
		return nil
	}
	width := (l.Measure() - between) / 2
	var labels []string
	mostMastered, mostAsked := t.Start, 0
	for _, period := range t.Periods {
		labels = append(labels, period.Label)
		mostMastered, mostAsked = max(mostMastered, period.Mastered), max(mostAsked, period.Asked)
	}
	frame := func(most int) plot { return plot{width - axisLeft, 84, labels, series.WholeTicks(most)} }
	titled := func(title string, rest ...typeset.Box) typeset.Box {
		lead := typeset.Column{l.Line(title, small.In(typeset.Bold).Inked(ink), width), typeset.Space(0, 4)}
		return append(lead, rest...).Box().Aligned(width, typeset.Left)
	}
	swatch := func(c typeset.Colour) func(typeset.Pen) { return func(p typeset.Pen) { p.Fill(c, 0, -3.5, 7, 7, 1) } }
	return typeset.Column{typeset.Row(
		titled(t.MasteredTitle, l.mastered(frame(mostMastered), t), l.startingLine(t.Start)),
		typeset.Space(between, 0),
		titled(t.AnswersTitle, l.answers(frame(mostAsked), t.Periods),
			typeset.Row(typeset.Space(axisLeft-8, 0),
				l.legendEntry("Right, with no help", swatch(accent)), l.legendEntry("The rest", swatch(tint)))),
	)}
}

var startStroke = typeset.Stroke{Colour: soft, Width: 0.8, Dash: []float64{3, 2}}

func (l *layout) startingLine(start int) typeset.Box {
	if start == 0 {
		return typeset.Box{}
	}
	sample := func(p typeset.Pen) { p.Line(startStroke, -7, 0, 7, 0) }
	return typeset.Row(typeset.Space(axisLeft-8, 0), l.legendEntry(fmt.Sprint("Known at the start: ", start), sample))
}

func (l *layout) mastered(p plot, t Trend) typeset.Box {
	line, start := typeset.Stroke{Colour: accent, Width: 1.6}, p.y(float64(t.Start))
	points := []typeset.Point{{X: 0, Y: start}}
	for i, period := range t.Periods {
		points = append(points, typeset.Point{X: p.x(i), Y: p.y(float64(period.Mastered))})
	}
	return l.chart(p, func(pen typeset.Pen) {
		if t.Start > 0 {
			pen.Line(startStroke, 0, start, p.width, start)
		}
		pen.Path(line, points...)
		for _, point := range points[1:] {
			pen.Circle(white, line, point.X, point.Y, 2)
		}
	})
}

func (l *layout) answers(p plot, periods []Period) typeset.Box {
	width := min(22, 0.66*p.slot())
	return l.chart(p, func(pen typeset.Pen) {
		for i, period := range periods {
			asked, right := p.y(float64(period.Asked)), p.y(float64(period.Right))
			pen.Fill(tint, p.x(i)-width/2, asked, width, -asked, 0)
			pen.Fill(accent, p.x(i)-width/2, right, width, -right, 0)
		}
	})
}
