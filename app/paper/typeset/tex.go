package typeset

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxNesting is how deep the groups of a formula can go.
const maxNesting = 24

// tex reads the school maths in TeX's notation, setting it as it goes.
type tex struct {
	*Setter
	rest    string
	depth   int
	unknown string // the first thing that it could not set
}

// level is the style of a part of a formula.
type level struct {
	Style
	display bool // its fractions are full size
	script  bool // it is a power or an index, set tight
	upright bool
}

// formula returns maths in the pieces between which a line can break. What is
// past its knowledge is printed as typed, and reported.
func (s *Setter) formula(source string, style Style, display bool) []Box {
	t := tex{Setter: s, rest: source}
	at := level{Style: style.In(style.Face & Bold), display: display}
	rows := t.rows(at)
	if t.rest != "" {
		t.fail(t.peek())
	}
	if t.unknown != "" {
		s.warnf("The formula %.60q is printed as it was typed, because %s cannot be typeset there.", source, t.unknown)
		var pieces []Box
		for word := range strings.FieldsSeq(source) {
			pieces = append(pieces, s.word(word+" ", style.In(code)))
		}
		return pieces
	}
	if len(rows) == 1 && len(rows[0].cells) == 1 {
		return spaced(rows[0].cells[0], at)
	}
	return []Box{array(rows, "l", at)}
}

func (t *tex) fail(what string) {
	if t.unknown == "" {
		t.unknown = what
	}
	t.rest = ""
}

