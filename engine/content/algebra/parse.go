package algebra

import (
	"cmp"
	"slices"
)

const (
	maxDepth      = 50 // of brackets, powers and signs within each other
	maxItems      = 40 // in a list, whose items are compared in every pairing
	maxPlusMinus  = 3  // in one item, whose cases double with each
	mostRelations = 2  // in a chain of inequalities
)

// Parse reads algebra in which any letter stands for a number.
func Parse(text string) (*Expr, error) { return Vocabulary{}.Parse(text) }

// Parse reads algebra with decimal points. It multiplies and divides from left
// to right, so 1/2x is half of x. Its error is a sentence for a learner.
func (v Vocabulary) Parse(text string) (*Expr, error) {
	stages := Stages(text)
	last := len(stages) - 1
	e, err := v.parseStage(stages[last])
	if err != nil || last == 0 {
		return e, err
	}
	line := e.steps()
	for i, stage := range slices.Backward(stages[:last]) {
		// Working that cannot be read, such as "I halved it", does no harm.
		if earlier, err := v.parseStage(stage); err == nil {
			line = earlier.steps().leadingTo(line, i == 0)
		}
	}
	e = line.joined()
	if len(line) > maxItems || len(e.cases()) > maxCases {
		return nil, errTooMany
	}
	return e, nil
}

func (v Vocabulary) parseStage(text string) (*Expr, error) {
	tokens, err := v.scan(text)
	if err != nil {
		return nil, err
	}
	p := parser{tokens: tokens}
	e := p.alternatives()
	if len(p.tokens) > 0 {
		p.unexpected()
	}
	switch {
	case p.err != nil:
		return nil, p.err
	case e.has(misjoined):
		return nil, unreadable("A comma stands inside brackets here. Check how the numbers are written.")
	case e.has(hasManySigns) || !e.hasValue() && len(e.cases()) > maxCases:
		return nil, errTooMany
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

var errTooMany = unreadable("That lists more than %d things.", maxItems)

// misjoined reports whether e does arithmetic on a point, or compares two lists.
func misjoined(e *Expr) bool {
	switch {
	case e.hasValue(), e.op == ratio, e.op == interval, e.isTuple():
		return !every(e.args, (*Expr).hasValue)
	case e.op == relation:
		return !every(e.args, func(side *Expr) bool {
			return side.hasValue() || side.op == ratio || side.op == interval || side.isTuple()
		})
	}
	return false
}

func hasManySigns(e *Expr) bool { return e.op < set && e.count(is(plusMinus)) > maxPlusMinus }

// parser keeps its first error, and from then on has no tokens, so that every
// rule ends at once.
type parser struct {
	tokens []token
	depth  int
	bars   int // absolute values that are open
	err    error
}

func (p *parser) fail(err error) *Expr {
	p.err = cmp.Or(p.err, err)
	p.tokens = nil
	return apply(pi)
}

var errUnfinished = unreadable("That is not finished: something is missing at the end.")

func (p *parser) unexpected() *Expr {
	switch {
	case len(p.tokens) == 0:
		return p.fail(errUnfinished)
	case p.next(closers...):
		return p.fail(unreadable("A closing bracket has no opening one, or nothing before it."))
	case p.tokens[0].sign == "":
		return p.fail(unreadable("A sign is missing between two parts of that."))
	}
	return p.fail(unreadable("Something is missing before “%s”.", p.tokens[0].sign))
}

func (p *parser) next(signs ...string) bool {
	return len(p.tokens) > 0 && slices.Contains(signs, p.tokens[0].sign)
}

// take returns the next token's sign, and moves past it, if it is one of signs.
func (p *parser) take(signs ...string) string {
	if !p.next(signs...) {
		return ""
	}
	sign := p.tokens[0].sign
	p.tokens = p.tokens[1:]
	return sign
}

// series reads items with any of the signs between them.
func (p *parser) series(op operator, item func() *Expr, signs ...string) *Expr {
	e := apply(op, item())
	for p.next(signs...) {
		sign := p.take(signs...)
		if sign == "," { // as in "1, 2, and 3"
			sign = cmp.Or(p.take("and"), sign)
		}
		if p.next("or") {
			break
		}
		e.signs = append(e.signs, sign)
		e.args = append(e.args, item())
		if len(e.args) > maxItems {
			return p.fail(errTooMany)
		}
	}
	if len(e.args) == 1 {
		return e.args[0]
	}
	return e
}

func (p *parser) alternatives() *Expr { return p.series(anyOf, p.list, "or") }

func (p *parser) list() *Expr { return p.series(allOf, p.relation, ",", "and") }

func (p *parser) relation() *Expr {
	e := p.series(relation, p.union, "=", "≠", "<", "≤", ">", "≥", "∈")
	if e.op != relation || len(e.signs) == 0 {
		return e
	}
	first, last := e.args[0], e.args[len(e.args)-1]
	equals := every(e.signs, func(sign string) bool { return sign == "=" })
	switch {
	case len(e.signs) == 1 && first.op == letter && (e.signs[0] == "∈" || equals && (last.op == set || last.op == anyOf)):
		return apply(member, first, asRange(last))
	case slices.Contains(e.signs, "∈"):
		return p.fail(unreadable("Put one letter before ∈, and a set or an interval after it."))
	case len(e.signs) == 1:
		return e
	case equals && e.EquatesTwoNumbers():
		return p.fail(unreadable("That says that two different numbers are equal. Type only the one that is your answer."))
	case equals:
		return endOfChain(e.args)
	case len(e.signs) > mostRelations || slices.Contains(e.signs, "="):
		return p.fail(unreadable("Type just the last step, without the working."))
	}
	return e
}

func (p *parser) union() *Expr {
	e := p.series(anyOf, p.intersection, "∪")
	if !slices.Contains(e.signs, "∪") {
		return e
	}
	for i, part := range e.args {
		if part.hasValue() && part.hasLetters() {
			return p.fail(unreadable("∪ joins intervals, or sets of numbers."))
		}
		e.args[i] = asRange(part)
	}
	return e
}

func (p *parser) intersection() *Expr {
	e := p.series(allOf, p.ratio, "∩")
	if slices.Contains(e.signs, "∩") && !every(e.args, is(suchThat)) {
		return p.fail(unreadable("∩ joins sets such as {x: x > 1}."))
	}
	return e
}

// asRange reads (1, 4) as an interval, and {3} as a set, where nothing else can be meant.
func asRange(e *Expr) *Expr {
	switch {
	case e.op == point && len(e.args) == 2:
		return &Expr{op: interval, args: e.args, signs: []string{"(", ")"}}
	case e.hasValue():
		return apply(set, e)
	}
	return e
}

func (p *parser) ratio() *Expr {
	parts := []*Expr{p.sum()}
	for p.take(":") != "" {
		parts = append(parts, p.sum())
	}
	return join(ratio, parts)
}
