package shipped

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// scope gives a name, such as x, \square or #2, the text that it stands for.
type scope map[string]string

var (
	mixedNumber = regexp.MustCompile(`(\d+)(?:\\frac\{(\d+)\}\{(\d+)\}| (\d+)/(\d+))`)
	token       = regexp.MustCompile(`\d+(?:,\d{3})*(?:\.\d+)?|#\d|\\[a-z]+|hcf|lcm|mod|floor|factors|worth|nearest|[<>]=|\S`)
	plainSigns  = strings.NewReplacer(`\times`, "*", `\text{ of }`, "*", `\div`, "/", `\%`, "%", "{", "(", "}", ")")

	relations = map[string][]int{"=": {0}, "<": {-1}, ">": {1}, "<=": {-1, 0}, ">=": {0, 1}}
)

// value works out school arithmetic, typed or in TeX. A comparison is 1 if it
// holds and 0 if not, and a ratio is the quotient of its sides.
func (s scope) value(text string) (*big.Rat, error) {
	plain := plainSigns.Replace(mixedNumber.ReplaceAllString(text, "($1+$2$4/$3$5)"))
	r := reader{scope: s, tokens: token.FindAllString(plain, -1)}
	v := r.comparison()
	if len(r.tokens) > 0 {
		r.fail("%q is left over", r.tokens)
	}
	if r.err != nil {
		return nil, fmt.Errorf("%s: %w", text, r.err)
	}
	return v, nil
}

func (s scope) holds(statement string) (bool, error) {
	v, err := s.value(statement)
	return err == nil && v.Cmp(whole(1)) == 0, err
}

// reader works out an expression as it reads it, and keeps the first error.
type reader struct {
	scope  scope
	tokens []string
	err    error
}

func (r *reader) fail(format string, args ...any) *big.Rat {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
	r.tokens = nil
	return whole(1)
}

func (r *reader) peek() string {
	if len(r.tokens) == 0 {
		return ""
	}
	return r.tokens[0]
}

func (r *reader) next() string {
	t := r.peek()
	r.tokens = r.tokens[min(1, len(r.tokens)):]
	return t
}

func (r *reader) take(t string) bool { return r.peek() == t && r.next() == t }

func (r *reader) comparison() *big.Rat {
	left := r.ratio()
	if relations[r.peek()] == nil {
		return left
	}
	truth := whole(1)
	for relations[r.peek()] != nil {
		signs, right := relations[r.next()], r.ratio()
		if !slices.Contains(signs, left.Cmp(right)) {
			truth = whole(0)
		}
		left = right
	}
	return truth
}

func (r *reader) ratio() *big.Rat {
	v := r.sum()
	if r.take(":") {
		return r.divide(v, r.sum())
	}
	return v
}

func (r *reader) sum() *big.Rat {
	v := r.product()
	for {
		switch {
		case r.take("+"):
			v.Add(v, r.product())
		case r.take("-"):
			v.Sub(v, r.product())
		default:
			return v
		}
	}
}

func (r *reader) product() *big.Rat {
	v := r.power()
	for {
		switch {
		case r.take("/"):
			v = r.divide(v, r.power())
		case r.take("*"), r.factorFollows():
			v.Mul(v, r.power())
		default:
			return v
		}
	}
}

// factorFollows notices a product without a sign, as in 3x or 2(x + 1).
func (r *reader) factorFollows() bool {
	return relations[r.peek()] == nil && !slices.Contains([]string{"", "+", "-", ":", ")", ","}, r.peek())
}

func (r *reader) divide(a, b *big.Rat) *big.Rat {
	if b.Sign() == 0 {
		return r.fail("division by zero")
	}
	return a.Quo(a, b)
}

func (r *reader) power() *big.Rat {
	if r.take("-") {
		return new(big.Rat).Neg(r.power())
	}
	base := r.atom()
	if r.take("%") {
		return r.divide(base, whole(100))
	}
	if !r.take("^") {
		return base
	}
	v := whole(1)
	for range floor(r.atom()) {
		v.Mul(v, base)
	}
	return v
}

func (r *reader) atom() *big.Rat {
	t := r.next()
	switch {
	case t == "(":
		return r.list()[0]
	case t == `\frac`:
		return r.divide(r.atom(), r.atom())
	case functions[t] != nil && r.take("("):
		return functions[t](r.list())
	case r.scope[t] != "":
		v, err := r.scope.value(r.scope[t])
		if err != nil {
			return r.fail("%w", err)
		}
		return v
	}
	if v, ok := new(big.Rat).SetString(strings.ReplaceAll(t, ",", "")); ok {
		return v
	}
	return r.fail("%q has no value", t)
}

// list reads up to a closing bracket.
func (r *reader) list() []*big.Rat {
	values := []*big.Rat{r.comparison()}
	for r.take(",") {
		values = append(values, r.comparison())
	}
	if !r.take(")") {
		r.fail("a bracket is not closed")
	}
	return values
}

func TestTheTestsOwnArithmeticIsRight(t *testing.T) {
	for text, want := range map[string]string{
		`2 + 3 \times 4`: "14", `10 - 3 + 2`: "9", `-3^2`: "-9", `(-3)^2`: "9",
		`2\frac{1}{3}`: "7/3", `2 1/3`: "7/3", `\frac{3}{4} \div \frac{1}{8}`: "6",
		`15\% \text{ of } 1,200`: "180", `4 : 6`: "2/3", `3x(x - 1)`: "60",
		`1 < 2 < 3`: "1", `1 = 1 = 2`: "0", `hcf(12, 18)`: "6", `lcm(4, 6)`: "12",
		`mod(17, 5)`: "2", `factors(36)`: "9", `worth(7, 4.072)`: "7/100", `nearest(3.45, 0.1)`: "7/2",
	} {
		if got, err := (scope{"x": "5"}).value(text); err != nil || got.RatString() != want {
			t.Errorf("%s = %v, %v; want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "1 +", "(1", "1)", "y", "1/0"} {
		if got, err := (scope{}).value(text); err == nil {
			t.Errorf("%q = %v, want an error", text, got)
		}
	}
}
