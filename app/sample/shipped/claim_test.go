package shipped

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
)

// claim says what is true of a right answer, in terms of the question's text.
// testdata/claims.txt has one for each template, and explains the notation.
type claim string

func readClaims(t *testing.T) map[string]claim {
	t.Helper()
	text, err := os.ReadFile("testdata/claims.txt")
	if err != nil {
		t.Fatal(err)
	}
	claims := map[string]claim{}
	for line := range strings.Lines(string(text)) {
		if id, rest, ok := strings.Cut(line, " "); ok && id != "//" {
			claims[id] = claim(strings.TrimSpace(rest))
		}
	}
	return claims
}

// Letters that a claim does not fix take each of these sets of values in turn.
var trialValues = []scope{
	{"a": "101", "b": "7/13", "h": "19", "n": "37", "x": "53"},
	{"a": "-11/7", "b": "211", "h": "3/17", "n": "-5/23", "x": "-17/29"},
}

// accepts reports whether given is a right answer to the drawn problem p. It
// looks at the question and the options, and never at the key.
func (c claim) accepts(p *course.Problem, given string) (bool, error) {
	if answer.TypeOf(p.Type).Typed() {
		if p.Unit == "%" {
			given += "%"
		}
		return c.holdsFor(p, given)
	}
	picks, err := answer.Picks(p, given)
	if err != nil {
		return false, err
	}
	if p.Type == course.TrueFalse {
		holds, err := c.holdsFor(p, "")
		return holds == (p.Options[picks[0]] == "True"), err
	}
	var picked []string
	for _, pick := range picks {
		picked = append(picked, quantities(p.Options[pick])[0])
	}
	if c == "ascending" {
		return scope{}.holds(strings.Join(picked, " < "))
	}
	return c.holdsFor(p, picked[0])
}

func (c claim) holdsFor(p *course.Problem, given string) (bool, error) {
	for _, letters := range trialValues {
		s := maps.Clone(letters)
		for i, quantity := range quantities(p.Question) {
			s["#"+strconv.Itoa(i+1)] = quantity
		}
		s["k"], s[`\square`] = given, given
		if unknown, solution, ok := strings.Cut(given, " = "); ok && answer.TypeOf(p.Type).Typed() {
			s["k"], s[unknown] = solution, solution
		}
		for clause := range strings.SplitSeq(string(c), "; ") {
			if holds, err := s.meets(clause, p.Options); !holds {
				return false, err
			}
		}
	}
	return true, nil
}

func (s scope) meets(clause string, options []string) (bool, error) {
	switch word, rest, _ := strings.Cut(clause, " "); word {
	case "given":
		letter, value, ok := strings.Cut(s.spell(rest), " = ")
		s[letter] = value
		return ok, nil
	case "not":
		holds, err := s.holds(rest)
		return !holds && err == nil, err
	case "mends":
		left, right, _ := strings.Cut(s[rest], " = ")
		return s.holds(fmt.Sprintf("(k = %s) > (k = %s)", left, right))
	case "largest":
		return s.beatsAll(">=", options)
	case "smallest":
		return s.beatsAll("<=", options)
	}
	return s.holds(clause)
}

// spell returns what a name stands for, and any other text as it is.
func (s scope) spell(text string) string {
	if meaning, ok := s[text]; ok {
		return meaning
	}
	return text
}

func (s scope) beatsAll(relation string, options []string) (bool, error) {
	for _, option := range options {
		if holds, err := s.holds("k" + relation + quantities(option)[0]); !holds {
			return false, err
		}
	}
	return true, nil
}

var (
	picturePath = regexp.MustCompile(`\]\(([^)]*\.svg)\)`)
	quantity    = regexp.MustCompile(`\$[^$]+\$|\d+(,\d{3})*(\.\d+)?%?`)
)

// quantities returns the numbers and pieces of maths in text, in reading order.
func quantities(text string) []string {
	found := quantity.FindAllString(picturePath.ReplaceAllString(text, "]"), -1)
	for i := range found {
		found[i] = strings.ReplaceAll(strings.Trim(found[i], "$"), `\dfrac`, `\frac`)
	}
	return found
}

// spoilt returns answers near to p's key that are not right.
func spoilt(p *course.Problem) []string {
	if answer.TypeOf(p.Type).Typed() {
		key := answer.Key(p)
		return []string{key + " + 1", key + " - 1"}
	}
	var others []string
	if p.Type == course.Ordering {
		for i := range len(p.Correct) - 1 {
			swapped := slices.Clone(p.Correct)
			swapped[i], swapped[i+1] = swapped[i+1], swapped[i]
			others = append(others, answer.Join(swapped))
		}
		return others
	}
	for i := range p.Options {
		if i != p.Correct[0] {
			others = append(others, strconv.Itoa(i))
		}
	}
	return others
}
