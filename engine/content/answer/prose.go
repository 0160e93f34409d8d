package answer

import (
	"regexp"
	"slices"
	"strings"

	"foothold/engine/content/algebra"
)

var (
	longWord  = regexp.MustCompile(`\pL{3}`)
	wordLabel = regexp.MustCompile(`^(\pL{3,}(?: \pL+)*) ?= ?`)
	lineLabel = regexp.MustCompile(`^(?:[Aa]ngle |∠)?(\p{Lu}{2,3}) ?= ?`)
)

// withoutProse leaves the algebra of "cost = 3n + 2", "x = 10 boats" or "x = three".
func withoutProse(p *task, text string, n Notation) string {
	text = withoutLineLabel(p, text)
	if !longWord.MatchString(text) || algebra.EndsInWordsForASet(text) {
		return text
	}
	question := p.question()
	isIdle := func(word string) bool {
		return plainWord.MatchString(word) && question.isIdle(word) && !isAlgebra(p, word)
	}
	isProse := func(word string) bool { return len(word) > 2 && isIdle(word) }
	isMaths := func(word string) bool { return !isProse(word) }
	if m := wordLabel.FindStringSubmatch(text); len(m) > 0 && !slices.ContainsFunc(strings.Fields(m[1]), isMaths) {
		text = text[len(m[0]):]
	}
	if first, _, _ := strings.Cut(text, " "); isProse(first) {
		text = withoutLeadIn(text, isIdle)
	}
	words := strings.Fields(text)
	for len(words) > 1 && isProse(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	text = strings.Join(words, " ")
	name := named.FindString(text)
	digits, said := spoken{n}.inDigits(text[len(name):], question.counts)
	if said == "" || question.asksForDigits() || question.holds(said) {
		return text
	}
	return name + digits
}

// withoutLineLabel drops the name of "AB = 5", unless the key is an equation in those letters.
func withoutLineLabel(p *task, text string) string {
	m := lineLabel.FindStringSubmatch(text)
	hasItsLetters := func(key string) bool {
		return strings.Contains(key, "=") && strings.ContainsAny(lettersIn(algebra.WithoutNames(key)), lettersIn(m[1]))
	}
	if m == nil || slices.ContainsFunc(p.Accepted, hasItsLetters) {
		return text
	}
	return text[len(m[0]):]
}

// isAlgebra reports whether a word, such as abc, is in one of p's answers.
func isAlgebra(p *task, word string) bool {
	word = strings.ToLower(strings.TrimRight(word, ",:."))
	spelt := func(text string) bool { return strings.Trim(word, lettersIn(text)) == "" }
	return algebra.WithoutNames(word) != word && len(word) < 4 || len(word) < 4 && slices.ContainsFunc(answersOf(p), spelt)
}

var (
	timesAsX     = regexp.MustCompile(`([\d)π]) ?[xX] ?([\d(√π]|sqrt|root|pi)`)
	powerAsE     = regexp.MustCompile(`(\d)[eE]([+-]?\d+)`)
	tightCommas  = regexp.MustCompile(`,([1-9]\d\d)\b`)
	thousands    = regexp.MustCompile(`\d{4}`)
	plusAndMinus = regexp.MustCompile(`([\w)] ?\+)-`)
)

// asKeysAreWritten settles what can be read two ways by the kind of answer that p has: where that is a
// number, 2x3 is a product and 3e8 a power of ten, where it is a list, 30,150 is two numbers,
// and where it is one thing, +- is no ±.
func asKeysAreWritten(p *task, text, letters string, n Notation) string {
	start := 0
	if strings.Contains(letters, "x") {
		start = strings.LastIndex(text, "=") + 1
	}
	if timesAsX.MatchString(text[start:]) && everyKey(p, (*algebra.Expr).IsSolved) {
		text = text[:start] + withStars(text[start:])
	}
	if !strings.Contains(letters, "e") {
		text = powerAsE.ReplaceAllString(text, "$1*10^($2)")
	}
	if plusAndMinus.MatchString(text) && everyKey(p, func(key *algebra.Expr) bool { return !key.IsSeveral() }) {
		text = plusAndMinus.ReplaceAllString(text, "$1 -")
	}
	if strings.Contains(text, " to ") && everyKey(p, (*algebra.Expr).IsRatio) && !p.question().holds(text) {
		text = strings.ReplaceAll(text, " to ", ":")
	}
	isParted := containsAny(text, ", ", ";", "±", "or", "and")
	isListWithoutThousands := func(key *algebra.Expr) bool {
		return key.IsSeveral() && (!isParted || n == Point && !thousands.MatchString(key.Text(algebra.Style{})))
	}
	if tightCommas.MatchString(text) && everyKey(p, isListWithoutThousands) {
		text = tightCommas.ReplaceAllString(text, ", $1")
	}
	return text
}

// withStars takes each x between numbers for times. In 2x2x2 one match overlaps the next.
func withStars(text string) string {
	return timesAsX.ReplaceAllString(timesAsX.ReplaceAllString(text, "$1*$2"), "$1*$2")
}

func everyKey(p *task, test func(*algebra.Expr) bool) bool {
	return !slices.ContainsFunc(p.Accepted, func(key string) bool {
		e, err := algebra.Parse(tidy(key))
		if err != nil {
			e, err = algebra.Parse(withStars(tidy(key)))
		}
		return err != nil || !test(e)
	})
}
