// Package words writes the pieces that sentences for people are made of.
package words

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Percent rounds down, so that an estimate never looks as if it had reached a
// threshold, or certainty, when it has not.
func Percent(chance float64) int { return int(math.Floor(chance*100 + 1e-9)) }

// Count writes a number with its noun, as in "20,000 trials".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return message.NewPrinter(language.English).Sprintf("%d %s", n, noun)
}

// More is Count, with "more" if there have been some already.
func More(n int, already bool, noun string) string {
	if already {
		noun = "more " + noun
	}
	return Count(n, noun)
}

// AndOthers names one thing and counts the rest.
func AndOthers(name string, others int) string {
	if others == 0 {
		return name
	}
	return name + " and " + Count(others, "other")
}

// Capital returns text with its first letter as a capital.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToTitle(first)) + text[size:]
}

// Spaced writes a name such as in_progress as words.
func Spaced[T ~string](name T) string { return strings.ReplaceAll(string(name), "_", " ") }

// Sentences joins those that are not empty.
func Sentences(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

// Quote shows an author's text in a message: short, and on one line.
func Quote(text string) string {
	const most = 80
	short := fmt.Sprintf("%.*s", most, text)
	if len(short) < len(text) {
		short += "…"
	}
	return `"` + strings.Map(func(c rune) rune {
		if unicode.IsControl(c) {
			return ' '
		}
		return c
	}, short) + `"`
}
