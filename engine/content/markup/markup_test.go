package markup_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"

	"foothold/engine/base/test/must"
	"foothold/engine/content/markup"
)

// reading writes a text's words, with its styling and its maths marked.
func reading(node ast.Node, source []byte) string {
	var inside strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		inside.WriteString(reading(child, source))
	}
	switch node := node.(type) {
	case *ast.Text:
		if node.SoftLineBreak() {
			inside.WriteString(" ")
		}
		return string(util.UnescapePunctuations(node.Value(source))) + inside.String()
	case *markup.Formula:
		if node.Displayed {
			return "⟦⟦" + node.TeX + "⟧⟧"
		}
		return "⟦" + node.TeX + "⟧"
	case *ast.Emphasis:
		return [...]string{1: "<em>", 2: "<strong>"}[node.Level] + inside.String() + "</>"
	case *east.Strikethrough:
		return "<s>" + inside.String() + "</>"
	}
	if node.Type() == ast.TypeBlock {
		inside.WriteString(" ")
	}
	return inside.String()
}

func TestTextReadsAsItDoesOnScreen(t *testing.T) {
	var readings map[string]string
	if err := json.Unmarshal(must.Get(os.ReadFile("testdata/readings.json")), &readings); err != nil {
		t.Fatal(err)
	}
	for text, want := range readings {
		source := []byte(text)
		if got := strings.Join(strings.Fields(reading(markup.Parse(source), source)), " "); got != want {
			t.Errorf("%q reads as %q, not %q", text, got, want)
		}
	}
}
