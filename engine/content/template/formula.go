package template

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"foothold/engine/base/suggest"
	"foothold/engine/content/exact"
)

// maxFormula bounds a formula's length in bytes, and so its depth.
const maxFormula = 500

// scope holds the values of one draw, in the order of the template's names.
type scope struct {
	values []value
	steps  int // of arithmetic, weighted by size, over all the draws made in it
}

type formula func(*scope) (value, error)

var (
	tokenPattern = regexp.MustCompile(`\d*\.\d+|\d+|\.\.\.?|[\pL_][\pL\d_]*|"[^"]*"|'[^']*'|“[^”]*”|[<>!=]=|[^\s\x{a0}]`)
	namePattern  = regexp.MustCompile(`^[\pL_][\pL\d_]*$`)
	keywords     = []string{"and", "or", "not", "step", "except", "true", "false"}
	spellings    = map[string]string{"==": "=", "≠": "!=", "≤": "<=", "≥": ">=", "×": "*", "÷": "/", "−": "-"}
)

// parser turns a formula into a function. It keeps its first error, and from
// then on has no tokens, so that every rule ends at once.
type parser struct {
	tokens []string
	names  []string
	err    error
}

func newParser(source string, names []string) *parser {
	p := &parser{names: names}
	if len(source) > maxFormula {
		p.fail("is past the limit of %d characters for a formula. Move parts of it into vars", maxFormula)
		return p
	}
	if slices.Contains(names, source) { // as most formulas are
		p.tokens = []string{source}
		return p
	}
	p.tokens = tokenPattern.FindAllString(source, -1)
	for i, token := range p.tokens {
		if usual, ok := spellings[token]; ok {
			p.tokens[i] = usual
		}
	}
	return p
}

func parseFormula(source string, names []string) (formula, error) {
	p := newParser(source, names)
	return p.formula(), p.end()
}

func (p *parser) fail(format string, args ...any) formula {
	if p.err == nil {
		p.err, p.tokens = fmt.Errorf(format, args...), nil
	}
	return nil
}

func (p *parser) end() error {
	switch {
	case len(p.tokens) == 0:
	case slices.Contains([]string{"...", "…", "to"}, p.tokens[0]):
		p.fail("has %q. Write a range with two dots, as in 2..9", p.tokens[0])
	case p.tokens[0] == "–":
		p.fail("has a long dash. Type - for minus, or write a range as in 2..9")
	case p.tokens[0] == "(" || namePattern.MatchString(p.tokens[0]):
		p.fail("needs a sign before %q. To multiply, write the *, as in 2*a", p.tokens[0])
	case p.tokens[0] == "%":
		p.fail("has a %%. Write mod(a, b) for a remainder, or percent(x) for a percentage")
	default:
		p.fail("has %q where it cannot be used", p.tokens[0])
	}
	return p.err
}

func (p *parser) take(tokens ...string) string {
	if len(p.tokens) == 0 || !slices.Contains(tokens, p.tokens[0]) {
		return ""
	}
	token := p.tokens[0]
	p.tokens = p.tokens[1:]
	return token
}

func (p *parser) formula() formula { return p.logic("or", p.conjunction) }

func (p *parser) conjunction() formula { return p.logic("and", p.denial) }

// logic looks at its right side only if it must, so "b != 0 and a/b > 1" is safe.
func (p *parser) logic(keyword string, operand func() formula) formula {
	left := operand()
	if p.take(keyword) == "" {
		return left
	}
	right := p.logic(keyword, operand)
	return func(s *scope) (value, error) {
		truth, err := left.holds(s)
		if err == nil && truth == (keyword == "and") {
			truth, err = right.holds(s)
		}
		return value{truth: truth}, err
	}
}

func (f formula) holds(s *scope) (bool, error) {
	v, err := f(s)
	if err == nil && !v.isTruth() {
		err = errNotCondition
	}
	return v.truth, err
}

func (p *parser) denial() formula {
	if p.take("not") == "" {
		return p.comparison(p.sum())
	}
	operand := p.denial()
	return func(s *scope) (value, error) {
		truth, err := operand.holds(s)
		return value{truth: !truth}, err
	}
}

// comparison reads a < b < c as a < b and b < c.
func (p *parser) comparison(left formula) formula {
	sides := []formula{left}
	var tests []function
	for {
		sign := p.take("=", "!=", "<", "<=", ">", ">=")
		if sign == "" {
			break
		}
		sides, tests = append(sides, p.sum()), append(tests, operators[sign])
	}
	if tests == nil {
		return left
	}
	return call(function{apply: func(args []value) (result value, err error) {
		for i, test := range tests {
			result, err = test.on(args[i : i+2])
			if err != nil || !result.truth {
				break
			}
		}
		return result, err
	}}, sides...)
}

