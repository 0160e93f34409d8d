package paper

import (
	"foothold/app/paper/typeset"
	"foothold/engine/series"
)

// Trend is a report's range, cut into equal periods.
type Trend struct {
	MasteredTitle, AnswersTitle string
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
	mostMastered, mostAsked := 0, 0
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
		titled(t.MasteredTitle, l.mastered(frame(mostMastered), t.Periods)),
		typeset.Space(between, 0),
		titled(t.AnswersTitle, l.answers(frame(mostAsked), t.Periods),
			typeset.Row(typeset.Space(axisLeft-8, 0), l.legendEntry("Right, with no help", swatch(accent)), l.legendEntry("The rest", swatch(tint)))),
	)}
}

func (l *layout) mastered(p plot, periods []Period) typeset.Box {
	line := typeset.Stroke{Colour: accent, Width: 1.6}
	var points []typeset.Point
	for i, period := range periods {
		points = append(points, typeset.Point{X: p.x(i), Y: p.y(float64(period.Mastered))})
	}
	return l.chart(p, func(pen typeset.Pen) {
		pen.Path(line, points...)
		for _, point := range points {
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
