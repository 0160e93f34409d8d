package answer

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"foothold/engine/content/course"
)

// wording is a question as plain words in lower case.
type wording struct {
	plain   string // with its maths as it would be typed
	words   []string
	spaced  string   // the words, with a space around each
	counted []string // what follows "how many"
	gist    func() []string
}

func wordingOf(p *course.Problem) wording {
	plain := strings.ToLower(plainMaths(p, p.Question))
	words := strings.FieldsFunc(strings.ReplaceAll(plain, "'s ", " "), func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !unicode.Is(unicode.Sc, c) && !strings.ContainsRune("°^/", c)
	})
	return wording{
		plain:   plain,
		words:   words,
		spaced:  " " + strings.Join(words, " ") + " ",
		counted: countedIn(words),
		gist:    sync.OnceValue(func() []string { return gistOf(plain) }),
	}
}

// qualifiers can stand between "how many" and the thing that is counted.
var qualifiers = strings.Fields("more fewer less extra whole complete full equal")

// countedIn returns the "tenths" of "how many tenths", with any qualifiers, and the "millions" of "in millions".
func countedIn(words []string) []string {
	var counted []string
	for i := 1; i < len(words); i++ {
		isQualified := slices.Contains(counted, words[i-1]) && slices.Contains(qualifiers, words[i-1])
		inLargeUnits := words[i-1] == "in" && scales[words[i]] >= 1000 && strings.HasSuffix(words[i], "s")
		if isQualified || inLargeUnits || i > 1 && words[i-2] == "how" && words[i-1] == "many" {
			counted = append(counted, words[i])
		}
	}
	return counted
}

// says reports whether a word of the question starts any of the phrases.
func (w wording) says(phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(w.spaced, " "+phrase) })
}

// uses reports whether the question has a word, in the singular or the plural.
func (w wording) uses(word string) bool {
	return slices.ContainsFunc(w.words, func(own string) bool { return singular(own) == singular(word) })
}

func singular(word string) string {
	word = strings.ToLower(word)
	for _, ending := range []string{"ies", "es", "s", "e", "y"} {
		if stem, ok := strings.CutSuffix(word, ending); ok && len(stem) > 1 {
			return stem
		}
	}
	return word
}

func (w wording) counts(word string) bool {
	return slices.ContainsFunc(w.counted, func(own string) bool { return singular(own) == singular(word) })
}

func (w wording) qualifiesCount(word string) bool {
	return slices.Contains(qualifiers, word) && w.counts(word)
}

func (w wording) asksForPercentage() bool {
	return w.says("what percent", "what per cent", "many percent", "as a percent", "to a percent", "into a percent",
		"what is the percent", "find the percent", "out the percent", "calculate the percent")
}

// asksForDigits reports whether writing the answer in digits is the task, which words would only copy.
func (w wording) asksForDigits() bool {
	return w.says("in digits", "in figures", "in numerals", "in numbers", "using digits", "using figures", "using numerals",
		"as a numeral", "as a number", "digital")
}
