package cue

import (
	"math"
	"slices"
	"strings"
)

// readArithmetic says how the answer's numbers can be made from the question's,
// and how the answer stands to the right one.
func (r *Reading) readArithmetic() {
	p := &r.problem
	asked := operators(p.question)
	note := func(name ...string) {
		r.add(Arithmetic, name...)
		r.point(Arithmetic, key(name...).with("asked", asked), 0, 0)
	}
	for _, a := range p.answered {
		for _, q := range p.given {
			if same(a.value, q.value) {
				note("copies", a.part, q.name)
			}
		}
		for _, d := range derivations(a.value, p.given) {
			note("made", a.part, d.first.part, d.operation, d.second.part)
		}
	}
	if len(p.answered) == 0 || len(p.right) == 0 {
		return
	}
	note("against the right answer", compare(p.answered[0].value, p.right[0].value))
	for _, a := range p.answered[1:] {
		if i := slices.IndexFunc(p.right, func(q quantity) bool { return q.name == a.name }); i >= 0 {
			note("against the right part", a.part, compare(a.value, p.right[i].value))
		}
	}
}

// operators names the operations that a question holds.
func operators(question []token) string {
	var found strings.Builder
	for _, operator := range []string{"+", "-", "*", "÷", "/", "^", "%"} {
		if slices.ContainsFunc(question, func(t token) bool { return t.sense == operator }) {
			found.WriteString(operator)
		}
	}
	return found.String()
}

// compare names the slip that would turn right into got.
func compare(got, right float64) string {
	tens := math.Log10(math.Abs(got / right))
	switch {
	case same(got, right):
		return "equal"
	case near(got, right):
		return "rounded"
	case near(got, -right):
		return "opposite"
	case got == 0 || right == 0:
		return "zero"
	case near(math.Abs(got*right), 1):
		return "reciprocal"
	case math.Abs(tens-math.Round(tens)) < 1e-6:
		return "point moved"
	case got*right < 0:
		return "other sign"
	case math.Abs(tens) < 0.03:
		return "close"
	case tens > 0:
		return "larger"
	}
	return "smaller"
}
