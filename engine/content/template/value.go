package template

import (
	"errors"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"foothold/engine/content/answer"
	"foothold/engine/content/exact"
)

// value is a number, a text, or the truth of a condition.
type value struct {
	number  *big.Rat
	decimal bool // a decimal point went into it, so it is written with one
	text    func(style) string
	truth   bool
}

// style is where a value is being written.
type style struct {
	tex      bool
	notation answer.Notation
}

var (
	plain = style{notation: answer.Point}

	errNotNumber    = errors.New("does arithmetic on something that is not a number")
	errNotWhole     = errors.New("needs a whole number")
	errNotCondition = errors.New("needs a condition, such as a > b")
)

func word(text string) value { return value{text: func(style) string { return text }} }

func (v value) isTruth() bool { return v.number == nil && v.text == nil }

// with returns a number that is written in the same way as v.
func (v value) with(number *big.Rat) value { return value{number: number, decimal: v.decimal} }

func (v value) negative() bool { return v.number != nil && v.number.Sign() < 0 }

func (v value) abs() value { return v.with(new(big.Rat).Abs(v.number)) }

func (v value) equal(other value) bool {
	if v.number != nil && other.number != nil {
		return v.number.Cmp(other.number) == 0
	}
	return v.write(plain) == other.write(plain)
}

func (v value) write(s style) string {
	switch {
	case v.text != nil:
		return v.text(s)
	case v.number == nil:
		return strconv.FormatBool(v.truth)
	case v.number.IsInt():
		return v.number.RatString()
	case v.decimal:
		if digits, ends := exact.Decimal(v.number); ends {
			return s.digits(digits)
		}
	}
	return minus(v) + s.fraction(new(big.Int).Abs(v.number.Num()).String(), v.number.Denom().String())
}

func minus(v value) string {
	if v.negative() {
		return "-"
	}
	return ""
}

func (s style) digits(digits string) string { return s.notation.Write(digits, s.tex) }

func (s style) fraction(top, bottom string) string {
	if s.tex {
		return `\frac{` + top + "}{" + bottom + "}"
	}
	return top + "/" + bottom
}

func (s style) bracket(text string) string {
	if strings.Contains(text, `\frac`) {
		return `\left(` + text + `\right)`
	}
	return "(" + text + ")"
}

var numeral = regexp.MustCompile(`^-?(?:(?:0|[1-9]\d*)(?:\.\d+|/[1-9]\d*)?|\.\d+)$`)

func isNumeral(text string) bool {
	const longest = 1400
	return len(text) <= longest && numeral.MatchString(text)
}

// literal reads an item of a list, or a value that a trial has stored.
func literal(text string) value {
	if !isNumeral(text) {
		return word(text)
	}
	number, _ := new(big.Rat).SetString(text)
	return value{number: number, decimal: strings.Contains(text, ".")}
}

// stored writes v so that literal gives it back.
func (v value) stored() string {
	if v.decimal && v.number.IsInt() {
		return v.number.FloatString(1)
	}
	return v.write(plain)
}
