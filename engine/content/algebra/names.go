package algebra

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Vocabulary is what a problem's letters stand for. The zero value takes any letter for a number.
type Vocabulary struct {
	// Has reports whether the problem uses a letter. It tells a product from a word or an unknown function.
	Has func(letter rune) bool
	// Functions are the letters that it uses as in f(x).
	Functions string
}

var (
	greekLetters = map[string]string{
		"alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "theta": "θ", "lambda": "λ", "sigma": "σ", "omega": "ω", "phi": "φ",
	}

	// wholeWords are signs only when no other letter touches them.
	wholeWords = map[string]string{
		"and": "and", "or": "or", "over": "/", "times": "*", "plus": "+", "minus": "-", "negative": "-", "equals": "=",
		"squared": "²", "cubed": "³", "deg": "°", "degree": "°", "degrees": "°", "union": "∪", "vector": "vector", "vec": "vector",
		"inf": "∞", "infinity": "∞", "infty": "∞", "oo": "∞",
	}

	// names can run into letters, as in 2xsinx. The longest come first.
	names = []string{
		"arcsin", "arccos", "arctan", "lambda", "cosec", "alpha", "gamma", "delta", "theta", "sigma", "omega",
		"sqrt", "cbrt", "root", "beta", "abs", "sin", "cos", "tan", "csc", "sec", "cot", "exp", "log", "phi", "ln", "pi",
	}
	// calledNames are spelt so only before a bracket: otherwise asinx is a times sin x.
	calledNames = map[string]string{"asin": "arcsin", "acos": "arccos", "atan": "arctan"}

	// unknownNames are those of functions that are not known here, and would otherwise pass for products.
	unknownNames = strings.Fields(`sinh cosh tanh sech csch coth arsinh arcosh artanh lg tg ctg sen sgn erf max min mod gcd hcf gcf lcm
		det lim sum int ncr npr avg arg div cis var`)

	subscript = regexp.MustCompile(`^_(?:\d+|\pL|[({][\pL\d+\- ]+[)}])`)
	unbracket = strings.NewReplacer("(", "", ")", "", "{", "", "}", "", " ", "")
	opened    = regexp.MustCompile(`(?:^|\PL)[fgh]?([fgh])(?:\^[({]?-1[)}]?)?(?:\\left)?\(\pL(?:\\right)?\)`)
)

// A longer run of letters is a word, not a product.
const mostLetters = 3

// FunctionsIn returns the letters that a text uses as in f(x).
func FunctionsIn(text string) string {
	if !strings.Contains(text, "(") {
		return ""
	}
	var letters strings.Builder
	for _, match := range opened.FindAllStringSubmatch(text, -1) {
		letters.WriteString(match[1])
	}
	return letters.String()
}

// WithoutNames leaves of a text the letters that stand for numbers, and its opening brackets.
func WithoutNames(text string) string {
	if strings.Contains(text, "ln") {
		text = bareLn.ReplaceAllString(text, "l n$1")
	}
	var kept []string
	for _, word := range strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) && c != '(' }) {
		if wholeWords[strings.Trim(word, "(")] == "" {
			kept = append(kept, blankNames(word))
		}
	}
	return strings.Join(kept, " ")
}

func blankNames(word string) string {
	var blanked strings.Builder
	for i := 0; i < len(word); i++ {
		if name := nameAt(word[i:]); name != "" {
			blanked.WriteString(" " + greekLetters[name])
			i += len(name) - 1
		} else {
			blanked.WriteByte(word[i])
		}
	}
	return blanked.String()
}

// nameAt returns the name that starts some letters, unless its last letter starts another: absinC is ab sin C.
func nameAt(letters string) string {
	name := firstOfNames(letters)
	if name != "" && firstOfNames(letters[len(name)-1:]) != "" {
		return ""
	}
	return name
}

func firstOfNames(letters string) string {
	for _, name := range names {
		if len(letters) >= len(name) && strings.EqualFold(letters[:len(name)], name) {
			return name
		}
	}
	return ""
}