func (p *parser) sum() formula { return p.chain(p.product, "+", "-") }

func (p *parser) product() formula { return p.chain(p.signed, "*", "/") }

func (p *parser) chain(operand func() formula, signs ...string) formula {
	left := operand()
	for sign := p.take(signs...); sign != ""; sign = p.take(signs...) {
		left = call(operators[sign], left, operand())
	}
	return left
}

func (p *parser) signed() formula {
	switch p.take("-", "+") {
	case "-":
		return call(operators["-"], fixed(value{number: exact.Int(0)}), p.signed())
	case "+":
		return p.signed()
	}
	base := p.atom()
	if p.take("^") == "" {
		return base
	}
	return call(operators["^"], base, p.signed())
}

func fixed(v value) formula { return func(*scope) (value, error) { return v, nil } }

func (p *parser) atom() formula {
	if len(p.tokens) == 0 {
		return p.fail("is not finished")
	}
	token := p.take(p.tokens[0])
	switch {
	case token == "(":
		inner := p.formula()
		p.closeBracket()
		return inner
	case token == "true" || token == "false":
		return fixed(value{truth: token == "true"})
	case len(token) > 1 && (token[0] == '"' || token[0] == '\''):
		return fixed(word(token[1 : len(token)-1]))
	case strings.HasPrefix(token, "“") && strings.HasSuffix(token, "”"):
		return fixed(word(strings.Trim(token, "“”")))
	case isNumeral(token):
		return fixed(literal(token))
	case !namePattern.MatchString(token):
		return p.fail("has %q where a number or a name should be", token)
	case p.take("(") != "":
		return p.call(token)
	}
	index := slices.Index(p.names, token)
	if index < 0 {
		return p.fail("uses %q, which is not one of the vars before it. %s",
			token, advice(token, p.names, "Add it there or, if it is text, put it in quotes"))
	}
	return func(s *scope) (value, error) { return s.values[index], nil }
}

func advice(typed string, known []string, otherwise string) string {
	if nearest, ok := suggest.Nearest(typed, known); ok && len(typed) > 1 {
		return fmt.Sprintf("Perhaps you meant %q", nearest)
	}
	return otherwise
}

func (p *parser) closeBracket() {
	if p.take(")") == "" && p.end() == nil {
		p.fail("has a bracket that is not closed")
	}
}

func (p *parser) formulas() []formula {
	all := []formula{p.formula()}
	for p.take(",") != "" {
		all = append(all, p.formula())
	}
	return all
}

func (p *parser) call(name string) formula {
	f, known := functions[name]
	switch {
	case known:
	case slices.Contains(p.names, name):
		return p.fail("needs a * between %s and the bracket", name)
	default:
		all := slices.Sorted(maps.Keys(functions))
		return p.fail("uses %q, which is not a function. %s", name, advice(name, all, "The functions are "+strings.Join(all, ", ")))
	}
	args := p.formulas()
	p.closeBracket()
	switch {
	case len(args) < f.least || len(args) > f.most:
		return p.fail("gives %s the wrong number of values. Write it as %[1]s(%s)", name, f.usage)
	case name == "if":
		return choice(args[0], args[1], args[2])
	}
	return call(f, args...)
}

// choice works out only the branch that it takes.
func choice(condition, then, otherwise formula) formula {
	return func(s *scope) (value, error) {
		switch truth, err := condition.holds(s); {
		case err != nil:
			return value{}, err
		case truth:
			return then(s)
		}
		return otherwise(s)
	}
}

// maxSteps bounds the arithmetic spent on finding one draw: a few tenths of a second.
const maxSteps = 1_000_000

var errTooMuchWork = errors.New("takes too much arithmetic")

func call(f function, args ...formula) formula {
	return func(s *scope) (v value, err error) {
		values := make([]value, len(args))
		for i, arg := range args {
			values[i], err = arg(s)
			if err != nil {
				return v, err
			}
			s.spend(values[i])
		}
		if s.steps > maxSteps {
			return v, errTooMuchWork
		}
		v, err = f.on(values)
		s.spend(v)
		return v, err
	}
}

func (s *scope) spend(v value) {
	s.steps++
	if v.number != nil {
		s.steps += exact.Bits(v.number) / 16
	}
}
