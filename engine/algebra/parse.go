package algebra

import (
	"slices"
)

const (
	maxDepth = 50 // of brackets, powers and signs within each other
	maxItems = 20 // in a list, whose items are compared in every pairing
)

// Parse reads algebra with decimal points. It multiplies and divides from left
// to right, so 1/2x is half of x. Its error is a sentence for a learner.
func Parse(text string) (*Expr, error) {
	tokens, err := scan(text)
	if err != nil {
		return nil, err
	}
	p := parser{tokens: tokens}
	e := p.list()
	if len(p.tokens) > 0 {
		p.unexpected()
	}
	if p.err != nil {
		return nil, p.err
	}
	if e.has(misjoined) {
		return nil, unreadable("A comma stands inside brackets here. Check how the numbers are written.")
	}
	e.everyValue(func(value *Expr) bool {
		err = value.defined()
		return err == nil
	})
	if err != nil {
		return nil, unreadable("That %v.", err)
	}
	return e, nil
}

// misjoined reports whether e does arithmetic on a point.
func misjoined(e *Expr) bool {
	return (e.hasValue() || e.op == point || e.op == ratio) && slices.ContainsFunc(e.args, func(arg *Expr) bool { return !arg.hasValue() })
}

// parser keeps its first error, and from then on has no tokens, so that every
// rule ends at once.
type parser struct {
	tokens []token
	depth  int
	bars   int // absolute values that are open
	err    error
}

func (p *parser) fail(err error) *Expr {
	if p.err == nil {
		p.err, p.tokens = err, nil
	}
	return apply(pi)
}

var errUnfinished = unreadable("That is not finished: something is missing at the end.")

func (p *parser) unexpected() *Expr {
	switch {
	case len(p.tokens) == 0:
		return p.fail(errUnfinished)
	case p.tokens[0].sign == ")":
		return p.fail(unreadable("A closing bracket has no opening one, or nothing before it."))
	}
	return p.fail(unreadable("Something is missing before “%s”.", p.tokens[0].sign))
}

// take returns the next token's sign, and moves past it, if it is one of signs.
func (p *parser) take(signs ...string) string {
	if len(p.tokens) == 0 || !slices.Contains(signs, p.tokens[0].sign) {
		return ""
	}
	sign := p.tokens[0].sign
	p.tokens = p.tokens[1:]
	return sign
}

func (p *parser) list() *Expr {
	items, op := []*Expr{p.relation()}, allOf
	for {
		switch p.take(",", ";", "and", "or") {
		case "":
			return join(op, items)
		case "or":
			op = anyOf
		}
		if items = append(items, p.relation()); len(items) > maxItems {
			return p.fail(unreadable("That lists more than %d things.", maxItems))
		}
	}
}

func (p *parser) relation() *Expr {
	e := apply(relation, p.ratio())
	for {
		sign := p.take("=", "≠", "<", "≤", ">", "≥")
		switch {
		case sign == "" && e.signs == nil:
			return e.args[0]
		case sign == "":
			return e
		case len(e.signs) == 2 || len(e.signs) == 1 && (sign == "=" || e.signs[0] == "="):
			return p.fail(unreadable("Type just the last step, without the working."))
		}
		e.signs, e.args = append(e.signs, sign), append(e.args, p.ratio())
	}
}

func (p *parser) ratio() *Expr {
	parts := []*Expr{p.sum()}
	for p.take(":") != "" {
		parts = append(parts, p.sum())
	}
	return join(ratio, parts)
}

func (p *parser) sum() *Expr {
	terms := []*Expr{p.signed(p.product)}
	for {
		switch p.take("+", "-") {
		case "":
			return join(sum, terms)
		case "+":
			terms = append(terms, p.signed(p.product))
		default:
			terms = append(terms, apply(negation, p.signed(p.product)))
		}
	}
}

// signed reads an operand with any signs before it. Every nesting passes through here.
func (p *parser) signed(operand func() *Expr) *Expr {
	if p.depth++; p.depth > maxDepth {
		return p.fail(unreadable("That has too many brackets or powers inside each other."))
	}
	defer func() { p.depth-- }()
	switch p.take("+", "-") {
	case "+":
		return p.signed(operand)
	case "-":
		return apply(negation, p.signed(operand))
	}
	return operand()
}

func (p *parser) product() *Expr {
	factors := []*Expr{p.power()}
	for {
		switch sign := p.take("*", "/"); {
		case sign == "*":
			factors = append(factors, p.signed(p.power))
		case sign == "/":
			factors = []*Expr{apply(quotient, join(product, factors), p.signed(p.power))}
		case !p.startsFactor():
			return join(product, factors)
		case p.startsNumber() && factors[len(factors)-1].op != sum:
			return p.fail(unreadable("A sign is missing before %s. Use * to multiply, and ^ for a power.", p.tokens[0].leaf.text))
		default:
			factors = append(factors, p.power())
		}
	}
}

func (p *parser) startsFactor() bool {
	if len(p.tokens) == 0 {
		return false
	}
	next := p.tokens[0]
	return next.leaf != nil || next.sign == "(" || next.sign == "√" || next.sign == "abs" || next.sign == "|" && p.bars == 0
}

func (p *parser) startsNumber() bool {
	return p.tokens[0].leaf != nil && p.tokens[0].leaf.op == constant
}

func (p *parser) power() *Expr {
	base := p.atom()
	if p.take("^") == "" {
		return base
	}
	return apply(power, base, p.signed(p.power))
}

func (p *parser) atom() *Expr {
	switch p.take("(", "|", "√", "abs") {
	case "(":
		return p.bracket()
	case "|":
		p.bars++
		inner := p.sum()
		if p.bars--; p.take("|") == "" {
			return p.fail(unreadable("A | is opened but not closed."))
		}
		return apply(absolute, inner)
	case "√":
		return apply(root, p.signed(p.atom))
	case "abs":
		return apply(absolute, p.signed(p.atom))
	}
	if len(p.tokens) == 0 || p.tokens[0].leaf == nil {
		return p.unexpected()
	}
	leaf := p.tokens[0].leaf
	p.tokens = p.tokens[1:]
	return leaf
}

func (p *parser) bracket() *Expr {
	bars := p.bars
	p.bars = 0
	parts := []*Expr{p.sum()}
	for p.take(",", ";") != "" {
		parts = append(parts, p.sum())
	}
	if p.bars = bars; p.take(")") == "" {
		return p.fail(unreadable("A bracket is opened but not closed."))
	}
	return join(point, parts)
}
