package algebra

import "slices"

// IsSingleFraction reports whether each value in e has at most one fraction line, with everything above or below it.
func (e *Expr) IsSingleFraction() bool {
	return e.everyValue(func(value *Expr) bool {
		lines := value.count(func(part *Expr) bool { return part.op == quotient })
		return lines == 0 || lines == 1 && (value.unsigned().op == quotient || value.unsigned().isFractionOfLetters())
	})
}

// isFractionOfLetters reports whether e is written as (5/6)x is.
func (e *Expr) isFractionOfLetters() bool {
	if e.op != product || e.has(is(sum)) {
		return false
	}
	coefficient := e.args[0].unsigned()
	return coefficient.op == quotient && !coefficient.hasLetters() && every(e.args[1:], (*Expr).hasLetters)
}

// IsRatio reports whether e is written as 2:3 is.
func (e *Expr) IsRatio() bool { return e.op == ratio }

// HasPartsOf reports whether e is a ratio with key's very numbers, as 1:n asks for.
func (e *Expr) HasPartsOf(key *Expr) bool {
	return e.IsRatio() && key.IsRatio() && slices.EqualFunc(e.args, key.args, sameValue)
}

// IsCompletedSquare reports whether e is written as a(x + p)² + q is, or as a circle's equation.
func (e *Expr) IsCompletedSquare() bool {
	var squared []string
	numbers := 0
	for _, term := range e.valueSide().terms() {
		if !term.hasLetters() {
			numbers++
			if !term.IsExpanded() {
				return false
			}
			continue
		}
		base := term.squaredBase()
		if base == nil || slices.Contains(squared, lettersOf(base)[0]) {
			return false
		}
		squared = append(squared, lettersOf(base)[0])
	}
	return len(squared) > 0 && numbers <= 1
}

// squaredBase returns the x + p of a(x + p)², or nil for any other term.
func (e *Expr) squaredBase() *Expr {
	lettered := slices.DeleteFunc(e.factors(), func(f factor) bool { return !f.hasLetters() })
	if len(lettered) != 1 || lettered[0].times != 2 || lettered[0].degree() != 1 || !lettered[0].IsExpanded() {
		return nil
	}
	return lettered[0].Expr
}

// HasSubjectOf reports whether e has key's own letter alone on one side, or gives only what that letter equals.
func (e *Expr) HasSubjectOf(key *Expr) bool {
	keys := key.items()
	return every(e.items(), func(item *Expr) bool {
		return item.op != relation || slices.ContainsFunc(keys, func(k *Expr) bool {
			name := k.subject()
			return name != "" && (item.isolates(name, 0) || item.isolates(name, 1))
		})
	})
}

func (e *Expr) isolates(name string, side int) bool {
	return e.args[side].op == letter && e.args[side].name == name && !e.args[1-side].hasLetter(name)
}

// IsInIntervals reports whether e gives a range in interval notation.
func (e *Expr) IsInIntervals() bool { return e.has(is(interval)) && !e.has(is(relation)) }

// HasInequality reports whether e has a sign such as <.
func (e *Expr) HasInequality() bool { return e.has(isInequality) }

// LeavesUndone reports whether e has a function of a number, such as sin 60°, where key has worked it out.
func (e *Expr) LeavesUndone(key *Expr) bool {
	return !key.has(is(call)) && e.has(func(part *Expr) bool { return part.op == call && part.name != "exp" && !part.hasLetters() })
}

// IsInUnitVectorsFor reports whether e gives a key such as (3, -2) as 3i - 2j.
func (e *Expr) IsInUnitVectorsFor(key *Expr) bool { return e.hasValue() && key.isTuple() }

// HasEquation reports whether e has an equals sign.
func (e *Expr) HasEquation() bool { return e.has(isEquation) }
