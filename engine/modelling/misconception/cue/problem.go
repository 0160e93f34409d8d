package cue

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"foothold/engine/content/algebra"
)

// Every pair of a question's numbers is tried, so only the first few are read.
const mostQuantities = 8

// problem is the part of a case that the explanation is about.
type problem struct {
	question, answer, correct []token

	given, answered []quantity
	right           []quantity // the right answer's, as given or as worked out
}

// quantity is a number in a text, or a fraction as a whole.
type quantity struct {
	value float64
	part  string // "number", "top", "bottom", "fraction" or "mixed"
	name  string // the part, and which of those it is
	at    int    // its first token
}

func readProblem(c Case) problem {
	p := problem{question: tokenize(c.Question), answer: tokenize(c.Answer), correct: tokenize(c.Correct)}
	p.given = quantitiesOf(p.question)
	p.answered = quantitiesOf(result(p.answer))
	p.right = quantitiesOf(result(p.correct))
	if len(p.correct) == 0 {
		if value, ok := workOut(p.question); ok {
			p.right = []quantity{{value: value, part: "number"}}
		}
	}
	return p
}

// result returns what follows the last equals sign of some working.
func result(tokens []token) []token {
	for i, t := range slices.Backward(tokens) {
		if t.text == "=" && slices.ContainsFunc(tokens[i:], func(t token) bool { return t.kind == number }) {
			return tokens[i+1:]
		}
	}
	return tokens
}

func quantitiesOf(tokens []token) []quantity {
	var found []quantity
	counts := map[string]int{}
	add := func(value float64, part string, at int) {
		found = append(found, quantity{value, part, part + strconv.Itoa(counts[part]), at})
		counts[part]++
	}
	for i := 0; i < len(tokens) && len(found) < mostQuantities; i++ {
		if tokens[i].kind != number {
			continue
		}
		value := signed(tokens, i)
		switch {
		case isFraction(tokens, i):
			add(value/tokens[i+2].value, "fraction", i)
			add(value, "top", i)
			add(tokens[i+2].value, "bottom", i+2)
			i += 2
		case isFraction(tokens, i+1):
			add(value+math.Copysign(tokens[i+1].value/tokens[i+3].value, value), "mixed", i)
			fallthrough
		default:
			add(value, "number", i)
		}
	}
	return found
}

func isFraction(tokens []token, i int) bool {
	return at(tokens, i).kind == number && at(tokens, i+1).text == "/" && at(tokens, i+2).kind == number && tokens[i+2].value != 0
}

// signed makes a number negative if the minus before it has nothing to take it from.
func signed(tokens []token, i int) float64 {
	if before := at(tokens, i-2); at(tokens, i-1).text == "-" && before.kind != number && before.text != ")" && !before.isLetter() {
		return -tokens[i].value
	}
	return tokens[i].value
}

func (q quantity) isPart() bool { return q.part == "top" || q.part == "bottom" }

func (q quantity) isFraction() bool { return q.part == "fraction" || q.part == "mixed" }

// workOut finds the value of a question that holds one calculation and no other number.
func workOut(question []token) (float64, bool) {
	var sums [][]token
	for _, run := range split(question, func(t token) bool { return t.kind != number && t.kind != sign || t.text == "=" }) {
		if slices.ContainsFunc(run, func(t token) bool { return t.kind == number }) {
			sums = append(sums, run)
		}
	}
	if len(sums) != 1 || len(sums[0]) < 3 || len(sums[0]) == 3 && isFraction(sums[0], 0) {
		return 0, false
	}
	values, ok := evaluate(sums[0])
	return values[0], ok
}

func split(tokens []token, isBreak func(token) bool) [][]token {
	var runs [][]token
	start := 0
	for i, t := range tokens {
		if isBreak(t) {
			runs, start = append(runs, tokens[start:i]), i+1
		}
	}
	return append(runs, tokens[start:])
}

// evaluate reads tokens as algebra.
func evaluate(tokens []token) (algebra.Sampled, bool) {
	const longest = 60
	if len(tokens) == 0 || len(tokens) > longest {
		return algebra.Sampled{}, false
	}
	written := texts(tokens)
	if i := slices.Index(written, "÷"); i >= 0 && isFraction(tokens, i+1) { // the whole fraction divides
		written[i+1], written[i+3] = "("+written[i+1], written[i+3]+")"
	}
	e, err := algebra.Parse(strings.Join(written, " "))
	if err != nil {
		return algebra.Sampled{}, false
	}
	return e.Sample()
}

func same(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(math.Abs(a), math.Abs(b)) }

// near allows for a decimal that was cut short.
func near(a, b float64) bool { return math.Abs(a-b) <= 2e-3*max(math.Abs(a), math.Abs(b)) }

type operation struct {
	name  string
	apply func(a, b float64) float64
}

var operations = []operation{
	{"+", func(a, b float64) float64 { return a + b }},
	{"-", func(a, b float64) float64 { return a - b }},
	{"*", func(a, b float64) float64 { return a * b }},
	{"÷", func(a, b float64) float64 { return a / b }},
	{"from", func(a, b float64) float64 { return b - a }},
	{"into", func(a, b float64) float64 { return b / a }},
}

// derivation is a way to make a number from two others.
type derivation struct {
	first, second quantity
	operation     string
}

// derivations finds each way to make value from two of the quantities.
func derivations(value float64, from []quantity) []derivation {
	var found []derivation
	for i, a := range from {
		for _, b := range from[i+1:] {
			if a.isFraction() && b.isPart() || a.isPart() && b.isFraction() {
				continue
			}
			for _, op := range operations {
				if made := op.apply(a.value, b.value); !math.IsInf(made, 0) && same(made, value) {
					found = append(found, derivation{a, b, op.name})
				}
			}
		}
	}
	return found
}
