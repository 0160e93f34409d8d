package template

import (
	"errors"
	"math"
	"math/big"
	"slices"

	"foothold/engine/content/exact"
)

// function is something that a formula can call.
type function struct {
	usage       string // its arguments, for messages
	least, most int
	numbers     int // how many of its arguments, from the first, must be numbers
	apply       func(args []value) (value, error)
}

const many = math.MaxInt

func (f function) on(args []value) (value, error) {
	if slices.ContainsFunc(args[:min(f.numbers, len(args))], func(v value) bool { return v.number == nil }) {
		return value{}, errNotNumber
	}
	return f.apply(args)
}

var operators = map[string]function{
	"+": folding(exact.Add), "-": folding(exact.Sub), "*": folding(exact.Mul), "/": folding(exact.Quo), "^": folding(raise),

	"=":  {apply: func(args []value) (value, error) { return value{truth: args[0].equal(args[1])}, nil }},
	"!=": {apply: func(args []value) (value, error) { return value{truth: !args[0].equal(args[1])}, nil }},
	"<":  ordering(-1), "<=": ordering(-1, 0), ">": ordering(1), ">=": ordering(1, 0),
}

var functions = map[string]function{
	"if": {usage: "condition, then, otherwise", least: 3, most: 3},

	"abs":         mapping(func(x *big.Rat) *big.Rat { return new(big.Rat).Abs(x) }),
	"sign":        counting(func(x *big.Rat) *big.Rat { return exact.Int(x.Sign()) }),
	"floor":       counting(exact.Floor),
	"ceil":        counting(ceil),
	"numerator":   counting(func(x *big.Rat) *big.Rat { return new(big.Rat).SetInt(x.Num()) }),
	"denominator": counting(func(x *big.Rat) *big.Rat { return new(big.Rat).SetInt(x.Denom()) }),
	"min":         extreme(-1),
	"max":         extreme(1),
	"gcd":         folding(gcd),
	"lcm":         folding(lcm),
	"mod":         folding(mod),
	"round":       {"x, places", 1, 2, many, round},
	"sqrt":        {"x", 1, 1, many, sqrt},

	"whole":      predicate((*big.Rat).IsInt),
	"prime":      {"n", 1, 1, many, prime},
	"terminates": predicate(func(x *big.Rat) bool { _, ends := x.FloatPrec(); return ends }),
	"distinct":   {"a, b, …", 2, many, 0, distinct},

	"decimal":  {"x", 1, 1, many, asDecimal},
	"fraction": {"x", 1, 1, many, func(args []value) (value, error) { return value{number: args[0].number}, nil }},
	"fixed":    {"x, places", 2, 2, many, asFixed},
	"money":    {"x", 1, 1, many, func(args []value) (value, error) { return asFixed(append(args, literal("2"))) }},
	"percent":  {"x", 1, 1, many, asPercent},
	"grouped":  {"x", 1, 1, many, asGrouped},
	"mixed":    writing("x", 1, 1, many, writeMixed),
	"frac":     writing("top, bottom", 2, 2, 0, writeFrac),
	"bracket":  writing("x", 1, 1, many, writeBracket),
	"term":     writing(`a, "x"`, 2, 2, 1, writeTerm),
	"signed":   writing(`a, "x"`, 1, 2, 1, writeSigned),
	"poly":     {`"x", a, b, c`, 2, many, 0, asPolynomial},
	"plural":   writing(`n, "box", "boxes"`, 2, 3, 1, writePlural),
	"count":    writing(`n, "box", "boxes"`, 2, 3, 1, writeCount),
	"order":    {"a, b, …", 2, many, many, order},
}

// folding makes a function of two or more numbers.
func folding(op func(x, y *big.Rat) (*big.Rat, error)) function {
	return function{"a, b", 2, many, many, func(args []value) (result value, err error) {
		result = args[0]
		for _, arg := range args[1:] {
			result.number, err = op(result.number, arg.number)
			if err != nil {
				break
			}
			result.decimal = result.decimal || arg.decimal
		}
		return result, err
	}}
}

