package importers

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/JohannesKaufmann/dom"
	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/table"
	"golang.org/x/net/html"

	"foothold/app/formats/styled"
)

var toMarkdown = converter.NewConverter(converter.WithPlugins(
	base.NewBasePlugin(), commonmark.NewCommonmarkPlugin(), table.NewTablePlugin(table.WithHeaderPromotion(true)),
))

// Markdown has no counterpart to these elements. A question can do without the first kind.
var (
	trimmings = []string{"input", "script", "select", "textarea"}
	substance = []string{"audio", "canvas", "embed", "iframe", "math", "object", "svg", "video"}
)

// fromHTML converts HTML to Markdown, and copies its pictures. It also says why,
// if the text does not mean the same without something that was lost.
func (c *Course) fromHTML(at place, text string) (markdown string, loss error) {
	var held formulas
	prose := held.holdAll(text, moodleMaths, func(latex string) string {
		return html.UnescapeString(tagsInMaths.ReplaceAllString(latex, " "))
	})
	document, err := html.Parse(strings.NewReader(prose))
	var converted []byte
	if err == nil {
		inlineStyles(document, 0, held.holdTyped)
		loss = c.adopt(at, document)
		converted, err = toMarkdown.ConvertNode(document)
	}
	if err != nil {
		at.note("Its HTML could not be read (%v), and is shown as typed.", err)
		return held.restore(escape(prose)), nil
	}
	// Two spaces that end a line are a break that nobody can see to keep.
	markdown = strings.ReplaceAll(string(converted), "  \n", "\\\n")
	if loss == nil {
		loss = checkColour(markdown)
	}
	return held.restore(held.setStyles(markdown)), loss
}

// tagsInMaths are what an editor leaves between the lines of a formula.
var tagsInMaths = regexp.MustCompile(`(?i)</?(?:br|span|div)\b[^<>]*>`)

// textOfHTML returns styled text, with a line for each block.
func textOfHTML(text string) string {
	document, err := html.Parse(strings.NewReader(text))
	if err != nil {
		return text
	}
	inlineStyles(document, 0, asItIs)
	var lines strings.Builder
	for node := range document.Descendants() {
		switch name := dom.NodeName(node); {
		case node.Type == html.TextNode && !slices.Contains([]string{"script", "style"}, dom.NodeName(node.Parent)):
			lines.WriteString(node.Data)
		case name == "br" || dom.NameIsBlockNode(name):
			lines.WriteByte('\n')
		}
	}
	return strings.TrimSpace(lines.String())
}

// adopt points a document's pictures at their copies, and prepares what the converter would lose.
func (c *Course) adopt(at place, document *html.Node) (loss error) {
	for _, node := range slices.Collect(document.Descendants()) {
		switch name := dom.NodeName(node); {
		case name == "img":
			source := strings.TrimPrefix(dom.GetAttributeOr(node, "src", ""), "@@PLUGINFILE@@/")
			if address, err := url.Parse(source); err == nil && address.Scheme == "" {
				source = address.Path // Moodle adds ?time=…
			}
			node.Attr = []html.Attribute{{Key: "src", Val: c.picture(at, source)}, {Key: "alt", Val: dom.GetAttributeOr(node, "alt", "")}}
		case name == "ol":
			letterItems(node)
		case name == "td" || name == "th":
			onOneLine(node)
		case slices.Contains(trimmings, name):
			at.note("A course cannot show its <%s> element. Check that it still makes sense.", name)
		case slices.Contains(substance, name):
			loss = fmt.Errorf("A course cannot show its <%s> element.", name)
		}
	}
	return loss
}

var (
	tagStyles = map[string]styled.Style{
		"b": styled.Bold, "strong": styled.Bold, "i": styled.Italic, "em": styled.Italic,
		"u": styled.Underlined, "ins": styled.Underlined,
		"s": styled.Struck, "strike": styled.Struck, "del": styled.Struck,
		"sup": styled.Raised, "sub": styled.Lowered, "mark": styled.Coloured,
	}
	cssStyles = map[styled.Style]*regexp.Regexp{
		styled.Bold:       regexp.MustCompile(`font-weight:(?:bold|[6-9]00)`),
		styled.Italic:     regexp.MustCompile(`font-style:(?:italic|oblique)`),
		styled.Struck:     regexp.MustCompile(`text-decoration[^;]*line-through`),
		styled.Underlined: regexp.MustCompile(`text-decoration[^;]*underline|border-bottom:[^;]*solid`),
		styled.Overlined:  regexp.MustCompile(`text-decoration[^;]*overline|border-top:[^;]*solid`),
		styled.Raised:     regexp.MustCompile(`vertical-align:super`),
		styled.Lowered:    regexp.MustCompile(`vertical-align:sub`),
		styled.Coloured:   regexp.MustCompile(`(?:^|;)(?:color|background(?:-color)?):`),
	}
)

