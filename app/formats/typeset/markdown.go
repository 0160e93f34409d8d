package typeset

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"foothold/engine/content/markup"
)

const (
	faint Colour = 0xb9bdb8
	// narrowest is the width below which lists and quotes indent no further.
	narrowest = 120
)

// Markdown sets course text, with its maths, tables and pictures.
func (s *Setter) Markdown(source string, style Style, width float64, pictures Pictures) Column {
	return document{Setter: s, source: []byte(source), pictures: pictures}.set(markup.Parse, style, width)
}

// Snug is Markdown that takes no more width than it needs in any script, and so stays beside its label.
func (s *Setter) Snug(source string, style Style, width float64, pictures Pictures) Column {
	return document{Setter: s, source: []byte(source), pictures: pictures, snug: true}.set(markup.Parse, style, width)
}

// Phrase is Snug for an option or an answer, where one line keeps a leading "1." or "#" as typed.
func (s *Setter) Phrase(source string, style Style, width float64, pictures Pictures) Column {
	source = strings.TrimSpace(source)
	if strings.Contains(source, "\n") {
		return s.Snug(source, style, width, pictures)
	}
	return document{Setter: s, source: []byte(source), pictures: pictures, snug: true}.set(markup.ParseLine, style, width)
}

// document is one Markdown text being set.
type document struct {
	*Setter
	source   []byte
	pictures Pictures
	from     Direction
	snug     bool // what reads from the right does not go to the right edge
}

func (d document) set(parse func([]byte) ast.Node, style Style, width float64) Column {
	if d.tooLong(string(d.source)) {
		return nil
	}
	root := parse(d.source)
	d.from = directionOf(root, d.source)
	return d.blocks(root, style, width)
}

func (d document) blocks(parent ast.Node, style Style, width float64) (all Column) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		block := d.block(node, style, width)
		if len(all) > 0 && len(block) > 0 {
			all = append(all, Space(0, style.Size/2))
		}
		all = append(all, block...)
	}
	if d.snug {
		width = all.Box().Width
	}
	return d.from.Flush(all, width)
}

func (d document) block(node ast.Node, style Style, width float64) Column {
	switch node := node.(type) {
	case *ast.Heading:
		return d.prose(node, style.In(Bold), width)
	case *ast.List:
		return d.list(node, style, width)
	case *ast.Blockquote:
		return d.quote(node, style, width)
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		return d.listing(node, style.In(code).times(0.92), width)
	case *ast.ThematicBreak:
		return Column{Space(width, style.Size/2).Ruled(Stroke{Colour: faint, Width: 0.5})}
	case *east.Table:
		return d.table(node, style, width)
	}
	return d.prose(node, style, width)
}

func (d document) list(list *ast.List, style Style, width float64) (all Column) {
	indent, gap := style.Size*1.7, style.Size*0.3
	d.snug = true
	for item, number := list.FirstChild(), list.Start; item != nil; item, number = item.NextSibling(), number+1 {
		if width < narrowest {
			all = append(all, d.blocks(item, style, width)...)
			continue
		}
		label := "•"
		if list.IsOrdered() {
			label = strconv.Itoa(number) + "."
		}
		if d.from == FromRight {
			label = "\u200f" + label // so that a number's full stop is on its left
		}
		marker := d.word(label, style).Aligned(indent-gap, Right-d.from.Start())
		lines := d.blocks(item, style, width-indent)
		all = append(all, d.from.Labelled(lines, marker, gap)...)
	}
	return all
}

func (d document) quote(quote ast.Node, style Style, width float64) Column {
	if width < narrowest {
		return d.blocks(quote, style, width)
	}
	return d.blocks(quote, style, width-style.Size).Indented(style.Size).Each(func(line Box) Box {
		return line.Over(func(p Pen, _, height float64) { p.Fill(faint, 0, 0, 2, height, 0) })
	})
}

// listing keeps the spaces that start each line, which in some languages are the meaning.
func (d document) listing(block ast.Node, style Style, width float64) (all Column) {
	for line := range bytes.Lines(block.Lines().Value(d.source)) {
		typed := strings.ReplaceAll(string(line), "\t", "    ")
		all = append(all, d.paragraph([]span{{text: typed, style: style}}, width, d.snug)...)
	}
	widest := all.Box().Width
	return all.Each(func(line Box) Box { return line.Aligned(widest, Left) }) // whichever way the text round it reads
}

func (d document) table(table *east.Table, style Style, width float64) (all Column) {
	const sides, ends = 7, 2
	d.snug = true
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
			wanted[i] = max(wanted[i], d.prose(cell, style, width).Box().Width+2*sides+1)
		})
	}
	// Too many columns are set at their least width, and then shrunk as a whole.
	widths := share(wanted, max(width, 5*sides*float64(len(wanted))))
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []Box
		eachCell(row, func(i int, cell ast.Node, style Style) {
			content := leaded(d.prose(cell, style, widths[i]-2*sides).Box(), style.Size)
			cells = append(cells, content.Aligned(widths[i]-2*sides, d.alignment(table.Alignments[i])))
		})
		widths := slices.Clone(widths)
		if d.from == FromRight {
			slices.Reverse(cells)
			slices.Reverse(widths)
		}
		all = append(all, Grid(widths, sides, ends, cells...).Boxed(Stroke{Colour: faint, Width: 0.5}, widths).Fitted(width, unbounded))
	}
	return all
}

func (d document) alignment(of east.Alignment) Align {
	return map[east.Alignment]Align{east.AlignNone: d.from.Start(), east.AlignCenter: Centre, east.AlignRight: Right}[of]
}