// peek returns the next character or command.
func (t *tex) peek() string {
	t.rest = strings.TrimLeftFunc(t.rest, unicode.IsSpace)
	_, size := utf8.DecodeRuneInString(t.rest)
	if !strings.HasPrefix(t.rest, `\`) {
		return t.rest[:size]
	}
	after := strings.TrimLeftFunc(t.rest[1:], func(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) })
	if len(after) == len(t.rest)-1 {
		_, size = utf8.DecodeRuneInString(after)
		after = after[size:]
	}
	return t.rest[:len(t.rest)-len(after)]
}

func (t *tex) next() string {
	token := t.peek()
	t.rest = t.rest[len(token):]
	return token
}

func (t *tex) accept(token string) bool { return t.peek() == token && t.next() != "" }

func (t *tex) expect(token string) {
	if !t.accept(token) {
		t.fail("a missing " + token)
	}
}

// braced returns the text of an argument as it was typed.
func (t *tex) braced() string {
	if !t.accept("{") {
		return t.next()
	}
	for i, depth := 0, 1; i < len(t.rest); i++ {
		switch t.rest[i] {
		case '\\':
			i++
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				typed := t.rest[:i]
				t.rest = t.rest[i+1:]
				return typed
			}
		}
	}
	t.fail("a missing }")
	return ""
}

// list reads atoms up to the end of their group, cell or row, or up to stop.
func (t *tex) list(at level, stop string) (atoms []atom) {
	for {
		switch token := t.peek(); token {
		case "", "}", "&", `\\`, `\right`, `\end`, stop:
			return atoms
		case `\displaystyle`, `\textstyle`:
			at.display = t.next() == `\displaystyle`
		case "^", "_":
			atoms = append(atoms, t.scripts(atom{}, at))
		default:
			atoms = append(atoms, t.scripts(t.atom(at, true), at))
		}
	}
}

// argument reads a group or a single character.
func (t *tex) argument(at level) Box { return t.atom(at, false).Box }

func (t *tex) scripts(base atom, at level) atom {
	small := level{Style: at.times(0.72), script: true, upright: at.upright}
	var power, index Box
	for {
		switch {
		case power.Paint == nil && t.accept("^"):
			power = t.argument(small)
		case index.Paint == nil && t.accept("_"):
			index = t.argument(small)
		default:
			base.Box = scripted(base.Box, power, index, at.Size)
			return base
		}
	}
}

// atom reads one thing. With whole set, that can be all the digits of a number.
func (t *tex) atom(at level, whole bool) atom {
	if t.depth++; t.depth > maxNesting {
		t.fail("so deep a nesting")
	}
	defer func() { t.depth-- }()

	token := t.next()
	r, _ := utf8.DecodeRuneInString(token)
	switch sign, isSign := signs[token]; {
	case token == "" || token == "}":
		t.fail("a missing argument")
		return atom{}
	case token == "{":
		defer t.expect("}")
		return atom{Box: Row(spaced(t.list(at, ""), at)...)}
	case isSign:
		return atom{t.word(sign.text, at.Style), sign.class}
	case r == '\\':
		return t.command(token, at)
	case unicode.IsDigit(r) && whole:
		after := strings.TrimLeft(t.rest, "0123456789.")
		token, t.rest = token+t.rest[:len(t.rest)-len(after)], after
	case unicode.Is(unicode.Latin, r) && !at.upright:
		return atom{Box: t.word(token, at.In(variable).times(1.12)).Padded(at.Size/30, 0)}
	}
	return atom{t.word(token, at.Style), classOf(token)}
}

func (t *tex) command(name string, at level) atom {
	if ems, ok := spaces[name]; ok {
		return atom{Space(ems*at.Size, 0), space}
	}
	switch name {
	case `\frac`, `\dfrac`, `\tfrac`, `\cfrac`:
		return atom{Box: t.fraction(at, at.display && name == `\frac` || name == `\dfrac` || name == `\cfrac`)}
	case `\sqrt`:
		return atom{Box: t.root(at)}
	case `\left`:
		return atom{Box: t.fenced(at)}
	case `\begin`:
		return atom{Box: t.environment(t.braced(), at)}
	case `\text`, `\textrm`, `\mbox`, `\textbf`, `\textit`, `\texttt`:
		return atom{Box: t.word(textEscapes.Replace(t.braced()), at.In(textFaces[name]))}
	case `\operatorname`:
		return atom{t.word(t.braced(), at.Style), function}
	case `\mathrm`, `\mathsf`, `\mathbf`, `\boldsymbol`, `\mathit`:
		at.Face, at.upright = textFaces[name], name != `\mathit`
		return atom{Box: t.argument(at)}
	case `\big`, `\Big`, `\bigl`, `\bigr`, `\Bigl`, `\Bigr`:
		return t.atom(at, false)
	case `\square`, `\Box`:
		return atom{Box: emptyBox(at.Style)}
	case `\phantom`:
		unseen := t.argument(at)
		return atom{Box: Box{Width: unseen.Width, Up: unseen.Up, Down: unseen.Down}}
	}
	if decorate, ok := decorations[name]; ok {
		return atom{Box: decorate(t.argument(at), at.Style)}
	}
	if strings.Contains(functions, " "+name[1:]+" ") {
		return atom{t.word(name[1:], at.Style), function}
	}
	t.fail(name)
	return atom{}
}

func (t *tex) fraction(at level, full bool) Box {
	part := at
	if part.display = false; !full {
		part.Style = at.times(0.88)
	}
	top := t.argument(part)
	return fraction(top, t.argument(part), part.Size, at.Style)
}

func (t *tex) root(at level) Box {
	var degree Box
	if t.accept("[") {
		small := level{Style: at.times(0.6), script: true}
		degree = Row(spaced(t.list(small, "]"), small)...)
		t.expect("]")
	}
	return root(degree, t.argument(at), at.Style)
}

func (t *tex) fenced(at level) Box {
	opening := t.next()
	inside := Row(spaced(t.list(at, ""), at)...)
	t.expect(`\right`)
	return t.between(opening, inside, t.next(), at)
}

// between sets brackets that are as tall as what they hold.
func (t *tex) between(opening string, inside Box, closing string, at level) Box {
	bracket := func(token string) Box {
		if sign, ok := signs[token]; ok {
			token = sign.text
		} else if strings.HasPrefix(token, `\`) {
			t.fail(token)
		}
		if token == "." || token == "" {
			return Box{}
		}
		return stretched(t.word(token, at.Style), inside)
	}
	return Row(bracket(opening), inside, bracket(closing))
}

func (t *tex) environment(name string, at level) Box {
	kind, ok := environments[name]
	if !ok {
		t.fail(`\begin{` + name + `}`)
	}
	if name == "array" {
		kind.columns = t.braced()
	}
	inside := array(t.rows(at), kind.columns, at)
	t.expect(`\end`)
	t.braced()
	return t.between(kind.opening, inside, kind.closing, at)
}

func (t *tex) rows(at level) (rows []arrayRow) {
	for more := true; more; more = t.accept(`\\`) {
		row := arrayRow{ruled: t.accept(`\hline`)}
		for more := true; more; more = t.accept("&") {
			row.cells = append(row.cells, t.list(at, ""))
		}
		rows = append(rows, row)
	}
	return rows
}
