package algebra

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// functionLabel matches the f(x) of "f(x) = 2x + 1", which names the answer as y would.
	functionLabel = regexp.MustCompile(`^([fgh]{1,2}(?:\^[({]?-1[)}]?)?'*\((?:\w+|[fgh]\(\w+\))\)|\pL\(\pL+\)) ?=`)
	composition   = regexp.MustCompile(`\(([fgh])(\(\w+\))\)`)
	plainInverse  = strings.NewReplacer("(-1)", "-1", "{-1}", "-1")
	// termLabel matches the Tn of "Tn = 3n + 1".
	termLabel = regexp.MustCompile(`^[TtUua]n ?=[^=]*n`)
	nthTerm   = regexp.MustCompile(`^\pL(?:_n|\(n\))$`)
	numbered  = regexp.MustCompile(`^(\pL)_\d$`)
)

// label takes what names the answer for one letter.
func (s *scanner) label() {
	if m := functionLabel.FindStringSubmatch(s.rest); m != nil {
		name := composition.ReplaceAllString(plainInverse.Replace(m[1]), "$1$2")
		s.add(token{leaf: &Expr{op: letter, name: name}}, len(m[1]))
	} else if termLabel.MatchString(s.rest) {
		s.add(token{leaf: &Expr{op: letter, name: s.rest[:1] + "_n"}}, len("Tn"))
	}
}

// WithLabelsOf returns e with its results named as key's are: x for x₁ and x₂, f(x) for y, and uₙ for T(n).
func (e *Expr) WithLabelsOf(key *Expr) *Expr {
	known := lettersOf(key)
	return e.rewrite(func(part *Expr) *Expr {
		if !isEquation(part) || part.args[0].op != letter || slices.Contains(known, part.args[0].name) {
			return part
		}
		label := part.args[0]
		switch m := numbered.FindStringSubmatch(label.name); {
		case m != nil:
			label.name = m[1]
		case isEquation(key) && nameTheSame(label.name, key.subject()):
			label.name = key.subject()
		}
		return part
	})
}

func nameTheSame(a, b string) bool {
	isFunctionOfX := func(name string) bool { return strings.HasSuffix(name, "(x)") }
	return a == "y" && isFunctionOfX(b) || b == "y" && isFunctionOfX(a) || nthTerm.MatchString(a) && nthTerm.MatchString(b)
}
