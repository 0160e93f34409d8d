// Package markup reads a course's Markdown as the screen does: with tables and
// maths, and taking HTML for text. Both are tested on testdata/readings.json.
package markup

import (
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Parse reads a text.
func Parse(source []byte) ast.Node { return whole.Parse(text.NewReader(source)) }

// ParseLine reads an option or an answer, which keeps a leading "1." or "#" as typed.
func ParseLine(source []byte) ast.Node { return oneLine.Parse(text.NewReader(source)) }

// Skim reads enough of a text to tell its pictures and formulas from code that looks like them.
func Skim(source []byte) ast.Node { return skimming.Parse(text.NewReader(source)) }

var (
	whole    = parser.NewParser(slices.Concat(basics(), blocks(), styling())...)
	oneLine  = parser.NewParser(slices.Concat(basics(), styling())...)
	skimming = parser.NewParser(slices.Concat(basics(), blocks())...)
)

func basics() []parser.Option {
	return []parser.Option{
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1000)),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(formulaParser{}, 150),
			util.Prioritized(parser.NewLinkParser(), 200),
		),
	}
}

func blocks() []parser.Option {
	return []parser.Option{parser.WithBlockParsers(
		util.Prioritized(parser.NewSetextHeadingParser(), 100),
		util.Prioritized(parser.NewThematicBreakParser(), 200),
		util.Prioritized(parser.NewListParser(), 300),
		util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewCodeBlockParser(), 500),
		util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
		util.Prioritized(parser.NewBlockquoteParser(), 800),
		util.Prioritized(displayParser{}, 900),
	)}
}

func styling() []parser.Option {
	return []parser.Option{
		parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 200)),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized(signParser{}, 400),
			util.Prioritized(parser.NewEmphasisParser(), 500),
			util.Prioritized(extension.NewStrikethroughParser(), 500),
		),
	}
}
