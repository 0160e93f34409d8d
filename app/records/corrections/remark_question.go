package corrections

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

var (
	// mathsIn matches typeset maths, or a run of numbers, signs and lone letters.
	mathsIn = regexp.MustCompile(
		`\$\$?[^$]+\$|(?:\b[a-z] ?)?[-−(√.]*(?:\pN|[+×÷=<>≤≥≠^])(?:[-−+×÷*/=<>≤≥≠^√%() ]|[.,:]? ?\pN|[a-z]\b)*| [-*/] `,
	)
	digitGap = regexp.MustCompile(`(\d) +(\d)`) // 1 1/2 is not 11/2
	// layout is what changes how maths looks, and not what it says.
	layout = strings.NewReplacer(" ", "", "\n", "", "$", "", `\dfrac`, `\frac`, `\tfrac`, `\frac`, `\left`, "", `\right`, "", "−", "-")
)

// asksTheSame reports whether an answer to one version of a problem is an answer
// to the other. New words with a new key may be a new question, as when "double"
// becomes "halve", so only one of the two may change.
func asksTheSame(seen, now *course.Problem) bool {
	return mathsOf(seen.Question) == mathsOf(now.Question) && (seen.Unit == now.Unit || seen.Unit == "" || now.Unit == "") &&
		(slices.Equal(wordsOf(seen.Question), wordsOf(now.Question)) || slices.Equal(answer.ShowKey(seen, ""), answer.ShowKey(now, "")))
}

func wordsOf(question string) []string {
	return strings.FieldsFunc(strings.ToLower(mathsIn.ReplaceAllString(question, " ")), func(r rune) bool { return !unicode.IsLetter(r) })
}

func mathsOf(question string) string {
	maths := strings.Join(mathsIn.FindAllString(question, -1), "|")
	return layout.Replace(digitGap.ReplaceAllString(maths, "${1}_$2"))
}
