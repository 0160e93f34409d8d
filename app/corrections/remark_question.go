package corrections

import (
	"regexp"
	"strings"

	"foothold/engine/course"
)

var (
	// mathsIn matches typeset maths, or a run of numbers, signs and lone letters.
	mathsIn  = regexp.MustCompile(`\$\$?[^$]+\$|(?:\b[a-z] ?)?[-−(√.]*(?:\pN|[+×÷=<>≤≥≠^])(?:[-−+×÷*/=<>≤≥≠^√%() ]|[.,:]? ?\pN|[a-z]\b)*| [-*/] `)
	digitGap = regexp.MustCompile(`(\d) +(\d)`) // 1 1/2 is not 11/2
	// layout is what changes how maths looks, and not what it says.
	layout = strings.NewReplacer(" ", "", "\n", "", "$", "", `\dfrac`, `\frac`, `\tfrac`, `\frac`, `\left`, "", `\right`, "", "−", "-")
)

// asksTheSame reports whether two versions of a problem differ at most in their
// wording, so that an answer to one is an answer to the other.
func asksTheSame(seen, now *course.Problem) bool {
	return mathsOf(seen.Question) == mathsOf(now.Question) && (seen.Unit == now.Unit || seen.Unit == "" || now.Unit == "")
}

func mathsOf(question string) string {
	maths := strings.Join(mathsIn.FindAllString(question, -1), "|")
	return layout.Replace(digitGap.ReplaceAllString(maths, "${1}_$2"))
}
