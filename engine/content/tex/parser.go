package tex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxNesting is how deep the groups of a formula can go.
const maxNesting = 24

type parser struct {
	scanner
	displayed bool
	depth     int
}

// descend counts a level of nesting, until its result is called.
func (p *parser) descend() (ascend func()) {
	p.depth++
	if p.depth > maxNesting {
		p.failf("it is nested more than %d deep", maxNesting)
	}
	return func() { p.depth-- }
}

// list reads up to the end of a group, cell or row, or up to stop.
func (p *parser) list(font Font, stop string) List {
	list := p.atoms(font, stop)
	between := p.peek()
	if between != `\over` && between != `\choose` {
		return list
	}
	p.next()
	if p.atScript() {
		p.misplaced(p.peek())
	}
	if between == `\choose` {
		return join(binomial(list, p.atoms(font, stop)))
	}
	return join(Fraction{Top: list, Bottom: p.atoms(font, stop)})
}

func (p *parser) atoms(font Font, stop string) (list List) {
	for {
		switch p.peek() {
		case "", "}", "&", `\\`, `\middle`, `\right`, `\end`, `\over`, `\choose`, stop:
			return list
		}
		if change := p.change(); change != nil {
			list = append(list, Atom{change, Spacing})
			continue
		}
		var base Atom
		// A bar that opens, as in |−9|, has a sign after it and no subtraction.
		opens := p.peek() == "|" && (len(list) == 0 || list[len(list)-1].Class != Ordinary)
		if !p.atScript() {
			base = p.numberOrAtom(font)
		}
		if opens {
			base.Class = Opening
		}
		list = append(list, p.scripts(base, font))
	}
}

// change reads a command that acts on the rest of its list, if one is next.
func (p *parser) change() Node {
	if p.accept(`\color`) {
		return p.colour()
	}
	change, ok := changes[p.peek()]
	if ok {
		p.next()
	}
	return change
}

func (p *parser) numberOrAtom(font Font) Atom {
	if digits := p.run("0123456789."); digits != "" {
		return Atom{Node: character(digits+p.run(accents), font)}
	}
	return p.atom(font)
}

func (p *parser) argument(command string, font Font) Node { return p.operand(command, font).Node }

// operand reads the group or the single thing that a command takes, and keeps its class.
func (p *parser) operand(command string, font Font) Atom {
	switch token := p.peek(); {
	case token == "{":
		defer p.descend()()
		p.next()
		list := p.list(font, "")
		p.expect("}")
		if len(list) == 1 && list[0].Class != Spacing {
			return list[0]
		}
		return Atom{Node: list}
	case token == "" || token == "}":
		p.failf("%s lacks a part after it", command)
	case !standsAlone(token, command):
		p.failf("%s needs braces round it after %s", token, command)
	}
	return p.atom(font)
}

// standsAlone reports whether KaTeX takes a token as a command's argument without braces.
func standsAlone(token, command string) bool {
	if _, isSign := signs[token]; isSign {
		return !slices.Contains(compoundSigns, token)
	}
	if _, known := slices.BinarySearch(Commands(), token); known {
		return token == `\square` || token == `\Box` || slices.Contains(primitives, command) && slices.Contains(bareArguments, token)
	}
	return token[0] == '\\' || !strings.ContainsAny(token, "'~["+mathsOnly) // an unknown command is left to be reported as that
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

// atom reads one thing, without its scripts.
func (p *parser) atom(font Font) Atom {
	if p.peek() == "{" {
		return Atom{Node: p.argument("", font)}
	}
	defer p.descend()()
	token := p.next()
	if ems, ok := spaces[token]; ok {
		return Atom{ems, Spacing}
	}
	if sign, ok := signs[token]; ok {
		return Atom{character(sign, font), classOf(sign)}
	}
	switch {
	case strings.HasPrefix(token, `\`):
		return p.command(token, font)
	case strings.ContainsAny(token, "#$&^_}"):
		p.misplaced(token)
	}
	return Atom{character(token, font), classOf(token)}
}

// character returns a letter, a sign or a number as it looks in a font.
func character(text string, font Font) Symbol {
	r := firstRune(text)
	if special, ok := alphabets[font][r]; ok {
		return Symbol{Text: string(special)}
	}
	switch {
	case font < Variable:
		return Symbol{text, font}
	case unicode.Is(unicode.Latin, r):
		return Symbol{text, Variable}
	}
	return Symbol{Text: text}
}
