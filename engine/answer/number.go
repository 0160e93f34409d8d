package answer

import (
	"cmp"
	"errors"
	"math/big"
	"regexp"
	"strings"
	"unicode"

	"foothold/engine/course"
	"foothold/engine/exact"
)

// quantity is a number as it was written, with its unit.
type quantity struct {
	value    *big.Rat
	negative bool
	// The parts that were typed, in Point notation: "2", "1" and "3" for 2 1/3.
	whole, top, bottom string
	exponent           string // of ten
	unit               string
	perHundred         bool
}

const numeralPattern = `[.,٫]?\d(?:[\d.,'٫]| \d)*`

var (
	named    = regexp.MustCompile(`^\pL ?= ?`)
	signed   = regexp.MustCompile(`^([+-]?) ?(\p{Sc}?) ?([+-]?) ?`)
	mixed    = regexp.MustCompile(`^(\d+)(?: | and )(\d+) ?/ ?(\d+)`)
	fraction = regexp.MustCompile(`^(` + numeralPattern + `)(?: ?/ ?(-?) ?(` + numeralPattern + `))?`)
	tenfold  = regexp.MustCompile(`^(?:[eE]| ?[x×*·] ?10 ?\^ ?)(?:\+?(-?\d+)|\((-?\d+)\))`)
	unitLike = regexp.MustCompile(`^[\pL\p{Sc}°%](?:[\pL\pM\p{Sc}°/·. ]|\^-?\d|[23]$)*$`)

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
	text = bracketedBottom.ReplaceAllString(bracketedStart.ReplaceAllString(text, "$1$2$3"), "/$1$2")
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
	if m := take(mixed, text); m != nil {
		whole, q.whole, _ = n.read(m[1])
		top, q.top, _ = n.read(m[2])
		bottom, q.bottom, _ = n.read(m[3])
	} else if m := take(fraction, text); m != nil {
		if top, q.top, topErr = n.read(m[1]); m[3] != "" {
			bottom, q.bottom, bottomErr = n.read(m[3])
		}
		q.negative = q.negative != (m[2] != "")
	} else {
		return errNotANumber
	}
	if err := cmp.Or(topErr, bottomErr); err != nil {
		return err
	}
	if q.value, err = exact.Quo(top, cmp.Or(bottom, exact.Int(1))); err != nil {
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
	switch text = strings.TrimSuffix(text, "."); {
	case text == "":
	case unitLike.MatchString(text) && q.unit == "":
		q.unit = text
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

// readAmount reads the answer to a number problem, whose unit may be left out.
func readAmount(p *course.Problem, text string, n Notation) (quantity, error) {
	q, err := readQuantity(text, n)
	switch {
	case err != nil:
		return q, err
	case q.perHundred && sameUnit(p.Unit, "%"):
		q.unit, q.perHundred = p.Unit, false
		q.value.Mul(q.value, exact.Int(100))
	case q.unit == "" || sameUnit(q.unit, tidy(p.Unit)):
	case p.Unit == "":
		return q, unreadable("Type just the number, without “%s”.", q.unit)
	case findUnit(q.unit) == nil:
		return q, unreadable("“%s” is not a unit that is known here. The answer is in %s.", q.unit, p.Unit)
	}
	return q, nil
}

func (q quantity) against(p *course.Problem, other reading) fit {
	key, _ := other.(quantity)
	if unit := tidy(p.Unit); q.unit != "" && !sameUnit(q.unit, unit) {
		if converted, ok := convert(q.value, q.unit, unit); ok && key.near(p, converted) {
			return fit{same: true, flaw: "That is the right amount, but it is wanted in " + p.Unit + "."}
		}
		return fit{flaw: "Check the unit: the answer is in " + p.Unit + "."}
	}
	// Like any unit, the % of a percentage may be left out.
	if (key.perHundred || p.Form == course.Percent) && !q.perHundred && key.near(p, new(big.Rat).Quo(q.value, exact.Int(100))) {
		return fit{same: true}
	}
	if !key.near(p, q.value) {
		return fit{}
	}
	flaw := q.flaw(p)
	if flaw == "" && q.whole == "" && q.bottom != "" && !key.perHundred && copiesDivision(p, q.digits(), key.digits()) {
		flaw = notWorkedOut
	}
	return fit{same: true, flaw: flaw}
}

// digits writes q's decimal or fraction, and nothing that stands around it.
func (q quantity) digits() string { return strings.TrimSuffix(q.top+"/"+q.bottom, "/") }

// flaw says how q falls short of p's form, or is empty.
func (q quantity) flaw(p *course.Problem) string {
	plain := !q.perHundred && q.exponent == ""
	ratio := plain && !strings.Contains(q.top+q.bottom, ".") // or a whole number
	switch {
	case p.Form == course.Decimal && (!plain || q.bottom != ""):
		return rightValue + "as a decimal."
	case p.Form == course.Percent && !q.perHundred && !sameUnit(p.Unit, "%"):
		return rightValue + "as a percentage."
	case p.Form == course.Fraction && (!ratio || q.whole != ""):
		return rightValue + "as a single fraction."
	case p.Form == course.Mixed && (!ratio || q.bottom != "" && !q.proper()):
		return rightValue + "as a mixed number, or as a whole number if it is one."
	case p.Form == course.LowestTerms && (!ratio || q.whole != "" && !q.proper()):
		return rightValue + "as a fraction in lowest terms."
	case (p.Form == course.LowestTerms || p.Form == course.Mixed) && !q.reduced():
		return rightValue + "in lowest terms."
	}
	return ""
}

const rightValue = "That is the right value, but it needs to be written "

func (q quantity) parts() (top, bottom *big.Rat) {
	top, _ = new(big.Rat).SetString(q.top)
	bottom, _ = new(big.Rat).SetString(q.bottom)
	return top, bottom
}

func (q quantity) proper() bool {
	top, bottom := q.parts()
	return top.Cmp(bottom) < 0
}

func (q quantity) reduced() bool { return q.bottom == "" || coprime(q.parts()) }

// coprime reports whether top/bottom is a fraction that cannot be made simpler.
func coprime(top, bottom *big.Rat) bool { return isOne(exact.GCD(top, bottom)) && !isOne(bottom) }

func isOne(x *big.Rat) bool { return x.IsInt() && x.Num().IsInt64() && x.Num().Int64() == 1 }

func (q quantity) typeset(n Notation) string {
	tex := n.Write(q.top, true)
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
