package transfer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"foothold/app/formats/table"
)

// mentions reports whether the name of a file or course has one of a learner's names, or a word of one.
func mentions(text string, names []string) bool {
	const shortestWord, shortestRunTogether = 3, 5
	words := wordsOf(text)
	for _, name := range names {
		parts := wordsOf(name)
		whole := strings.Join(parts, "")
		isLong := utf8.RuneCountInString(whole) >= shortestRunTogether || strings.ContainsFunc(whole, isUnspaced)
		if isLong && strings.Contains(strings.Join(words, ""), whole) || slices.Contains(words, whole) {
			return true
		}
		if slices.ContainsFunc(parts, func(part string) bool {
			return utf8.RuneCountInString(part) >= shortestWord && slices.Contains(words, part)
		}) {
			return true
		}
	}
	return false
}

// isUnspaced reports whether a letter is of a script that puts no spaces between words.
func isUnspaced(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai)
}

// wordsOf splits "ZoëSmith_wk2" into zoe, smith, wk and 2, since files are named so.
func wordsOf(text string) []string {
	var spaced strings.Builder
	var last rune
	for _, r := range norm.NFD.String(text) {
		switch {
		case unicode.Is(unicode.Mn, r):
			continue
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			r = ' '
		case unicode.IsUpper(r) && unicode.IsLower(last), unicode.IsDigit(r) != unicode.IsDigit(last):
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		last = r
	}
	return strings.Fields(table.Fold(spaced.String()))
}
