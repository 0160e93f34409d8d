package answer

import (
	"regexp"
	"strings"

	"golang.org/x/text/cases"

	"foothold/engine/course"
)

// phrase is an answer in words, which may happen to be a number.
type phrase struct {
	text   string
	number *quantity
}

func readPhrase(p *course.Problem, typed string, n Notation) phrase {
	read := phrase{text: typed}
	if !p.CaseSensitive {
		read.text = cases.Fold().String(typed)
	}
	// In words, "a = 1", "(1)" and "1e3" are more than their values.
	if q, err := readQuantity(typed, n); err == nil && q.unit == "" && !strings.ContainsAny(typed, "=(eE") {
		read.number = &q
	}
	return read
}

func (a phrase) against(p *course.Problem, other reading) fit {
	key, _ := other.(phrase)
	x, y := a.number, key.number
	return fit{same: sameWords(p, a.text, key.text) || x != nil && y != nil && x.value.Cmp(y.value) == 0 && x.perHundred == y.perHundred}
}

func (a phrase) typeset(Notation) string { return "" }

var (
	// verbatim matches a key that is only punctuation, or is code, such as
	// "ls -l" or "cd ..", in which every space and stop counts.
	verbatim   = regexp.MustCompile("^[^\\pL\\pN]*$|[`{}\\\\_|~@#]|&&|;$|\\pL\\(\\)|[ ./]\\.$|\\pL (?:--?|[./*$]+)\\pL")
	spacedSign = regexp.MustCompile(` ?([-+*/×÷·=≠<>≤≥^:,()%°]) ?`)
)

func sameWords(p *course.Problem, given, key string) bool {
	if verbatim.MatchString(key) {
		return given == key
	}
	// A key that insists on its capitals is testing its full stop too.
	if !p.CaseSensitive || !strings.HasSuffix(key, ".") {
		given, key = withoutStop(given), withoutStop(key)
	}
	return spacedSign.ReplaceAllString(given, "$1") == spacedSign.ReplaceAllString(key, "$1")
}

func withoutStop(text string) string { return strings.TrimSpace(strings.TrimSuffix(text, ".")) }
