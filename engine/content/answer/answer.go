// Package answer holds the types of problem: how each is read from a course file, laid
// out for a learner and marked. See Type.
//
// An answer is text. For a problem with options it lists their indexes in file
// order, as the key does, however they were shuffled on screen.
package answer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"foothold/engine/content/course"
)

// picked is an answer made from options.
type picked []int

func (a picked) against(p *task, other reading) fit {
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

// Picks reads the option indexes in an answer.
func Picks(p *course.Problem, given string) ([]int, error) { return TypeOf(p.Type).picks(p, given) }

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
	return TypeOf(p.Type).key(p, keys[0], NotationOf(p.Language))
}

// ShowKey writes p's right answer for people, as Markdown, one line for each of
// its parts.
func ShowKey(p *course.Problem, locale string) []string {
	return TypeOf(p.Type).showKey(p, notationFor(p, locale))
}

// typesetKey is ShowKey for a key that is maths.
func typesetKey(p *course.Problem, n Notation) []string {
	s, _ := schemeOf(taskOf(p))
	key := s.keys[0]
	if key == nil {
		return []string{escaped(p.Accepted[0])}
	}
	if q, ok := key.(quantity); ok && !q.perHundred {
		q.unit = tidy(p.Unit)
		key = q.rounded(s.task)
	}
	return []string{key.typeset(n)}
}

// markup matches the signs that mean something within a line of Markdown.
var markup = regexp.MustCompile("[\\\\`*_~$&<\\[]")

func escaped(text string) string { return markup.ReplaceAllString(text, `\$0`) }

// Spell writes an answer to p for people, one line for each of its parts.
func Spell(p *course.Problem, given string) []string {
	picks, err := Picks(p, given)
	if err != nil {
		return []string{given}
	}
	return TypeOf(p.Type).spell(p, picks)
}
