package shipped

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

func TestEveryKeyAnswersTheQuestionAsItIsShown(t *testing.T) {
	claims := readClaims(t)
	eachDraw(t, func(t *testing.T, p *course.Problem) {
		c, ok := claims[p.ID]
		if !ok {
			t.Fatal("testdata/claims.txt has no line for this template")
		}
		key := answer.Key(p)
		if right, err := c.accepts(p, key); !right {
			t.Errorf("the key %s does not meet %q (%v)", key, c, err)
		}
		if got := answer.Mark(p, key, "en"); got.Verdict != answer.Correct {
			t.Errorf("the key %s is marked %+v", key, got)
		}
	})
}

func TestSpoiltKeysAndExpectedMistakesFailTheSameCheck(t *testing.T) {
	claims := readClaims(t)
	eachDraw(t, func(t *testing.T, p *course.Problem) {
		answers := spoilt(p)
		for _, wrong := range p.Wrong {
			answers = append(answers, wrong.Answer)
		}
		for _, given := range answers {
			if right, _ := claims[p.ID].accepts(p, given); right {
				t.Errorf("%s meets %q", given, claims[p.ID])
			}
		}
	})
}

func TestAddingTopsAndBottomsIsCalledJustThat(t *testing.T) {
	for _, p := range draws(t, fractions(t).Concept("add-unlike").Problem("add-unlike-bare")) {
		var a, b, c, d int
		if _, err := fmt.Sscanf(quantities(p.Question)[0], `\frac{%d}{%d} + \frac{%d}{%d}`, &a, &b, &c, &d); err != nil {
			t.Fatal(p.Question, err)
		}
		got := answer.Mark(p, fmt.Sprintf("%d/%d", a+c, b+d), "en")
		if got.Misconception != "adds-across" || !strings.Contains(got.Feedback, "You added the tops and added the bottoms") {
			t.Fatalf("%s: got %+v", p.Question, got)
		}
	}
}

func TestTheWorkingInLessonsAndExplanationsIsTrue(t *testing.T) {
	for _, text := range lessons(t) {
		checkWorking(t, text)
	}
	eachDraw(t, func(t *testing.T, p *course.Problem) {
		for _, text := range guidance(p) {
			checkWorking(t, text)
		}
	})
}

var (
	maths    = regexp.MustCompile(`\$\$[^$]+\$\$|\$[^$]+\$`)
	commands = regexp.MustCompile(`\\(frac|times|div)`)
	letter   = regexp.MustCompile(`[a-z]`)
)

// checkWorking checks each equality or inequality in text that has only numbers.
func checkWorking(t *testing.T, text string) {
	t.Helper()
	for _, span := range maths.FindAllString(text, -1) {
		for statement := range strings.SplitSeq(strings.Trim(span, "$"), `\qquad`) {
			compares := strings.ContainsAny(strings.Trim(statement, "=<>"), "=<>")
			if !compares || letter.MatchString(commands.ReplaceAllString(statement, "")) {
				continue
			}
			if holds, err := (scope{}).holds(statement); !holds {
				t.Errorf("%s is not true (%v)", statement, err)
			}
		}
	}
}
