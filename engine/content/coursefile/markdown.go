package coursefile

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
	"gopkg.in/yaml.v3"

	"foothold/engine/content/markup"
)

// markdown returns v's text, having looked at the images and maths in it.
func (v value) markdown() string {
	typed := v.text()
	if !v.trusted {
		v.checkMarkup(typed)
	}
	switch {
	case typed == "":
	case v.node.Style&yaml.LiteralStyle != 0: // the only style that keeps its lines
		v.checkContents(v.node.Value, func(line int) int { return v.node.Line + 1 + line })
	default:
		v.checkContents(typed, func(int) int { return v.line })
	}
	return typed
}

var (
	otherMaths    = regexp.MustCompile(`\\\(.+?\\\)|\\\[[^\]]*\\[a-z].*?\\\]`)
	spacedPicture = regexp.MustCompile(`!\[[^\]]*\]\(([^<()"\s]+(?: [^<()"\s]+)+\.\w{3,4})\)`)
)

// checkMarkup warns of maths and pictures that the screen would show as typed.
func (v value) checkMarkup(text string) {
	if strings.Contains(text, "`") { // code can hold anything
		return
	}
	if strings.Contains(text, `\(`) || strings.Contains(text, `\[`) {
		if found := otherMaths.FindString(text); found != "" {
			v.warnf("%s is not shown as maths. Put it between dollar signs, as in $x^2$.", quote(found))
		}
	}
	if strings.Contains(text, "![") {
		if found := spacedPicture.FindStringSubmatch(text); found != nil {
			v.warnf("The picture %s is not shown, because its name has a space. Write it as %s.",
				quote(found[1]), quote(strings.ReplaceAll(found[1], " ", "%20")))
		}
	}
}

func (v value) optionalMarkdown() string {
	if v.absent() {
		return ""
	}
	return v.markdown()
}

// checkContents looks at the images and maths in some Markdown. fileLine turns
// one of its lines, counted from 0, into a line of the file.
func (s spot) checkContents(markdown string, fileLine func(int) int) {
	hasMaths := !s.trusted && strings.Contains(markdown, "$")
	if !hasMaths && !strings.Contains(markdown, "![") {
		return
	}
	work := parsingWork(markdown)
	if s.parsed+work > maxParsingWork {
		s.warnf("This text is past the limit of what can be searched for pictures and maths, so they were not checked. " +
			"Break up long paragraphs with empty lines.")
		return
	}
	s.parsed += work
	line, counted := 0, 0
	at := func(node ast.Node) spot {
		if start := min(node.Pos(), len(markdown)); start > counted {
			line, counted = line+strings.Count(markdown[counted:start], "\n"), start
		}
		return s.onLine(fileLine(line))
	}
	source := []byte(markdown)
	_ = ast.Walk(markup.Skim(source), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if image, ok := node.(*ast.Image); ok && entering {
			at(node).checkMedia(destination(image))
			return ast.WalkSkipChildren, nil
		}
		if entering && hasMaths && node.Type() == ast.TypeInline {
			at(node).checkMaths(node, source)
		}
		return ast.WalkContinue, nil
	})
}

// destination returns an image's path as the screen reads it: "a%20b.png" is "a b.png".
func destination(image *ast.Image) string {
	typed := string(util.UnescapePunctuations(util.ResolveEntityNames(image.Destination)))
	if unescaped, err := url.PathUnescape(typed); err == nil {
		return unescaped
	}
	return typed
}

const maxParsingWork = 1e9

// parsingWork bounds goldmark's steps. It can go through a paragraph once for
// each bracket in it, and through a line once for each list or quote that is open.
func parsingWork(markdown string) int {
	var work, depth, length, brackets int
	for line := range strings.Lines(markdown) {
		if strings.Trim(line, " \t\n") == "" {
			work += length * brackets
			length = 0
			brackets = 0
		}
		depth = max(depth, len(line)-len(strings.TrimLeft(line, " \t>*+-.)0123456789")))
		work += depth * (len(line) + 200) // it also keeps a note of each, which costs far more than a step
		length, brackets = length+len(line), brackets+strings.Count(line, "[")+strings.Count(line, "]")
	}
	return work + length*brackets
}
