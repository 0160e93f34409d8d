package algebra

import (
	"cmp"
	"slices"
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
	texSigns = strings.NewReplacer("≤", `\le`, "≥", `\ge`, "≠", `\ne`, "±", `\pm `, "∓", `\mp `, "∈", `\in`, "∪", `\cup`, "∩", `\cap`,
		follows, `\Rightarrow`, " or ", `\text{ or }`, " and ", `\text{ and }`)
	plainSigns = strings.NewReplacer("≤", "<=", "≥", ">=", "≠", "!=")
)

// Text writes e, with only the brackets that it needs.
func (e *Expr) Text(s Style) string {
	switch e.op {
	case constant:
		return s.constant(e.text)
	case letter:
		return s.either(e.plainName(), texName(e.name))
	case pi:
		return s.either("π", `\pi `)
	case euler:
		return "e"
	case infinity:
		return s.either("∞", `\infty `)
	case sum:
		return s.sum(e.args)
	case negation, plusMinus:
		return s.sign(cmp.Or(e.name, "-")) + s.operand(e.args[0], bindsAsQuotient)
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
		return s.root(e)
	case degrees:
		return s.operand(e.args[0], bindsAsAtom) + s.either("°", `^{\circ}`)
	case call:
		return s.call(e)
	case absolute:
		return s.either("abs(", `\left|`) + e.args[0].Text(s) + s.either(")", `\right|`)
	default:
		return s.joined(e)
	}
}

// joined writes what has no value of its own.
func (s Style) joined(e *Expr) string {
	items := s.each(e.args, s.separator())
	switch e.op {
	case ratio:
		return s.each(e.args, ":")
	case point:
		return s.bracket(items)
	case vector:
		return s.either("vector("+items+")", `\begin{pmatrix}`+s.each(e.args, `\\`)+`\end{pmatrix}`)
	case interval:
		return s.either("", `\left`) + e.signs[0] + items + s.either("", `\right`) + e.signs[1]
	case set:
		return s.braces(items)
	case suchThat:
		return s.braces(s.each(e.args, " : "))
	case member:
		return s.each(e.args, s.sign(" ∈ "))
	default:
		return s.series(e)
	}
}

func (s Style) separator() string { return cmp.Or(s.Separator, ", ") }

func (s Style) sign(sign string) string {
	if s.TeX {
		return texSigns.Replace(sign)
	}
	return plainSigns.Replace(sign)
}

func (s Style) braces(text string) string {
	if text == "" {
		return s.either("{}", `\varnothing `)
	}
	return s.either("{", `\left\{`) + text + s.either("}", `\right\}`)
}

// plainName brackets a subscript that is more than a number.
func (e *Expr) plainName() string {
	if base, subscript, ok := strings.Cut(e.name, "_"); ok && strings.Trim(subscript, "0123456789") != "" {
		return base + "_(" + subscript + ")"
	}
	return e.name
}

func (s Style) root(e *Expr) string {
	inner := e.args[0].Text(s)
	if len(e.args) == 1 {
		return s.either("sqrt("+inner+")", `\sqrt{`+inner+"}")
	}
	index := e.args[1].Text(s)
	return s.either("root("+index+s.separator()+inner+")", `\sqrt[`+index+"]{"+inner+"}")
}

func (s Style) call(e *Expr) string {
	name := s.either(e.name, functionNamed(e.name).tex)
	if len(e.args) > 1 {
		name += s.either("_("+e.args[1].Text(s)+")", "_{"+e.args[1].Text(s)+"}")
	}
	return name + s.bracket(e.args[0].Text(s))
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
	case e.isSigned():
		binds = bindsAsNegation
	case e.op == quotient && !s.TeX, e.op == constant && strings.Contains(e.text, " "):
		binds = bindsAsQuotient
	case e.op == product:
		binds = bindsAsProduct
	case e.op == power, e.op == quotient, e.op == degrees:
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
		if term.isSigned() {
			sign = " " + s.sign(cmp.Or(term.name, "-")) + " "
			term = term.args[0]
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
	apart, _ := Vocabulary{}.scan(left + " " + after)
	together, err := Vocabulary{}.scan(left + after)
	return err != nil || len(together) != len(apart)
}

// series writes a relation or a list, with its own signs.
func (s Style) series(e *Expr) string {
	var text strings.Builder
	for i, item := range e.args {
		switch {
		case i == 0:
		case e.signs[i-1] == ",":
			text.WriteString(s.separator())
		default:
			text.WriteString(s.sign(" " + e.signs[i-1] + " "))
		}
		if e.op == allOf && (item.op == allOf || slices.Contains(item.signs, "or")) {
			text.WriteString(s.bracket(item.Text(s)))
		} else {
			text.WriteString(item.Text(s))
		}
	}
	return text.String()
}
