package cli

import (
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"foothold/engine/base/test/must"
)

// checkout is opened before any test changes folder.
var checkout = must.Get(os.OpenRoot("../..")).FS()

// A manualPage is README.md or one of docs/*.md.
type manualPage struct {
	name   string
	source []byte
	root   ast.Node
}

func readPage(name string) manualPage {
	source := must.Get(fs.ReadFile(checkout, name))
	return manualPage{name, source, goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))}
}

func manual() (pages []manualPage) {
	for _, name := range append(must.Get(fs.Glob(checkout, "docs/*.md")), "README.md") {
		pages = append(pages, readPage(name))
	}
	return pages
}

// all returns the nodes of one type under root, in order.
func all[Node ast.Node](root ast.Node) (found []Node) {
	must.Do(ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if node, ok := n.(Node); ok && entering {
			found = append(found, node)
		}
		return ast.WalkContinue, nil
	}))
	return found
}

func (p manualPage) text(n ast.Node) string {
	var whole strings.Builder
	for _, piece := range all[*ast.Text](n) {
		whole.Write(piece.Value(p.source))
	}
	return strings.ReplaceAll(whole.String(), "\n", " ")
}

var notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)

// anchors names the headings as GitHub does.
func (p manualPage) anchors() (anchors []string) {
	for _, heading := range all[*ast.Heading](p.root) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(p.text(heading)), ""), " ", "-"))
	}
	return anchors
}

// links returns those within the checkout, with paths that start from its top.
func (p manualPage) links() (links []*url.URL) {
	var written []string
	for _, link := range all[*ast.Link](p.root) {
		written = append(written, string(link.Destination))
	}
	for _, picture := range all[*ast.Image](p.root) {
		written = append(written, string(picture.Destination))
	}
	for _, address := range written {
		if link := must.Get(url.Parse(address)); !link.IsAbs() {
			links = append(links, (&url.URL{Path: "/" + p.name}).ResolveReference(link))
		}
	}
	return links
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	for _, page := range manual() {
		for _, link := range page.links() {
			file := path.Clean(link.Path[1:])
			if _, err := fs.Stat(checkout, file); err != nil {
				t.Errorf("%s: %v", page.name, err)
			} else if link.Fragment != "" && !slices.Contains(readPage(file).anchors(), link.Fragment) {
				t.Errorf("%s: %s has no heading #%s", page.name, file, link.Fragment)
			}
		}
	}
}

func TestTheReadmeLeadsToEveryPage(t *testing.T) {
	links := readPage("README.md").links()
	for _, name := range must.Get(fs.Glob(checkout, "docs/*.md")) {
		if !slices.ContainsFunc(links, func(link *url.URL) bool { return link.Path == "/"+name }) {
			t.Errorf("README.md has no link to %s", name)
		}
	}
}
