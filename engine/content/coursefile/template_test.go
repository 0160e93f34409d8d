package coursefile_test

import (
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

// oneProblem is a course whose problem starts on line 7, with these lines from line 9.
func oneProblem(lines ...string) files {
	return files{"c.yaml": "misconceptions: [{id: adds-across, name: Adds across}]\n" + head +
		"- id: a\n  name: A\n  problems:\n  - id: p\n    question: Q\n    " + strings.Join(lines, "\n    ")}
}

func at(severity coursefile.Severity, line int, message string) coursefile.Finding {
	return coursefile.Finding{Severity: severity, File: "c.yaml", Line: line, Message: message}
}

func review(result coursefile.Result) []coursefile.Finding {
	return new(coursefile.Reviewer).Review(result.Courses[0], result.Lines)
}

func TestATemplatesKeysReachTheModel(t *testing.T) {
	c := oneProblem("type: multiple_choice", "askWhy: true", "hints: [One, Two]",
		"vars:", "  a: 2..9", "  b: [1, <<max(a, 3)>>]", "  one, many: [[box, boxes]]", "where: [gcd(a, b) = 1, a > 2]",
		"options: [<<a>>, <<b>>]", "correct: <<if(a > b, 0, 1)>>",
		"wrong: [{answer: '<<if(a > b, 1, 0)>>', misconception: adds-across, feedback: No.}]").mustRead(t, "c.yaml")[0]
	expect(t, c.Concept("a").Problem("p"), &course.Problem{
		ID: "p", Type: course.MultipleChoice, Question: "Q", AskWhy: true, Hints: []string{"One", "Two"},
		Vars: []course.Var{
			{Names: []string{"a"}, Formula: "2..9"},
			{Names: []string{"b"}, Rows: [][]string{{"1"}, {"<<max(a, 3)>>"}}},
			{Names: []string{"one", "many"}, Rows: [][]string{{"box", "boxes"}}},
		},
		Where: []string{"gcd(a, b) = 1", "a > 2"}, Options: []string{"<<a>>", "<<b>>"}, CorrectFormula: "<<if(a > b, 0, 1)>>",
		Wrong: []course.Wrong{{Answer: "<<if(a > b, 1, 0)>>", Misconception: "adds-across", Feedback: "No."}},
	})
	expect(t, c.Concept("a").Problem("p").Line, 7)
	expect(t, c.Misconception("adds-across").Name, "Adds across")
}

func TestAFaultInAKeyOrAFormulaIsFoundOnItsLine(t *testing.T) {
	const number, drawn = "type: number", "vars: {a: 2..9}"
	for _, c := range []struct {
		want  coursefile.Finding
		lines []string
	}{
		{at(coursefile.Error, 10, `"plenty" cannot be read`), []string{number, "correct: plenty"}},
		{at(coursefile.Error, 10, "would be marked wrong. It needs to be written in lowest terms"), []string{number, "correct: 2/4", "form: lowest-terms"}},
		{at(coursefile.Error, 10, "would be marked wrong"), []string{"type: expression", "correct: 2(x + 3)", "form: expanded"}},
		{at(coursefile.Error, 10, `only in a problem that has "vars"`), []string{number, "correct: <<1 + 1>>"}},
		{at(coursefile.Error, 11, `"tolerance" must be`), []string{number, "correct: 1", "tolerance: -1"}},
		{at(coursefile.Error, 11, `Did you mean "adds-across"`), []string{number, "correct: 1", "wrong: {answer: 2, misconception: add-across}"}},
		{at(coursefile.Warning, 11, "would be marked right"), []string{number, "correct: 1", "wrong: {answer: 2/2}"}},
		{at(coursefile.Warning, 11, `"where" is ignored`), []string{number, "correct: 1", "where: a > 1"}},
		{at(coursefile.Error, 14, `uses "b"`), []string{number, drawn, "correct: 1", "explanation: |", "  First.", "  Then <<b>>."}},
		{at(coursefile.Error, 14, `"a > 9" is never true`), []string{number, drawn, "correct: 1", "where:", "- a > 2", "- a > 9"}},
		{at(coursefile.Error, 11, "too large"), []string{number, drawn, "correct: <<9^9^9^9>>"}},
		{at(coursefile.Error, 10, "ends before it starts"), []string{number, "vars: {a: 9..2}", "correct: 1"}},
		{at(coursefile.Error, 10, "a list of 2 values"), []string{number, "vars: {'a, b': [[1, 2], [3]]}", "correct: 1"}},
		{at(coursefile.Error, 7, "options read the same"), []string{"type: multiple_choice", drawn, "options: [<<2*a>>, <<a + a>>]", "correct: 0"}},
		{at(coursefile.Error, 7, "does not fit the options"), []string{"type: true_false", drawn, "correct: <<a>>"}},
	} {
		t.Run(c.want.Message, func(t *testing.T) { expectFindings(t, oneProblem(c.lines...).read("c.yaml").Findings, c.want) })
	}
}

func TestReviewFindsWhatOnlyManyDrawsShow(t *testing.T) {
	expectFindings(t, review(oneProblem("type: number", "vars: {a: 2..9}", "correct: <<1/a>>").read("c.yaml")))
	expectFindings(t, review(oneProblem("type: number", "vars: {a: 2..9}", "correct: <<1/a>>", "form: decimal").read("c.yaml")),
		at(coursefile.Warning, 7, "would be marked wrong. It needs to be written as a decimal. Such draws are skipped"))
	expectFindings(t, review(oneProblem("type: open", "vars: {a: 1..9999}", "where: a < 11").read("c.yaml")),
		at(coursefile.Warning, 7, "slow to show"))
	expectFindings(t, review(oneProblem("type: open", "vars: {a: 1..9}", "where: a > 8").read("c.yaml")),
		at(coursefile.Warning, 4, `"a" is thin`), at(coursefile.Warning, 7, "Every draw"))
}

func TestReviewFindsARedundantPrerequisite(t *testing.T) {
	text := head + "- {id: d, name: D, prerequisites: [a, c, e]}\n- {id: c, name: C, prerequisites: [b]}\n" +
		"- {id: b, name: B, prerequisites: [a]}\n- {id: a, name: A}\n- {id: e, name: E}\n"
	expectFindings(t, review(files{"c.yaml": text}.read("c.yaml")), at(coursefile.Warning, 3, `"a" of "d" is redundant, because "c" already`))
}

// BenchmarkCheck reads and reviews, as the check command does.
func BenchmarkCheck(b *testing.B) {
	const concept = `- id: c{n}
  name: Concept {n}
  prerequisites: [c{next}]
  problems:
  - {id: f{n}, type: multiple_choice, question: Pick one., options: [one, two, three], correct: 1}
  - id: t{n}
    type: number
    vars: {a: 2..9, b: 2..9}
    where: [a != b]
    question: Question {n}. What is $\frac{1}{<<a>>} + \frac{1}{<<b>>}$?
    correct: <<1/a + 1/b>>
    form: lowest-terms
    wrong: [{answer: <<2/(a + b)>>}]
`
	for _, concepts := range []int{500, 5000} {
		folder := files{"c.yaml": head + repeat(concepts-1, concept) + fmt.Sprintf("- {id: c%d, name: Last}\n", concepts-1)}
		b.Run(fmt.Sprint(concepts, " concepts"), func(b *testing.B) {
			for b.Loop() {
				if result := folder.read("c.yaml"); result.Failed() || len(review(result)) > 0 {
					b.Fatal(result.Findings, review(result))
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*concepts), "ms/concept")
		})
	}
	b.Run("shipped", func(b *testing.B) {
		shipped, err := os.ReadDir("../../../courses")
		if err != nil {
			b.Fatal(err)
		}
		for b.Loop() {
			for _, dir := range shipped {
				if dir.IsDir() {
					review(coursefile.Read(os.DirFS("../../../courses"), dir.Name()+"/course.yaml"))
				}
			}
		}
	})
}

func BenchmarkRefusingATemplate(b *testing.B) {
	for name, where := range map[string]string{"never met": "a > 9", "heavy": strings.Repeat("a^600/7^600 + ", 30) + "1 < 0"} {
		folder := oneProblem("type: open", "vars: {a: 2..9}", "where: "+where)
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if !folder.read("c.yaml").Failed() {
					b.Fatal("it was not refused")
				}
			}
		})
	}
}

