// Package algebra reads school algebra as people type it, writes it back, and
// says whether two pieces of it mean the same and what form each is in.
//
// It knows sums, products, fractions, powers, roots, absolute values,
// trigonometry and logarithms, and the equations, inequalities, ratios, points,
// vectors, intervals, sets and lists that are made of them.
package algebra

import (
	"math/big"
	"slices"
	"strings"
)

type operator int

const (
	constant operator = iota
	letter
	pi
	euler // the letter e, where a logarithm shows that it is meant
	infinity
	sum // a difference is a sum with a negation in it
	negation
	plusMinus
	product
	quotient
	power
	root // its second argument, if it has one, is its index
	absolute
	degrees
	call // a logarithm's second argument, if it has one, is its base

	// These join expressions, and have no value of their own.
	relation
	ratio
	point
	vector
	interval
	set
	suchThat // {x: x > 3}
	member   // x ∈ [1, 4]
	allOf
	anyOf
)

// Expr is a piece of algebra. It never changes.
type Expr struct {
	op    operator
	args  []*Expr
	value *big.Rat // of a constant
	near  number   // that value as a float
	text  string   // a constant as it was written: "1.50", "1 1/2" or "5%"
	name  string   // of a letter or a function, or which of ± and ∓
	// signs stand between the args of a relation ("=", "≠", "<", "≤", ">" or "≥") or of
	// a list (",", "and", "or", "∩" or "∪"), or are the two brackets of an interval.
	signs []string
}

func apply(op operator, args ...*Expr) *Expr { return &Expr{op: op, args: args} }

func numeral(value *big.Rat, text string) *Expr {
	return &Expr{op: constant, value: value, near: number{exact: value}.rounded(), text: text}
}

func compare(left *Expr, sign string, right *Expr) *Expr {
	return &Expr{op: relation, args: []*Expr{left, right}, signs: []string{sign}}
}

// join is apply for an operator that is not needed with only one argument.
func join(op operator, args []*Expr) *Expr {
	if len(args) == 1 {
		return args[0]
	}
	return apply(op, args...)
}

func (e *Expr) hasValue() bool { return e.op < relation }

func is(op operator) func(*Expr) bool {
	return func(e *Expr) bool { return e.op == op }
}

func every[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

// has reports whether e or any part of it matches.
func (e *Expr) has(match func(*Expr) bool) bool {
	return match(e) || slices.ContainsFunc(e.args, func(arg *Expr) bool { return arg.has(match) })
}

// walk visits e and each part of it, outermost first.
func (e *Expr) walk(visit func(*Expr)) {
	visit(e)
	for _, arg := range e.args {
		arg.walk(visit)
	}
}

func (e *Expr) count(match func(*Expr) bool) int {
	count := 0
	e.walk(func(part *Expr) {
		if match(part) {
			count++
		}
	})
	return count
}

func (e *Expr) hasLetters() bool { return e.has(is(letter)) }

func (e *Expr) hasLetter(name string) bool {
	return e.has(func(part *Expr) bool { return part.op == letter && part.name == name })
}

// everyValue reports whether test holds for each expression that e joins, or
// for e itself if it has a value.
func (e *Expr) everyValue(test func(*Expr) bool) bool {
	if e.hasValue() {
		return test(e)
	}
	return every(e.args, func(arg *Expr) bool { return arg.everyValue(test) })
}

// rewrite returns a copy of e with change applied to each part, innermost first.
func (e *Expr) rewrite(change func(*Expr) *Expr) *Expr {
	changed := *e
	changed.args = make([]*Expr, len(e.args))
	for i, arg := range e.args {
		changed.args[i] = arg.rewrite(change)
	}
	return change(&changed)
}

// WithCaseOf returns e with X for x, or x for X, where key has only that one.
func (e *Expr) WithCaseOf(key *Expr) *Expr {
	known := lettersOf(key)
	return e.rewrite(func(part *Expr) *Expr {
		if part.op != letter || slices.Contains(known, part.name) {
			return part
		}
		if i := slices.IndexFunc(known, func(name string) bool { return strings.EqualFold(name, part.name) }); i >= 0 {
			part.name = known[i]
		}
		return part
	})
}

func lettersOf(exprs ...*Expr) []string {
	var names []string
	for _, e := range exprs {
		e.walk(func(part *Expr) {
			if part.op == letter && !slices.Contains(names, part.name) {
				names = append(names, part.name)
			}
		})
	}
	return names
}
