package algebra

func (p *parser) sum() *Expr {
	terms := []*Expr{p.signed(p.product)}
	for p.next("+", "-", "±", "∓") {
		terms = append(terms, p.signed(p.product))
	}
	return join(sum, terms)
}

// signed reads an operand with any signs before it. Every nesting passes through here.
func (p *parser) signed(operand func() *Expr) *Expr {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > maxDepth {
		return p.fail(unreadable("That has too many brackets or powers inside each other."))
	}
	switch sign := p.take("+", "-", "±", "∓"); sign {
	case "":
		return operand()
	case "+":
		return p.signed(operand)
	case "-":
		return apply(negation, p.signed(operand))
	default:
		return &Expr{op: plusMinus, name: sign, args: []*Expr{p.signed(operand)}}
	}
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
		case p.startsLeaf(constant) && factors[len(factors)-1].op != sum:
			return p.fail(unreadable("A sign is missing before %s. Use * to multiply, and ^ for a power.", p.tokens[0].leaf.text))
		default:
			factors = append(factors, p.power())
		}
	}
}

func (p *parser) startsFactor() bool {
	return len(p.tokens) > 0 && p.tokens[0].sign == "" ||
		p.next(openers...) || p.next("√", "cbrt", "root", "abs") || p.next("|") && p.bars == 0
}

func (p *parser) startsLeaf(op operator) bool {
	return len(p.tokens) > 0 && p.tokens[0].leaf != nil && p.tokens[0].leaf.op == op
}

func (p *parser) power() *Expr {
	base := p.atom()
	if p.take("°") != "" {
		base = apply(degrees, base)
	}
	if p.take("^") == "" {
		return base
	}
	return apply(power, base, p.signed(p.power))
}

func (p *parser) atom() *Expr {
	switch sign := p.take("(", "[", "{", "|", "√", "cbrt", "root", "abs", "vector"); sign {
	case "":
	case "|":
		return p.betweenBars()
	case "√":
		return apply(root, p.signed(p.atom))
	case "cbrt":
		return apply(root, p.signed(p.atom), three)
	case "root":
		return rootOf(p.signed(p.atom))
	case "abs":
		return apply(absolute, p.signed(p.atom))
	case "vector":
		return p.vector()
	default:
		return p.bracket(sign)
	}
	if len(p.tokens) == 0 || p.tokens[0].sign != "" {
		return p.unexpected()
	}
	t := p.tokens[0]
	p.tokens = p.tokens[1:]
	if t.leaf != nil {
		return t.leaf
	}
	return p.call(t.function)
}

func (p *parser) betweenBars() *Expr {
	p.bars++
	inner := p.sum()
	p.bars--
	if p.take("|") == "" {
		return p.fail(unreadable("A | is opened but not closed."))
	}
	return apply(absolute, inner)
}

// rootOf reads root(3, x) as a cube root, and "root 3" as a square root.
func rootOf(inner *Expr) *Expr {
	if inner.op == point && len(inner.args) == 2 {
		return apply(root, inner.args[1], inner.args[0])
	}
	return apply(root, inner)
}

// call reads what follows a function's name: sin(x), sin 2x, sin^2 x, sin^-1 x, log_2 8 or log2(8).
func (p *parser) call(name string) *Expr {
	e := &Expr{op: call, name: name}
	var base, times *Expr
	if name == "log" && (p.take("_") != "" || p.startsLeaf(constant) && len(p.tokens) > 1 && p.tokens[1].sign == "(") {
		base = p.signed(p.atom)
	}
	if p.take("^") != "" {
		times = p.signed(p.atom)
	}
	if len(p.tokens) == 0 || p.next("+") {
		return p.fail(unreadable("“%s” needs something after it, as in %s(x).", name, name))
	}
	e.args = []*Expr{p.signed(p.argument)}
	if base != nil {
		e.args = append(e.args, base)
	}
	switch inverse := functionNamed(name).inverse; {
	case times == nil:
		return e
	case times.equals(-1) && inverse != "":
		e.name = inverse
		return e
	}
	return apply(power, e, times)
}

// argument reads a bracket, or else the 2x of sin 2x cos x, or the π/6 of sin π/6.
func (p *parser) argument() *Expr {
	if p.next(openers...) {
		return p.atom()
	}
	factors := []*Expr{p.power()}
	for p.startsLeaf(letter) || p.startsLeaf(pi) {
		factors = append(factors, p.power())
	}
	angle := join(product, factors)
	if angle.has(is(pi)) && p.take("/") != "" {
		return apply(quotient, angle, p.signed(p.power))
	}
	return angle
}
