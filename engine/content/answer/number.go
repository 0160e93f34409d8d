package answer

import (
	"cmp"
	"errors"
	"math/big"
	"regexp"
	"strings"
	"unicode"

	"foothold/engine/content/exact"
)

// quantity is a number as it was written, with its unit.
type quantity struct {
	value    *big.Rat
	negative bool
	// The parts that were typed, in Point notation: "2", "1" and "3" for 2 1/3.
	whole, top, bottom string
	recurring          string // the digits that repeat after top
	exponent           string // of ten
	parts              string // all that was typed, in place of those, for an amount such as "1 h 30 min"
	unit               string
	perHundred         bool
}

const numeralPattern = `[.,٫]?\d(?:[\d.,'٫]| \d)*`

var (
	named    = regexp.MustCompile(`^\pL ?= ?`)
	signed   = regexp.MustCompile(`^([+-]?) ?(\p{Sc}?) ?([+-]?) ?`)
	mixed    = regexp.MustCompile(`^(\d+)(?: | and )(\d+) ?/ ?(\d+)`)
	fraction = regexp.MustCompile(`^(` + numeralPattern + `)(?: ?/ ?(-?) ?(` + numeralPattern + `))?`)
	tenfold  = regexp.MustCompile(`^(?:[eE]| ?(?:[xX×*·⋅]|times) ?10 ?(?:\^|\*\*|to the(?: power(?: of)?)?) ?)` +
		`(?:\+?(-?\d+)|[({]\+?(-?\d+)[)}])`)
	unitLike = regexp.MustCompile(`^[\pL\p{Sc}°%](?:[\pL\pM\p{Sc}°/·⋅*'. ]|\^-?\d|\^\(-?\d\)|\pL-?[1-3](?:$|[ /]))*-?[1-3]?$`)

	// Brackets that change nothing, as in (1.5), -(3/4), (-3)/4 and 3/(-4).
	bracketedStart  = regexp.MustCompile(`^([+-]?) ?\( ?([^()]*?) ?\)($| ?[/\pL°%])`)
	bracketedBottom = regexp.MustCompile(`/ ?\( ?(-? ?[\d.,]+) ?\)($| ?[\pL°%])`)

	errNotANumber = unreadable("That cannot be read as a number. Type one such as 12, -3 or 3/4.")
)

// take removes a match of pattern from the start of text, and returns its groups.
func take(pattern *regexp.Regexp, text *string) []string {
	match := pattern.FindStringSubmatch(*text)
	if match != nil {
		*text = (*text)[len(match[0]):]
	}
	return match
}

func readQuantity(text string, n Notation) (quantity, error) {
	take(named, &text)
	if strings.Contains(text, "(") {
		text = bracketedBottom.ReplaceAllString(bracketedStart.ReplaceAllString(text, "$1$2$3"), "/$1$2")
	}
	sign := take(signed, &text)
	if sign[1] != "" && sign[3] != "" {
		return quantity{}, errNotANumber
	}
	q := quantity{negative: sign[1]+sign[3] == "-", unit: sign[2]}
	if err := q.readSize(&text, n); err != nil {
		if errors.Is(err, exact.ErrByZero) || errors.Is(err, exact.ErrTooLarge) {
			err = unreadable("That %v.", err)
		}
		return q, err
	}
	if q.negative {
		q.value.Neg(q.value)
	}
	err := q.readUnit(strings.TrimSpace(text))
	return q, err
}

