package pdf

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"foothold/app/formats/pdftest"
	"foothold/engine/content/course"
	"foothold/engine/therapy/series"
)

func media(course, name string) (fs.File, error) {
	return os.DirFS("../../../courses").Open(course + "/" + name)
}

// documents returns one of each kind, in which every name is one text and all prose is another.
func documents(name, prose string) map[string]func(Setup) (PDF, error) {
	w := Worksheet{Learner: name, Code: "K7M-4QX", Day: 2027_01_02, Media: media}
	for _, kind := range []course.ProblemType{course.Number, course.MultipleChoice, course.Ordering, course.Matching, course.Open} {
		q := Question{
			Topic: name, Order: []int{1, 0}, Answer: name, Wrong: []Wrong{{"1", name, name}},
			Problem: &course.Problem{Type: kind, Question: name, Unit: name, Options: []string{name, "2"}, Lefts: []string{name}},
		}
		if kind == course.Number {
			q.Problem.Question, q.Example.Markdown = prose, prose
		}
		w.Questions = append(w.Questions, q)
	}
	sheet := DataSheet{
		Learner: name, Day: w.Day, Behaviours: []Behaviour{{name, prose, name, 30}},
		Programs: []Program{{name, name, []string{name}, slices.Repeat([]Target{{name, name, 25}}, 9)}},
	}
	graph := series.Graph{
		Title: name, Subtitle: name, Axis: "Percent", Ticks: []float64{0, 100}, Slots: slices.Repeat([]series.Slot{{Day: "2027-01-02"}}, 300),
		Phases: []series.Phase{{Label: name}, {From: 299, Label: name}}, Criterion: &series.Level{Value: 80, Label: name},
		Series: []series.Series{{Role: series.Main, Name: name, Paths: []series.Path{{Values: slices.Repeat([]float64{0, 100}, 150)}}}},
	}
	report := Report{
		Kind: "Progress report", Learner: name, Instructor: name, From: w.Day, To: w.Day, Summary: name, Words: prose,
		Figures: []Figure{{"1234567890123", "questions"}}, Trend: Trend{Periods: []Period{{"2 Jan", 1, 100_000, 5}}},
		Lists:   []List{{Title: "Mastered", Items: slices.Repeat([]Item{{name, name}}, 12)}},
		Studies: []Study{{graph, []Item{{"Standing", prose}}}},
	}
	return map[string]func(Setup) (PDF, error){"worksheet": w.Sheet, "key": w.Key, "data sheet": sheet.PDF, "report": report.PDF}
}

func TestNoPageOverflowsWhateverTheNamesAndProblems(t *testing.T) {
	name := strings.Repeat("W", 120) + " " + strings.Repeat("שרה ", 20)
	prose := strings.Repeat("line\n\n", 45) + strings.Repeat("|a", 40) + "|\n" +
		strings.Repeat("|-", 40) + "|\n\n$" + strings.Repeat("x+", 90) + `\frac{` +
		strings.Repeat("9", 150) + "}{2}$\n\n```\n" + strings.Repeat("m", 200) + "\n```\n\nLast"
	letter := false
	for _, kind := range []string{"worksheet", "key", "data sheet", "report"} {
		letter = !letter
		setup := Setup{Letter: letter, Simulated: true}
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			pdf, err := documents(name, prose)[kind](setup)
			if err != nil {
				t.Fatal(err)
			}
			pages := pdftest.Pages(t, pdf.Content)
			for i, page := range pages {
				if margin := page.Margin(); margin < 44 || margin > 50 || (page.Height == 792) != setup.Letter {
					t.Errorf("page %d is %d by %d, with ink %d points from an edge", i+1, page.Width, page.Height, margin)
				}
			}
			text := pdftest.Text(t, pdf.Content)
			if !strings.Contains(text, "Last") ||
				!strings.Contains(text, fmt.Sprintf("Page %d of %d", len(pages), pdf.Pages)) || len(pdf.Warnings) > 0 {
				t.Errorf("it lacks its last word or its last page, or warns %q", pdf.Warnings)
			}
			for _, font := range pdftest.Fonts(t, pdf.Content) {
				if fields := strings.Fields(font); fields[len(fields)-5] != "yes" {
					t.Errorf("not embedded: %s", font)
				}
			}
		})
	}
}

func TestAReportNeverSpillsAFewLinesOntoASecondPage(t *testing.T) {
	items := func(n int) []List {
		return []List{{Title: "Mastered", Items: slices.Repeat([]Item{{"Halving", "2 Jan"}}, n)}}
	}
	report := Report{Kind: "Progress report", Learner: "Al", Summary: "Al did well.", Figures: []Figure{{"1", "day"}}}
	fit := 2
	for report.Lists = items(fit); report.layOut(Setup{}, 0).Count() == 1; report.Lists = items(fit) {
		fit += 2
	}
	for more, pages := range map[int]int{0: 1, 8: 1, 30: 2} {
		report.Lists = items(fit + more)
		pdf, err := report.PDF(Setup{})
		if err != nil {
			t.Fatal(err)
		}
		got := pdftest.Pages(t, pdf.Content)
		if margin := got[0].Margin(); len(got) != pages || margin < 44 || strings.Count(pdftest.Text(t, pdf.Content), "Halving") != fit+more {
			t.Errorf("%d items take %d pages, with ink %d points from an edge", fit+more, len(got), margin)
		}
	}
}
