package coursefile

import (
	"iter"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"gopkg.in/yaml.v3"
)

// markdown returns v's text, having looked for the images in it.
func (v value) markdown() string {
	typed := v.text()
	if typed == "" {
		return ""
	}
	for image := range images(v.node.Value) {
		at := v.spot
		if v.node.Style&yaml.LiteralStyle != 0 { // the only style that keeps its lines
			at = v.onLine(v.node.Line + 1 + image.line)
		}
		at.checkMedia(image.url)
	}
	return typed
}

// image is a picture in Markdown, on a line counted from 0.
type image struct {
	url  string
	line int
}

// imageParser knows enough Markdown to tell an image from code that looks like
// one. Like the screen, it takes HTML for text.
var imageParser = parser.NewParser(
	parser.WithBlockParsers(
		util.Prioritized(parser.NewListParser(), 1),
		util.Prioritized(parser.NewListItemParser(), 2),
		util.Prioritized(parser.NewCodeBlockParser(), 3),
		util.Prioritized(parser.NewATXHeadingParser(), 4),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 5),
		util.Prioritized(parser.NewBlockquoteParser(), 6),
		util.Prioritized(parser.NewParagraphParser(), 7),
	),
	parser.WithInlineParsers(
		util.Prioritized(parser.NewCodeSpanParser(), 1),
		util.Prioritized(parser.NewLinkParser(), 2),
	),
	parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
)

func images(markdown string) iter.Seq[image] {
	return func(yield func(image) bool) {
		if !strings.Contains(markdown, "![") {
			return
		}
		line, counted := 0, 0
		document := imageParser.Parse(text.NewReader([]byte(markdown)))
		_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
			found, ok := node.(*ast.Image)
			if !ok || !entering {
				return ast.WalkContinue, nil
			}
			if start := min(found.Pos(), len(markdown)); start > counted {
				line, counted = line+strings.Count(markdown[counted:start], "\n"), start
			}
			if !yield(image{url: string(util.URLEscape(found.Destination, true)), line: line}) {
				return ast.WalkStop, nil
			}
			return ast.WalkSkipChildren, nil
		})
	}
}
