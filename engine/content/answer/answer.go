// Package answer lays a problem out for a learner and marks what they give.
//
// An answer is text. For a problem with options it lists their indexes in file
// order, as the key does, however they were shuffled on screen.
package answer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"foothold/engine/content/algebra"
	"foothold/engine/content/course"
)

// picked is an answer made from options.
type picked []int

func (a picked) against(p *course.Problem, other reading) fit {
	key, _ := other.(picked)
	return fit{same: slices.EqualFunc(a, key, func(x, y int) bool { return p.Options[x] == p.Options[y] })}
}

func (picked) typeset(Notation) string { return "" }

// WrongParts returns the places at which picks differ from the key. Options that
// read the same are interchangeable: the learner cannot tell them apart.
func WrongParts(p *course.Problem, picks []int) []int {
	wrong := []int{}
	for place, pick := range picks {
		if p.Options[pick] != p.Options[p.Correct[place]] {
			wrong = append(wrong, place)
		}
	}
	return wrong
}

// Picks reads the option indexes in an answer. True and false can be words.
func Picks(p *course.Problem, given string) ([]int, error) {
	var picks []int
	for field := range strings.SplitSeq(given, ",") {
		field = strings.TrimSpace(field)
		pick, err := strconv.Atoi(field)
		if err != nil && p.Type == course.TrueFalse {
			pick, err = slices.Index([]string{"true", "false"}, strings.ToLower(field)), nil
		}
		if err != nil || pick < 0 || pick >= len(p.Options) {
			return nil, unreadable("%.30q is not one of the options.", field)
		}
		if p.Type == course.Ordering && slices.Contains(picks, pick) {
			return nil, unreadable("Each item can have only one place.")
		}
		picks = append(picks, pick)
	}
	parts := 1
	if p.Type == course.Ordering || p.Type == course.Matching {
		parts = len(p.Options)
	}
	if len(picks) != parts {
		return nil, unreadable("This question needs %d answers, not %d.", parts, len(picks))
	}
	return picks, nil
}

// Join writes option indexes as an answer.
func Join(picks []int) string {
	fields := make([]string, len(picks))
	for i, pick := range picks {
		fields[i] = strconv.Itoa(pick)
	}
	return strings.Join(fields, ",")
}

// Key returns a right answer to p, as it is typed in the course's language. It
// is empty for an open problem with no model answer.
func Key(p *course.Problem) string {
	keys := keysOf(p)
	if len(keys) == 0 {
		return ""
	}
	switch n := NotationOf(p.Language); {
	case p.Type == course.Number:
		return n.Write(typedKey(p, keys[0]), false)
	case n == Point:
	case p.Type == course.Expression:
		if key, err := readExpression(p, tidy(keys[0]), Point); err == nil {
			return key.Text(algebra.Style{Digits: func(digits string) string { return n.Write(digits, false) }, Separator: "; "})
		}
	}
	return keys[0]
}

// ShowKey writes p's right answer for people, as Markdown, one line for each of
// its parts.
func ShowKey(p *course.Problem, locale string) []string {
	switch {
	case !p.Type.Typed():
		return Spell(p, Key(p))
	case p.Type == course.Open:
		return append([]string{}, p.Accepted...)
	}
	key, err := read(p, p.Accepted[0], Point)
	if err != nil || p.Type == course.FillBlank {
		return []string{markup.ReplaceAllString(p.Accepted[0], `\$0`)}
	}
	if q, ok := key.(quantity); ok && !q.perHundred {
		q.unit = tidy(p.Unit)
		key = q.rounded(p)
	}
	return []string{key.typeset(notationFor(p, locale))}
}

// markup matches the signs that mean something within a line of Markdown.
var markup = regexp.MustCompile("[\\\\`*_~$&<\\[]")

// Spell writes an answer to p for people, one line for each of its parts.
func Spell(p *course.Problem, given string) []string {
	picks, err := Picks(p, given)
	if err != nil {
		return []string{given}
	}
	lines := make([]string, len(picks))
	for i, pick := range picks {
		if lines[i] = p.Options[pick]; p.Type == course.Matching {
			lines[i] = p.Lefts[i] + " → " + lines[i]
		}
	}
	return lines
}
