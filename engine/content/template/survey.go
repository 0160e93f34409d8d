package template

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"foothold/engine/content/course"
)

// Proven returns the source of the draw that every template is known to
// survive, because reading its course has made it.
func Proven() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

// Survey is what many draws of a template have shown.
type Survey struct {
	Draws    int
	Variants int // how many of them differ
	Attempts int // to get those draws

	// Fault is the first reason for drawing again that the author would want to
	// mend, and FaultValues the values that led to it, as in "a = 2, b = 3".
	Fault       error
	FaultValues string

	// DoubleSign is the first place where a negative value follows a sign, as in "5 - -3".
	DoubleSign string
}

// Survey draws t a number of times, always in the same way. It stops early for
// a template that is hard to satisfy.
func (t *Template) Survey(draws int) Survey {
	var survey Survey
	seen := map[string]bool{}
	signsAreMeant := doubleSign(t.problem) != ""
	rejected := func(err error, s *scope) {
		survey.Attempts++
		if survey.Fault == nil && isAuthorsFault(err) {
			survey.Fault, survey.FaultValues = err, describe(t.stored(s))
		}
	}
	for rng := Proven(); survey.Draws < draws && survey.Attempts < maxAttempts/2; survey.Draws++ {
		drawn, vars, err := t.draw(rng, rejected)
		if err != nil {
			survey.Attempts = max(survey.Attempts, maxAttempts)
			break
		}
		survey.Attempts++
		if survey.DoubleSign == "" && !signsAreMeant {
			survey.DoubleSign = doubleSign(drawn)
		}
		seen[describe(vars)] = true
	}
	survey.Variants = len(seen)
	return survey
}

var twoSigns = regexp.MustCompile(`[\pL\d)}>]+ *[-+−] *-(?:[\d.]+|\\frac|<<|\pL\b)`)

// doubleSign returns the first two signs that p shows together.
func doubleSign(p *course.Problem) (found string) {
	rewrite(p, func(text string, r role) string {
		if r == shown && found == "" && signBeforeMinus(text) {
			found = twoSigns.FindString(text)
		}
		return text
	})
	return found
}

// signBeforeMinus spares most texts the pattern, which is slow.
func signBeforeMinus(text string) bool {
	for before, after, found := strings.Cut(text, "-"); found; before, after, found = strings.Cut(after, "-") {
		before = strings.TrimRight(before, " ")
		if before == "" || strings.HasSuffix(before, "+") || strings.HasSuffix(before, "−") {
			return true
		}
	}
	return false
}

func describe(vars map[string]string) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(vars)) {
		parts = append(parts, fmt.Sprintf("%s = %.30s", name, vars[name]))
	}
	return strings.Join(parts, ", ")
}
