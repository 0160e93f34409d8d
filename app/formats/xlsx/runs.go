package xlsx

import (
	"slices"
	"strings"

	"foothold/app/formats/styled"
)

// run is a part of a cell's text that has a font of its own.
type run struct {
	start  int // in the cell's text
	style  styled.Style
	colour string
}

var fontStyles = map[string]styled.Style{"b": styled.Bold, "i": styled.Italic, "strike": styled.Struck, "u": styled.Underlined}

// readFont takes in the element that has just opened, if it is a property of the run's font.
func (r *run) readFont(s *scanner) {
	name, value := string(s.name), ""
	for key, text := s.nextAttribute(); key != nil; key, text = s.nextAttribute() {
		value += string(text)
	}
	switch {
	case name == "color":
		r.colour = value
	case name == "vertAlign" && value == "superscript":
		r.style |= styled.Raised
	case name == "vertAlign" && value == "subscript":
		r.style |= styled.Lowered
	case !slices.Contains([]string{"0", "false", "none"}, value):
		r.style |= fontStyles[name]
	}
}

// written returns a cell's text, with the styles that set its parts apart if it is wanted as shown.
func (b *Book) written(c content) string {
	if !b.AsShown || len(c.runs) == 0 {
		return unescape(string(c.text))
	}
	parts := make([]styled.Run, len(c.runs))
	throughout := ^(styled.Raised | styled.Lowered)
	end := len(c.text)
	for i, r := range slices.Backward(c.runs) {
		if i == 0 {
			r.start = 0
		}
		if r.colour != c.runs[0].colour {
			r.style |= styled.Coloured
		}
		if r.style.Has(styled.Raised | styled.Lowered) { // the 2 and the italic n of 2n are one power
			r.style &= styled.Raised | styled.Lowered
		}
		parts[i] = styled.Run{Text: unescape(string(c.text[r.start:end])), Style: r.style}
		if strings.TrimSpace(parts[i].Text) != "" {
			throughout &= r.style
		}
		end = r.start
	}
	for i := range parts {
		parts[i].Style &^= throughout
	}
	return styled.Join(parts)
}
