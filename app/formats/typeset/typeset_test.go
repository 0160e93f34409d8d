package typeset

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-text/typesetting/shaping"
	"pgregory.net/rapid"

	"foothold/app/formats/pdftest"
)

var plain = Style{Size: 18} // at which a picture's pixel is a point

const margin = 20

func printed(t *testing.T, s *Setter, column Column) []byte {
	t.Helper()
	pages := &Pages{Width: 600, Height: 300, Margin: margin}
	pages.Add(column)
	pdf, err := s.PDF(pages, "Test", func(int) Box { return Box{} })
	if err != nil {
		t.Fatal(err)
	}
	return pdf
}

func TestMarkdownReadsAsItDoesOnScreen(t *testing.T) {
	for source, want := range map[string]string{
		"It costs $5 and $10.":            "It costs $5 and $10.",
		"Use $set/$set_once here":         "Use $set/$set_once here",
		`A \$ and <b>tags</b> &amp; (\))`: "A $ and <b>tags</b> & ())",
		"$3 \\times\n4 - 1 \\le 12$":      "3 × 4 − 1 ≤ 12",
		"[Read](https://example.org) it":  "Read (https://example.org) it",
		"3. three\n4. four":               "3. three 4. four",
		"`$x$` **is** *code*":             "$x$ is code",
		"| a | b |\n|-|-|\n| 1 | 2 |":     "a b 1 2",
	} {
		var s Setter
		got := pdftest.Text(t, printed(t, &s, s.Markdown(source, plain, 500, nil)))
		if squeeze := strings.NewReplacer(" ", "").Replace; squeeze(got) != squeeze(want) || len(s.Warnings()) > 0 {
			t.Errorf("%q is printed as %q, with %q", source, got, s.Warnings())
		}
	}
}

func TestFractionsPowersAndRootsAreBuiltUp(t *testing.T) {
	var s Setter
	set := func(tex string) Box { return Row(s.formula(tex, plain, false)...) }
	two, both := set("2"), set("22")
	if half := set(`\frac22`); half.Up <= two.Up || half.Down < two.Up/3 || half.Width >= both.Width {
		t.Errorf("a fraction is %+v, and a digit %+v", half, two)
	}
	if square := set("2^2"); square.Up <= two.Up || square.Width >= both.Width {
		t.Errorf("a power is %+v, and a digit %+v", square, two)
	}
	if root, tall := set(`\sqrt2`), set(`\sqrt{\frac22}`); root.Up <= two.Up || tall.Height() <= set(`\frac22`).Height() {
		t.Errorf("roots are %+v and %+v", root, tall)
	}
	if sign, difference := set("-2"), set("{}-2"); sign.Width >= difference.Width {
		t.Error("the minus of a negative number is spaced as a subtraction")
	}
	if len(s.Warnings()) > 0 {
		t.Error(s.Warnings())
	}
}

func TestAFormulaThatCannotBeSetIsPrintedAsTypedAndReported(t *testing.T) {
	for _, tex := range []string{`\oint x`, `\frac{1}`, `{1`, `1}`, `x^`, `\left(x`, strings.Repeat("{", 500) + strings.Repeat("}", 500)} {
		var s Setter
		got := pdftest.Text(t, printed(t, &s, s.Markdown("$"+tex+"$", plain, 500, nil)))
		if len(s.Warnings()) != 1 || len(tex) < 20 && got != tex {
			t.Errorf("%.20q is printed as %.20q, with %q", tex, got, s.Warnings())
		}
	}
}

func TestACharacterThatNoFontHasIsReported(t *testing.T) {
	var s Setter
	got := pdftest.Text(t, printed(t, &s, s.Text("A\U0010FFFDB \u200d\ufe0f", plain, 500)))
	if warnings := s.Warnings(); len(warnings) != 1 ||
		!strings.Contains(warnings[0], "print U+10FFFD. A box") || !strings.Contains(got, "\U0010FFFD") {
		t.Errorf("got %q, with %q", got, warnings)
	}
}

