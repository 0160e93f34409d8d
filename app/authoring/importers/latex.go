package importers

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	latexToken = regexp.MustCompile(`\\text\{[^{}\\]*\}|\^\{?\\circ\b\}?|\\[a-zA-Z]+|\\.|\S`)
	// An operand that needs no brackets around it.
	atom = regexp.MustCompile(`^(?:[\d.]+|[a-zA-Z])$`)

	latexSigns = map[string]string{
		`\left`: "", `\right`: "", `\,`: "", `\;`: "", `\!`: "", `\$`: "$", `\%`: "%", `\pi`: " pi ",
		`\times`: "*", `\cdot`: "*", `\div`: "/", `\le`: "<=", `\leq`: "<=", `\ge`: ">=", `\geq`: ">=", `\ne`: "!=", `\neq`: "!=",
		`\lt`: "<", `\gt`: ">", `\pm`: "±", `\infty`: " inf ", `\cup`: " ∪ ", `\{`: "{", `\}`: "}", `\lvert`: "|", `\rvert`: "|",
		`\degree`: "°", `^\circ`: "°", `^{\circ}`: "°", `\quad`: " ", `\displaystyle`: "",
		`\alpha`: "α", `\beta`: "β", `\gamma`: "γ", `\delta`: "δ", `\epsilon`: "ε", `\varepsilon`: "ε", `\theta`: "θ", `\lambda`: "λ",
		`\mu`: "μ", `\rho`: "ρ", `\sigma`: "σ", `\tau`: "τ", `\phi`: "φ", `\omega`: "ω",
	}
	latexFunctions = strings.Fields("sin cos tan sec csc cot arcsin arccos arctan ln log exp")
)

const maxKeyLength = 1000

// fromLaTeX writes a key as the marker reads it: \frac{x+2}{3} is (x+2)/3.
func fromLaTeX(latex string) (string, error) {
	if len(latex) > maxKeyLength {
		return "", fmt.Errorf("it is longer than %d characters", maxKeyLength)
	}
	r := latexReader{tokens: latexToken.FindAllString(strings.ReplaceAll(latex, `\ `, " "), -1)}
	text := r.sequence()
	if r.err == nil && len(r.tokens) > 0 {
		r.fail("a } has no {")
	}
	return strings.Join(strings.Fields(text), " "), r.err
}

type latexReader struct {
	tokens []string
	err    error
}

func (r *latexReader) fail(format string, args ...any) {
	if r.err == nil {
		r.err, r.tokens = fmt.Errorf(format, args...), nil
	}
}

func (r *latexReader) peek() string {
	if len(r.tokens) == 0 {
		return ""
	}
	return r.tokens[0]
}

// sequence reads up to a closing brace, or to the end.
func (r *latexReader) sequence() string {
	text := ""
	for r.peek() != "" && r.peek() != "}" {
		isFraction := strings.HasSuffix(r.peek(), "frac")
		if item := r.item(); isFraction {
			text += placed(item, text, r.peek())
		} else {
			text += item
		}
	}
	return text
}

var (
	afterWhole    = regexp.MustCompile(`(?:^|[^\d.^/])\d+$`)
	properShape   = regexp.MustCompile(`^\d+/\d+$`)
	standsAfter   = regexp.MustCompile(`(?:^|[-+=<>(,])$`)
	standsBefore  = regexp.MustCompile(`^(?:[-+=<>),}]|\\right|\\[lgn]eq?|)$`)
	signedOperand = regexp.MustCompile(`^-?(?:[\d.]*[a-zA-Z]|[\d.]+)$`)
)

// placed keeps a fraction in one piece among its neighbours. After a whole number it makes a mixed number.
func placed(fraction, before, after string) string {
	switch alone := standsBefore.MatchString(after); {
	case alone && afterWhole.MatchString(before) && properShape.MatchString(fraction):
		return " " + fraction
	case alone && standsAfter.MatchString(before) && (fraction[0] != '-' || !strings.HasSuffix(before, "-")):
		return fraction
	}
	return "(" + fraction + ")"
}

// item reads one character, command or group in braces.
func (r *latexReader) item() string {
	token := r.peek()
	if token == "" || token == "}" {
		r.fail("a part of it is missing")
		return ""
	}
	r.tokens = r.tokens[1:]
	switch sign, isSign := latexSigns[token]; {
	case isSign:
		return sign
	case token == "{":
		return bracketed(r.group(), atom)
	case token == "^":
		return "^" + bracketed(r.argument(), atom)
	case token == `\frac` || token == `\dfrac` || token == `\tfrac`:
		return bracketed(r.argument(), signedOperand) + "/" + bracketed(r.argument(), atom)
	case token == "_":
		return "_" + bracketed(r.argument(), atom)
	case token == `\sqrt`:
		return r.root()
	case strings.HasPrefix(token, `\text{`):
		return " " + token[len(`\text{`):len(token)-1] + " "
	case token == `\operatorname` || token == `\mathrm`:
		return " " + r.argument()
	case slices.Contains(latexFunctions, token[1:]):
		return r.function(token[1:])
	case token[0] == '\\':
		r.fail("the marker has nothing for %s here", token)
	}
	return token
}

func (r *latexReader) root() string {
	if r.peek() != "[" {
		return " sqrt(" + r.argument() + ")"
	}
	end := slices.Index(r.tokens, "]")
	if end < 0 {
		r.fail("a [ has no ]")
		return ""
	}
	degree := latexReader{tokens: r.tokens[1:end]}
	r.tokens = r.tokens[end+1:]
	text := " root(" + degree.sequence() + ", " + r.argument() + ")"
	r.err = cmp.Or(r.err, degree.err)
	return text
}

// function reads a name with any base and power. Braces after it hold its argument.
func (r *latexReader) function(name string) string {
	for r.peek() == "_" || r.peek() == "^" {
		name += r.item()
	}
	name = strings.Replace(name, "^(-1)", "^-1", 1)
	switch r.peek() {
	case "{":
		return " " + name + "(" + r.argument() + ")"
	case "(", `\left`:
		return " " + name
	}
	return " " + name + " "
}

func (r *latexReader) argument() string {
	if r.peek() != "{" {
		return r.item()
	}
	r.tokens = r.tokens[1:]
	return r.group()
}

func (r *latexReader) group() string {
	text := r.sequence()
	if r.peek() != "}" {
		r.fail("a { has no }")
		return ""
	}
	r.tokens = r.tokens[1:]
	return strings.TrimSpace(text)
}

func bracketed(text string, bare *regexp.Regexp) string {
	if bare.MatchString(text) {
		return text
	}
	return "(" + text + ")"
}

// withoutLaTeX writes a key that is one formula as it would be typed, if it can be.
func withoutLaTeX(text string, maths *regexp.Regexp) string {
	found := maths.FindStringSubmatch(text)
	if len(found) == 0 || found[0] != text {
		return text
	}
	typed, err := fromLaTeX(strings.Join(found[1:], ""))
	if err != nil {
		return text
	}
	return typed
}
