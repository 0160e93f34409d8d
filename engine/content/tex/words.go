package tex

import (
	"slices"
	"strings"
)

// mathsOnly are the characters that KaTeX turns into commands which cannot stand among words.
const mathsOnly = "‼ℋℌℐℒℛℨℬℭℰℱℳ∉∌∏∐∑∫∬∭∮∯∰∷∹≔≕≘≙≚≛≝≞≟≠⋀⋁⋂⋃⌜⌝⌞⌟⟂⟦⟧⦃⦄⦵⨀⨁⨂⨄⨆⩴"

// words reads the argument of a command such as \text, in which spaces count.
func (p *parser) words(font Font) (list List) {
	defer p.descend()()
	if !p.accept("{") {
		p.failf("its text needs braces round it")
	}
	for p.err == nil {
		end := strings.IndexAny(p.rest, `\{}$~#&^_`+mathsOnly)
		if end < 0 {
			p.misplaced("}")
			break
		}
		if end > 0 {
			list = append(list, Atom{Node: Symbol{p.rest[:end], font}})
		}
		p.rest = p.rest[end:]
		if p.accept("}") {
			break
		}
		list = append(list, Atom{Node: p.amongWords(font)})
	}
	return list
}

func (p *parser) amongWords(font Font) Node {
	if p.peek() == "{" {
		return p.words(font)
	}
	token := p.next()
	if token[0] == '\\' && isLetter(firstRune(token[1:])) { // the space after a command's name only ends it
		p.rest = strings.TrimLeft(p.rest, whiteSpace)
	}
	if inner, ok := textFonts[token]; ok {
		return p.words(inner)
	}
	if ems, ok := spaces[token]; ok {
		return ems
	}
	switch {
	case slices.Contains(textSigns, token):
		return Symbol{signs[token], font}
	case token == `\underline`:
		return Decorated{Underline, p.words(font)}
	case token == "$":
		defer p.expect("$")
		return p.list(Variable, "$")
	}
	p.failf(`%s cannot stand within \text`, token)
	return nil
}
