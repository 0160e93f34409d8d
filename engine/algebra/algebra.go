// Package algebra reads school algebra as people type it, writes it back, and
// says whether two pieces of it mean the same and what form each is in.
//
// It knows sums, products, fractions, powers, roots and absolute values, and
// the equations, inequalities, ratios, points and lists that are made of them.
package algebra

import (
	"math/big"
	"slices"
	"unicode"
)

type operator int

const (
	constant operator = iota
	letter
	pi
	sum // a difference is a sum with a negation in it
	negation
	product
	quotient
	power
	root
	absolute

	// These join expressions, and have no value of their own.
	relation
	ratio
	point
	allOf
	anyOf
)

// Expr is a piece of algebra. It never changes.
type Expr struct {
	op    operator
	args  []*Expr
	value *big.Rat // of a constant
	text  string   // a constant as it was written: "1.50", "1 1/2" or "5%"
	name  rune     // of a letter
	signs []string // of a relation, between its args: "=", "≠", "<", "≤", ">" or "≥"
}

func apply(op operator, args ...*Expr) *Expr { return &Expr{op: op, args: args} }

// join is apply for an operator that is not needed with only one argument.
func join(op operator, args []*Expr) *Expr {
	if len(args) == 1 {
		return args[0]
	}
	return apply(op, args...)
}

func (e *Expr) hasValue() bool { return e.op < relation }

// has reports whether e or any part of it matches.
func (e *Expr) has(match func(*Expr) bool) bool {
	return match(e) || slices.ContainsFunc(e.args, func(arg *Expr) bool { return arg.has(match) })
}

func (e *Expr) hasLetters() bool { return e.has(func(part *Expr) bool { return part.op == letter }) }

func (e *Expr) hasLetter(name rune) bool {
	return e.has(func(part *Expr) bool { return part.op == letter && part.name == name })
}

// everyValue reports whether test holds for each expression that e joins, or
// for e itself if it has a value.
func (e *Expr) everyValue(test func(*Expr) bool) bool {
	if e.hasValue() {
		return test(e)
	}
	return !slices.ContainsFunc(e.args, func(arg *Expr) bool { return !arg.everyValue(test) })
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
	return e.rewrite(func(part *Expr) *Expr {
		if part.op == letter && !key.hasLetter(part.name) {
			for _, other := range []rune{unicode.ToLower(part.name), unicode.ToUpper(part.name)} {
				if key.hasLetter(other) {
					part.name = other
				}
			}
		}
		return part
	})
}
