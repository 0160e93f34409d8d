package tex

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Commands returns, in order, every command that can be part of a formula.
var Commands = sync.OnceValue(func() []string {
	all := slices.Concat(functions, structures, names(signs), names(spaces), names(changes),
		names(decorations), names(mathFonts), names(textFonts), names(bracketHeights))
	slices.Sort(all)
	return slices.DeleteFunc(all, func(name string) bool { return name[0] != '\\' })
})

func names[V any](table map[string]V) []string { return slices.Collect(maps.Keys(table)) }

// structures are the commands that have code of their own.
var structures = strings.Fields(`\frac \dfrac \tfrac \cfrac \binom \dbinom \tbinom \over \choose \sqrt \left \middle \right
	\begin \end \\ \hline \overset \underset \stackrel \xrightarrow \not \bmod \mod \pmod \operatorname
	\square \Box \fbox \enclose \color \textcolor \hspace \rule`)

func (p *parser) command(name string, font Font) Atom {
	if decoration, ok := decorations[name]; ok {
		return Atom{Node: p.decorated(name, decoration, font)}
	}
	if inner, ok := mathFonts[name]; ok {
		return p.operand(name, inner)
	}
	if inner, ok := textFonts[name]; ok {
		return Atom{Node: p.words(inner)}
	}
	if height, ok := bracketHeights[name]; ok {
		text := p.bracket(name)
		return Atom{Bracket{text, height}, classOf(text)}
	}
	if slices.Contains(functions, name) {
		return Atom{Symbol{Text: name[1:]}, Function}
	}
	return p.classed(name, font)
}

// classed reads the structures that are not always spaced as a number is.
func (p *parser) classed(name string, font Font) Atom {
	switch name {
	case `\overset`, `\stackrel`:
		note, base := p.argument(name, font), p.operand(name, font)
		if sign, _ := note.(Symbol); sign.Text == signs[`\frown`] {
			return Atom{Node: Decorated{Arc, base.Node}}
		}
		return Atom{Stack{Base: base.Node, Over: note}, base.Class}
	case `\underset`:
		note, base := p.argument(name, font), p.operand(name, font)
		return Atom{Stack{Base: base.Node, Under: note}, base.Class}
	case `\xrightarrow`:
		return Atom{Arrow{p.argument(name, font)}, Relation}
	case `\not`:
		return p.negated(font)
	case `\bmod`:
		return Atom{mod, Operator}
	case `\operatorname`:
		return Atom{p.argument(name, Upright), Function}
	case `\textcolor`:
		colour, body := p.colour(), p.operand(name, font)
		return Atom{with(colour, body.Node), body.Class}
	case `\hspace`:
		return Atom{Space(p.length("{", "}")), Spacing}
	}
	return Atom{Node: p.structure(name, font)}
}

var mod = Symbol{Text: "mod"}

func (p *parser) structure(name string, font Font) Node {
	switch name {
	case `\frac`, `\dfrac`, `\tfrac`, `\cfrac`:
		return sized(name, Fraction{Top: p.argument(name, font), Bottom: p.argument(name, font)})
	case `\binom`, `\dbinom`, `\tbinom`:
		return sized(name, binomial(p.argument(name, font), p.argument(name, font)))
	case `\sqrt`:
		return p.root(font)
	case `\left`:
		return p.fenced(font)
	case `\begin`:
		return p.environment(font)
	case `\mod`:
		return join(Space(0.67), mod, Space(0.33), p.argument(name, font))
	case `\pmod`:
		return join(Space(0.44), Symbol{Text: "(mod"}, Space(0.33), p.argument(name, font), Symbol{Text: ")"})
	case `\square`, `\Box`:
		return Blank{}
	case `\fbox`:
		return Decorated{Boxed, p.words(Upright)}
	case `\rule`:
		return Rule{max(0, p.length("{", "}")), max(0, p.length("{", "}"))}
	case `\enclose`:
		if kind := p.enclosed("{", "}"); kind != "longdiv" {
			p.failf(`\enclose{%.20s} %w`, kind, ErrUnknown)
		}
		return Decorated{LongDivision, p.argument(name, font)}
	}
	if slices.Contains(structures, name) || changes[name] != nil {
		p.misplaced(name)
	}
	p.failf("%.40s %w", name, ErrUnknown)
	return nil
}

func join(nodes ...Node) (list List) {
	for _, node := range nodes {
		list = append(list, Atom{Node: node})
	}
	return list
}

func with(change, body Node) List { return List{{change, Spacing}, {Node: body}} }

// sized applies the first letter of a name such as \dfrac or \tbinom.
func sized(name string, fraction Node) Node {
	switch name[1] {
	case 'd', 'c':
		return with(Display(true), fraction)
	case 't':
		return with(Display(false), fraction)
	}
	return fraction
}

func binomial(top, bottom Node) Node {
	return Fenced{Left: "(", Right: ")", Inside: Fraction{top, bottom, true}}
}

// divisionBracket starts the ways in which long division is made from an overline.
var divisionBracket = regexp.MustCompile(`^\s*\{\s*(?:\\smash\{(?:\\[bB]ig)?\)\}|(?:\\[bB]ig)?\))`)

func (p *parser) decorated(name string, decoration Decoration, font Font) Node {
	if decoration == Overline {
		if start := divisionBracket.FindString(p.rest); start != "" {
			defer p.expect("}")
			p.rest = p.rest[len(start):]
			return Decorated{LongDivision, p.list(font, "")}
		}
	}
	return Decorated{decoration, p.argument(name, font)}
}

// negated reads what follows \not, and strikes it through if Unicode has no sign for the two.
func (p *parser) negated(font Font) Atom {
	if p.peek() == "" || p.atScript() {
		p.failf(`\not lacks a sign after it`)
	}
	negated := p.atom(font)
	if sign, ok := negated.Node.(Symbol); ok {
		sign.Text = norm.NFC.String(sign.Text + "\u0338")
		if utf8.RuneCountInString(sign.Text) == 1 {
			return Atom{sign, Relation}
		}
	}
	return Atom{Decorated{Cancel, negated.Node}, negated.Class}
}

func (p *parser) root(font Font) Root {
	if p.peek() != "[" {
		return Root{Radicand: p.argument(`\sqrt`, font)}
	}
	typed := p.enclosed("[", "]") // the first ] ends it, even that of a \right]
	within := parser{scanner: scanner{rest: typed}, depth: p.depth}
	degree := within.list(font, "")
	within.expect("")
	if within.err != nil {
		p.failf("%w", within.err)
	}
	return Root{degree, p.argument(`\sqrt[…]`, font)}
}

func (p *parser) fenced(font Font) Fenced {
	left, inside := p.bracket(`\left`), p.list(font, "")
	for p.accept(`\middle`) {
		inside = append(inside, Atom{Symbol{Text: p.bracket(`\middle`)}, Relation})
		inside = append(inside, p.atoms(font, "")...)
	}
	p.expect(`\right`)
	return Fenced{Left: left, Right: p.bracket(`\right`), Inside: inside}
}
