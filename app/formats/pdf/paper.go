// Package pdf lays out what Foothold prints: worksheets and their keys, blank
// data sheets, and progress reports. It is told what to say, and decides only
// how that looks. Every page reads as well in black and white.
package pdf

import (
	"fmt"
	"slices"
	"strings"

	"foothold/app/formats/typeset"
)

// Setup is what any document is printed with.
type Setup struct {
	Letter    bool // in place of A4
	Simulated bool // every page says so
}

// PDF is a finished document.
type PDF struct {
	Content []byte
	Pages   int
	// Warnings name whatever could not be printed as it was written.
	Warnings []string
}

// The colours are those of the window.
const (
	white  typeset.Colour = 0xffffff
	ink    typeset.Colour = 0x1b2523
	soft   typeset.Colour = 0x56615e
	accent typeset.Colour = 0x0f766e
	tint   typeset.Colour = 0xb5ddd6
	wash   typeset.Colour = 0xedf6f4
)

var (
	title   = typeset.Style{Size: 22, Face: typeset.Bold, Colour: ink}
	heading = typeset.Style{Size: 13, Face: typeset.Bold, Colour: accent}
	large   = typeset.Style{Size: 11.5, Colour: ink} // what a learner reads
	body    = typeset.Style{Size: 10.5, Colour: ink}
	small   = typeset.Style{Size: 9, Colour: soft}
	tiny    = typeset.Style{Size: 7.5, Colour: soft}

	hairline = typeset.Stroke{Colour: 0xd5d8d3, Width: 0.5}
	toFill   = typeset.Stroke{Colour: 0x8d918c, Width: 0.6} // round what is written in by hand
	inkLine  = typeset.Stroke{Colour: ink, Width: 0.8}
)

// layout is one document being made.
type layout struct {
	Setup
	typeset.Setter
	typeset.Pages
	kind, learner string
}

func newLayout(setup Setup, kind, learner string) *layout {
	l := &layout{Setup: setup, Pages: typeset.Pages{Width: 595.28, Height: 841.89, Margin: 48}, kind: kind, learner: learner}
	if setup.Letter {
		l.Width, l.Height = 612, 792
	}
	return l
}

// masthead says what the document is and whose, with a badge, if any, at the right.
func (l *layout) masthead(about string, badge typeset.Box) {
	width, name := l.Measure()-badge.Width-16, title
	if len(l.Text(l.learner, name, width)) > 1 {
		name.Size = 15
	}
	words := slices.Concat(
		l.Text(strings.ToUpper(l.kind), small.In(typeset.Bold).Inked(accent), width),
		l.Text(typeset.Isolate(l.learner), name, width),
		l.Text(about, body.Inked(soft), width),
	)
	l.Add(typeset.Column{
		typeset.Overlay(words.Box().Hung(), badge.Hung().Aligned(l.Measure(), typeset.Right)),
		typeset.Space(l.Measure(), 9).Ruled(typeset.Stroke{Colour: accent, Width: 1.5}),
	})
}

// finish puts a footer on each page, so that one that strays finds its way back.
func (l *layout) finish(note string) (PDF, error) {
	if l.Simulated {
		note = "Simulated sample, not a real learner  ·  " + note
	}
	content, err := l.PDF(&l.Pages, l.kind+": "+l.learner, func(page int) typeset.Box {
		right := l.Line(fmt.Sprintf("%s  ·  Page %d of %d", note, page, l.Count()), tiny, l.Measure())
		return typeset.Overlay(l.Line(l.learner, tiny, l.Measure()-right.Width-24), right.Aligned(l.Measure(), typeset.Right))
	})
	return PDF{content, l.Count(), l.Warnings()}, err
}

// section returns a heading, with the space round it.
func (l *layout) section(text string) typeset.Column {
	return slices.Concat(typeset.Gap(16), l.Text(text, heading, l.Measure()), typeset.Gap(4))
}

// blank returns a line to write on.
func blank(width float64) typeset.Box {
	return typeset.Box{Width: width, Up: 14, Down: 3, Paint: func(p typeset.Pen) { p.Line(toFill, 0, 2, width, 2) }}
}

// field returns a label and a line to write on.
func (l *layout) field(label string, width float64) typeset.Box {
	words := l.Line(label, small, width)
	return typeset.Row(words, typeset.Space(5, 0), blank(width-words.Width-5))
}

// ring returns a letter or a number in a ring.
func (l *layout) ring(label string, style typeset.Style) typeset.Box {
	radius := style.Size * 0.66
	letter := l.Line(label, typeset.Style{Size: style.Size * 0.78, Face: typeset.Bold, Colour: soft}, 99).Aligned(2*radius, typeset.Centre)
	return typeset.Box{Width: 2 * radius, Up: style.Size, Down: radius - style.Size*0.3, Paint: func(p typeset.Pen) {
		p.Circle(white, toFill, radius, -style.Size*0.34, radius)
		p.Put(0, -style.Size*0.06, letter)
	}}
}

// panel sets lines on a tinted ground. They are to be 2*panelPad narrower than width.
func panel(lines typeset.Column, width float64) typeset.Column {
	const overlap = 0.3 // or a viewer shows a seam between lines
	return slices.Concat(typeset.Gap(7), lines.Indented(panelPad), typeset.Gap(7)).Each(func(line typeset.Box) typeset.Box {
		return line.Over(func(p typeset.Pen, _, height float64) {
			p.Fill(wash, 0, 0, width, height+overlap, 0)
			p.Fill(accent, 0, 0, 2, height+overlap, 0)
		})
	})
}

const panelPad = 12

// joined lists parts that may be in any script, leaving out those that are empty.
func joined(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, typeset.Isolate(part))
		}
	}
	return strings.Join(kept, "  ·  ")
}