// bareLn matches an ln with nothing to act on, which can only be l times n.
var bareLn = regexp.MustCompile(`ln( ?(?:[-+*/=),]|$))`)

func (s *scanner) isLTimesN(letters string) bool {
	if letters != "ln" || s.Has == nil || !s.Has('l') || !s.Has('n') {
		return false
	}
	at := bareLn.FindStringIndex(letters + s.rest)
	return len(at) > 0 && at[0] == 0
}

func (s *scanner) letters() error {
	after := strings.TrimLeftFunc(s.rest, unicode.IsLetter)
	word := s.rest[:len(s.rest)-len(after)]
	lower := strings.ToLower(word)
	called := strings.HasPrefix(after, "(")
	s.rest = after
	switch {
	case wholeWords[lower] != "":
		s.sign(wholeWords[lower])
		return nil
	case called && calledNames[lower] != "":
		s.add(token{function: calledNames[lower]}, 0)
		return nil
	case slices.Contains(unknownNames, lower), called && hyperbolic.MatchString(lower):
		return errUnknownFunction(word)
	}
	first := len(s.tokens)
	for rest := word; rest != ""; {
		var t token
		t, rest = s.firstName(rest)
		s.add(t, 0)
	}
	s.subscript()
	return s.checkWord(word, s.tokens[first:], called)
}

var hyperbolic = regexp.MustCompile(`(?:sin|cos|tan)h$`)

func errUnknownFunction(name string) error {
	return unreadable("“%.30s” is not a function that is known here. To multiply letters, put * between them.", name)
}

func (s *scanner) firstName(letters string) (first token, rest string) {
	if name := nameAt(letters); name != "" && !s.isLTimesN(letters) {
		return named(name), letters[len(name):]
	}
	c, size := utf8.DecodeRuneInString(letters)
	name, rest := letters[:size], letters[size:]
	switch {
	case c == 'π':
		return named("pi"), rest
	case strings.ContainsRune(s.Functions, c) && strings.Trim(rest, s.Functions) == "" && startsCall.MatchString(s.rest):
		return token{function: name}, rest
	}
	return token{leaf: &Expr{op: letter, name: name}}, rest
}

var startsCall = regexp.MustCompile(`^(?:\^[({]?-1[)}]?)?\(`)

func named(name string) token {
	switch {
	case name == "pi":
		return token{leaf: apply(pi)}
	case name == "sqrt":
		return token{sign: "√"}
	case name == "abs", name == "cbrt", name == "root":
		return token{sign: name}
	case name == "cosec":
		return token{function: "csc"}
	case greekLetters[name] != "":
		return token{leaf: &Expr{op: letter, name: greekLetters[name]}}
	}
	return token{function: name}
}

// subscript makes the _1 of x_1 part of the letter's name.
func (s *scanner) subscript() {
	last := s.tokens[len(s.tokens)-1]
	if !strings.HasPrefix(s.rest, "_") || last.leaf == nil || last.leaf.op != letter {
		return
	}
	written := subscript.FindString(s.rest)
	last.leaf.name += unbracket.Replace(written)
	s.rest = s.rest[len(written):]
}

// checkWord refuses a run of letters that is unlikely to be a product.
func (s *scanner) checkWord(word string, parts []token, called bool) error {
	letters, strange := 0, 0
	for _, part := range parts {
		if part.leaf == nil || part.leaf.op != letter {
			continue
		}
		letters++
		if c, _ := utf8.DecodeRuneInString(part.leaf.name); s.Has != nil && !s.Has(c) {
			strange++
		}
	}
	last := parts[len(parts)-1]
	afterFunction := len(parts) > 1 && parts[len(parts)-2].function != ""
	mayBeFunction := slices.Contains([]string{"f", "g", "h"}, word)
	switch {
	case called && last.leaf != nil && (letters > mostLetters || strange > 0 && (letters > 1 || mayBeFunction)):
		return errUnknownFunction(word)
	case letters > mostLetters, strange > 1, strange > 0 && afterFunction:
		return unreadable("“%.30s” looks like a word. Use numbers, single letters and signs, as in 2x + 3.", word)
	}
	return nil
}
