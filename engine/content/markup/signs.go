package markup

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// signParser keeps as text the signs of typed maths that Markdown would take for
// styling: those of 2*3*4, of x**2 + y**2, and of ~5 or 3~4.
type signParser struct{}

func (signParser) Trigger() []byte { return []byte{'*', '~'} }

// reach is how far back a word that is being styled can start.
const reach = 80

func (signParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, at := block.PeekLine()
	after := bytes.TrimLeft(line, string(line[0]))
	before := block.Source()[max(0, at.Start-reach):at.Start]
	sign := line[:len(line)-len(after)]
	if string(sign) == "~" || string(sign) == "*" && isTimes(before, after) || string(sign) == "**" && isPower(before, after) {
		block.Advance(len(sign))
		return ast.NewTextSegment(at.WithStop(at.Start + len(sign)))
	}
	return nil
}

// Only letters with a case count, since scripts such as Chinese have no spaces round a styled word.
const (
	letter = `[\p{Lu}\p{Ll}]`
	ending = `\p{Lu}\p{Ll}\pN)\]%$`
	start  = `(?:[\p{Lu}\p{Ll}\pN(\[$√]|[-−.]\d|[-−]\p{Ll}(?:\PL|$))`
)

var (
	endsOperand   = regexp.MustCompile(`[` + ending + `]$`)
	startsOperand = regexp.MustCompile(`^` + start)
	// The two halves of *n*th and of 2*x*.
	openedWord  = regexp.MustCompile(`(?:^|[^*` + ending + `])\*` + letter + `+$`)
	closingWord = regexp.MustCompile(`^` + letter + `+\*`)
	goesOn      = regexp.MustCompile(`^` + letter + `+\*(?:\*|` + start + `)`)

	startsExponent = regexp.MustCompile(`^-?\d`)
	// The two halves of 4**7**2.
	openedDigits  = regexp.MustCompile(`\*\*[\pL\pN.,]+$`)
	closingDigits = regexp.MustCompile(`^[\d.,]+\*\*`)
)

func isTimes(before, after []byte) bool {
	stylesWord := openedWord.Match(before) || closingWord.Match(after) && !goesOn.Match(after)
	return endsOperand.Match(before) && startsOperand.Match(after) && !stylesWord
}

func isPower(before, after []byte) bool {
	return startsExponent.Match(after) && endsOperand.Match(before) && !openedDigits.Match(before) && !closingDigits.Match(after)
}
