package markup

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// display is a block that holds one Formula. Within it, a line that starts with + or = is no list or heading.
type display struct {
	ast.BaseBlock
	typed  []byte
	closed bool
}

var kindDisplay = ast.NewNodeKind("Display")

func (*display) Kind() ast.NodeKind { return kindDisplay }

func (d *display) Dump(source []byte, level int) { ast.DumpHelper(d, source, level, nil, nil) }

var fence = []byte("$$")

func (d *display) add(line []byte) {
	line, d.closed = bytes.CutSuffix(bytes.TrimSpace(line), fence)
	d.typed = append(append(d.typed, line...), '\n')
}

// displayParser reads from a line that starts with $$ to one that ends with it.
type displayParser struct{}

func (displayParser) Trigger() []byte { return []byte{'$'} }

func (displayParser) CanInterruptParagraph() bool { return true }

func (displayParser) CanAcceptIndentedLine() bool { return false }

func (displayParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, at := reader.PeekLine()
	rest, opens := bytes.CutPrefix(bytes.TrimSpace(line), fence)
	if !opens || bytes.Contains(bytes.TrimSuffix(rest, fence), fence) { // words follow the maths, so it is part of a paragraph
		return nil, parser.NoChildren
	}
	d, start := &display{}, at.Start+bytes.Index(line, fence)-at.Padding
	d.Lines().Append(text.NewSegment(start, start+1)) // at this dollar sign, formulaParser takes all that was typed
	d.add(rest)
	reader.AdvanceToEOL()
	return d, parser.NoChildren
}

func (displayParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	d, ok := node.(*display)
	if !ok || d.closed {
		return parser.Close
	}
	line, _ := reader.PeekLine()
	d.add(line)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

func (displayParser) Close(ast.Node, text.Reader, parser.Context) {}
