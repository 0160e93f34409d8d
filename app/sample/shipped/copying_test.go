package shipped

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

var (
	shownFraction = regexp.MustCompile(`\\d?frac\{([^{}]*)\}\{([^{}]*)\}`)
	shownNumber   = regexp.MustCompile(`-?\d+(?:\.\d+)?%?`)
	asTyped       = strings.NewReplacer("$", "", `\times`, "*", `\div`, "/", `\%`, "%", `\left`, "", `\right`, "")
)

// copies returns what can be typed from a question with no working: its maths,
// its percentages, and any two of its numbers with a sign between them.
func copies(p *course.Problem) (all []string) {
	question := picturePath.ReplaceAllString(p.Question, "]")
	for _, span := range maths.FindAllString(question, -1) {
		all = append(all, strings.TrimSpace(asTyped.Replace(shownFraction.ReplaceAllString(span, " $1/$2"))))
	}
	numbers := shownNumber.FindAllString(asTyped.Replace(question), -1)
	key := answer.Key(p)
	divides := !strings.Contains(key+question, "frac") && !strings.Contains(key, "/")
	for _, a := range numbers {
		if strings.HasSuffix(a, "%") {
			all = append(all, a)
		}
		for _, b := range numbers {
			all = append(all, a+"+"+b, a+"-"+b, a+"*"+b)
			if divides {
				all = append(all, a+"/"+b)
			}
		}
	}
	return all
}

func TestCopyingOutTheQuestionIsNeverRight(t *testing.T) {
	eachDraw(t, func(t *testing.T, p *course.Problem) {
		if !answer.TypeOf(p.Type).Typed() {
			return
		}
		key := strings.TrimSuffix(answer.Key(p), "%")
		for _, given := range slices.Compact(slices.Sorted(slices.Values(copies(p)))) {
			// The key itself can be there to copy, as 2/9 is in "Write 2 ÷ 9 as a fraction".
			if strings.TrimSuffix(strings.ReplaceAll(given, " / ", "/"), "%") != key && answer.Mark(p, given, "en").Verdict == answer.Correct {
				t.Errorf("%s is right for %s", given, key)
			}
		}
	})
}
