package coursefile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"foothold/engine/content/coursefile"
)

// repeat joins count copies of format, filling in {n} and {next}.
func repeat(count int, format string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(strings.NewReplacer("{n}", fmt.Sprint(i), "{next}", fmt.Sprint(i+1)).Replace(format))
	}
	return text.String()
}

// chain is a course in which each concept needs the next and has three problems.
func chain(concepts int) string {
	const problem = "      - {id: p{n}-#, type: multiple_choice, question: Pick the right one., options: [one, two, three], correct: 1}\n"
	concept := "  - id: c{n}\n    name: Concept {n}\n    prerequisites: [c{next}]\n    problems:\n"
	for _, number := range []string{"1", "2", "3"} {
		concept += strings.Replace(problem, "#", number, 1)
	}
	return head + repeat(concepts-1, concept) + fmt.Sprintf("  - {id: c%d, name: Last}\n", concepts-1)
}

type excess struct {
	files files
	named string
}

func excesses() map[string]excess {
	lesson := head + "- {id: a, name: A, instruction: l.md}"
	bomb := head + "x-0: &a0 [x]\n" + repeat(60, "x-{next}: &a{next} [*a{n}, *a{n}, *a{n}]\n")
	large := strings.Repeat("a", 15<<20)
	return map[string]excess{
		"file":       {files{"c.yaml": head + strings.Repeat("#", 16<<20)}, "16 MB a file"},
		"lesson":     {files{"c.yaml": lesson, "l.md": strings.Repeat("a", 16<<20+1)}, "16 MB a file"},
		"aliases":    {files{"c.yaml": bomb}, "limit of 16 MB"},
		"merges":     {files{"c.yaml": head + "x-0: &a0 {a: b}\n" + repeat(60, "x-{next}: &a{next} {<<: [*a{n}, *a{n}]}\n")}, "limit of 16 MB"},
		"items":      {files{"c.yaml": head + "x-a: [" + strings.Repeat("a,", 7_000_000) + "]"}, "limit of a million"},
		"dashes":     {files{"c.yaml": head + strings.Repeat("-\n", 7_000_000)}, "limit of a million"},
		"concepts":   {files{"c.yaml": head + repeat(5001, "- {id: c{n}, name: C}\n")}, "limit of 5,000 concepts"},
		"nesting":    {files{"c.yaml": head + "- " + strings.Repeat("[", 10_001)}, "limit of 10,000"},
		"options":    {files{"c.yaml": head + "- {id: a, name: A, problems: {id: p, type: ordering, options: [" + repeat(101, "o{n}, ") + "]}}"}, "limit of 100"},
		"id":         {files{"c.yaml": head + "- {name: A, id: " + strings.Repeat("é", 201) + "}"}, "at most 200"},
		"path":       {files{"c.yaml": lesson, "l.md": "![](" + strings.Repeat("a/", 501) + ")"}, "limit of 1,000 bytes"},
		"findings":   {files{"c.yaml": head + repeat(11_000, "unknown{n}: 1\n")}, "more than 10,000 warnings"},
		"brackets":   {files{"c.yaml": lesson, "l.md": strings.Repeat("![a](", 200_000)}, "limit of what can be searched"},
		"deep lists": {files{"c.yaml": lesson, "l.md": strings.Repeat("- ", 200_000) + "![a](b)"}, "limit of what can be searched"},
		"long lists": {files{"c.yaml": lesson, "l.md": strings.Repeat("- ", 50) + "![a](b)" + strings.Repeat("\n", 100_000)}, "limit of what can be searched"},
		"all text": {files{
			"c.yaml": head + repeat(5, "- {id: c{n}, name: C, instruction: l{n}.md}\n"),
			"l0.md":  large, "l1.md": large, "l2.md": large, "l3.md": large, "l4.md": large,
		}, "limit of 64 MB"},
	}
}

func TestEachLimitIsNamed(t *testing.T) {
	for name, e := range excesses() {
		findings := e.files.read("c.yaml").Findings
		if !slices.ContainsFunc(findings, func(f coursefile.Finding) bool { return strings.Contains(f.Message, e.named) }) {
			t.Errorf("%s: no finding says %q: %v", name, e.named, findings[:min(3, len(findings))])
		}
	}
}

func TestFiveThousandConceptsAreWithinTheLimit(t *testing.T) {
	expect(t, len(mustRead(t, chain(5000)).Concepts), 5000)
}

func TestALongCycleIsOneShortFinding(t *testing.T) {
	text := head + repeat(999, "- {id: c{n}, name: C, prerequisites: c{next}}\n") + "- {id: c999, name: C, prerequisites: c0}"
	expectFindings(t, files{"c.yaml": text}.read("c.yaml").Findings,
		coursefile.Finding{Severity: coursefile.Error, File: "c.yaml", Line: 3, Message: `"c11", which needs 988 more in turn and then "c0"`})
}

func BenchmarkRead(b *testing.B) {
	for _, concepts := range []int{500, 5000} {
		b.Run(fmt.Sprint(concepts, " concepts"), func(b *testing.B) {
			folder := files{"c.yaml": chain(concepts)}
			for b.Loop() {
				if folder.read("c.yaml").Failed() {
					b.Fatal("the course has errors")
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*concepts), "µs/concept")
		})
	}
}

func BenchmarkRefuse(b *testing.B) {
	all := excesses()
	for _, name := range []string{"file", "items", "aliases", "concepts"} {
		b.Run(name, func(b *testing.B) {
			folder := all[name].files.fs()
			for b.Loop() {
				if !coursefile.Read(folder, "c.yaml").Failed() {
					b.Fatal("it was not refused")
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms")
		})
	}
}
