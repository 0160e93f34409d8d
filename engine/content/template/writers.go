package template

import (
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"foothold/engine/content/answer"
	"foothold/engine/content/exact"
)

var errEndless = errors.New("makes a decimal that never ends")

// maxText bounds the text that one function writes, since it can be given its own results.
const maxText = 2000

// writing makes a function that gives text.
func writing(usage string, least, most, numbers int, write func(style, []value) string) function {
	return function{usage, least, most, numbers, func(args []value) (value, error) {
		return written(func(s style) string { return write(s, args) })
	}}
}

// written remembers what write gives in each style, so that nesting cannot multiply the work.
func written(write func(style) string) (value, error) {
	texts := map[style]string{plain: write(plain)}
	if len(texts[plain]) > maxText {
		return value{}, errors.New("makes a text that is too long")
	}
	return value{text: func(s style) string {
		if _, ok := texts[s]; !ok {
			texts[s] = write(s)
		}
		return texts[s]
	}}, nil
}

func asDecimal(args []value) (value, error) {
	if _, ends := args[0].number.FloatPrec(); !ends {
		return value{}, errEndless
	}
	return value{number: args[0].number, decimal: true}, nil
}

func asFixed(args []value) (value, error) {
	rounded, err := round(args)
	if err != nil {
		return value{}, err
	}
	digits := rounded.number.FloatString(max(0, int(args[1].number.Num().Int64())))
	return written(func(s style) string { return s.digits(digits) })
}

func asPercent(args []value) (value, error) {
	hundredths := value{number: new(big.Rat).Mul(args[0].number, exact.Int(100)), decimal: true}
	return written(func(s style) string {
		text := hundredths.write(s)
		if _, ends := hundredths.number.FloatPrec(); !ends {
			text = writeMixed(s, []value{hundredths})
		}
		if s.tex {
			return text + `\%`
		}
		return text + "%"
	})
}

func asGrouped(args []value) (value, error) {
	digits, ends := exact.Decimal(args[0].abs().number)
	if !ends {
		return value{}, errEndless
	}
	whole, _, _ := strings.Cut(digits, ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return written(func(s style) string { return minus(args[0]) + s.digits(digits) })
}

func writeMixed(s style, args []value) string {
	size := args[0].abs().number
	whole := exact.Floor(size)
	if whole.Sign() == 0 || size.IsInt() {
		return value{number: args[0].number}.write(s)
	}
	part := value{number: size.Sub(size, whole)}.write(s)
	if !s.tex {
		part = " " + part
	}
	return minus(args[0]) + whole.RatString() + part
}

func writeFrac(s style, args []value) string {
	top, bottom := args[0].write(s), args[1].write(s)
	if !s.tex && strings.ContainsAny(top, " /") {
		top = s.bracket(top)
	}
	if !s.tex && len(bottom) > 1 && strings.Trim(bottom, "-0123456789.,") != "" {
		bottom = s.bracket(bottom)
	}
	return s.fraction(top, bottom)
}

func writeBracket(s style, args []value) string {
	if args[0].negative() {
		return s.bracket(args[0].write(s))
	}
	return args[0].write(s)
}

func writeTerm(s style, args []value) string {
	coefficient, letters := args[0].abs().write(s), ""
	if len(args) > 1 {
		letters = args[1].write(s)
	}
	switch {
	case coefficient == "0":
		return "0"
	case letters == "":
	case coefficient == "1":
		coefficient = ""
	case strings.Contains(coefficient, "/"):
		coefficient = s.bracket(coefficient)
	}
	return minus(args[0]) + coefficient + letters
}

func writeSigned(s style, args []value) string {
	switch term := writeTerm(s, args); args[0].number.Sign() {
	case 0:
		return ""
	case 1:
		return "+ " + term
	default:
		return "- " + term[1:]
	}
}

func asPolynomial(args []value) (value, error) {
	letter, coefficients := args[0], args[1:]
	if slices.ContainsFunc(coefficients, func(v value) bool { return v.number == nil }) {
		return value{}, errNotNumber
	}
	return written(func(s style) string {
		var terms []string
		for i, coefficient := range coefficients {
			term := []value{coefficient, word(s.raised(letter.write(s), len(coefficients)-1-i))}
			switch {
			case coefficient.number.Sign() == 0:
			case terms == nil:
				terms = append(terms, writeTerm(s, term))
			default:
				terms = append(terms, writeSigned(s, term))
			}
		}
		if terms == nil {
			return "0"
		}
		return strings.Join(terms, " ")
	})
}

func (s style) raised(letter string, power int) string {
	switch {
	case power <= 1:
		return strings.Repeat(letter, power)
	case s.tex:
		return letter + "^{" + strconv.Itoa(power) + "}"
	}
	return letter + "^" + strconv.Itoa(power)
}

func writePlural(s style, args []value) string {
	switch {
	case args[0].abs().number.Cmp(exact.Int(1)) == 0:
		return args[1].write(s)
	case len(args) == 3:
		return args[2].write(s)
	}
	return args[1].write(s) + "s"
}

func writeCount(s style, args []value) string {
	if s.tex {
		return args[0].write(s) + `\text{ ` + writePlural(s, args) + "}"
	}
	return args[0].write(s) + " " + writePlural(s, args)
}

func order(args []value) (value, error) {
	if unequal, _ := distinct(args); !unequal.truth {
		return value{}, errors.New("puts equal values in order")
	}
	indexes := make([]int, len(args))
	for i := range indexes {
		indexes[i] = i
	}
	slices.SortFunc(indexes, func(a, b int) int { return args[a].number.Cmp(args[b].number) })
	return word(answer.Join(indexes)), nil
}