func TestArabicLettersJoinAndCanStillBeSearchedFor(t *testing.T) {
	var s Setter
	run := s.shape(newParagraph([]span{{text: "محمد", style: plain}}))[0]
	alone, _ := run.Face.NominalGlyph('ح')
	if slices.ContainsFunc(run.Glyphs, func(g shaping.Glyph) bool { return g.GlyphID == alone }) {
		t.Error("a letter in the middle of the word has the form that it has alone")
	}
	got := pdftest.Text(t, printed(t, &s, s.Text("محمد", plain, 500)))
	if !strings.Contains(got, "محمد") && !strings.Contains(got, "دمحم") { // some readers give the order seen
		t.Errorf("got %q", got)
	}
}

func TestANumberWithinAHebrewNameKeepsItsPlaceInAnEnglishSentence(t *testing.T) {
	p := newParagraph([]span{{text: "a" + Isolate("א1ב") + "b", style: plain}})
	boxes := make([]Box, len(p.text))
	for i, r := range p.text {
		boxes[i].Width = float64(r)
	}
	reorder(boxes, p.levels[:len(boxes)])
	var seen []rune
	for _, b := range boxes {
		seen = append(seen, rune(b.Width))
	}
	if want := "a" + Isolate("ב1א") + "b"; string(seen) != want {
		t.Errorf("from the left it is %+q, not %+q", string(seen), want)
	}
}

func TestAParagraphInARightToLeftScriptStartsAtTheRight(t *testing.T) {
	var s Setter
	if hebrew, english := s.Text("שלום 12", plain, 500)[0], s.Text(Isolate("שלום")+" said", plain, 500)[0]; hebrew.Width != 500 ||
		english.Width > 200 {
		t.Errorf("the lines end at %v and %v", hebrew.Width, english.Width)
	}
}

func pictures(t *testing.T) Pictures {
	photo := image.NewNRGBA64(image.Rect(0, 0, 40, 40)) // clear, but for its left half
	for i := range 20 * 40 {
		photo.Set(i%20, i/20, color.Black)
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, photo); err != nil {
		t.Fatal(err)
	}
	clipped := func(attributes, shape string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(`<svg width="40" height="40" viewBox="0 0 40 40"><g ` +
			attributes + `><rect width="20" height="40"/></g>` +
			`<defs><clipPath id="a">` + shape + `</clipPath></defs></svg>`)}
	}
	return fstest.MapFS{
		"a b.png": {Data: encoded.Bytes()},
		"cut.png": {Data: encoded.Bytes()[:60]},
		"half.svg": {Data: []byte(`<svg width="40" height="40" viewBox="10 10 4 4"><path d="M11 10v4" stroke="#000" stroke-width="2"/>` +
			`<g font-size="0.5" transform="translate(13)"><text y="11">R<tspan dy="0.1">1</tspan></text></g></svg>`)},
		"figma.svg":    clipped(`clip-path="url(#a)"`, `<rect width="40" height="40" fill="white" transform="translate(0.01)"/>`),
		"inkscape.svg": clipped(`style="clip-path:url('#a')" transform="matrix(1,0,0,-1,0,40)"`, `<path d="M 0,40 H 40 V 0 H 0 Z"/>`),
		"short.svg":    clipped(`clip-path="url(#a)"`, `<rect width="40" height="30"/>`),
		"shifted.svg":  clipped(`clip-path="url(#a)" transform="translate(5)"`, `<rect width="40" height="40"/>`),
		"corner.svg":   clipped(`clip-path="url(#a)"`, `<path d="M0 0H40V40z"/>`),
		"round.svg":    clipped(`clip-path="url(#a)"`, `<rect width="40" height="40" rx="20"/>`),
		"styled.svg":   {Data: []byte(`<svg viewBox="0 0 4 4"><style>circle { clip-path: inset(50%) }</style><circle r="2"/></svg>`)},
		"inner.svg":    {Data: []byte(`<svg viewBox="0 0 4 4"><image href="photo.png"/></svg>`)},
		"loop.svg":     {Data: []byte(`<svg viewBox="0 0 4 4"><defs><g id="a"><use href="#a"/></g></defs><use href="#a"/></svg>`)},
		"clip.svg": {
			Data: []byte(`<svg viewBox="0 0 4 4"><clipPath id="a"><rect width="2" height="4"/></clipPath><circle class="half" r="2"/></svg>`),
		},
		"inset.svg":  {Data: []byte(`<svg viewBox="0 0 4 4"><circle r="2" style="clip-path: inset(50% 0 0)"/></svg>`)},
		"filter.svg": {Data: []byte(`<svg viewBox="0 0 4 4"><circle r="2" filter="invert(1)"/></svg>`)},
		"cut.svg":    {Data: []byte(`<svg viewBox="0 0 4 4"><g>`)},
		"hsl.svg":    {Data: []byte(`<svg viewBox="0 0 4 4"><rect fill="hsl(1,,)"/></svg>`)},
	}.Open
}

