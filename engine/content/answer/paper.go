package answer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"foothold/engine/content/course"
)

// PaperLabels returns what stands before each option on paper, where the problems
// themselves have the numbers: a letter, unless an option names others by number.
func PaperLabels(p *course.Problem) []string {
	numbered := len(p.Options) > 26 || slices.ContainsFunc(p.Options, func(option string) bool {
		return strings.ContainsAny(namesOthers.FindString(option), "123456789")
	})
	labels := make([]string, len(p.Options))
	for i := range labels {
		labels[i] = string(rune('A' + i))
		if numbered {
			labels[i] = strconv.Itoa(i + 1)
		}
	}
	return labels
}

// Typed rewrites one of p's right or wrong answers, from the course file, as a
// learner in a locale would give it.
func Typed(p *course.Problem, written, locale string) string {
	if !TypeOf(p.Type).Typed() || notationFor(p, locale) == Point {
		return written
	}
	as := *p
	as.Accepted, as.Language = []string{written}, cmp.Or(locale, p.Language)
	return Key(&as)
}

// ShowWrong is ShowKey for one of p's wrong answers, if it is typed.
func ShowWrong(p *course.Problem, wrong course.Wrong, locale string) string {
	given, err := read(taskOf(p), wrong.Answer, Point)
	if err != nil || TypeOf(p.Type).Input != TypeMaths {
		return escaped(wrong.Answer)
	}
	return given.typeset(notationFor(p, locale))
}
