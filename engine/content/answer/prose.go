package answer

import (
	"regexp"
	"slices"
	"strings"

	"foothold/engine/content/algebra"
	"foothold/engine/content/course"
)

var (
	longWord  = regexp.MustCompile(`\pL{3}`)
	wordLabel = regexp.MustCompile(`^(\pL{3,}(?: \pL+)*) ?= ?`)
)

// withoutProse leaves the algebra of "cost = 3n + 2", "x = 10 boats" or "x = three".
func withoutProse(p *course.Problem, text string, n Notation) string {
	if !longWord.MatchString(text) {
		return text
	}
	question := wordingOf(p)
	isProse := func(word string) bool {
		return len(word) > 2 && plainWord.MatchString(word) && question.isIdle(word) && !isAlgebra(p, word)
	}
	if m := wordLabel.FindStringSubmatch(text); m != nil && !slices.ContainsFunc(strings.Fields(m[1]), func(word string) bool { return !isProse(word) }) {
		text = text[len(m[0]):]
	}
	if first, _, _ := strings.Cut(text, " "); isProse(first) {
		text = question.withoutLeadIn(text)
	}
	words := strings.Fields(text)
	for len(words) > 1 && isProse(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	text = strings.Join(words, " ")
	name := named.FindString(text)
	digits, said := spoken{n}.inDigits(text[len(name):], question.wants)
	if said == "" || question.asksForDigits() || question.holds(said) {
		return text
	}
	return name + digits
}

// isAlgebra reports whether a word, such as abc, is in one of p's answers.
func isAlgebra(p *course.Problem, word string) bool {
	word = strings.ToLower(strings.TrimRight(word, ",:."))
	spelt := func(text string) bool { return strings.Trim(word, lettersIn(text)) == "" }
	return algebra.WithoutNames(word) != word && len(word) < 4 || len(word) < 4 && slices.ContainsFunc(answersOf(p), spelt)
}

var (
	timesAsX    = regexp.MustCompile(`([\d)π]) ?[xX] ?([\d(√π]|sqrt|root|pi)`)
	powerAsE    = regexp.MustCompile(`(\d)[eE]([+-]?\d+)`)
	tightCommas = regexp.MustCompile(`(\d),([1-9]\d\d)\b`)
)

// asKeysAreWritten settles what can be read two ways by the kind of answer that p has: where that is a
// number, 2x3 is a product and 3e8 a power of ten, and where it is a list, 30,150 is two numbers.
func asKeysAreWritten(p *course.Problem, text, letters string) string {
	start := strings.LastIndex(text, "=") + 1
	value := text[start:]
	if timesAsX.MatchString(value) && everyKey(p, (*algebra.Expr).IsSolved) {
		value = withStars(value)
	}
	if !strings.Contains(letters, "e") {
		value = powerAsE.ReplaceAllString(value, "$1*10^($2)")
	}
	isParted := strings.Contains(text, ", ") || strings.ContainsAny(text, ";±") || strings.Contains(text, "or") || strings.Contains(text, "and")
	if !isParted && tightCommas.MatchString(value) && everyKey(p, (*algebra.Expr).IsSeveral) {
		value = tightCommas.ReplaceAllString(value, "$1, $2")
	}
	return text[:start] + value
}

// withStars takes each x between numbers for times. In 2x2x2 one match overlaps the next.
func withStars(text string) string {
	return timesAsX.ReplaceAllString(timesAsX.ReplaceAllString(text, "$1*$2"), "$1*$2")
}

func everyKey(p *course.Problem, test func(*algebra.Expr) bool) bool {
	return !slices.ContainsFunc(p.Accepted, func(key string) bool {
		e, err := algebra.Parse(tidy(key))
		if err != nil {
			e, err = algebra.Parse(withStars(tidy(key)))
		}
		return err != nil || !test(e)
	})
}