func mapping(op func(*big.Rat) *big.Rat) function {
	return function{"x", 1, 1, many, func(args []value) (value, error) { return args[0].with(op(args[0].number)), nil }}
}

// counting is mapping for a result that is whole, and so no longer a decimal.
func counting(op func(*big.Rat) *big.Rat) function {
	return function{"x", 1, 1, many, func(args []value) (value, error) { return value{number: op(args[0].number)}, nil }}
}

func predicate(test func(*big.Rat) bool) function {
	return function{"x", 1, 1, many, func(args []value) (value, error) { return value{truth: test(args[0].number)}, nil }}
}

func ordering(allowed ...int) function {
	return function{numbers: many, apply: func(args []value) (value, error) {
		return value{truth: slices.Contains(allowed, args[0].number.Cmp(args[1].number))}, nil
	}}
}

func extreme(direction int) function {
	return function{"a, b, …", 2, many, many, func(args []value) (value, error) {
		return slices.MaxFunc(args, func(a, b value) int { return direction * a.number.Cmp(b.number) }), nil
	}}
}

func raise(x, y *big.Rat) (*big.Rat, error) {
	if !y.IsInt() {
		return nil, errors.New("has a power that is not a whole number")
	}
	return exact.Pow(x, y.Num())
}

func ceil(x *big.Rat) *big.Rat {
	below := exact.Floor(new(big.Rat).Neg(x))
	return below.Neg(below)
}

func gcd(x, y *big.Rat) (*big.Rat, error) {
	if !x.IsInt() || !y.IsInt() {
		return nil, errNotWhole
	}
	return exact.GCD(x, y), nil
}

func lcm(x, y *big.Rat) (*big.Rat, error) {
	common, err := gcd(x, y)
	if err != nil || common.Sign() == 0 {
		return common, err
	}
	return exact.Mul(common.Abs(common.Quo(x, common)), new(big.Rat).Abs(y))
}

func mod(x, y *big.Rat) (*big.Rat, error) {
	times, err := exact.Quo(x, y)
	if err != nil {
		return nil, err
	}
	return exact.Sub(x, times.Mul(exact.Floor(times), y))
}

func prime(args []value) (value, error) {
	const most = 1 << 20 // so that the test is as quick as any other step
	x := args[0].number
	if x.Cmp(exact.Int(most)) > 0 {
		return value{}, exact.ErrTooLarge
	}
	if !x.IsInt() || x.Sign() < 0 {
		return value{}, nil
	}
	n, divisor := x.Num().Int64(), int64(2)
	for divisor*divisor <= n && n%divisor != 0 {
		divisor++
	}
	return value{truth: n > 1 && divisor*divisor > n}, nil
}

// round takes halves away from zero, as schools do. Its places can be negative.
func round(args []value) (value, error) {
	scale := exact.Int(1)
	if len(args) == 2 {
		var err error
		scale, err = raise(exact.Int(10), args[1].number)
		if err != nil {
			return value{}, err
		}
	}
	rounded, _ := new(big.Rat).SetString(new(big.Rat).Mul(args[0].number, scale).FloatString(0))
	rounded, err := exact.Quo(rounded, scale)
	return value{number: rounded, decimal: scale.Cmp(exact.Int(1)) > 0}, err
}

func sqrt(args []value) (value, error) {
	root, ok := exact.Sqrt(args[0].number)
	if !ok {
		return value{}, errors.New("has a square root that is not exact")
	}
	return args[0].with(root), nil
}

func distinct(args []value) (value, error) {
	for i, arg := range args {
		if slices.ContainsFunc(args[:i], arg.equal) {
			return value{truth: false}, nil
		}
	}
	return value{truth: true}, nil
}
