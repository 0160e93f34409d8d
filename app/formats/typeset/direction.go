package typeset

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/yuin/goldmark/ast"
	classes "golang.org/x/text/unicode/bidi"

	"foothold/engine/content/markup"
)

// Direction is the side from which a text is read.
type Direction bool

const (
	FromLeft  Direction = false
	FromRight Direction = true
)

// DirectionOf returns that of the first letter of some Markdown, outside its maths and pictures.
func DirectionOf(markdown string) Direction {
	source := []byte(markdown[:min(len(markdown), maxText)])
	return directionOf(markup.Parse(source), source)
}

func directionOf(root ast.Node, source []byte) Direction {
	var words []byte
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // nothing fails
		if text, ok := node.(*ast.Text); ok && entering {
			words = append(words, text.Value(source)...)
		}
		if node.Kind() == ast.KindImage {
			return ast.WalkSkipChildren, nil
		}
		return ast.WalkContinue, nil
	})
	return newParagraph([]span{{text: string(words)}}).direction() == di.DirectionRTL
}

// Start returns the side on which lines start.
func (d Direction) Start() Align {
	if d == FromRight {
		return Right
	}
	return Left
}

// Labelled returns lines with a label, such as a number, a gap before the start of the first.
func (d Direction) Labelled(lines Column, label Box, gap float64) Column {
	if d == FromLeft || len(lines) == 0 {
		return lines.Labelled(Row(label, Space(gap, 0)))
	}
	width := lines.Box().Width + gap
	labelled := lines.Each(func(line Box) Box {
		line.Width = width + label.Width
		return line
	})
	labelled[0] = Overlay(lines[0], label.Moved(width, 0))
	return labelled
}

// Flush moves each line to the side of a width on which lines start.
func (d Direction) Flush(lines Column, width float64) Column {
	return lines.Each(func(line Box) Box { return line.Moved((width-line.Width)*float64(d.Start()), 0) })
}

// Isolate keeps a name from turning round the sentence that it stands in.
func Isolate(name string) string {
	if strings.ContainsFunc(name, mayTurn) {
		return "\u2068" + name + "\u2069"
	}
	return name
}

func mayTurn(r rune) bool {
	properties, _ := classes.LookupRune(r)
	return properties.Class() == classes.R || properties.Class() == classes.AL || unicode.Is(unicode.Bidi_Control, r)
}

func (p *paragraph) resolveLevels() {
	// A mark of no strength ends the text, and so takes the paragraph's own level.
	runs := new(bidi.Paragraph).Segment(append(slices.Clip(p.text), '\t'), bidi.Neutral)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		p.levels, p.base = append(p.levels, slices.Repeat([]bidi.Level{run.Level}, run.End-run.Start)...), run.Level
	}
}

func (p *paragraph) direction() di.Direction {
	if p.base%2 == 1 {
		return di.DirectionRTL
	}
	return di.DirectionLTR
}

// reorder puts a line's runs in the order seen, by rule L2 of Unicode's
// algorithm. The wrapper's own order knows of only two levels, and so misplaces
// a number within a Hebrew name within English.
func reorder(runs []Box, levels []bidi.Level) {
	for level := slices.Max(append(levels, 0)); level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && levels[end] >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
}
