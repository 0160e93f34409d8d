package typeset

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// formulaNode is maths between dollar signs.
type formulaNode struct {
	ast.BaseInline
	tex     string
	display bool
}

var kindFormula = ast.NewNodeKind("Formula")

func (*formulaNode) Kind() ast.NodeKind { return kindFormula }

func (n *formulaNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// formulaParser finds maths where the screen does: "$5 and $10" is money, and "$set/$set_once" is names.
type formulaParser struct{}

func (formulaParser) Trigger() []byte { return []byte{'$'} }

var (
	displayFormula = regexp.MustCompile(`^\$\$((?s:\\.|[^$\\])+)\$\$`)
	inlineFormula  = regexp.MustCompile(`^\$((?s:\\.|[^$\\])+)\$(\w{0,2})`)
	dollarWord     = regexp.MustCompile(`^[a-zA-Z_]{2}`)
)

func (formulaParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	rest := untilDollars(block)
	if match := displayFormula.FindSubmatch(rest); match != nil {
		block.Advance(len(match[0]))
		return &formulaNode{tex: string(match[1]), display: true}
	}
	match := inlineFormula.FindSubmatch(rest)
	if match == nil {
		return nil
	}
	tex, after := match[1], match[2]
	isMoney := len(bytes.TrimSpace(tex)) < len(tex) || len(after) > 0 && '0' <= after[0] && after[0] <= '9'
	if isMoney || dollarWord.Match(tex) && dollarWord.Match(after) {
		return nil
	}
	block.Advance(len(tex) + 2)
	return &formulaNode{tex: string(tex)}
}

// untilDollars returns enough of a paragraph's lines to hold the formula that starts here, if one does.
func untilDollars(block text.Reader) []byte {
	defer block.SetPosition(block.Position())
	rest, _ := block.PeekLine()
	for closed := closes(bytes.TrimLeft(rest, "$")); !closed; {
		block.AdvanceLine()
		line, _ := block.PeekLine()
		rest, closed = append(slices.Clip(rest), line...), line == nil || closes(line)
	}
	return rest
}

func closes(line []byte) bool {
	return bytes.Count(line, []byte("$")) > bytes.Count(line, []byte(`\$`))
}
