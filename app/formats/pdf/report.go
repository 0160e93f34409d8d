package pdf

import (
	"slices"

	"foothold/app/formats/typeset"
	"foothold/engine/record"
	"foothold/engine/therapy/series"
)

// Report is a learner's progress from one day to another.
type Report struct {
	Kind                string // what it calls itself
	Learner, Instructor string
	From, To            record.Day

	Summary string
	Words   string // the instructor's own
	Figures []Figure
	Trend   Trend
	Lists   []List
	Studies []Study
	Remark  string // small print under the charts
}

// Figure is a headline number.
type Figure struct{ Value, Label string }

// List is things under a heading.
type List struct {
	Title string
	Empty string // said if there are none; without it the list is left out
	Items []Item
}

// Item is a name, and a few words on it.
type Item struct{ Name, Detail string }

// Study is one target or behaviour in full.
type Study struct {
	Graph series.Graph
	Facts []Item
}

// PDF prints the report. One that runs a little over a page is set smaller, to fit it.
func (r Report) PDF(setup Setup) (PDF, error) {
	l := r.layOut(setup, 0)
	for _, shrink := range []float64{0.04, 0.08, 0.12, 0.15} {
		if l.Count() != 2 {
			break
		}
		if smaller := r.layOut(setup, shrink); smaller.Count() == 1 {
			l = smaller
		}
	}
	return l.finish(r.period())
}

func (r Report) period() string {
	if r.From == r.To {
		return r.To.Long()
	}
	return r.From.Long() + " to " + r.To.Long()
}

func (r Report) layOut(setup Setup, shrink float64) *layout {
	l := newLayout(setup, r.Kind, r.Learner)
	l.Shrink = shrink
	l.masthead(joined(r.period(), r.Instructor), typeset.Box{})
	l.Add(slices.Concat(typeset.Gap(12), l.Text(r.Summary, large, l.Measure())))
	l.Keep(typeset.Gap(12), l.figures(r.Figures))
	if r.Words != "" {
		width := l.Measure() - 2*panelPad
		from := l.Text("From "+typeset.Isolate(r.Instructor), small.In(typeset.Bold).Inked(accent), width)
		l.Add(typeset.Gap(14))
		l.Add(panel(slices.Concat(from, typeset.Gap(2), l.Text(r.Words, body, width)), l.Measure()))
	}
	l.Keep(typeset.Gap(16), l.trend(r.Trend))
	l.Keep(typeset.Gap(6), l.Text(r.Remark, tiny, l.Measure()))
	for _, list := range r.Lists {
		l.list(list)
	}
	for _, study := range r.Studies {
		l.study(study)
	}
	return l
}

func (l *layout) figures(figures []Figure) typeset.Column {
	const between, pad = 8, 10
	width := (l.Measure() - between*float64(len(figures)-1)) / float64(len(figures))
	var contents []typeset.Box
	for i, figure := range figures {
		words := append(typeset.Column{l.Line(figure.Value, title.Inked(accent), width-2*pad)}, l.Text(figure.Label, small, width-2*pad)...)
		contents = append(contents, words.Box().Padded(pad, 6).Moved(float64(i)*(width+between), 0))
	}
	return typeset.Column{typeset.Overlay(contents...).Over(func(p typeset.Pen, _, height float64) {
		for i := range figures {
			p.Frame(hairline, float64(i)*(width+between), 0, width, height, 6)
		}
	})}
}

func (l *layout) list(list List) {
	if len(list.Items) == 0 {
		if list.Empty != "" {
			l.Keep(l.section(list.Title), l.Text(list.Empty, body.Inked(soft), l.Measure()))
		}
		return
	}
	rows := l.inPairs(list.Items)
	for _, item := range list.Items[min(2*len(rows), len(list.Items)):] {
		rows = append(rows, typeset.Column{l.item(item, l.Measure()*0.48, body, body.Inked(soft)).Padded(0, 3).Ruled(hairline)})
	}
	l.table(l.section(list.Title), nil, rows)
}

// inPairs sets items two to a row, so that a parent's report is one page. It returns nothing if any has much to say.
func (l *layout) inPairs(items []Item) (rows []typeset.Column) {
	const between = 22
	width := (l.Measure() - between) / 2
	for pair := range slices.Chunk(items, 2) {
		var cells []typeset.Box
		for _, item := range pair {
			detail := l.Line(item.Detail, small, l.Measure())
			if detail.Width > width/2 {
				return nil
			}
			name := l.Text(typeset.Isolate(item.Name), body, width-detail.Width-8).Box()
			cells = append(cells, typeset.Overlay(name, detail.Aligned(width, typeset.Right)).Padded(0, 3))
		}
		down := typeset.Overlay(cells...).Down
		for i, cell := range cells {
			cell.Down = down
			cells[i] = cell.Ruled(hairline).Moved(float64(i)*(width+between), 0)
		}
		rows = append(rows, typeset.Column{typeset.Overlay(cells...)})
	}
	return rows
}

func (l *layout) item(item Item, split float64, name, detail typeset.Style) typeset.Box {
	rest := l.Measure() - split
	return typeset.Grid([]float64{split, rest}, 0, 0,
		l.Text(typeset.Isolate(item.Name), name, split-12).Box(), l.Text(item.Detail, detail, rest).Box())
}

func (l *layout) study(s Study) {
	lines := slices.Concat(l.section(s.Graph.Title), l.graph(s.Graph), typeset.Gap(4))
	for _, fact := range s.Facts {
		lines = append(lines, l.item(fact, 84, small.In(typeset.Bold), small.Inked(ink)).Padded(0, 1))
	}
	l.Keep(lines)
}
