package algebra

import (
	"maps"
	"math/big"
	"slices"
	"strings"

	"foothold/engine/content/exact"
)

// IsSolved reports whether e gives only numbers, or letters on their own that
// are compared with numbers.
func (e *Expr) IsSolved() bool {
	return every(e.items(), func(item *Expr) bool {
		if _, other := item.isolated(); other != nil {
			item = other
		}
		return !item.hasLetters()
	})
}

// IsSolution reports whether e is a solved equation or inequality.
func (e *Expr) IsSolution() bool { return e.hasLetters() && e.IsSolved() }

// IsWorkedOut reports whether e is solved, with each value a single number or fraction.
func (e *Expr) IsWorkedOut() bool {
	return e.IsSolved() && e.everyValue(func(value *Expr) bool {
		value = value.unsigned()
		if value.op == quotient {
			return value.args[0].unsigned().op == constant && value.args[1].unsigned().op == constant
		}
		return value.op == constant || value.op == letter || value.op == infinity
	})
}

func (e *Expr) isSigned() bool { return e.op == negation || e.op == plusMinus }

// unsigned returns e without a sign before it or a ° after it.
func (e *Expr) unsigned() *Expr {
	if e.isSigned() {
		e = e.args[0]
	}
	if e.op == degrees {
		return e.args[0]
	}
	return e
}

// factor is one thing that a term multiplies or divides by.
type factor struct {
	*Expr
	times int // its power, which is negative under the line
}

// factors takes a term apart, ignoring its sign.
func (e *Expr) factors() []factor {
	var all []factor
	switch e.op {
	case negation, plusMinus, product, quotient:
		for i, arg := range e.args {
			for _, f := range arg.factors() {
				if e.op == quotient && i == 1 {
					f.times = -f.times
				}
				all = append(all, f)
			}
		}
		return all
	case power:
		if times, ok := e.args[1].smallInteger(); ok && e.args[0].op != constant {
			return []factor{{e.args[0], times}}
		}
	default:
	}
	return []factor{{e, 1}}
}

func (e *Expr) smallInteger() (int, bool) {
	if e.op == negation {
		n, ok := e.args[0].smallInteger()
		return -n, ok
	}
	if e.op != constant || !e.value.IsInt() || exact.Bits(e.value) > 16 {
		return 0, false
	}
	return int(e.value.Num().Int64()), true
}

func (e *Expr) terms() []*Expr {
	if e.op == sum {
		return e.args
	}
	return []*Expr{e}
}

// IsExpanded reports whether e has nothing left to multiply out or to collect.
func (e *Expr) IsExpanded() bool {
	return e.everyValue(func(value *Expr) bool {
		seen := map[string]bool{}
		for _, term := range value.terms() {
			kind, simple := term.kind()
			if !simple || seen[kind] {
				return false
			}
			seen[kind] = true
		}
		return true
	})
}

// kind names what like terms have in common. A term is simple if it has no
// bracket to multiply out, and no letter or coefficient twice.
func (e *Expr) kind() (kind string, simple bool) {
	powers, numbers := map[string]int{}, map[int]int{}
	for _, f := range e.factors() {
		name := f.Text(Style{})
		switch {
		case f.op == constant:
			numbers[f.times]++
		case f.op == sum && f.times > 0, f.op == product, f.op == quotient, f.isSigned(),
			f.op == power && !isRough(f.Expr), powers[name] != 0:
			return "", false
		default:
			powers[name] = f.times
		}
	}
	var name strings.Builder
	for _, base := range slices.Sorted(maps.Keys(powers)) {
		name.WriteString(base + "^" + exact.Int(powers[base]).RatString() + " ")
	}
	return name.String(), numbers[1] <= 1 && numbers[-1] <= 1
}

