package coursefile_test

import (
	"slices"
	"strings"
	"testing"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/content/template"
)

// FuzzRead holds the reader to its promise: whatever it is given, it makes sound
// findings, and a course without errors can be indexed blindly and read again.
func FuzzRead(f *testing.F) {
	f.Add(everyKey)
	f.Add(academy["academy.yaml"])
	for _, e := range loadExamples(f) {
		f.Add(e.files[e.entry])
	}
	for _, example := range manualExamples(f) {
		f.Add(example.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		folder := files{"c.yaml": text, "a.yaml": academy["a.yaml"], "more/b.yaml": academy["more/b.yaml"], "x.md": text}
		result := folder.read("c.yaml")
		for _, finding := range result.Findings {
			if _, exists := folder[finding.File]; !exists || finding.Line < 1 || finding.Message == "" {
				t.Errorf("unsound finding: %+v", finding)
			}
		}
		if result.Failed() {
			return
		}
		expectSound(t, result.Courses)
		restored, err := coursefile.Restore(result.Courses[0].Source)
		if err != nil {
			t.Fatal(err)
		}
		expect(t, restored, result.Courses)
	})
}

func expectSound(t *testing.T, courses []*course.Course) {
	t.Helper()
	set := course.NewSet(courses)
	var waiting []*course.Concept
	for _, c := range courses {
		if c.ID == "" || c.Name == "" || set.Course(c.ID) != c || c.Rule.Validate() != nil {
			t.Errorf("unsound course: %+v", c)
		}
		problems := map[string]bool{"": true}
		for _, concept := range c.Concepts {
			dangling := slices.ContainsFunc(slices.Collect(concept.References()), func(k course.Key) bool { return set.Concept(k) == nil })
			if concept.ID == "" || concept.Name == "" || c.Concept(concept.ID) != concept || concept.Rule.Validate() != nil || dangling {
				t.Fatalf("unsound concept: %+v", concept)
			}
			for p := range concept.Problems() {
				if problems[p.ID] || p.Question == "" || !soundKey(p) {
					t.Errorf("unsound problem: %+v", p)
				}
				problems[p.ID] = true
			}
		}
		waiting = append(waiting, c.Concepts...)
	}
	for len(waiting) > 0 {
		ready := slices.IndexFunc(waiting, func(c *course.Concept) bool {
			return !slices.ContainsFunc(c.Prerequisites, func(k course.Key) bool { return slices.Contains(waiting, set.Concept(k)) })
		})
		if ready < 0 {
			t.Fatal("the prerequisites have a cycle")
		}
		waiting = slices.Delete(waiting, ready, ready+1)
	}
}

func soundKey(p *course.Problem) bool {
	blank := func(text string) bool { return strings.TrimSpace(text) == "" }
	if slices.ContainsFunc(slices.Concat(p.Options, p.Lefts, p.Accepted), blank) {
		return false
	}
	p, _, err := template.Draw(p, template.Proven())
	if err != nil {
		return false
	}
	switch p.Type {
	case course.Open:
		return true
	case course.FillBlank, course.Number, course.Expression:
		return len(p.Accepted) > 0 && answer.Mark(p, p.Accepted[0], "en").Verdict == answer.Correct
	case course.MultipleChoice, course.Scenario, course.TrueFalse:
		return len(p.Options) > 1 && len(p.Correct) == 1 && p.Correct[0] >= 0 && p.Correct[0] < len(p.Options)
	case course.Ordering, course.Matching:
		for i := range p.Options {
			if !slices.Contains(p.Correct, i) {
				return false
			}
		}
		return len(p.Options) > 1 && len(p.Correct) == len(p.Options) && (p.Type == course.Ordering || len(p.Lefts) == len(p.Options))
	default:
		return false
	}
}