// BenchmarkReadTemplates is what the largest shipped course costs a save, and a launch.
func BenchmarkReadTemplates(b *testing.B) {
	for name, read := range map[string]func(fs.FS, string) coursefile.Result{"on a save": coursefile.Read, "at launch": coursefile.ReadTrusted} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if result := read(os.DirFS("../../../courses"), "fractions-to-algebra/course.yaml"); result.Failed() {
					b.Fatal(result.Findings)
				}
			}
		})
	}
}

func TestReviewFindsANegativeValueAfterASign(t *testing.T) {
	explained := func(text string) []coursefile.Finding {
		return review(oneProblem("type: open", "vars: {a: -9..9}", "explanation: "+text).read("c.yaml"))
	}
	expectFindings(t, explained("$5 - <<a>>$"), at(coursefile.Warning, 7, `two signs together, in "5 - -`))
	expectFindings(t, explained("$x + <<a>>$"), at(coursefile.Warning, 7, `two signs together, in "x + -`))
	expectFindings(t, explained("$5 - <<bracket(a)>> = <<5 - a>>$"))
}

func TestTemplatesThatWereNotTriedAreOwnedUpTo(t *testing.T) {
	text := head + repeat(5, "- {id: c{n}, name: C{n}, problems: [{id: p{n}, type: open, question: Q, vars: {a: 9..2}}]}\n")
	const none = "No values"
	expectFindings(t, files{"c.yaml": text}.read("c.yaml").Findings,
		at(coursefile.Error, 3, none), at(coursefile.Error, 4, none), at(coursefile.Error, 5, none), at(coursefile.Warning, 6, "were not tried"))
}