func cssOf(node *html.Node) string {
	return strings.ToLower(strings.Join(strings.Fields(dom.GetAttributeOr(node, "style", "")), ""))
}

func styleOf(node *html.Node) styled.Style {
	name, css := dom.NodeName(node), cssOf(node)
	style := tagStyles[name]
	for one, declared := range cssStyles {
		// A block's border is not a line over or under its words.
		isBorder := one.Has(styled.Underlined|styled.Overlined) && name != "span" && !strings.Contains(css, "text-decoration")
		if declared.MatchString(css) && !isBorder {
			style |= one
		}
	}
	if _, has := dom.GetAttribute(node, "color"); has {
		style |= styled.Coloured
	}
	if strings.Contains(css, "font-weight:normal") { // Google Docs pastes all its text within such a <b>
		style &^= styled.Bold
	}
	return style
}

// inlineStyles moves formatting from the elements into their text, which passes through prepare.
func inlineStyles(parent *html.Node, style styled.Style, prepare func(string) string) {
	for _, node := range dom.AllChildNodes(parent) {
		switch name := dom.NodeName(node); {
		case node.Type == html.TextNode:
			node.Data = styled.Run{Text: prepare(node.Data), Style: style}.String()
		case name == "code" || name == "pre":
		case strings.Contains(cssOf(node), "display:none"):
			dom.RemoveNode(node)
		case styleOf(node).Has(styled.Raised|styled.Lowered) && !dom.NameIsBlockNode(name) && node.FirstChild != nil:
			// A power is one piece, whatever is within it.
			inlineStyles(node, 0, asItIs)
			script := styled.Run{Text: styled.Linear(dom.CollectText(node)), Style: style | styleOf(node)}
			dom.ReplaceNode(node, &html.Node{Type: html.TextNode, Data: script.String()})
		default:
			inlineStyles(node, style|styleOf(node), prepare)
			if tagStyles[name] != 0 {
				node.Data = "span"
			}
		}
	}
}

func asItIs(text string) string { return text }

var (
	listStyle = regexp.MustCompile(`list-style(?:-type)?:(lower|upper)-(alpha|latin|roman)`)
	listTypes = map[string]string{
		"loweralpha": "a", "lowerlatin": "a", "upperalpha": "A", "upperlatin": "A", "lowerroman": "i", "upperroman": "I",
	}
	numerals = strings.Fields("i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx")
	alphabet = strings.Split("abcdefghijklmnopqrstuvwxyz", "")
)

// letterItems makes paragraphs of a list that is counted in letters or Roman numerals, as Markdown's cannot be.
func letterItems(list *html.Node) {
	kind := dom.GetAttributeOr(list, "type", "")
	if found := listStyle.FindStringSubmatch(cssOf(list)); found != nil {
		kind = listTypes[found[1]+found[2]]
	}
	labels := map[string][]string{"a": alphabet, "i": numerals}[strings.ToLower(kind)]
	if labels == nil {
		return
	}
	list.Data = "div"
	number, _ := strconv.Atoi(dom.GetAttributeOr(list, "start", "1"))
	for _, item := range dom.AllChildElements(list) {
		label := strconv.Itoa(number)
		if 1 <= number && number <= len(labels) {
			label = labels[number-1]
		}
		if kind == strings.ToUpper(kind) {
			label = strings.ToUpper(label)
		}
		item.Data = "div"
		if first := dom.FirstChildElement(item); first != nil && dom.NodeName(first) == "p" {
			item = first
		}
		item.InsertBefore(&html.Node{Type: html.TextNode, Data: label + ". "}, item.FirstChild)
		number++
	}
}

// onOneLine joins the lines of a cell. The converter gives up on a table that has a cell of several.
func onOneLine(cell *html.Node) {
	for _, node := range slices.Collect(cell.Descendants()) {
		if slices.Contains([]string{"br", "div", "p"}, dom.NodeName(node)) {
			node.Data = "span"
			node.AppendChild(&html.Node{Type: html.TextNode, Data: " "})
		}
	}
}
