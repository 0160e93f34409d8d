package cue

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"foothold/engine/content/algebra"
)

// side is one side of an equation, or a whole expression.
type side struct {
	tokens []token
	values algebra.Sampled
}

func sidesOf(tokens []token) []side {
	runs := split(tokens, func(t token) bool { return t.text == "=" })
	if len(runs) > 2 {
		return nil
	}
	var sides []side
	for _, run := range runs {
		values, ok := evaluate(run)
		if !ok {
			return nil
		}
		sides = append(sides, side{run, values})
	}
	return sides
}

func (s side) kind() string {
	if slices.ContainsFunc(s.tokens, token.isLetter) {
		return "unknown"
	}
	return "constant"
}

// readStep reads an answer that rewrites the question, as a step of algebra does.
func (r *Reading) readStep() {
	before := sidesOf(r.problem.question)
	if before == nil {
		return
	}
	after := sidesOf(r.problem.answer)
	if len(before) != len(after) {
		return
	}
	var forms []string
	for _, s := range before {
		forms = append(forms, s.form())
	}
	slices.Sort(forms)
	for i, was := range before {
		now := after[i]
		if slices.Equal(texts(was.tokens), texts(now.tokens)) {
			r.add(Arithmetic, "side kept", was.kind())
			continue
		}
		shared := commonStart(was.tokens, now.tokens)
		if shared == len(was.tokens) {
			r.readOperation(was, now, forms)
		} else {
			r.readRewriting(was, now, shared)
		}
	}
}

// form is a side's shape, whatever its numbers and letters.
func (s side) form() string {
	return strings.ReplaceAll(strings.Join(shapeOf(s.tokens), " "), "decimal", "number")
}

func commonStart(a, b []token) int {
	n := 0
	for n < min(len(a), len(b)) && a[n].text == b[n].text {
		n++
	}
	return n
}

// readOperation reads something done to a side: what, and where its number came from.
func (r *Reading) readOperation(was, now side, forms []string) {
	done := now.tokens[len(was.tokens):]
	operator, operand := done[0].text, side{tokens: done[1:]}
	operand.values, _ = evaluate(operand.tokens)
	did := key("did", operator)
	note := func(name ...string) { r.point(Arithmetic, did.with(name...), 0, 0) }
	note()
	note("with", operand.form())
	note("with", operand.kind(), size(operand.values[0]))
	note(forms...)
	note("to", was.form())
	note("to", was.kind(), "terms", strconv.Itoa(len(was.terms())))
	negative := at(operand.tokens, 0).text == "-"
	for i, t := range was.tokens {
		if t.kind != number && !t.isLetter() || !slices.ContainsFunc(operand.tokens, func(o token) bool { return o.text == t.text }) {
			continue
		}
		place, isNegative := was.place(i)
		agrees := strconv.FormatBool(negative == isNegative)
		note("from", was.kind(), place)
		note("from", was.kind(), place, agrees)
		note("from", was.kind(), place, agrees, strconv.FormatBool(isNegative))
		note("from", was.kind(), place, agrees, strconv.Itoa(len(was.terms())))
	}
}

func size(value float64) string {
	switch {
	case value == 0 || math.Abs(value) == 1:
		return strconv.Itoa(int(value))
	case value < 0:
		return "negative"
	}
	return "positive"
}

// place says what part a token plays in its side, and whether it has a minus.
func (s side) place(i int) (place string, negative bool) {
	before, after := i-1, i+1
	for ; slices.Contains([]string{"-", "("}, at(s.tokens, before).text); before-- {
		negative = negative != (s.tokens[before].text == "-")
	}
	for at(s.tokens, after).text == ")" {
		after++
	}
	switch previous, next := at(s.tokens, before), at(s.tokens, after); {
	case s.tokens[i].isLetter():
		return "letter after " + previous.mask(), negative
	case next.isLetter():
		return "coefficient", negative
	case previous.text == "/" || previous.text == "*":
		return "after " + previous.text, negative
	case next.text == "/" || next.text == "*" || next.text == "(":
		return "before " + next.text + at(s.tokens, after+1).mask(), negative
	}
	return "term", negative
}

// terms splits a side at each plus or minus outside brackets. A term keeps its sign.
func (s side) terms() []side {
	var terms []side
	start, depth := 0, 0
	for i := 1; i <= len(s.tokens); i++ {
		last, t := s.tokens[i-1], at(s.tokens, i)
		depth += strings.Count(last.text, "(") - strings.Count(last.text, ")")
		if i == len(s.tokens) || depth == 0 && (t.text == "+" || t.text == "-") && (last.kind != sign || last.text == ")") {
			terms, start = append(terms, side{tokens: s.tokens[start:i]}), i
		}
	}
	return terms
}

// readRewriting reads a side that was worked out or tidied: how its value changed.
func (r *Reading) readRewriting(was, now side, shared int) {
	did := key("rewrote")
	note := func(name ...string) { r.point(Arithmetic, did.with(name...), 0, 0) }
	oldTerms, newTerms := was.terms(), now.terms()
	lost, gained := without(oldTerms, newTerms), without(newTerms, oldTerms)
	whole, part := change(was.values, now.values), change(total(lost), total(gained))
	counts := strconv.Itoa(min(len(lost), 3)) + " to " + strconv.Itoa(min(len(gained), 3))
	note("whole", whole)
	note("whole", whole, was.kind(), now.kind())
	note("part", part)
	note("part", part, counts)
	note("part", part, counts, was.kind(), now.kind())
	note("part", part, size(total(lost)[0]), strconv.Itoa(min(len(lost), 2)))
	note("from", was.form())
	note("from", was.form(), "to", now.form())
	note("from", was.form(), whole)
	note("at", at(was.tokens, shared).mask(), at(now.tokens, shared).mask())
	for _, term := range lost {
		note("lost", term.form(), part)
		value := total([]side{term})
		for name, times := range map[string]float64{"dropped": 1, "sign changed": 2} {
			if everywhere(func(i int) bool { return near(was.values[i]-times*value[i], now.values[i]) }) {
				note("term", name, counts)
			}
		}
	}
	for _, term := range gained {
		note("gained", term.form(), part)
	}
}

// without returns the terms that others lack.
func without(terms, others []side) []side {
	text := func(s side) string { return strings.TrimPrefix(strings.Join(texts(s.tokens), ""), "+") }
	terms = slices.Clone(terms)
	for _, other := range others {
		if i := slices.IndexFunc(terms, func(term side) bool { return text(term) == text(other) }); i >= 0 {
			terms = slices.Delete(terms, i, i+1)
		}
	}
	return terms
}

func total(terms []side) (sum algebra.Sampled) {
	for _, term := range terms {
		values, _ := evaluate(term.tokens)
		for i, value := range values {
			sum[i] += value
		}
	}
	return sum
}

func everywhere(holds func(sample int) bool) bool {
	for i := range len(algebra.Sampled{}) {
		if !holds(i) {
			return false
		}
	}
	return true
}

// change names the slip that would turn one expression into another.
func change(was, now algebra.Sampled) string {
	switch {
	case everywhere(func(i int) bool { return near(now[i]*was[0], was[i]*now[0]) }):
		return compare(now[0], was[0])
	case everywhere(func(i int) bool { return near(now[i]-was[i], now[0]-was[0]) }):
		return "constant differs"
	case everywhere(func(i int) bool { return same(now[i], now[0]) }):
		return "letter lost"
	}
	return "unlike"
}
