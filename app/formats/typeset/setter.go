package typeset

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/shaping"

	"foothold/engine/base/fault"
)

// maxText is the most bytes in one text: some thirty pages.
const maxText = 100_000

// Style is how text looks.
type Style struct {
	Size   float64
	Face   Face
	Colour Colour
}

// In returns the style in another face.
func (s Style) In(face Face) Style { return Style{s.Size, face, s.Colour} }

// Inked returns the style in another colour.
func (s Style) Inked(colour Colour) Style { return Style{s.Size, s.Face, colour} }

func (s Style) times(scale float64) Style { return Style{s.Size * scale, s.Face, s.Colour} }

// Setter makes boxes, and remembers what it could not draw. The zero value is
// ready to use, by one goroutine.
type Setter struct {
	fonts     fonts
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	wrapper   shaping.LineWrapper
	words     map[span]Box

	missing  []rune
	warnings []string
	err      error
}

// Warnings says, in sentences, what is not on the page as it was written.
func (s *Setter) Warnings() []string {
	warnings := append([]string{}, s.warnings...)
	if len(s.missing) == 0 {
		return warnings
	}
	const most = 12
	var listed []string
	for _, r := range s.missing[:min(most, len(s.missing))] {
		if unicode.IsGraphic(r) {
			listed = append(listed, fmt.Sprintf("%c (%U)", r, r))
		} else {
			listed = append(listed, fmt.Sprintf("%U", r))
		}
	}
	if more := len(s.missing) - most; more > 0 {
		listed = append(listed, fmt.Sprintf("and %d more", more))
	}
	return append(warnings, fmt.Sprintf(
		"No font on this computer can print %s. A box stands in for each. Install a font that has them, and make the PDF again.",
		strings.Join(listed, ", ")))
}

func (s *Setter) warnf(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(s.warnings, warning) {
		s.warnings = append(s.warnings, warning)
	}
}

func (s *Setter) lack(r rune) {
	if !slices.Contains(s.missing, r) {
		s.missing = append(s.missing, r)
	}
}

// tooLong reports whether a text is past the limit, which fails the whole PDF.
func (s *Setter) tooLong(text string) bool {
	if len(text) > maxText {
		s.err = fault.New(fault.Invalid, "The text that begins “%.40s” is past the limit of 100 kB for printing. Shorten it.", text)
	}
	return len(text) > maxText
}
