package algebra

import (
	"math/big"
	"slices"

	"foothold/engine/content/exact"
)

// IsPrimeProduct reports whether e is a product of primes and their powers.
func (e *Expr) IsPrimeProduct() bool {
	e = e.valueSide()
	switch e.op {
	case product:
		return every(e.args, (*Expr).IsPrimeProduct)
	case power:
		times, whole := e.args[1].smallInteger()
		return whole && times > 0 && e.args[0].IsPrimeProduct()
	default:
		// The test is exact below 2⁶⁴, and slow far above it.
		return e.op == constant && e.value.IsInt() && e.value.Num().IsInt64() && e.value.Num().ProbablyPrime(0)
	}
}

// IsStandardForm reports whether each value in e is a decimal from 1 up to 10, times a whole power of ten.
func (e *Expr) IsStandardForm() bool {
	return e.valueSide().everyValue(func(value *Expr) bool {
		value = value.unsigned()
		if value.op != product || len(value.args) != 2 {
			return false
		}
		digits, scale := value.args[0].unsigned(), value.args[1]
		if scale.equals(10) {
			scale = apply(power, ten, one)
		}
		if digits.op != constant || scale.op != power || !scale.args[0].equals(10) {
			return false
		}
		_, whole := scale.args[1].smallInteger()
		return whole && digits.value.Cmp(one.value) >= 0 && digits.value.Cmp(ten.value) < 0
	})
}

// IsInIndexFormLike reports whether e is written with powers, in no more parts than key and with each index worked out.
func (e *Expr) IsInIndexFormLike(key *Expr) bool {
	parts, keyParts := e.valueSide().bases(), key.valueSide().bases()
	isUndone := func(part *Expr) bool {
		if part.op != power {
			return part.op == root
		}
		index := part.args[1]
		return part.args[0].has(is(power)) || index.equals(1) || !index.hasLetters() && !index.IsWorkedOut()
	}
	return e.has(is(power)) && len(parts) <= len(keyParts) && e.count(isUndone) <= key.count(isUndone)
}

// IsPowerOfSameBase is IsInIndexFormLike where the base is given.
func (e *Expr) IsPowerOfSameBase(key *Expr) bool {
	return e.IsInIndexFormLike(key) && sameBag(e.valueSide().bases(), key.valueSide().bases(), sameThing)
}

// bases returns what e multiplies, divides or adds, without their powers.
func (e *Expr) bases() []*Expr {
	switch e.op {
	case power:
		return e.args[:1]
	case product, quotient, sum, negation:
		var all []*Expr
		for _, arg := range e.args {
			all = append(all, arg.bases()...)
		}
		return all
	default:
		return []*Expr{e}
	}
}

// isSurd reports whether e is a root of a number, however it is written.
func isSurd(e *Expr) bool {
	return (e.op == root || e.op == power && isRough(e)) && !e.hasLetters()
}

// HasSurd reports whether e has a root of a number in it.
func (e *Expr) HasSurd() bool { return e.has(isSurd) }

// IsRationalised reports whether e divides by no root, and takes no root of a fraction.
func (e *Expr) IsRationalised() bool {
	isRoot := func(part *Expr) bool { return part.op == root || part.op == power && isRough(part) }
	return !e.has(func(part *Expr) bool {
		switch {
		case part.op == quotient:
			return part.args[1].has(isRoot)
		case part.op == power && part.args[1].has(is(negation)):
			return part.has(isRoot)
		}
		return isRoot(part) && part.args[0].has(isFractional)
	})
}

func isFractional(e *Expr) bool { return e.op == quotient || e.op == constant && !e.value.IsInt() }

// hasSurdsAsSimpleAs holds e to each rule for simplest surds that key itself keeps.
func (e *Expr) hasSurdsAsSimpleAs(key *Expr) bool {
	hasSimplestRoots := func(e *Expr) bool { return !e.has(hasSquareInside) }
	isCollected := func(e *Expr) bool { return !e.has(is(root)) || !e.has(hasUncollected) }
	rules := []func(*Expr) bool{(*Expr).IsRationalised, hasSimplestRoots, isCollected}
	return every(rules, func(rule func(*Expr) bool) bool { return rule(e) || !rule(key) })
}

// hasSquareInside reports whether e is a root from which something can still be taken out, as from √12 and √(x³).
func hasSquareInside(e *Expr) bool {
	if e.op != root {
		return isSurd(e)
	}
	index := 2
	if len(e.args) > 1 {
		index, _ = e.args[1].smallInteger()
	}
	inner := e.args[0].unsigned()
	if !inner.hasLetters() && inner.op != constant {
		return !inner.HasSurd()
	}
	return index > 1 && slices.ContainsFunc(inner.factors(), func(f factor) bool {
		return f.times >= index || f.op == constant && hasPowerFactor(f.value, index)
	})
}

// hasPowerFactor reports whether a whole number is 0 or 1, or has a square, or a cube and so on, as a factor.
func hasPowerFactor(x *big.Rat, index int) bool {
	const mostTrials = 1000
	if !x.IsInt() || !x.Num().IsInt64() {
		return false
	}
	n := x.Num().Int64()
	for trial := int64(2); trial <= mostTrials && trial*trial <= n; trial++ {
		times := 0
		for ; n%trial == 0; n /= trial {
			times++
		}
		if times >= index {
			return true
		}
	}
	_, isSquare := exact.Sqrt(new(big.Rat).SetInt64(n))
	return x.Cmp(one.value) <= 0 || index == 2 && n > 1 && isSquare
}

// hasUncollected reports whether e has like terms, numbers that are still to be multiplied, or a surd that is raised to a power.
func hasUncollected(e *Expr) bool {
	switch e.op {
	case sum:
		return !e.IsExpanded() && !slices.ContainsFunc(e.args, func(term *Expr) bool { return term.has(is(sum)) })
	case product:
		return len(slices.DeleteFunc(e.factors(), func(f factor) bool { return f.op != constant || f.times < 0 })) > 1
	case power:
		return !e.hasLetters()
	default:
		return false
	}
}
