package typeset

import (
	"bytes"
	"io"
	"log"
	"slices"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansbolditalic"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifitalic"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
)

// Face is one of the typefaces that Foothold carries.
type Face uint8

const (
	Regular Face = iota
	Bold
	Italic
	BoldItalic // Bold | Italic
	code
	variable // a letter in maths, where x must not look like ×
	symbols  // for what the others lack
	boldSymbols
)

func (f Face) isBold() bool { return f == Bold || f == BoldItalic }

// bundledFont is parsed on first use, so that it costs nothing at start.
type bundledFont struct {
	name  string
	file  []byte
	parse func() *font.Font
}

func bundle(name string, file []byte) *bundledFont {
	return &bundledFont{name, file, sync.OnceValue(func() *font.Font {
		face, err := font.ParseTTF(bytes.NewReader(file))
		if err != nil {
			panic(err) // it is part of the program
		}
		return face.Font
	})}
}

var bundled = [...]*bundledFont{
	Regular:     bundle("LiberationSans", liberationsansregular.TTF),
	Bold:        bundle("LiberationSans-Bold", liberationsansbold.TTF),
	Italic:      bundle("LiberationSans-Italic", liberationsansitalic.TTF),
	BoldItalic:  bundle("LiberationSans-BoldItalic", liberationsansbolditalic.TTF),
	code:        bundle("LiberationMono", liberationmonoregular.TTF),
	variable:    bundle("LiberationSerif-Italic", liberationserifitalic.TTF),
	symbols:     bundle("DejaVuSans", dejavusans.TTF),
	boldSymbols: bundle("DejaVuSans-Bold", dejavusansbold.TTF),
}

// fonts finds a font for each character. The computer's own are searched only
// when the bundled ones will not do, since the first search is slow.
type fonts struct {
	faces  [len(bundled)]*font.Face
	system *fontscan.FontMap
}

func (f *fonts) face(which Face) *font.Face {
	if f.faces[which] == nil {
		f.faces[which] = font.NewFace(bundled[which].parse())
	}
	return f.faces[which]
}

// origin returns the bundled font that a face is of, or nil.
func (f *fonts) origin(face *font.Face) *bundledFont {
	if i := slices.Index(f.faces[:], face); i >= 0 {
		return bundled[i]
	}
	return nil
}

func (f *fonts) bundledFor(r rune, wanted Face) *font.Face {
	choices := [...]Face{wanted, symbols, symbols}
	if wanted.isBold() {
		choices[1] = boldSymbols
	}
	for _, which := range choices {
		if face := f.face(which); has(face, r) {
			return face
		}
	}
	return nil
}

func (f *fonts) installedFor(r rune, wanted Face, script language.Script) *font.Face {
	if f.system == nil {
		f.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = f.system.UseSystemFonts("") // with none, each character that needed one is reported
	}
	query := fontscan.Query{Families: []string{fontscan.SansSerif}}
	if wanted.isBold() {
		query.Aspect.Weight = font.WeightBold
	}
	f.system.SetQuery(query)
	f.system.SetScript(script)
	if face := f.system.ResolveFace(r); face != nil && has(face, r) {
		return face
	}
	return nil
}

// has reports whether a face can draw r in ink. Colour emoji have no outline.
func has(face *font.Face, r rune) bool {
	glyph, ok := face.NominalGlyph(r)
	if !ok || !unicode.Is(unicode.So, r) {
		return ok
	}
	outline, _ := face.GlyphDataOutline(glyph)
	return len(outline.Segments) > 0
}

// choice is the shaping.Fontmap for some text in one script and style.
type choice struct {
	*fonts
	wanted Face
	script language.Script
	// foreign is set if the bundled fonts lack a letter. Letters join only
	// within one font, so all of them then come from the computer's.
	foreign bool
}

func (f *fonts) choose(run shaping.Input, wanted Face) choice {
	lacking := func(r rune) bool { return unicode.In(r, unicode.L, unicode.M) && f.bundledFor(r, wanted) == nil }
	foreign := run.Script != language.Latin && slices.ContainsFunc(run.Text[run.RunStart:run.RunEnd], lacking)
	return choice{f, wanted, run.Script, foreign}
}

func (c choice) ResolveFace(r rune) *font.Face {
	face := c.bundledFor(r, c.wanted)
	if face == nil && unicode.IsGraphic(r) || c.foreign && unicode.In(r, unicode.L, unicode.M) {
		if installed := c.installedFor(r, c.wanted, c.script); installed != nil {
			return installed
		}
	}
	if face == nil {
		return c.face(c.wanted)
	}
	return face
}

// anyFont is the shaping.Fontmap for splitting text by direction and script alone.
type anyFont struct{ face *font.Face }

func (a anyFont) ResolveFace(rune) *font.Face { return a.face }