// content is the greatest number that can be taken out of e as it is written.
func (e *Expr) content() *big.Rat {
	common := new(big.Rat)
	for _, term := range e.terms() {
		coefficient := exact.Int(1)
		for _, f := range term.factors() {
			part := f.value
			if f.op == sum {
				part = f.content()
			}
			if part == nil {
				continue
			}
			if raised, err := exact.Pow(part, big.NewInt(int64(f.times))); err == nil {
				coefficient.Mul(coefficient, raised)
			}
		}
		common = exact.GCD(common, coefficient)
	}
	return common
}

// factoring counts e's factors that have letters, and multiplies together the
// numbers that are left inside its brackets.
func (e *Expr) factoring() (count int, left *big.Rat, neat bool) {
	left, neat = exact.Int(1), e.op != sum
	for _, f := range e.factors() {
		if f.hasLetters() {
			count += max(f.times, -f.times)
		}
		if f.op == sum {
			left.Mul(left, f.content())
			neat = neat && f.IsExpanded()
		}
	}
	return count, left, neat
}

// valueSide is what a form applies to: e, or the right side of "y = …".
func (e *Expr) valueSide() *Expr {
	if _, other := e.isolated(); other != nil {
		return other
	}
	if e.op == relation {
		return slices.MaxFunc(e.args, func(a, b *Expr) int { return a.degree() - b.degree() })
	}
	return e
}

// IsFactoredLike reports whether e is a product, taken at least as far as key.
func (e *Expr) IsFactoredLike(key *Expr) bool {
	if key.IsPrimeProduct() {
		return e.IsPrimeProduct()
	}
	count, left, neat := e.valueSide().factoring()
	keyCount, keyLeft, _ := key.valueSide().factoring()
	return neat && count >= keyCount && (exact.IsOne(left) || left.Cmp(keyLeft) == 0)
}

// IsReducedLike reports whether e's fractions and ratios have been cancelled, at
// least as far as key's.
func (e *Expr) IsReducedLike(key *Expr) bool {
	workedOut := func(value *Expr) bool {
		return value.op != sum && value.hasLetters() || value.IsExpanded() || value.has(isRough)
	}
	noMore := func(match func(*Expr) bool) bool { return e.mostInAnItem(match) <= key.mostInAnItem(match) }
	return !e.has(cancels) && e.everyValue(workedOut) && e.highestDegree() <= key.highestDegree() &&
		noMore(is(call)) && noMore(isSurd) && e.hasSurdsAsSimpleAs(key) &&
		(!key.IsSingleFraction() || e.mostInAnItem(dividesByLetters) <= max(1, key.mostInAnItem(dividesByLetters)))
}

func (e *Expr) highestDegree() int {
	highest := 0
	for _, item := range e.items() {
		highest = max(highest, item.valueSide().degree())
	}
	return highest
}

// mostInAnItem counts matching parts, so that x = ±√2 has as many roots as x = √2 or x = -√2.
func (e *Expr) mostInAnItem(match func(*Expr) bool) int {
	most := 0
	for _, item := range e.items() {
		most = max(most, item.count(match))
	}
	return most
}

func dividesByLetters(e *Expr) bool { return e.op == quotient && e.args[1].hasLetters() }

// cancels reports whether e is a fraction or ratio whose parts share a number,
// or are not whole.
func cancels(e *Expr) bool {
	if e.op != quotient && e.op != ratio {
		return false
	}
	common := new(big.Rat)
	for _, part := range e.args {
		if part.has(func(inner *Expr) bool { return inner.op == quotient }) {
			return true
		}
		common = exact.GCD(common, part.content())
	}
	return !exact.IsOne(common) || e.op == quotient && e.args[1].equals(1)
}

// degree counts the letters in e's longest term, above and below the line.
func (e *Expr) degree() int {
	degree := 0
	for _, arg := range e.args {
		if e.op == product || e.op == quotient {
			degree += arg.degree()
		} else {
			degree = max(degree, arg.degree())
		}
	}
	switch e.op {
	case letter:
		return 1
	case power:
		if times, ok := e.args[1].smallInteger(); ok {
			return degree * max(times, -times)
		}
	default:
	}
	return degree
}
