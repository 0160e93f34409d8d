package markup

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// Formula is maths between dollar signs.
type Formula struct {
	ast.BaseInline
	TeX       string
	Displayed bool // it is between $$ and $$, and has its lines to itself
}

var kindFormula = ast.NewNodeKind("Formula")

// Kind is part of ast.Node.
func (*Formula) Kind() ast.NodeKind { return kindFormula }

// Dump is part of ast.Node.
func (n *Formula) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// formulaParser finds maths within a paragraph. "$5 and $10" is money, and "$set/$set_once" is names.
type formulaParser struct{}

func (formulaParser) Trigger() []byte { return []byte{'$'} }

var (
	displayFormula = regexp.MustCompile(`^\$\$((?s:\\.|[^$\\])+)\$\$`)
	inlineFormula  = regexp.MustCompile(`^\$((?s:\\.|[^$\\])+)\$(\w{0,2})`)
	dollarWord     = regexp.MustCompile(`^[a-zA-Z_]{2}`)
)

func (formulaParser) Parse(parent ast.Node, block text.Reader, _ parser.Context) ast.Node {
	if d, ok := parent.(*display); ok {
		block.Advance(1)
		return &Formula{TeX: string(bytes.TrimSpace(d.typed)), Displayed: true}
	}
	rest := untilDollars(block)
	take := func(tex []byte, dollars int) ast.Node {
		block.Advance(len(tex) + 2*dollars)
		if parent.Kind() == east.KindTableCell { // where a bare | would end the cell
			tex = bytes.ReplaceAll(tex, []byte(`\|`), []byte("|"))
		}
		return &Formula{TeX: string(tex), Displayed: dollars == 2}
	}
	if match := displayFormula.FindSubmatch(rest); match != nil {
		return take(match[1], 2)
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
	return take(tex, 1)
}

// untilDollars returns enough of a paragraph's lines to hold the formula that starts here, if one does.
func untilDollars(block text.Reader) []byte {
	defer block.SetPosition(block.Position())
	rest, _ := block.PeekLine()
	rest = slices.Clip(rest) // or appending would write into the source
	for closed := closes(bytes.TrimLeft(rest, "$")); !closed; {
		block.AdvanceLine()
		line, _ := block.PeekLine()
		rest, closed = append(rest, line...), line == nil || closes(line)
	}
	return rest
}

func closes(line []byte) bool {
	for i := 0; i < len(line); i++ {
		switch line[i] {
		case '\\':
			i++
		case '$':
			return true
		}
	}
	return false
}
