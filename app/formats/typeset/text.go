package typeset

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

const (
	// fineness is the shaper's units in a point. It takes only whole sizes.
	fineness = 10
	// unbounded is a width at which no line of a name or a formula breaks.
	unbounded = 1e6
	// placeholder stands for a box among the characters of a paragraph.
	placeholder = "\ufffc"
)

// Without kerning and ligatures each Latin character is one glyph at its own
// width, which a PDF can hold as plain text.
var plainly = []shaping.FontFeature{{Tag: opentype.MustNewTag("kern")}, {Tag: opentype.MustNewTag("liga")}}

// span is text in one style, or a box that stands in the line.
type span struct {
	text  string
	style Style
	box   *Box
}

// paragraph is spans as the shaper takes them.
type paragraph struct {
	spans []span
	text  []rune
	owner []int // the span of each character

	base   bidi.Level // even from the left, odd from the right
	levels []bidi.Level
}

// Text sets plain text in lines, keeping its line breaks.
func (s *Setter) Text(text string, style Style, width float64) (lines Column) {
	if s.tooLong(text) {
		return nil
	}
	for line := range strings.Lines(text) {
		line = cmp.Or(strings.TrimSpace(line), " ")
		lines = append(lines, s.paragraph([]span{{text: line, style: style}}, width, false)...)
	}
	return lines
}

// Line sets text on one line, which ends in "…" if it would be wider than width.
func (s *Setter) Line(text string, style Style, width float64) Box {
	if s.tooLong(text) {
		return Box{}
	}
	p := newParagraph([]span{{text: text, style: style}})
	dots := newParagraph([]span{{text: "…", style: style}})
	lines := s.wrap(p, shaping.WrapConfig{
		Direction: p.direction(), BreakPolicy: shaping.Always, TruncateAfterLines: 1, Truncator: s.shape(dots)[0],
	}, width)
	return leaded(Row(lines...), style.Size).Fitted(width, unbounded)
}

// word sets a short text, in a box no taller than its ink.
func (s *Setter) word(text string, style Style) Box {
	key := span{text: text, style: style}
	box, ok := s.words[key]
	if !ok {
		p := newParagraph([]span{key})
		box = Row(s.wrap(p, shaping.WrapConfig{Direction: p.direction(), DisableTrailingWhitespaceTrim: true}, unbounded)...)
		if s.words == nil {
			s.words = map[span]Box{}
		}
		s.words[key] = box
	}
	return box
}

// paragraph sets spans in lines, from the right if their script starts there:
// from the right edge, or if it is snug from the end of its longest line.
func (s *Setter) paragraph(spans []span, width float64, snug bool) Column {
	p := newParagraph(spans)
	lines := s.wrap(p, shaping.WrapConfig{Direction: p.direction()}, width).Each(func(line Box) Box {
		return leaded(line, spans[0].style.Size).Fitted(width, unbounded)
	})
	if p.direction() == di.DirectionLTR {
		return lines
	}
	if snug {
		width = lines.Box().Width
	}
	return lines.Each(func(line Box) Box { return line.Aligned(width, Right) })
}

// leaded spaces lines evenly, unless something tall needs more.
func leaded(line Box, size float64) Box {
	line.Up, line.Down = max(size, line.Up+size/6), max(size*0.38, line.Down+size/8)
	return line
}

func newParagraph(spans []span) *paragraph {
	p := &paragraph{spans: spans}
	for i, span := range spans {
		for _, r := range norm.NFC.String(span.text) {
			if unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp) {
				r = ' '
			}
			p.text, p.owner = append(p.text, r), append(p.owner, i)
		}
	}
	p.resolveLevels()
	return p
}

// shape splits a paragraph wherever its direction, script, span or font changes.
func (s *Setter) shape(p *paragraph) (runs []shaping.Output) {
	whole := shaping.Input{Text: p.text, RunEnd: len(p.text), Direction: p.direction(), Face: s.fonts.face(Regular)}
	for _, stretch := range s.segmenter.Split(whole, anyFont{whole.Face}) {
		piece := stretch
		for piece.Face = nil; piece.RunStart < stretch.RunEnd; piece.RunStart = piece.RunEnd {
			owner := p.owner[piece.RunStart]
			nextSpan, _ := slices.BinarySearch(p.owner, owner+1)
			piece.RunEnd = min(nextSpan, stretch.RunEnd)
			runs = append(runs, s.shapeSpan(piece, p.spans[owner])...)
		}
	}
	return runs
}

func (s *Setter) shapeSpan(piece shaping.Input, of span) (runs []shaping.Output) {
	piece.Size = fixed.I(int(math.Round(of.style.Size * fineness)))
	if of.box != nil {
		piece.Face = s.fonts.face(Regular)
		run := s.shaper.Shape(piece)
		run.Advance = units(of.box.Width)
		run.Glyphs[0].Advance, run.Glyphs[0].Width = run.Advance, run.Advance
		return []shaping.Output{run}
	}
	for _, input := range shaping.SplitByFace(piece, s.fonts.choose(piece, of.style.Face)) {
		if s.fonts.origin(input.Face) != nil {
			input.FontFeatures = plainly
		}
		runs = append(runs, s.shaper.Shape(input))
	}
	return runs
}

// wrap returns lines that are no taller than their ink.
func (s *Setter) wrap(p *paragraph, config shaping.WrapConfig, width float64) (lines Column) {
	if len(p.text) == 0 {
		return nil
	}
	wrapped, cut := s.wrapper.WrapParagraphF(config, units(max(width, 1)), p.text, shaping.NewSliceIterator(s.shape(p)))
	for _, runs := range wrapped {
		boxes, levels := make([]Box, len(runs)), make([]bidi.Level, len(runs))
		for i, run := range runs {
			start := min(run.Runes.Offset, len(p.text)-1)
			levels[i] = p.levels[start]
			switch of := p.spans[p.owner[start]]; {
			case cut > 0 && i == len(runs)-1:
				boxes[i], levels[i] = s.glyphs(run, []rune("…"), of.style), p.base
			case of.box != nil:
				boxes[i] = *of.box
			default:
				boxes[i] = s.glyphs(run, p.text, of.style)
			}
		}
		reorder(boxes, levels)
		lines = append(lines, Row(boxes...))
	}
	return lines
}

func units(points float64) fixed.Int26_6 { return fixed.Int26_6(points * fineness * 64) }

func points(units fixed.Int26_6) float64 { return float64(units) / fineness / 64 }
