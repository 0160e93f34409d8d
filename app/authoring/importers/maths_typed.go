package importers

import (
	"regexp"
	"strings"
)

// The parts of maths as it is typed in a sentence, such as 2x^2 - sqrt(x + 1) = 0.
const (
	functionName = `(?:arc)?(?:sin|cos|tan)|log|ln|sqrt|pi`
	typedSymbol  = `(?:\d+(?:[.,]\d+)*|[a-zA-Zπθ]+)`
	typedInside  = `(?: ?[-−+*/×÷,] ?|[\^.\dA-Za-zπθ])`
	typedGroup   = `\((?:` + typedInside + `|\((?:` + typedInside + `|\(` + typedInside + `+\))+\))+\)`
	typedTerm    = `(?:` + typedSymbol + `|` + typedGroup + `)(?:(?:\^[-−]?)?(?:` + typedSymbol + `|` + typedGroup + `))*`
	typedSign    = ` ?(?:<=|>=|[-−+*/×÷=<>≤≥±]) ?[-−]?`
)

var (
	typedMaths = regexp.MustCompile(`[-−]?` + typedTerm + `(?:` + typedSign + typedTerm + `)*`)
	typedToken = regexp.MustCompile(`<=|>=|\d+(?:\.\d+)?|[a-zA-Z]+|.`)
	isFunction = regexp.MustCompile(`^(?:` + functionName + `)$`)
	// Where ^ is an operator of its own, or is to be typed as it stands.
	aboutCode = regexp.MustCompile("(?i)`|://|\\b(?:python|java(?:script)?|xor|bitwise|regex|caret|excel|spreadsheet)\\b")

	typedSigns = map[string]string{
		"*": `\times `, "×": `\times `, "÷": `\div `, "−": "-", "<=": `\le `, ">=": `\ge `, "≤": `\le `, "≥": `\ge `,
		"±": `\pm `, "π": `\pi `, "θ": `\theta `, ",": "{,}",
	}
)

// holdTyped takes out the maths that is not marked as such, where it has a power or a root to show.
func (f *formulas) holdTyped(prose string) string {
	if !needsSetting(prose) || aboutCode.MatchString(prose) {
		return prose
	}
	return typedMaths.ReplaceAllStringFunc(prose, func(typed string) string {
		if !needsSetting(typed) {
			return typed
		}
		tokens := typedReader(typedToken.FindAllString(typed, -1))
		return f.hold(tokens.rest())
	})
}

func needsSetting(text string) bool {
	return strings.Contains(text, "^") || strings.Contains(text, "sqrt(")
}

// typedReader writes typed maths as LaTeX, sign for sign: it regroups nothing.
type typedReader []string

func (r *typedReader) next() (token string) {
	if len(*r) > 0 {
		token, *r = (*r)[0], (*r)[1:]
	}
	return token
}

func (r *typedReader) takes(token string) bool {
	found := len(*r) > 0 && (*r)[0] == token
	if found {
		r.next()
	}
	return found
}

// rest reads to the end, or to the bracket that closes the latest.
func (r *typedReader) rest() string {
	var latex strings.Builder
	for len(*r) > 0 && !r.takes(")") {
		latex.WriteString(r.item())
	}
	return latex.String()
}

func (r *typedReader) item() string {
	switch token := r.next(); {
	case token == "(":
		return "(" + r.rest() + ")"
	case token == "^":
		return "^{" + r.power() + "}"
	case token == "sqrt" && r.takes("("):
		return `\sqrt{` + r.rest() + "}"
	case token != "sqrt" && isFunction.MatchString(token):
		return `\` + token + " "
	case typedSigns[token] != "":
		return typedSigns[token]
	case token == " " && len(*r) > 0 && isWord((*r)[0]):
		return `\ `
	case isWord(token):
		return `\text{` + token + "}"
	default:
		return token
	}
}

func (r *typedReader) power() string {
	var latex string
	switch {
	case r.takes("("):
		latex = r.rest()
	case r.takes("-"), r.takes("−"):
		latex = "-" + r.item()
	default:
		latex = r.item()
	}
	if r.takes("^") { // a tower
		return "{" + latex + "}^{" + r.power() + "}"
	}
	return latex
}

var (
	longWord  = regexp.MustCompile(`^[a-zA-Z]{4,}$`)
	shortWord = regexp.MustCompile(`^[a-z]{2,3}$`)
)

// isWord tells a word or a unit from a product of letters.
func isWord(token string) bool {
	return !isFunction.MatchString(token) && (longWord.MatchString(token) || shortWord.MatchString(token) && isUnit(token))
}
