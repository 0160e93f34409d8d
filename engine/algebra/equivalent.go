package algebra

import "slices"

// Equivalent reports whether given says what key says. Expressions must agree
// wherever both have a value, equations and inequalities must be multiples of
// each other, and the items of a list can be in any order. A bare value will do
// for "x = value", and the other way about.
func Equivalent(given, key *Expr) bool {
	answers, keys := given.items(), key.items()
	if len(answers) != len(keys) || key.has(isInequality) && (given.op == anyOf) != (key.op == anyOf) {
		return false
	}
	bareWillDo := !slices.ContainsFunc(keys, func(k *Expr) bool { return k.subject() != keys[0].subject() })
	for _, k := range keys {
		i := slices.IndexFunc(answers, func(a *Expr) bool { return sameItem(a, k, bareWillDo) })
		if i < 0 {
			return false
		}
		answers = slices.Delete(answers, i, i+1)
	}
	return true
}

func isInequality(e *Expr) bool { return e.op == relation && e.signs[0] != "=" }

// items splits a list, and a chain such as 1 < x < 3, into single statements.
func (e *Expr) items() []*Expr {
	var items []*Expr
	switch e.op {
	case allOf, anyOf:
		for _, arg := range e.args {
			items = append(items, arg.items()...)
		}
	case relation:
		for i := range e.signs {
			items = append(items, &Expr{op: relation, args: e.args[i : i+2], signs: e.signs[i : i+1]})
		}
	default:
		items = append(items, e)
	}
	return items
}

// isolated splits a relation that has a letter alone on one side and nowhere else.
func (e *Expr) isolated() (name rune, other *Expr) {
	if e.op == relation {
		for side := range 2 {
			if alone, other := e.args[side], e.args[1-side]; alone.op == letter && !other.hasLetter(alone.name) {
				return alone.name, other
			}
		}
	}
	return 0, nil
}

func (e *Expr) subject() rune {
	name, _ := e.isolated()
	return name
}

func sameItem(given, key *Expr, bareWillDo bool) bool {
	switch {
	case given.op == relation && key.op == relation:
		return sameRelation(given, key)
	case key.op == relation:
		_, value := key.isolated()
		return bareWillDo && value != nil && !isInequality(key) && sameThing(given, value)
	case given.op == relation:
		name, value := given.isolated()
		return value != nil && !isInequality(given) && !key.hasLetter(name) && sameThing(value, key)
	}
	return sameThing(given, key)
}

// sameThing compares two values, points or ratios.
func sameThing(a, b *Expr) bool {
	switch {
	case a.hasValue() && b.hasValue():
		return sameValue(a, b)
	case a.op != b.op || len(a.args) != len(b.args):
		return false
	case slices.EqualFunc(a.args, b.args, sameValue):
		return true
	case a.op == point:
		return false
	}
	pivot := slices.IndexFunc(b.args, func(part *Expr) bool { return !sameValue(part, zero) })
	return pivot >= 0 && slices.EqualFunc(a.args, b.args, func(x, y *Expr) bool {
		return sameValue(apply(quotient, x, a.args[pivot]), apply(quotient, y, b.args[pivot]))
	})
}

func sameValue(a, b *Expr) bool {
	agreed := false
	for s := range samplesFor(a, b) {
		x, errX := a.at(s)
		y, errY := b.at(s)
		if errX != nil || errY != nil {
			continue
		}
		if agreed = x.equal(y); !agreed {
			break
		}
	}
	return agreed
}

// facingLeft returns a relation's sign and sides, with > and ≥ turned round.
func (e *Expr) facingLeft() (sign string, left, right *Expr) {
	switch e.signs[0] {
	case ">":
		return "<", e.args[1], e.args[0]
	case "≥":
		return "≤", e.args[1], e.args[0]
	}
	return e.signs[0], e.args[0], e.args[1]
}

func sameRelation(a, b *Expr) bool {
	sign, aLeft, aRight := a.facingLeft()
	otherSign, bLeft, bRight := b.facingLeft()
	symmetric := sign == "=" || sign == "≠"
	switch {
	case sign != otherSign:
		return false
	case sameThing(aLeft, bLeft) && sameThing(aRight, bRight), symmetric && sameThing(aLeft, bRight) && sameThing(aRight, bLeft):
		return true
	case !b.hasLetters() || !aLeft.hasValue() || !aRight.hasValue() || !bLeft.hasValue() || !bRight.hasValue():
		return false
	}
	scale, ok := apply(quotient, difference(aLeft, aRight), difference(bLeft, bRight)).fixedValue()
	return ok && (scale.sign() > 0 || symmetric && scale.sign() < 0)
}

func difference(a, b *Expr) *Expr { return apply(sum, a, apply(negation, b)) }

// fixedValue returns e's value, if that does not depend on its letters.
func (e *Expr) fixedValue() (value number, fixed bool) {
	found := 0
	for s := range samplesFor(e) {
		x, err := e.at(s)
		if err != nil {
			continue
		}
		if found++; found > 1 && !x.equal(value) {
			return x, false
		}
		value = x
	}
	return value, found > 1
}
