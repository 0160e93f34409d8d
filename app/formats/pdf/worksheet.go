package pdf

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"foothold/app/formats/typeset"
	"foothold/engine/base/words"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Worksheet is a learner's homework, with what its key says.
type Worksheet struct {
	Learner, Code string
	Day           record.Day
	Questions     []Question
	// Media opens a file of a course.
	Media func(course, name string) (fs.File, error)
}

// Question is one problem as it is printed.
type Question struct {
	Course string
	Topic  string // the heading that it comes under
	// Lesson and Example come first, unless they are empty.
	Lesson, Example course.Passage
	Problem         *course.Problem
	Order           []int

	Answer string // Markdown
	Wrong  []Wrong
}

// Wrong is a known wrong answer.
type Wrong struct {
	Key     string // that marks it
	Answer  string // Markdown
	Meaning string // the misconception that it points to, if any
}

// gutter holds a question's number.
const gutter = 28

func (w Worksheet) pictures(q Question, dir string) typeset.Pictures {
	return func(name string) (fs.File, error) { return w.Media(q.Course, path.Join(dir, name)) }
}

func (w Worksheet) opensTopic(i int) bool {
	return i == 0 || w.Questions[i-1].Topic != w.Questions[i].Topic
}

// Sheet prints the questions, with room to work and no answers.
func (w Worksheet) Sheet(setup Setup) (PDF, error) {
	l := newLayout(setup, "Worksheet", w.Learner)
	l.Keywords = sheetTag + w.Code
	l.masthead(joined(w.Day.Long(), words.Count(len(w.Questions), "question")), l.badge(w.Code))
	l.Add(typeset.Column{typeset.Space(0, 10), typeset.Overlay(
		l.field("Done on", 170),
		typeset.Row(l.tickBox("I did this on my own"), typeset.Space(18, 0), l.tickBox("I had some help")).Aligned(l.Measure(), typeset.Right),
	)})
	for i, q := range w.Questions {
		from := typeset.DirectionOf(q.Problem.Question)
		asked := from.Labelled(l.question(q, from, w.pictures(q, "")), l.number(i, large, from), 0)
		if w.opensTopic(i) {
			l.openTopic(w, q, asked)
			continue
		}
		if rule := (typeset.Column{typeset.Space(l.Measure(), 7).Ruled(hairline), typeset.Space(0, 8)}); rule.Height()+
			asked.Height() <= l.Room() {
			l.Add(rule)
		} else {
			l.Add(typeset.Gap(rule.Height()))
		}
		l.Keep(asked)
	}
	return l.finish("Worksheet " + w.Code)
}

func (l *layout) number(index int, style typeset.Style, from typeset.Direction) typeset.Box {
	return l.Line(strconv.Itoa(index+1), style.In(typeset.Bold).Inked(accent), gutter).Aligned(gutter, from.Start())
}

func (l *layout) badge(code string) typeset.Box {
	const width = 92
	return typeset.Column{
		l.Line("Marking code", tiny, width).Aligned(width, typeset.Centre),
		l.Line(code, typeset.Style{Size: 15, Face: typeset.Bold, Colour: ink}, width).Aligned(width, typeset.Centre),
	}.Box().Padded(6, 6).Over(func(p typeset.Pen, width, height float64) { p.Frame(toFill, 0, 0, width, height, 6) })
}

func (l *layout) tickBox(label string) typeset.Box {
	box := typeset.Box{Width: 15, Paint: func(p typeset.Pen) { p.Frame(toFill, 0, -8.5, 10, 10, 2) }}
	return typeset.Row(box, l.Line(label, small, l.Measure()))
}

// openTopic keeps a topic's heading with whatever comes first under it.
func (l *layout) openTopic(w Worksheet, q Question, asked typeset.Column) {
	lead, width := l.section(q.Topic), l.Measure()-2*panelPad
	for i, passage := range []course.Passage{q.Lesson, q.Example} {
		if passage.IsEmpty() {
			continue
		}
		lines := slices.Concat(
			l.Text([]string{"Read this first", "Worked example"}[i], small.In(typeset.Bold).Inked(accent), width),
			l.Markdown(passage.Markdown, body, width, w.pictures(q, passage.Dir)),
			l.Markdown(markdownOf(passage.Blocks), body, width, w.pictures(q, "")),
		)
		l.Keep(lead, panel(lines, l.Measure()))
		lead = typeset.Gap(8)
	}
	l.Keep(lead, asked)
}

