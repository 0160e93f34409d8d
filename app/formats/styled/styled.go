// Package styled carries formatting, such as a power or an underlined digit,
// within a string, so that it outlasts the trimming and splitting of a cell.
package styled

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Style is a set of ways in which text is formatted.
type Style uint8

const (
	Bold Style = 1 << iota
	Italic
	Struck
	Underlined
	Overlined
	Raised
	Lowered
	Coloured
)

// Has reports whether s has any of these styles.
func (s Style) Has(styles Style) bool { return s&styles != 0 }

// Run is text in one style.
type Run struct {
	Text  string
	Style Style
}

// A styled word stands between two characters of private use: plain plus its style, and plain.
const plain = '\U0010FE00'

// Pattern is a regular expression for one styled word.
const Pattern = `[\x{10FE01}-\x{10FEFF}][^\x{10FE00}]*\x{10FE00}`

var (
	styledWord = regexp.MustCompile(Pattern)
	word       = regexp.MustCompile(`[^\s\p{Z}]+`)
)

// String returns the text with its style in it.
func (r Run) String() string {
	r = r.simplest()
	if r.Style == 0 {
		return r.Text
	}
	return word.ReplaceAllString(r.Text, string(plain+rune(r.Style))+"${0}"+string(plain))
}

var (
	scriptable = regexp.MustCompile(`^\s*(?:[-−–+]?\d+|\d*[-−–+])\s*$`)
	raise      = replacer("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")
	lower      = replacer("0123456789+-−–", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋")
)

func replacer(from, to string) *strings.Replacer {
	var pairs []string
	targets := strings.Split(to, "")
	for i, source := range strings.Split(from, "") {
		pairs = append(pairs, source, targets[i])
	}
	return strings.NewReplacer(pairs...)
}

// simplest uses the characters that Unicode has for raised and lowered text.
func (r Run) simplest() Run {
	level, bare := r.Style&^(Raised|Lowered), strings.TrimSpace(r.Text)
	switch {
	case r.Style.Has(Underlined) && bare == "" && utf8.RuneCountInString(r.Text) > 2: // a gap to be filled
		return Run{" _____ ", 0}
	case r.Style.Has(Lowered) && scriptable.MatchString(r.Text):
		return Run{lower.Replace(r.Text), level}
	case !r.Style.Has(Raised):
		return r
	case scriptable.MatchString(r.Text):
		return Run{raise.Replace(r.Text), level}
	case bare == "o": // how a degree sign is often typed
		return Run{strings.Replace(r.Text, "o", "°", 1), level}
	case slices.Contains([]string{"st", "nd", "rd", "th", "°"}, bare):
		return Run{r.Text, level}
	}
	// A power such as n + 1 has to stay one word.
	return Run{strings.Replace(r.Text, bare, strings.Join(strings.Fields(bare), ""), 1), r.Style}
}

// Join writes runs as one string. Neighbours of one style are one run.
func Join(runs []Run) string {
	var text, pending strings.Builder
	for i, run := range runs {
		pending.WriteString(run.Text)
		if i+1 == len(runs) || runs[i+1].Style != run.Style {
			text.WriteString(Run{pending.String(), run.Style}.String())
			pending.Reset()
		}
	}
	return text.String()
}

// Runs takes text apart again. The spaces between styled words have no style.
func Runs(text string) (runs []Run) {
	add := func(text string, style Style) {
		text = strings.Map(unmarked, text)
		if text != "" {
			runs = append(runs, Run{text, style})
		}
	}
	end := 0
	for _, at := range styledWord.FindAllStringIndex(text, -1) {
		add(text[end:at[0]], 0)
		add(text[at[0]:at[1]], Style([]rune(text[at[0]:at[1]])[0]-plain))
		end = at[1]
	}
	add(text[end:], 0)
	return runs
}

func unmarked(r rune) rune {
	if plain <= r && r <= plain+0xFF {
		return -1
	}
	return r
}

// Linear writes text without its styles, as it would be typed: a raised n+1 is ^(n+1), and a lowered n is _n.
func Linear(text string) string {
	var typed strings.Builder
	for _, run := range Runs(text) {
		script := run.Text
		if utf8.RuneCountInString(script) > 1 {
			script = "(" + script + ")"
		}
		switch {
		case run.Style.Has(Raised):
			typed.WriteString("^" + script)
		case run.Style.Has(Lowered):
			typed.WriteString("_" + script)
		default:
			typed.WriteString(run.Text)
		}
	}
	return typed.String()
}

// Of returns all the styles that some part of text has.
func Of(text string) (all Style) {
	for _, run := range Runs(text) {
		all |= run.Style
	}
	return all
}
