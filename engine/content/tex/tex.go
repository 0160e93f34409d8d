// Package tex reads school maths in TeX's notation. It says which maths a course
// can hold: the PDFs set all that it reads, and so does KaTeX on the screen.
package tex

import "errors"

// ErrUnknown ends the error about a command that is not part of school maths.
var ErrUnknown = errors.New("is not one of the commands that Foothold knows")

// Parse reads a formula, which is displayed if it stands between $$ and $$.
func Parse(source string, displayed bool) (List, error) {
	p := parser{scanner: scanner{rest: source}, displayed: displayed}
	p.checkCharacters()
	lines := p.rows(Variable, outermost)
	p.expect("")
	switch {
	case p.err != nil:
		return nil, p.err
	case len(lines) == 1:
		return lines[0].Cells[0], nil
	}
	return List{{Node: Array{Columns: "l", Rows: lines, Tight: true}}}, nil
}

// Class says how much space goes round an atom.
type Class uint8

const (
	Ordinary Class = iota
	Operator
	Relation
	Opening
	Punctuation
	Function
	Spacing // it leaves its neighbours as they would be without it
)

// Atom is one thing in a line of maths.
type Atom struct {
	Node  Node
	Class Class
}

// Node is a List or one of the types below it. A nil Node is a part that was left out.
type Node interface{ node() }

// List is atoms side by side.
type List []Atom

// Font is how letters look.
type Font uint8

const (
	Upright Font = iota
	Bold
	Italic
	BoldItalic // Bold | Italic
	Typewriter
	Variable
	blackboard
	calligraphic
)

// Symbol is a letter, a number, a sign or some words.
type Symbol struct {
	Text string
	Font Font
}

// Space is a gap, in ems like every length.
type Space float64

// Rule is a filled rectangle on the baseline.
type Rule struct{ Width, Height float64 }

// Blank is a box for a missing number.
type Blank struct{}

// Scripts is a base with a power, an index or both.
type Scripts struct{ Base, Power, Index Node }

// Stack is a base with small notes above and below it.
type Stack struct{ Base, Over, Under Node }

// Arrow points to the right, and is as long as its label.
type Arrow struct{ Label Node }

// Fraction has no bar in a binomial coefficient.
type Fraction struct {
	Top, Bottom Node
	Barless     bool
}

// Root is a square root unless it has a degree.
type Root struct{ Degree, Radicand Node }

// Fenced has brackets as tall as what they hold. Either can be empty.
type Fenced struct {
	Left, Right string
	Inside      Node
}

// Bracket is one of a given height.
type Bracket struct {
	Text   string
	Height float64
}

// Decorated is something with a mark on or round it.
type Decorated struct {
	Decoration Decoration
	Body       Node
}

// Decoration is a kind of mark, or of hiding.
type Decoration uint8

const (
	Overline Decoration = iota
	Underline
	Dot
	Hat
	Tilde
	UnderTilde
	Arc
	Ray
	Line
	Overbrace
	Underbrace
	LongDivision
	Boxed
	Cancel
	BackCancel
	CrossOut
	Phantom
	WidthOnly
	HeightOnly
	Smash
)

// Array is cells in rows and columns.
type Array struct {
	// Columns has l, c or r for each column, and | for a rule. Further columns go round its letters again.
	Columns string
	Rows    []Row
	Tight   bool // no space comes between the first column of a pair and the second
}

// Row is one line of an Array. The last has no cells if it is only a rule.
type Row struct {
	Rules int // above it
	Cells []List
	Gap   float64 // below it
}

// Display says whether fractions are full size in the rest of its list.
type Display bool

// Size is that of the rest of its list, against the text round the formula.
type Size float64

// Colour is that of the rest of its list, as in 0xff0000.
type Colour uint32

func (List) node()      {}
func (Symbol) node()    {}
func (Space) node()     {}
func (Rule) node()      {}
func (Blank) node()     {}
func (Scripts) node()   {}
func (Stack) node()     {}
func (Arrow) node()     {}
func (Fraction) node()  {}
func (Root) node()      {}
func (Fenced) node()    {}
func (Bracket) node()   {}
func (Decorated) node() {}
func (Array) node()     {}
func (Display) node()   {}
func (Size) node()      {}
func (Colour) node()    {}
