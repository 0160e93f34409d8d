package bank

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/JohannesKaufmann/dom"
	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/strikethrough"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/table"
	"golang.org/x/net/html"
)

var toMarkdown = converter.NewConverter(converter.WithPlugins(
	base.NewBasePlugin(), commonmark.NewCommonmarkPlugin(), strikethrough.NewStrikethroughPlugin(),
	table.NewTablePlugin(table.WithHeaderPromotion(true)),
))

// lost are the elements whose meaning Markdown cannot carry.
var lost = []string{"audio", "embed", "iframe", "input", "math", "object", "script", "select", "svg", "textarea", "u", "video"}

// Markdown has no raised or lowered text, but its maths has.
var (
	raised  = regexp.MustCompile(`(?i)<sup(?: [^>]*)?>([\pL\d +\-−/.]+)</sup>`)
	lowered = regexp.MustCompile(`(?i)<sub(?: [^>]*)?>([\pL\d +\-−/.]+)</sub>`)
)

// fromHTML converts Moodle's HTML to Markdown, and copies its pictures.
func (c *Course) fromHTML(at place, text string) string {
	var shifted strings.Builder
	shift := func(prose string) string {
		return lowered.ReplaceAllString(raised.ReplaceAllString(prose, `\({}^{$1}\)`), `\({}_{$1}\)`)
	}
	end := 0
	for _, formula := range moodleMaths.FindAllStringIndex(text, -1) {
		shifted.WriteString(shift(text[end:formula[0]]) + text[formula[0]:formula[1]])
		end = formula[1]
	}
	return keepingMaths(shifted.String()+shift(text[end:]), moodleMaths, func(prose string) string {
		document, err := html.Parse(strings.NewReader(prose))
		var markdown []byte
		if err == nil {
			c.adopt(at, document)
			markdown, err = toMarkdown.ConvertNode(document)
		}
		if err != nil {
			at.note("Its HTML could not be read (%v), and is shown as typed.", err)
			return escape(prose)
		}
		// Two spaces that end a line are a break that nobody can see to keep.
		return strings.ReplaceAll(string(markdown), "  \n", "\\\n")
	}, html.UnescapeString)
}

// adopt points a document's pictures at their copies, and notes what will be lost.
func (c *Course) adopt(at place, document *html.Node) {
	for _, node := range slices.Collect(document.Descendants()) {
		switch name := dom.NodeName(node); {
		case name == "img":
			source := strings.TrimPrefix(dom.GetAttributeOr(node, "src", ""), "@@PLUGINFILE@@/")
			if address, err := url.Parse(source); err == nil && address.Scheme == "" {
				source = address.Path // Moodle adds ?time=…
			}
			node.Attr = []html.Attribute{{Key: "src", Val: c.picture(at, source)}, {Key: "alt", Val: dom.GetAttributeOr(node, "alt", "")}}
		case name == "sup" || name == "sub" || slices.Contains(lost, name):
			at.note("A course cannot show its <%s> element. Check that it still makes sense.", name)
		}
	}
}