func TestPicturesAreDrawnWithTheirLabels(t *testing.T) {
	for name, label := range map[string]string{"a%20b.png": "", "half.svg": "R1", "figma.svg": "", "inkscape.svg": ""} {
		var s Setter
		pdf := printed(t, &s, s.Markdown("![Half]("+name+")", plain, 500, pictures(t)))
		page := pdftest.Pages(t, pdf)[0]
		if !page.IsDark(margin+3, margin+30) || !page.IsDark(margin+17, margin+30) || page.IsDark(margin+23, margin+30) {
			t.Errorf("%s is not dark on its left half alone: %q", name, s.Warnings())
		}
		if got := strings.ReplaceAll(pdftest.Text(t, pdf), " ", ""); got != label {
			t.Errorf("%s is labelled %q", name, got)
		}
	}
}

func TestAPictureThatCannotBeDrawnIsDescribedAndReported(t *testing.T) {
	for _, name := range []string{
		"short.svg", "shifted.svg", "corner.svg", "round.svg", "styled.svg",
		"absent.png", "cut.png", "cut.svg", "hsl.svg", "inner.svg", "loop.svg",
		"clip.svg", "inset.svg", "filter.svg", "https://example.org/a.png",
	} {
		var s Setter
		got := pdftest.Text(t, printed(t, &s, s.Markdown("![A pie]("+name+")", plain, 500, pictures(t))))
		if warnings := s.Warnings(); got != "Picture: A pie" || len(warnings) != 1 || !strings.Contains(warnings[0], name) {
			t.Errorf("%s is printed as %q, with %q", name, got, warnings)
		}
	}
}

func TestATextPastTheLimitIsRefused(t *testing.T) {
	var s Setter
	pages := &Pages{Width: 600, Height: 300}
	pages.Add(s.Markdown(strings.Repeat("word ", maxText), plain, 500, nil))
	if _, err := s.PDF(pages, "Test", nil); err == nil || !strings.Contains(err.Error(), "100 kB") {
		t.Errorf("got %v", err)
	}
}

func TestNoLineIsWiderThanItsColumn(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		" ", "\n", "\n\n", "word", strings.Repeat("W", 70), "محمد", "שרה", "e\u0301", "\u202e", "\u2066", "\ufffc", "\x00", "\xff",
		"$", "$$", "{", "}", "^", "_", "&", `\\`,
		`\frac`, `\sqrt[`, `]`, `\left(`, `\right)`, `\begin{array}{r}`,
		`\end{array}`, `\text`, `\hline`, `\hspace{-9em}`, `\Huge`, `\underbrace`,
		`\`, "1", "+", "> ", "- ", "1. ", "# ", "|", "|a|b|\n|-|-|\n",
		"```", "`", "**", "~~", "![x](half.svg)", "[x](y)", "$x$",
	})
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	var s Setter
	open := pictures(t)
	rapid.Check(t, func(t *rapid.T) {
		source, width := strings.Join(rapid.SliceOfN(pieces, 0, 30).Draw(t, "pieces"), ""), rapid.Float64Range(130, 500).Draw(t, "width")
		for _, line := range slices.Concat(s.Markdown(source, plain, width, open),
			s.Text(source, plain, width), Column{s.Line(source, plain, width)}) {
			if !(line.Width <= width+0.1) {
				t.Fatalf("%q makes a line of %v", source, line.Width)
			}
		}
	})
}
