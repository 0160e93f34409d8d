package template

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"foothold/engine/content/course"
	"foothold/engine/content/exact"
)

// variable gives values to one or more names, by chance or by a formula.
type variable struct {
	source  string
	names   []string
	draw    func(*scope, *rand.Rand) ([]value, error) // nil if derived
	derived formula
}

func (c *compiler) variable(v course.Var) variable {
	compiled := variable{source: v.Formula, names: v.Names}
	if v.Rows != nil {
		compiled.source, compiled.draw = strings.Join(v.Names, ", "), c.rows(v.Rows)
	} else {
		p := newParser(unwrapped(v.Formula), c.names)
		compiled.derived = p.formula()
		if p.take("..") != "" {
			compiled.draw = p.span(compiled.derived).draw
		}
		c.report(v.Formula, p.end())
	}
	for _, name := range v.Names {
		switch {
		case !namePattern.MatchString(name) || slices.Contains(keywords, name):
			c.report(name, errors.New("cannot be the name of a var. Use letters, digits and _, starting with a letter"))
		case slices.Contains(c.names, name):
			c.report(name, errors.New("is in vars twice. Rename one of them"))
		}
		c.names = append(c.names, name)
	}
	return compiled
}

// unwrapped allows <<…>> around a formula that does not need it.
var unwrapped = strings.NewReplacer("<<", "(", ">>", ")").Replace

func (c *compiler) rows(rows [][]string) func(*scope, *rand.Rand) ([]value, error) {
	items := make([][]formula, len(rows))
	for i, row := range rows {
		for _, item := range row {
			items[i] = append(items[i], c.item(item))
		}
	}
	return func(s *scope, rng *rand.Rand) ([]value, error) {
		return evaluate(s, items[rng.IntN(len(items))])
	}
}

// item gives only what a trial can store.
func (c *compiler) item(source string) formula {
	if !strings.Contains(source, "<<") {
		return fixed(literal(source))
	}
	t := c.text(source)
	return func(s *scope) (value, error) {
		if only := t.only(); only != nil {
			v, err := only.formula(s)
			if err != nil {
				return v, err
			}
			return literal(v.stored()), nil
		}
		filled, err := t.fill(s, asTyped)
		return literal(filled), err
	}
}

func evaluate(s *scope, formulas []formula) (values []value, err error) {
	values = make([]value, len(formulas))
	for i := 0; i < len(formulas) && err == nil; i++ {
		values[i], err = formulas[i](s)
	}
	return values, err
}

// span is a range: its first value, its last and its step, and then those left out.
type span []formula

func (p *parser) span(first formula) span {
	r := span{first, p.sum(), fixed(value{number: exact.Int(1)})}
	if p.take("step") != "" {
		r[2] = p.sum()
	}
	if p.take("except") != "" {
		r = append(r, p.formulas()...)
	}
	return r
}

const maxSpan = 1e15

func (r span) draw(s *scope, rng *rand.Rand) ([]value, error) {
	parts, err := evaluate(s, r)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(parts, func(v value) bool { return v.number == nil }) {
		return nil, errNotNumber
	}
	first, last := parts[0], parts[1]
	step, except := parts[2], parts[3:]
	if step.number.Sign() <= 0 {
		return nil, errors.New("needs a step that is above zero")
	}
	steps := new(big.Rat).Sub(last.number, first.number)
	steps = exact.Floor(steps.Quo(steps, step.number))
	switch {
	case steps.Sign() < 0:
		return nil, errors.New("ends before it starts")
	case steps.Cmp(big.NewRat(maxSpan, 1)) > 0:
		return nil, fmt.Errorf("has more than %.0e values", maxSpan)
	}
	// Trying again here, not with the whole draw, keeps the earlier vars evenly spread.
	for range 20 {
		at := new(big.Rat).SetInt64(rng.Int64N(steps.Num().Int64() + 1))
		v := value{number: at.Add(first.number, at.Mul(at, step.number)), decimal: first.decimal || step.decimal}
		s.steps += 1 + len(except) + exact.Bits(at)/16
		if !slices.ContainsFunc(except, v.equal) {
			if _, ends := at.FloatPrec(); !ends {
				v.decimal = false // as it will be once stored
			}
			return []value{v}, nil
		}
	}
	return nil, errors.New("leaves out every value")
}
