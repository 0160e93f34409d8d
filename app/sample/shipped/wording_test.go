package shipped

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"foothold/engine/content/course"
)

// blemishes are the ways in which a drawn number can spoil a sentence.
var blemishes = []struct {
	example string
	pattern *regexp.Regexp
}{
	{"1 apples", regexp.MustCompile(`(^|[^\d.,]|\. )\b1 (more )?([a-z]+[^sui\W]s|people|children)\b`)},
	{"2 times as many", regexp.MustCompile(`(^|[^\d.])[12] times as\b`)},
	{"2 + -3", regexp.MustCompile(`([-+]|\\times|\\div) *[-+]`)},
	{"1x", regexp.MustCompile(`(^|[^\d.])1[a-z(]`)},
	{"x + 0x", regexp.MustCompile(`(^|[^\d.])0[a-z]\b|[a-z] [-+] 0($|[^.\d])`)},
	{"-0", regexp.MustCompile(`-0($|[^.\d])`)},
	{"<<a>>", regexp.MustCompile(`<<|>>`)},
	{"costs £2.5", regexp.MustCompile(`£\d+(\.\d\b|\.\d{3}|/)`)},
	{"0.3333333", regexp.MustCompile(`\.\d{5}`)},
	{"$x", regexp.MustCompile(`^[^$]*(\$[^$]*\$[^$]*)*\$[^$]*$`)},
	{"$x $", regexp.MustCompile(`^[^$]*(\$[^$]*\$[^$]*)*\$( |[^$]* \$)`)},
}

// Verbs end in s too, as in "nothing but 1 divides".
var verbs = strings.NewReplacer("1 divides", "", "1 gives", "", "1 makes", "")

func lessons(t *testing.T) (texts []string) {
	t.Helper()
	for _, concept := range fractions(t).Concepts {
		for _, point := range concept.Points {
			texts = append(texts, point.Instruction.Markdown, point.WorkedExample.Markdown)
		}
	}
	return texts
}

// guidance returns what a learner may be told about p after the question.
func guidance(p *course.Problem) []string {
	texts := append([]string{p.Explanation}, p.Hints...)
	for _, wrong := range p.Wrong {
		texts = append(texts, wrong.Feedback)
	}
	return texts
}

var tableRule = regexp.MustCompile(`\| ---.*`)

func blemishesIn(text string) (examples []string) {
	text = verbs.Replace(tableRule.ReplaceAllString(picturePath.ReplaceAllString(text, "]"), ""))
	for _, b := range blemishes {
		if b.pattern.MatchString(text) {
			examples = append(examples, b.example)
		}
	}
	return examples
}

func TestEachBlemishIsNoticed(t *testing.T) {
	for _, b := range blemishes {
		if !slices.Contains(blemishesIn(b.example), b.example) {
			t.Errorf("%q passes", b.example)
		}
	}
}

func TestEverythingShownReadsCleanlyAndHasItsPictures(t *testing.T) {
	seen := map[string]bool{}
	check := func(t *testing.T, texts []string) {
		for _, text := range texts {
			if !seen[text] {
				seen[text] = true
				checkShown(t, text)
			}
		}
	}
	check(t, lessons(t))
	eachDraw(t, func(t *testing.T, p *course.Problem) {
		check(t, slices.Concat([]string{p.Question}, p.Options, guidance(p)))
	})
}

func checkShown(t *testing.T, text string) {
	t.Helper()
	if found := blemishesIn(text); found != nil {
		t.Errorf("a fault like %q: %s", found, text)
	}
	for _, picture := range picturePath.FindAllStringSubmatch(text, -1) {
		if _, err := os.Stat(filepath.Join(folder, picture[1])); err != nil {
			t.Error(err)
		}
	}
}
