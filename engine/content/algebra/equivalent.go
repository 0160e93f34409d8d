package algebra

import (
	"slices"
	"strings"
)

// Equivalent reports whether given says what key says. Expressions must agree
// wherever both have a value, equations and inequalities must be multiples of
// each other, ranges must hold the same numbers, and the items of a list can be
// in any order. A bare value will do for "x = value", and the other way about.
func Equivalent(given, key *Expr) bool {
	if given.has(isLogarithmic) || key.has(isLogarithmic) {
		given, key = given.withEuler(), key.withEuler()
	}
	answers, keys := given.cases(), key.cases()
	if same, decided := sameRegion(answers, keys); decided {
		return same
	}
	items := slices.Concat(keys...)
	bareWillDo := every(items, func(item *Expr) bool { return item.subject() == items[0].subject() })
	same := func(answer, key conjunction) bool { return sameCase(answer, key, bareWillDo) }
	// A solution can be given twice, but a list of numbers, such as 2, 2, 3, means its repeats.
	if key.op == set || key.has(is(relation)) || key.has(is(plusMinus)) {
		return sameSet(answers, keys, same)
	}
	return sameBag(answers, keys, same)
}

// sameRegion decides when key is a range of numbers and both are solved.
func sameRegion(answers, keys []conjunction) (same, decided bool) {
	if !slices.ContainsFunc(slices.Concat(keys...), func(item *Expr) bool { return isInequality(item) || item.op == interval }) {
		return false, false
	}
	given, givenOK := regionOf(answers)
	key, keyOK := regionOf(keys)
	if !givenOK || !keyOK || key.isEmpty() {
		return false, false
	}
	return given.equal(key), true
}

func sameSet[T any](answers, keys []T, same func(answer, key T) bool) bool {
	matched := make([]bool, len(keys))
	for _, answer := range answers {
		found := false
		for i, key := range keys {
			if same(answer, key) {
				matched[i], found = true, true
			}
		}
		if !found {
			return false
		}
	}
	return !slices.Contains(matched, false)
}

func sameBag[T any](answers, keys []T, same func(answer, key T) bool) bool {
	if len(answers) != len(keys) {
		return false
	}
	answers = slices.Clone(answers)
	for _, key := range keys {
		i := slices.IndexFunc(answers, func(answer T) bool { return same(answer, key) })
		if i < 0 {
			return false
		}
		answers = slices.Delete(answers, i, i+1)
	}
	return true
}

func sameCase(given, key conjunction, bareWillDo bool) bool {
	if len(given) == 1 && given[0].op == point {
		if _, solution := key.asPoint(); solution != nil {
			return sameThing(given[0], solution)
		}
	}
	if len(key) == 1 && key[0].op == point {
		if letters, solution := given.asPoint(); solution != nil {
			return (letters == "xy" || letters == "xyz") && sameThing(solution, key[0])
		}
	}
	return sameBag(given, key, func(a, k *Expr) bool { return sameItem(a, k, bareWillDo) })
}

// asPoint returns "y = 3 and x = 2" as "xy" and (2, 3), and nil for what is no such solution.
func (c conjunction) asPoint() (letters string, solution *Expr) {
	if len(c) < 2 || !every(c, func(e *Expr) bool { return isEquation(e) && e.subject() != "" }) {
		return "", nil
	}
	solution = apply(point)
	bySubject := func(a, b *Expr) int { return strings.Compare(a.subject(), b.subject()) }
	for _, equation := range slices.SortedFunc(slices.Values(c), bySubject) {
		name, value := equation.isolated()
		letters += strings.ToLower(name)
		solution.args = append(solution.args, value)
	}
	return letters, solution
}

func sameItem(given, key *Expr, bareWillDo bool) bool {
	switch {
	case given.op == relation && key.op == relation:
		return sameRelation(given, key)
	case key.op == relation:
		_, value := key.isolated()
		return bareWillDo && value != nil && isEquation(key) && sameThing(given, value)
	case given.op == relation:
		name, value := given.isolated()
		return value != nil && isEquation(given) && !key.hasLetter(name) && sameThing(value, key)
	}
	return sameThing(given, key)
}

// sameThing compares two values, ratios, points, vectors or intervals.
func sameThing(a, b *Expr) bool {
	switch {
	case a.hasValue() && b.hasValue():
		return sameValue(a, b)
	case a.hasValue():
		return b.isTuple() && a.hasLetters() && sameThing(a, b.inUnitVectors())
	case b.hasValue():
		return sameThing(b, a)
	case a.op == set && b.op == set:
		return Equivalent(a, b)
	case len(a.args) != len(b.args):
		return false
	case a.op == ratio && b.op == ratio:
		return sameRatio(a.args, b.args)
	case a.op == vector && b.isTuple(), b.op == vector && a.isTuple(), a.op == point && b.op == point,
		a.op == interval && b.op == interval && slices.Equal(a.signs, b.signs):
		return slices.EqualFunc(a.args, b.args, sameThing)
	}
	return false
}

// isTuple reports whether e could be a vector's components.
func (e *Expr) isTuple() bool {
	return e.op == point || e.op == vector || e.op == interval && e.signs[0] == "[" && e.signs[1] == "]"
}

// inUnitVectors returns (3, -2) as 3i - 2j.
func (e *Expr) inUnitVectors() *Expr {
	terms := make([]*Expr, len(e.args))
	for i, component := range e.args {
		terms[i] = apply(product, component, &Expr{op: letter, name: string(rune('i' + i))})
	}
	return apply(sum, terms...)
}

func sameRatio(a, b []*Expr) bool {
	if slices.EqualFunc(a, b, sameValue) {
		return true
	}
	pivot := slices.IndexFunc(b, func(part *Expr) bool { return !sameValue(part, zero) })
	return pivot >= 0 && slices.EqualFunc(a, b, func(x, y *Expr) bool {
		return sameValue(apply(quotient, x, a[pivot]), apply(quotient, y, b[pivot]))
	})
}

// facingLeft returns a relation's sign and sides, with > and ≥ turned round.
func (e *Expr) facingLeft() (sign string, left, right *Expr) {
	if sign := e.signs[0]; sign == ">" || sign == "≥" {
		return turnedRound[sign], e.args[1], e.args[0]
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
	case !b.hasLetters() || !every([]*Expr{aLeft, aRight, bLeft, bRight}, (*Expr).hasValue):
		return false
	case a.isSolution() && b.isSolution():
		return false // far from them, x = 0 and x = 10⁻³⁴π would pass for multiples
	}
	scale, ok := apply(quotient, difference(aLeft, aRight), difference(bLeft, bRight)).fixedValue()
	return ok && (scale.sign() > 0 || symmetric && scale.sign() < 0)
}

// isSolution reports whether e compares a letter with a number.
func (e *Expr) isSolution() bool {
	_, other := e.isolated()
	return other != nil && !other.hasLetters()
}

func difference(a, b *Expr) *Expr { return apply(sum, a, apply(negation, b)) }

// ListsPartsOf reports whether e gives the values of a point, or of a system's solution, without saying which is which.
func (e *Expr) ListsPartsOf(key *Expr) bool {
	return e.op == allOf && every(e.args, (*Expr).hasValue) && !key.HasInequality() && Equivalent(apply(point, e.args...), key)
}
