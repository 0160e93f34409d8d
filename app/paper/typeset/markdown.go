package typeset

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

const (
	faint Colour = 0xb9bdb8
	// narrowest is the width below which lists and quotes indent no further.
	narrowest = 120
)

// newParser reads Markdown as the screen does: with tables and maths, and taking HTML for text.
func newParser(blocks ...util.PrioritizedValue) parser.Parser {
	return goldmark.New(goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(append(blocks, util.Prioritized(parser.NewParagraphParser(), 1000))...),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(formulaParser{}, 150),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized(parser.NewEmphasisParser(), 500),
		),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)), goldmark.WithExtensions(extension.Table, extension.Strikethrough)).Parser()
}

func blockParsers() []util.PrioritizedValue {
	return []util.PrioritizedValue{
		util.Prioritized(parser.NewSetextHeadingParser(), 100),
		util.Prioritized(parser.NewThematicBreakParser(), 200),
		util.Prioritized(parser.NewListParser(), 300),
		util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewCodeBlockParser(), 500),
		util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
		util.Prioritized(parser.NewBlockquoteParser(), 800),
	}
}

// Markdown sets course text, with its maths, tables and pictures.
func (s *Setter) Markdown(source string, style Style, width float64, pictures Pictures) Column {
	return s.markdown(newParser(blockParsers()...), source, style, width, pictures)
}

// Phrase is Markdown for an option or an answer, where one line keeps a leading "1." or "#" as typed.
func (s *Setter) Phrase(source string, style Style, width float64, pictures Pictures) Column {
	if source = strings.TrimSpace(source); strings.Contains(source, "\n") {
		return s.Markdown(source, style, width, pictures)
	}
	return s.markdown(newParser(), source, style, width, pictures)
}

func (s *Setter) markdown(p parser.Parser, source string, style Style, width float64, pictures Pictures) Column {
	if s.tooLong(source) {
		return nil
	}
	m := markup{s, []byte(source), pictures}
	return m.blocks(p.Parse(text.NewReader(m.source)), style, width)
}

// markup is one Markdown text being set.
type markup struct {
	*Setter
	source   []byte
	pictures Pictures
}

func (m markup) blocks(parent ast.Node, style Style, width float64) (all Column) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		block := m.block(node, style, width)
		if len(all) > 0 && len(block) > 0 {
			all = append(all, Space(0, style.Size/2))
		}
		all = append(all, block...)
	}
	return all
}

func (m markup) block(node ast.Node, style Style, width float64) Column {
	switch node := node.(type) {
	case *ast.Heading:
		return m.prose(node, style.In(Bold), width)
	case *ast.List:
		return m.list(node, style, width)
	case *ast.Blockquote:
		return m.quote(node, style, width)
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		return m.listing(node, style.In(code).times(0.92), width)
	case *ast.ThematicBreak:
		return Column{Space(width, style.Size/2).Ruled(Stroke{Colour: faint, Width: 0.5})}
	case *east.Table:
		return m.table(node, style, width)
	}
	return m.prose(node, style, width)
}

func (m markup) list(list *ast.List, style Style, width float64) (all Column) {
	indent := style.Size * 1.7
	for item, number := list.FirstChild(), list.Start; item != nil; item, number = item.NextSibling(), number+1 {
		if width < narrowest {
			all = append(all, m.blocks(item, style, width)...)
			continue
		}
		label := "• "
		if list.IsOrdered() {
			label = strconv.Itoa(number) + ". "
		}
		all = append(all, m.blocks(item, style, width-indent).Labelled(m.word(label, style).Aligned(indent, Right))...)
	}
	return all
}

func (m markup) quote(quote ast.Node, style Style, width float64) Column {
	if width < narrowest {
		return m.blocks(quote, style, width)
	}
	return m.blocks(quote, style, width-style.Size).Indented(style.Size).Each(func(line Box) Box {
		return line.Over(func(p Pen, _, height float64) { p.Fill(faint, 0, 0, 2, height, 0) })
	})
}

// listing keeps the spaces that start each line, which in some languages are the meaning.
func (m markup) listing(block ast.Node, style Style, width float64) (all Column) {
	for line := range bytes.Lines(block.Lines().Value(m.source)) {
		typed := strings.ReplaceAll(string(line), "\t", "    ")
		all = append(all, m.paragraph([]span{{text: typed, style: style}}, width)...)
	}
	return all
}

func (m markup) table(table *east.Table, style Style, width float64) (all Column) {
	const sides, ends = 7, 2
	eachCell := func(row ast.Node, visit func(column int, cell ast.Node, style Style)) {
		for i, cell := 0, row.FirstChild(); cell != nil; i, cell = i+1, cell.NextSibling() {
			if row.Kind() == east.KindTableHeader {
				visit(i, cell, style.In(Bold))
			} else {
				visit(i, cell, style)
			}
		}
	}
	wanted := slices.Repeat([]float64{4 * sides}, len(table.Alignments))
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		eachCell(row, func(i int, cell ast.Node, style Style) {
			wanted[i] = max(wanted[i], m.prose(cell, style, width).Box().Width+2*sides+1)
		})
	}
	// Too many columns are set at their least width, and then shrunk as a whole.
	widths := share(wanted, max(width, 5*sides*float64(len(wanted))))
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []Box
		eachCell(row, func(i int, cell ast.Node, style Style) {
			content := leaded(m.prose(cell, style, widths[i]-2*sides).Box(), style.Size)
			cells = append(cells, content.Aligned(widths[i]-2*sides, alignments[table.Alignments[i]]))
		})
		all = append(all, Grid(widths, sides, ends, cells...).Boxed(Stroke{Colour: faint, Width: 0.5}, widths).Fitted(width, unbounded))
	}
	return all
}

var alignments = map[east.Alignment]Align{east.AlignCenter: Centre, east.AlignRight: Right}
