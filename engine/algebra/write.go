package algebra

import (
	"cmp"
	"strings"
	"unicode"
)

// Style says how to write algebra. The zero value gives text that Parse reads.
type Style struct {
	TeX       bool
	Digits    func(string) string // rewrites a number that has a decimal point
	Separator string              // between the parts of a point or list; ", " if empty
}

// How tightly each kind of expression holds together.
const (
	bindsAsSum = iota
	bindsAsNegation
	bindsAsQuotient
	bindsAsProduct
	bindsAsPower
	bindsAsAtom
)

var (
	texSigns   = strings.NewReplacer("≤", `\le`, "≥", `\ge`, "≠", `\ne`)
	plainSigns = strings.NewReplacer("≤", "<=", "≥", ">=", "≠", "!=")
)

// Text writes e, with only the brackets that it needs.
func (e *Expr) Text(s Style) string {
	separator := cmp.Or(s.Separator, ", ")
	switch e.op {
	case constant:
		return s.constant(e.text)
	case letter:
		return string(e.name)
	case pi:
		return s.either("π", `\pi `)
	case sum:
		return s.sum(e.args)
	case negation:
		return "-" + s.operand(e.args[0], bindsAsQuotient)
	case product:
		return s.product(e.args)
	case quotient:
		if s.TeX {
			return `\frac{` + s.each(e.args, "}{") + "}"
		}
		return s.operand(e.args[0], bindsAsProduct) + "/" + s.operand(e.args[1], bindsAsPower)
	case power:
		if s.TeX {
			return s.operand(e.args[0], bindsAsAtom) + "^{" + e.args[1].Text(s) + "}"
		}
		return s.operand(e.args[0], bindsAsAtom) + "^" + s.operand(e.args[1], bindsAsAtom)
	case root:
		return s.either("sqrt(", `\sqrt{`) + e.args[0].Text(s) + s.either(")", "}")
	case absolute:
		return s.either("abs(", `\left|`) + e.args[0].Text(s) + s.either(")", `\right|`)
	case relation:
		return s.relation(e)
	case ratio:
		return s.each(e.args, ":")
	case point:
		return s.bracket(s.each(e.args, separator))
	case anyOf:
		separator = s.either(" or ", `\text{ or }`)
	case allOf:
	}
	return s.each(e.args, separator)
}

func (s Style) either(plain, tex string) string {
	if s.TeX {
		return tex
	}
	return plain
}

func (s Style) bracket(text string) string {
	return s.either("(", `\left(`) + text + s.either(")", `\right)`)
}

func (s Style) each(parts []*Expr, between string) string {
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = part.Text(s)
	}
	return strings.Join(texts, between)
}

func (s Style) constant(text string) string {
	if s.Digits != nil {
		text = s.Digits(text)
	}
	if whole, part, mixed := strings.Cut(text, " "); mixed && s.TeX {
		return whole + `\frac{` + strings.Replace(part, "/", "}{", 1) + "}"
	}
	return strings.Replace(text, "%", s.either("%", `\%`), 1)
}

func (s Style) operand(e *Expr, needs int) string {
	binds := bindsAsAtom
	switch {
	case e.op == sum:
		binds = bindsAsSum
	case e.op == negation:
		binds = bindsAsNegation
	case e.op == quotient && !s.TeX, e.op == constant && strings.Contains(e.text, " "):
		binds = bindsAsQuotient
	case e.op == product:
		binds = bindsAsProduct
	case e.op == power, e.op == quotient:
		binds = bindsAsPower
	}
	if binds < needs {
		return s.bracket(e.Text(s))
	}
	return e.Text(s)
}

func (s Style) sum(terms []*Expr) string {
	var text strings.Builder
	text.WriteString(s.operand(terms[0], bindsAsNegation))
	for _, term := range terms[1:] {
		sign := " + "
		if term.op == negation {
			sign, term = " - ", term.args[0]
		}
		text.WriteString(sign + s.operand(term, bindsAsQuotient))
	}
	return text.String()
}

func (s Style) product(factors []*Expr) string {
	var text string
	for i, f := range factors {
		next := s.operand(f, bindsAsProduct)
		switch {
		case i == 0:
		case isDigit(rune(next[0])) || strings.HasPrefix(next, `\frac`):
			text += s.either("*", ` \times `)
		case !s.TeX && misreads(text, next):
			text += "*"
		}
		text += next
	}
	return text
}

// misreads reports whether the letters where two texts meet would spell a word.
func misreads(before, after string) bool {
	left := before[len(strings.TrimRightFunc(before, unicode.IsLetter)):]
	right := after[:len(after)-len(strings.TrimLeftFunc(after, unicode.IsLetter))]
	if left == "" || right == "" {
		return false
	}
	apart, _ := scan(left + " " + right)
	together, err := scan(left + right)
	return err != nil || len(together) != len(apart)
}

func (s Style) relation(e *Expr) string {
	signs := plainSigns
	if s.TeX {
		signs = texSigns
	}
	var text strings.Builder
	for i, sign := range e.signs {
		text.WriteString(e.args[i].Text(s) + " " + signs.Replace(sign) + " ")
	}
	return text.String() + e.args[len(e.signs)].Text(s)
}
