package typeset

import (
	"strings"

	"foothold/engine/content/tex"
)

// level is the style of a part of a formula.
type level struct {
	Style
	normal  float64 // the size of the text round the formula
	display bool    // its fractions are full size
	script  bool    // it is a power or an index, set tight
}

// smaller returns the level of a script, which shrinks only so far as it can be read.
func (at level) smaller(scale float64) level {
	at.Size = max(at.Size*scale, at.normal/2)
	at.display, at.script = false, true
	return at
}

// formula returns maths in the pieces between which a line can break. What is
// not school maths is printed as typed, and reported.
func (s *Setter) formula(source string, style Style, display bool) (pieces []Box) {
	list, err := tex.Parse(source, display)
	if err == nil {
		return s.pieces(list, level{Style: style.In(style.Face & Bold), normal: style.Size, display: display})
	}
	s.warnf("The formula “%.60s” is printed as it was typed, because %v.", source, err)
	for word := range strings.FieldsSeq(source) {
		pieces = append(pieces, s.word(word+" ", style.In(code)))
	}
	return pieces
}

func (s *Setter) pieces(list tex.List, at level) []Box {
	var atoms []atom
	for _, a := range list {
		switch change := a.Node.(type) {
		case tex.Display:
			at.display = bool(change)
		case tex.Size:
			at.Size = at.normal * float64(change)
		case tex.Colour:
			at.Colour = Colour(change)
		default:
			atoms = append(atoms, atom{s.maths(a.Node, at), a.Class})
		}
	}
	return spaced(atoms, at)
}

var mathsFaces = map[tex.Font]Face{tex.Bold: Bold, tex.Italic: Italic, tex.BoldItalic: BoldItalic}

func (s *Setter) maths(node tex.Node, at level) Box {
	em := at.Size
	switch node := node.(type) {
	case tex.List:
		return Row(s.pieces(node, at)...)
	case tex.Symbol:
		return s.symbol(node, at.Style)
	case tex.Space:
		return Space(float64(node)*em, 0)
	case tex.Rule:
		return Box{Width: node.Width * em, Up: node.Height * em}.Over(func(p Pen, width, height float64) {
			p.Fill(at.Colour, 0, 0, width, height, 0)
		})
	case tex.Blank:
		return emptyBox(at.Style)
	case tex.Scripts:
		return scripted(s.maths(node.Base, at), s.maths(node.Power, at.smaller(0.72)), s.maths(node.Index, at.smaller(0.72)), em)
	case tex.Stack:
		return stacked(s.maths(node.Base, at), s.maths(node.Over, at.smaller(0.72)), s.maths(node.Under, at.smaller(0.72)), em)
	case tex.Arrow:
		return labelledArrow(s.maths(node.Label, at.smaller(0.72)), at.Style)
	case tex.Fraction:
		return s.fraction(node, at)
	case tex.Root:
		return root(s.maths(node.Degree, at.smaller(0.6)), s.maths(node.Radicand, at), at.Style)
	case tex.Fenced:
		inside := s.maths(node.Inside, at)
		return Row(s.bracket(node.Left, inside, at.Style), inside, s.bracket(node.Right, inside, at.Style))
	case tex.Bracket:
		return s.bracket(node.Text, Box{Up: (node.Height/2 + axis) * em, Down: (node.Height/2 - axis) * em}, at.Style)
	case tex.Decorated:
		return decorations[node.Decoration](s.maths(node.Body, at), at.Style)
	case tex.Array:
		return s.array(node, at)
	}
	return Box{}
}

func (s *Setter) symbol(symbol tex.Symbol, style Style) Box {
	switch symbol.Font {
	case tex.Variable:
		return s.word(symbol.Text, style.In(variable).times(1.12)).Padded(style.Size/30, 0)
	case tex.Typewriter:
		return s.word(symbol.Text, style.In(code))
	default:
		return s.word(symbol.Text, style.In(style.Face|mathsFaces[symbol.Font]))
	}
}

func (s *Setter) fraction(f tex.Fraction, at level) Box {
	part := at
	if !at.display {
		part.Size = max(at.Size*0.88, at.normal/2)
	}
	part.display = false
	return fraction(s.maths(f.Top, part), s.maths(f.Bottom, part), !f.Barless, part.Size, at.Style)
}
