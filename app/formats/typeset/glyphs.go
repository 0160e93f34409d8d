package typeset

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"unicode"
	"unicode/utf16"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
)

// glyphs returns a shaped run as a box. The PDF library addresses a font by
// character, so it is given the runs in which each character is one glyph. The
// rest, such as joined Arabic, are drawn from their outlines.
func (s *Setter) glyphs(run shaping.Output, text []rune, style Style) Box {
	run.Glyphs = slices.Clone(run.Glyphs) // the wrapper reuses its memory
	box := Box{Width: points(run.Advance)}
	for _, g := range run.Glyphs {
		top := points(g.YBearing + g.YOffset)
		box.Up, box.Down = max(box.Up, top), max(box.Down, -top-points(g.Height))
		if g.GlyphID == 0 {
			for _, r := range cluster(g, text) {
				if !has(run.Face, r) && !unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
					s.lack(r)
				}
			}
		}
	}
	if plain, ok := spelling(run, text); ok && s.fonts.origin(run.Face) != nil {
		box.Paint = func(p Pen) { p.write(plain, s.fonts.origin(run.Face), points(run.Size), style.Colour) }
	} else {
		box.Paint = func(p Pen) { p.outlines(run, text, style.Colour) }
	}
	return box
}

func cluster(g shaping.Glyph, text []rune) []rune {
	return text[g.TextIndex():min(len(text), g.TextIndex()+g.RunesCount())]
}

// isHidden reports whether a glyph is only a mark of direction or the like.
func isHidden(g shaping.Glyph, text []rune) bool {
	return g.Advance == 0 && g.Width == 0 && !slices.ContainsFunc(cluster(g, text), unicode.IsGraphic)
}

// spelling returns the characters whose own glyphs, unmoved, make up a run.
func spelling(run shaping.Output, text []rune) (string, bool) {
	var plain []rune
	for _, g := range run.Glyphs {
		if isHidden(g, text) {
			continue
		}
		r := text[g.TextIndex()]
		if own, ok := run.Face.NominalGlyph(r); !ok || own != g.GlyphID ||
			g.XOffset != 0 || g.YOffset != 0 || g.RunesCount() != 1 || r > math.MaxUint16 {
			return "", false
		}
		plain = append(plain, r)
	}
	return string(plain), true
}

func (p Pen) write(text string, in *bundledFont, size float64, colour Colour) {
	if text == "" {
		return
	}
	if p.pdf.GetFontDesc(in.name, "").Ascent == 0 {
		p.pdf.AddUTF8FontFromBytes(in.name, "", bytes.Clone(in.file)) // making the subset writes into it
	}
	p.pdf.SetFont(in.name, "", size)
	p.fill(colour)
	p.pdf.Text(p.x, p.y, text)
}

func (p Pen) outlines(run shaping.Output, text []rune, colour Colour) {
	size := points(run.Size)
	for rest := run.Glyphs; len(rest) > 0; {
		together := rest[:min(len(rest), max(1, rest[0].GlyphsCount()))]
		rest = rest[len(together):]
		start := p
		p.fill(colour)
		for _, g := range together {
			p.At(points(g.XOffset), -points(g.YOffset)).outline(run.Face, g.GlyphID, size)
			p.x += points(g.Advance)
		}
		if !isHidden(together[0], text) {
			start.underlay(cluster(together[0], text), p.x-start.x, size)
		}
	}
}

func (p Pen) outline(face *font.Face, glyph font.GID, size float64) {
	outline, _ := face.GlyphDataOutline(glyph)
	if len(outline.Segments) == 0 {
		return
	}
	scale := size / float64(face.Upem())
	at := func(point font.SegmentPoint) (x, y float64) {
		return p.x + float64(point.X)*scale, p.y - float64(point.Y)*scale
	}
	for _, segment := range outline.Segments {
		x0, y0 := p.pdf.GetXY()
		x1, y1 := at(segment.Args[0])
		x2, y2 := at(segment.Args[1])
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			p.pdf.MoveTo(x1, y1)
		case opentype.SegmentOpLineTo:
			p.pdf.LineTo(x1, y1)
		case opentype.SegmentOpQuadTo: // a PDF has only cubic curves
			p.pdf.CurveBezierCubicTo((x0+2*x1)/3, (y0+2*y1)/3, (x2+2*x1)/3, (y2+2*y1)/3, x2, y2)
		case opentype.SegmentOpCubeTo:
			x3, y3 := at(segment.Args[2])
			p.pdf.CurveBezierCubicTo(x1, y1, x2, y2, x3, y3)
		}
	}
	p.pdf.DrawPath("F")
}

// underlay says which characters some outlines stand for, so that they can be
// searched for, copied and read aloud. It hangs them on an invisible letter.
func (p Pen) underlay(characters []rune, width, size float64) {
	const letter, letterWidth = "x", 0.5
	actual := []byte{0xfe, 0xff}
	for _, unit := range utf16.Encode(characters) {
		actual = binary.BigEndian.AppendUint16(actual, unit)
	}
	p.pdf.RawWriteStr(fmt.Sprintf("/Span <</ActualText <%X>>> BDC 3 Tr %.1f Tz", actual, max(1, 100*width/(letterWidth*size))))
	p.write(letter, bundled[Regular], size, 0)
	p.pdf.RawWriteStr("100 Tz 0 Tr EMC")
}
