package algebra

import "slices"

var (
	openers = []string{"(", "[", "{"}
	closers = []string{")", "]", "}"}
)

// bracket reads a grouping, a point, an interval or a set, after its opening bracket.
func (p *parser) bracket(opener string) *Expr {
	if opener == "{" && p.take("}") != "" {
		return apply(set)
	}
	bars := p.bars
	p.bars = 0
	var inner *Expr
	if opener == "{" && p.startsCondition() {
		inner = p.suchThat()
	} else {
		inner = p.alternatives()
	}
	p.bars = bars
	closer := p.take(closers...)
	switch {
	case closer == "":
		return p.fail(unreadable("A bracket is opened but not closed."))
	case opener == "{" && inner.op == set:
		return apply(set, inner)
	case inner.op != allOf || inner.has(is(relation)):
		return inner
	case opener == "{":
		return apply(set, inner.args...)
	}
	return tuple(opener, inner.args, closer)
}

// tuple tells an interval from a point. Only (1, 4) can be either, and is taken for a point until it meets a range.
func tuple(opener string, parts []*Expr, closer string) *Expr {
	e := &Expr{op: interval, args: parts, signs: []string{opener, closer}}
	switch {
	case len(parts) != 2 || closer == "}" || !every(parts, (*Expr).hasValue):
	case e.has(is(infinity)), (opener == "(") != (closer == ")"):
		return e
	case opener == "[" && !descends(parts[0], parts[1]):
		return e
	}
	return apply(point, parts...)
}

func descends(first, second *Expr) bool {
	if first.has(misjoined) || second.has(misjoined) {
		return false
	}
	gap, fixed := difference(first, second).fixedValue()
	return fixed && gap.sign() >= 0
}

func (p *parser) vector() *Expr {
	components := p.signed(p.atom)
	if !components.isTuple() {
		return p.fail(unreadable("Type a vector as (3, -2)."))
	}
	return apply(vector, components.args...)
}

// startsCondition reports whether what follows is like the inside of {x: x > 3}.
func (p *parser) startsCondition() bool {
	return p.startsLeaf(letter) && len(p.tokens) > 1 && slices.Contains([]string{":", "|", "∈"}, p.tokens[1].sign)
}

func (p *parser) suchThat() *Expr {
	name := p.atom()
	if p.take("∈") != "" {
		if among := p.signed(p.atom); among.op != interval || among.count(is(infinity)) != 2 {
			return p.fail(unreadable("Type a set such as {x: x > 3}."))
		}
	}
	if p.take(":", "|") == "" {
		return p.unexpected()
	}
	return apply(suchThat, name, p.alternatives())
}
