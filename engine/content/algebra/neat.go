package algebra

import "foothold/engine/content/exact"

var (
	zero  = numeral(exact.Int(0), "0")
	one   = numeral(exact.Int(1), "1")
	two   = numeral(exact.Int(2), "2")
	three = numeral(exact.Int(3), "3")
	ten   = numeral(exact.Int(10), "10")
)

func (e *Expr) equals(n int) bool {
	value, ok := e.smallInteger()
	return ok && value == n
}

// Neat returns e without what nobody writes: 1x, + 0, + -3, x^1 and x/1.
func (e *Expr) Neat() *Expr {
	return e.rewrite(func(part *Expr) *Expr {
		switch part.op {
		case negation:
			return negate(part.args[0])
		case sum:
			return neatSum(part.args)
		case product:
			return neatProduct(part.args)
		case quotient, power:
			if part.args[1].equals(1) {
				return part.args[0]
			}
			if top := part.args[0]; part.op == quotient && top.op == negation {
				return negate(apply(quotient, top.args[0], part.args[1]))
			}
		default:
		}
		return part
	})
}

func negate(e *Expr) *Expr {
	switch {
	case e.op == negation:
		return e.args[0]
	case e.equals(0):
		return e
	}
	return apply(negation, e)
}

func neatSum(terms []*Expr) *Expr {
	var kept []*Expr
	for _, term := range terms {
		if !term.equals(0) {
			kept = append(kept, term.terms()...)
		}
	}
	if kept == nil {
		return zero
	}
	return join(sum, kept)
}

func neatProduct(factors []*Expr) *Expr {
	var kept []*Expr
	negative := false
	for _, f := range factors {
		if f.op == negation {
			f, negative = f.args[0], !negative
		}
		if f.equals(0) {
			return zero
		}
		if !f.equals(1) {
			kept = append(kept, f)
		}
	}
	if kept == nil {
		kept = append(kept, one)
	}
	if negative {
		return negate(join(product, kept))
	}
	return join(product, kept)
}
