package pdf

import (
	"strings"
	"testing"

	"foothold/app/courses/library"
	"foothold/app/formats/pdftest"
	"foothold/engine/base/test/must"
	"foothold/engine/content/course"
)

func TestAWorksheetOfSchoolMathsHasNoTeXLeftInIt(t *testing.T) {
	read := must.Get(library.Read("testdata/paper.yaml"))
	pdf := must.Get(everything(t, read.Courses[0]).Sheet(Setup{}))
	text := pdftest.Text(t, pdf.Content)
	if len(read.Findings)+len(pdf.Warnings) > 0 || !strings.Contains(text, "2*3*4") {
		t.Errorf("got %q, with %v and %q", text, read.Findings, pdf.Warnings)
	}
	for _, source := range []string{`\`, "4pt", "0.5em", "bmod", "longdiv"} {
		if strings.Contains(text, source) {
			t.Errorf("%s is printed in %q", source, text)
		}
	}
}

func TestAnOptionIsBesideItsRingInAnyScript(t *testing.T) {
	for _, c := range []struct {
		question, option string
		side             float64 // of its ring: 1 for the right
	}{{"Which?", "peace", 1}, {"Which?", "שלום", 1}, {"$x$ מה", "שלום", -1}, {"מה", "peace", -1}} {
		q := Question{Order: []int{0, 1}, Problem: &course.Problem{
			Type: course.MultipleChoice, Question: c.question, Options: []string{c.option, strings.Repeat("long ", 30)},
		}}
		pdf := must.Get(Worksheet{Questions: []Question{q}, Day: 2027_01_02}.Sheet(Setup{}))
		middles := pdftest.Middles(t, pdf.Content)
		option := max(middles[c.option], middles["םולש"]) // some readers give the order seen
		if apart := (option - middles["A"]) * c.side; apart < 10 || apart > 40 {
			t.Errorf("under %q, %q is %v points from its ring", c.question, c.option, apart)
		}
	}
}