func (q *quantity) readSize(text *string, n Notation) (err error) {
	var top, bottom, whole *big.Rat
	var topErr, bottomErr error
	if start, cycle := takeRecurring(text); cycle != "" {
		return q.readRecurring(start, cycle, n)
	}
	if m := trailingOff.FindStringSubmatch(*text); m != nil {
		return errWhichRecur(m[1], m[2], m[3] != "")
	}
	if m := take(mixed, text); m != nil {
		whole, q.whole, _ = n.read(m[1])
		top, q.top, _ = n.read(m[2])
		bottom, q.bottom, _ = n.read(m[3])
	} else if m := take(fraction, text); m != nil {
		top, q.top, topErr = n.read(m[1])
		if m[3] != "" {
			bottom, q.bottom, bottomErr = n.read(m[3])
		}
		q.negative = q.negative != (m[2] != "")
	} else {
		return errNotANumber
	}
	if err := cmp.Or(topErr, bottomErr); err != nil {
		return err
	}
	q.value, err = exact.Quo(top, cmp.Or(bottom, exact.Int(1)))
	if err != nil {
		return err
	}
	if whole != nil {
		q.value.Add(q.value, whole)
	}
	return q.readExponent(text)
}

func (q *quantity) readExponent(text *string) error {
	m := take(tenfold, text)
	if m == nil {
		return nil
	}
	q.exponent = m[1] + m[2]
	exponent, _ := new(big.Int).SetString(q.exponent, 10)
	scale, err := exact.Pow(exact.Int(10), exponent)
	if err == nil {
		q.value, err = exact.Mul(q.value, scale)
	}
	return err
}

func (q *quantity) readUnit(text string) error {
	text = strings.TrimSuffix(text, ".")
	switch {
	case text == "":
	case unitLike.MatchString(text) && q.unit == "":
		q.unit = text
	case text == "p" && q.unit == "£": // as many write £2.50p
	case strings.ContainsAny(text, "+-*/×÷^("):
		return unreadable("Work it out, and type the answer as one number.")
	default:
		return errNotANumber
	}
	if q.unit != "" && sameUnit(q.unit, "%") {
		q.unit, q.perHundred = "", true
		q.value.Quo(q.value, exact.Int(100))
	}
	return nil
}

// text writes q as it would be typed, without its unit.
func (q quantity) text() string {
	if q.parts != "" {
		return q.parts
	}
	text := strings.TrimSpace(q.whole + " " + q.digits())
	if q.recurring != "" {
		text += "(" + q.recurring + ")"
	}
	if q.negative {
		text = "-" + text
	}
	if q.exponent != "" {
		text += " × 10^" + q.exponent
	}
	if q.perHundred {
		text += "%"
	}
	return text
}

func (q quantity) typeset(n Notation) string {
	if q.parts != "" {
		return "$" + texText(q.parts) + "$"
	}
	tex := n.Write(q.top, true)
	if q.recurring != "" {
		tex += dotted(q.recurring)
	}
	if q.bottom != "" {
		tex = q.whole + `\frac{` + tex + "}{" + n.Write(q.bottom, true) + "}"
	}
	if q.exponent != "" {
		tex += `\times 10^{` + q.exponent + "}"
	}
	switch {
	case q.perHundred:
		tex += `\%`
	case UnitLeads(q.unit):
		tex = texText(q.unit) + tex
	case strings.HasPrefix(q.unit, "°") || q.unit == "%":
		tex += texText(q.unit)
	case q.unit != "":
		tex += `\ ` + texText(q.unit)
	}
	if q.negative {
		tex = "-" + tex
	}
	return "$" + tex + "$"
}

// UnitLeads reports whether a unit is written before its number, as £ is.
func UnitLeads(unit string) bool {
	return unit != "¢" && unit != "" && !strings.ContainsFunc(unit, func(c rune) bool { return !unicode.Is(unicode.Sc, c) })
}

var (
	texSigns  = regexp.MustCompile(`[$%&#_{}]`)
	texPowers = regexp.MustCompile(`\^(-?\d+)`)
)

func texText(text string) string {
	escaped := texSigns.ReplaceAllString(strings.ReplaceAll(text, `\`, ""), `\$0`)
	return `\text{` + texPowers.ReplaceAllString(escaped, `}^{$1}\text{`) + "}"
}
