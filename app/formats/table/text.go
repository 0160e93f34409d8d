package table

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"foothold/engine/base/names"
)

// invisible are the characters that copying from a web page leaves in a name.
const invisible = "\u200b\ufeff"

func isBlank(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' ' || r == unicode.MaxASCII
	}
	return unicode.IsSpace(r) || unicode.IsControl(r) || strings.ContainsRune(invisible, r)
}

// Fold returns what two spellings of one name have in common, whatever their
// case, width, spacing and style of apostrophe or dash.
func Fold(text string) string {
	return WithoutPoint(plainPunctuation.Replace(names.Key(norm.NFKC.String(text))))
}

// BareKey is equal for two spellings of one concept in a bare course. A lone
// letter keeps its case: a child learns "A" and "a" separately.
func BareKey(concept string) string {
	words := strings.Fields(strings.TrimSuffix(width.Fold.String(concept), "."))
	for i, word := range words {
		if utf8.RuneCountInString(word) > 1 {
			words[i] = Fold(word)
		}
	}
	return strings.Join(words, " ")
}

// WithoutPoint returns 17 for 17.0, which is how statistics programs write the
// ids in a column that has gaps.
func WithoutPoint(text string) string {
	if whole, ok := strings.CutSuffix(text, ".0"); ok && whole != "" && strings.Trim(whole, digits) == "" {
		return whole
	}
	return text
}

const digits = "0123456789"

var plainPunctuation = strings.NewReplacer("’", "'", "‘", "'", "‐", "-", "–", "-", "—", "-", "−", "-")

// squeeze keeps only the letters and digits of text, folded.
func squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, Fold(text))
}

// A spreadsheet runs a cell of a text file that starts with one of these. An
// apostrophe in front stops it.
const formulaSigns = "=+-@＝＋－＠"

func looksLikeFormula(text string) bool {
	for _, r := range text {
		if r != '\'' && !unicode.IsSpace(r) {
			return strings.ContainsRune(formulaSigns, r)
		}
	}
	return false
}

// Where the separator is a semicolon, a spreadsheet cuts a comma-separated file
// inside its texts, so a formula could start there too.
const innerFormula = `('*(?:=|[-+@][^;\n]*[(|]))`

var (
	liveInside    = regexp.MustCompile(`([;\n])` + innerFormula)
	defusedInside = regexp.MustCompile(`([;\n])'` + innerFormula)
)

// defuse keeps a spreadsheet from running text, in a way that can be undone.
func defuse(text string) string {
	if strings.ContainsAny(text, ";\n") {
		text = liveInside.ReplaceAllString(text, "$1'$2")
	}
	if looksLikeFormula(text) {
		return "'" + text
	}
	return text
}

// undefuse takes off the apostrophes that defuse put on, and no others.
func undefuse(text string) string {
	if !strings.Contains(text, "'") {
		return text
	}
	if rest, ok := strings.CutPrefix(text, "'"); ok && looksLikeFormula(rest) {
		text = rest
	}
	return defusedInside.ReplaceAllString(text, "$1$2")
}

// brief shortens a cell's text for a message.
func brief(text string) string {
	const most = 60
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}
