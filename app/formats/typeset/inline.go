package typeset

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"

	"foothold/engine/content/markup"
)

// prose is the words of one paragraph, heading or cell on their way into lines.
type prose struct {
	document
	width   float64
	lines   Column
	pending []span
}

func (d document) prose(parent ast.Node, style Style, width float64) Column {
	p := prose{document: d, width: width}
	p.children(parent, style)
	p.endLine()
	return p.lines
}

func (p *prose) children(parent ast.Node, style Style) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		p.inline(node, style)
	}
}

func (p *prose) inline(node ast.Node, style Style) {
	switch node := node.(type) {
	case *ast.Text:
		p.text(node, style)
	case *ast.CodeSpan:
		p.children(node, style.In(code))
	case *ast.Emphasis:
		if style.Face <= BoldItalic {
			style.Face |= [...]Face{1: Italic, 2: Bold}[node.Level]
		}
		p.children(node, style)
	case *ast.AutoLink:
		p.say(string(node.Label(p.source)), style)
	case *ast.Link: // paper cannot be clicked
		p.children(node, style)
		p.say(" ("+unescape(node.Destination)+")", style)
	case *ast.Image:
		p.apart(p.picture(unescape(node.Destination), p.plain(node), style, p.width, p.pictures))
	case *east.Strikethrough:
		p.box(p.run(node, style).Over(func(pen Pen, width, height float64) {
			pen.Line(Stroke{Colour: style.Colour, Width: style.Size / 16}, 0, height/2, width, height/2)
		}), style)
	case *markup.Formula:
		p.inset(node, style)
	default:
		p.children(node, style)
	}
}

// run sets a node's words and maths on one line.
func (p *prose) run(node ast.Node, style Style) Box {
	line := p.document
	line.snug = true
	return line.prose(node, style, unbounded).Box()
}

func (p *prose) text(node *ast.Text, style Style) {
	if node.IsRaw() {
		p.say(string(node.Value(p.source)), style)
	} else {
		p.say(unescape(node.Value(p.source)), style)
	}
	if node.HardLineBreak() {
		p.endLine()
	} else if node.SoftLineBreak() {
		p.say(" ", style)
	}
}

// plain returns the words within a node, without their markup.
func (d document) plain(parent ast.Node) string {
	var all strings.Builder
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			all.WriteString(unescape(node.Value(d.source)))
		case *markup.Formula:
			all.WriteString(node.TeX)
		default:
			all.WriteString(d.plain(node))
		}
	}
	return all.String()
}

func unescape(typed []byte) string {
	return string(util.UnescapePunctuations(util.ResolveNumericReferences(util.ResolveEntityNames(typed))))
}

func (p *prose) inset(node *markup.Formula, style Style) {
	pieces := p.formula(node.TeX, style, node.Displayed)
	if whole := Row(pieces...); whole.Width <= p.width {
		pieces = []Box{whole}
	}
	if node.Displayed {
		p.endLine()
	}
	p.say("\u2066", style) // maths reads from the left in any script
	for _, piece := range pieces {
		p.box(piece, style)
	}
	p.say("\u2069", style)
	if node.Displayed {
		lines := p.paragraph(p.pending, p.width, p.snug)
		p.pending = nil
		p.apart(lines.Each(func(line Box) Box { return line.Padded(min(2*style.Size, (p.width-line.Width)/2), 0) }))
	}
}

func (p *prose) say(text string, style Style) {
	if len(p.pending) == 0 {
		text = strings.TrimLeft(text, " ")
	}
	if last := len(p.pending) - 1; last >= 0 && p.pending[last].box == nil && p.pending[last].style == style {
		p.pending[last].text += text
	} else if text != "" {
		p.pending = append(p.pending, span{text: text, style: style})
	}
}

func (p *prose) box(b Box, style Style) {
	p.pending = append(p.pending, span{placeholder, style, new(b.Fitted(p.width, unbounded))})
}

// apart adds something that has its lines to itself.
func (p *prose) apart(lines Column) {
	p.endLine()
	if len(p.lines) > 0 {
		p.lines = append(p.lines, Space(0, 4))
	}
	p.lines = slices.Concat(p.lines, lines)
}

func (p *prose) endLine() {
	p.lines = append(p.lines, p.paragraph(p.pending, p.width, p.snug)...)
	p.pending = nil
}