func markdownOf(blocks []course.Block) string {
	var parts []string
	for _, b := range blocks {
		switch b.Type {
		case course.Image:
			parts = append(parts, fmt.Sprintf("![%s](<%s>)", b.Alt, b.URL), b.Caption)
		case course.Callout:
			parts = append(parts, b.Title, b.Body)
		case course.Video, course.Link:
			parts = append(parts, fmt.Sprintf("[%s](<%s>)", b.Title, b.URL))
		}
	}
	return strings.Join(parts, "\n\n")
}

func (l *layout) question(q Question, from typeset.Direction, pictures typeset.Pictures) typeset.Column {
	p, width := q.Problem, l.Measure()-gutter
	asked := l.Markdown(p.Question, large, width, pictures)
	switch answer.TypeOf(p.Type).Input {
	case answer.WriteFreely:
		return slices.Concat(asked, slices.Repeat(typeset.Column{typeset.Space(0, 7), blank(width)}, 4))
	case answer.TypeMaths:
		return slices.Concat(asked, typeset.Gap(22), typeset.Column{l.answerLine(p.Unit, 130).Aligned(width, typeset.Right)})
	case answer.TypeWords:
		return slices.Concat(asked, typeset.Gap(8), typeset.Column{l.answerLine("", 220).Aligned(width, typeset.Right)})
	case answer.PutInOrder:
		boxes := l.boxes("Write them in order", len(q.Order), width)
		return slices.Concat(asked, l.options(q, from, width, pictures), typeset.Gap(6), boxes)
	case answer.PairUp:
		return slices.Concat(asked, l.options(q, from, width, pictures), typeset.Gap(6), l.lefts(p, from, width, pictures))
	case answer.PickOne:
	}
	prompt := l.Line("Circle one", small, width).Aligned(width, typeset.Right)
	return slices.Concat(asked, l.options(q, from, width, pictures), typeset.Column{prompt})
}

func (l *layout) answerLine(unit string, width float64) typeset.Box {
	label, written := l.Line("Answer", small, width), l.Line(unit, large, width)
	if answer.UnitLeads(unit) {
		return typeset.Row(label, typeset.Space(6, 0), written, typeset.Space(2, 0), blank(width))
	}
	return typeset.Row(label, typeset.Space(6, 0), blank(width), typeset.Space(min(4, written.Width), 0), written)
}

// options go side by side if they are short, starting from the side that their question does.
func (l *layout) options(q Question, from typeset.Direction, width float64, pictures typeset.Pictures) (lines typeset.Column) {
	const between = 14
	labels := answer.PaperLabels(q.Problem)
	var options []typeset.Column
	widest := 0.0
	for i, index := range q.Order {
		ring, gap := l.ring(labels[i], large), large.Size/2
		option := from.Labelled(l.Phrase(q.Problem.Options[index], large, width-ring.Width-gap, pictures), ring, gap)
		options, widest = append(options, option), max(widest, option.Box().Width)
	}
	across := 1
	for _, count := range []int{2, 3, 4} {
		if widest+between <= width/float64(count) && (count != 3 || len(options) != 4) {
			across = count
		}
	}
	for row := range slices.Chunk(options, across) {
		lines = append(lines, typeset.Space(0, 5))
		if across == 1 {
			lines = append(lines, from.Flush(row[0], width)...)
			continue
		}
		var cells []typeset.Box
		for _, option := range row {
			cells = append(cells, option.Box().Aligned(width/float64(across), from.Start()))
		}
		if from == typeset.FromRight {
			slices.Reverse(cells)
		}
		lines = append(lines, typeset.Row(cells...).Aligned(width, from.Start()))
	}
	return lines
}

// letterBox is room for one letter, and letterGap the space beside it.
var letterBox = typeset.Box{Width: 21, Up: 16, Down: 8, Paint: func(p typeset.Pen) { p.Frame(toFill, 0, -14, 21, 20, 3) }}

const letterGap = 7

func (l *layout) boxes(label string, count int, width float64) typeset.Column {
	row := append([]typeset.Box{l.Line(label, small, width)}, slices.Repeat([]typeset.Box{letterBox.Moved(letterGap, 0)}, count)...)
	return typeset.Column{typeset.Row(row...).Aligned(width, typeset.Right)}
}

func (l *layout) lefts(p *course.Problem, from typeset.Direction, width float64, pictures typeset.Pictures) typeset.Column {
	lines := from.Flush(l.Text("In each box, write which of those belongs with it.", small, width), width)
	for _, left := range p.Lefts {
		phrase := l.Phrase(left, large, width-letterBox.Width-letterGap, pictures)
		lines = append(lines, from.Flush(from.Labelled(phrase, letterBox, letterGap), width)...)
	}
	return lines
}
