package algebra

import (
	"math"
	"slices"
)

func (e *Expr) at(s sample) (number, error) {
	switch e.op {
	case constant:
		return s.constant(e), nil
	case letter:
		return s.values[slices.Index(s.letters, e.name)], nil
	case pi:
		return float(math.Pi), nil
	case euler:
		return float(math.E), nil
	case infinity:
		return number{near: math.Inf(1)}, nil
	case call:
		return e.callAt(s)
	default:
	}
	x, err := e.args[0].at(s)
	if err == nil && len(e.args) == 1 {
		return s.unary(e.op, x)
	}
	for i := 1; i < len(e.args) && err == nil; i++ {
		var y number
		y, err = e.args[i].at(s)
		if err == nil {
			x, err = s.binary(e.op, x, y)
		}
	}
	return x, err
}

func (s sample) constant(e *Expr) number {
	if s.floats {
		return e.near
	}
	return number{exact: e.value}
}

// unary takes the upper sign of a ±. Its two values are parted before anything is compared.
func (s sample) unary(op operator, x number) (number, error) {
	switch {
	case op == negation:
		return x.negated(), nil
	case op == absolute:
		return x.size(), nil
	case op == root:
		return x.squareRoot()
	case op == degrees && s.inAngle && s.radians:
		return x.times(oneDegree)
	}
	return x, nil
}

func (s sample) binary(op operator, x, y number) (number, error) {
	switch op {
	case sum:
		return x.plus(y)
	case product:
		return x.times(y)
	case quotient:
		return x.over(y)
	case root:
		inverse, err := s.constant(one).over(y)
		if err != nil {
			return x, err
		}
		return x.raised(inverse)
	default:
		return x.raised(y)
	}
}

// defined returns the reason if e has a value nowhere.
func (e *Expr) defined() (err error) {
	for _, radians := range angleUnits(e) {
		for s := range samplesOf(radians, e) {
			_, err = e.at(s)
			if err == nil {
				return nil
			}
		}
	}
	return err
}

// sameValue reports whether a and b agree wherever both have a value, and there is such a place.
func sameValue(a, b *Expr) bool {
	if passesFor(a, b) || passesFor(b, a) {
		return false
	}
	return slices.ContainsFunc(angleUnits(a, b), func(radians bool) bool {
		agreed := false
		for s := range samplesOf(radians, a, b) {
			x, errX := a.at(s)
			y, errY := b.at(s)
			if errX != nil || errY != nil {
				continue
			}
			if x.compare(y) != 0 {
				return false
			}
			agreed = true
		}
		return agreed
	})
}

// passesFor reports whether decimal may be a calculator's display of a root or of π,
// with more digits than a float can tell from the real thing.
func passesFor(decimal, other *Expr) bool {
	const digitsTold = 13
	return len(decimal.unsigned().text) > digitsTold && !decimal.unsigned().value.IsInt() && !other.isRational()
}

// fixedValue returns e's value, if that does not depend on its letters.
func (e *Expr) fixedValue() (value number, fixed bool) {
	for _, radians := range angleUnits(e) {
		value, fixed = e.fixedValueIn(radians)
		if fixed {
			break
		}
	}
	return value, fixed
}

func (e *Expr) fixedValueIn(radians bool) (value number, fixed bool) {
	found := 0
	for s := range samplesOf(radians, e) {
		x, err := e.at(s)
		switch {
		case err != nil:
			continue
		case found == 0:
			value = x
		case x.compare(value) != 0:
			return x, false
		}
		found++
	}
	return value, found > 1 || found == 1 && !e.hasLetters()
}
