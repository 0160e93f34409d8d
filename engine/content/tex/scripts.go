package tex

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Unicode's own small characters are powers and indexes, as those after ^ and _ are.
const (
	raised  = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁱⁿˣʸ"
	lowered = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙₓ"
)

func (p *parser) atPower() bool {
	return strings.ContainsAny(p.peek(), "^'"+raised) && p.rest[0] != '\\'
}

func (p *parser) atIndex() bool {
	return strings.ContainsAny(p.peek(), "_"+lowered) && p.rest[0] != '\\'
}

func (p *parser) atScript() bool { return p.atPower() || p.atIndex() }

func (p *parser) scripts(base Atom, font Font) Atom {
	var power, index Node
	powered := false
	for p.atScript() {
		switch {
		case p.atIndex() && index == nil:
			index = p.script("_", lowered, font)
		case p.atIndex() || powered:
			p.failf("one thing has two powers or two indexes (group them with braces, as in x^{a^b})")
		case p.peek() == "'":
			base.Node = join(base.Node, Symbol{Text: strings.Repeat("′", len(p.run("'")))})
			powered = !strings.HasPrefix(p.rest, "^")
		default:
			power, powered = p.script("^", raised, font), true
		}
	}
	return attach(base, power, index)
}

func (p *parser) script(sign, small string, font Font) Node {
	if p.accept(sign) {
		return p.argument(sign, font)
	}
	return character(norm.NFKC.String(p.run(small)), font)
}

func attach(base Atom, power, index Node) Atom {
	if power == nil && index == nil {
		return base
	}
	if base.Class == Spacing || base.Class == Opening {
		base.Class = Ordinary
	}
	decorated, _ := base.Node.(Decorated)
	sign, _ := power.(Symbol)
	switch {
	case decorated.Decoration == Overbrace || decorated.Decoration == Underbrace:
		base.Node = Stack{base.Node, power, index}
	case sign.Text == "∘" && index == nil:
		base.Node = join(base.Node, Symbol{Text: "°"})
	default:
		base.Node = Scripts{base.Node, power, index}
	}
	return base
}
