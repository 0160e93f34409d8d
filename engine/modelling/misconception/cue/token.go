package cue

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// No more of a text is read. A Cue counts tokens in a byte.
const (
	mostTokens = 250
	mostBytes  = 4000
	mostDigits = 15 // a float64 holds no more
)

type kind uint8

const (
	word kind = iota
	number
	sign
	stop // punctuation
)

type token struct {
	kind    kind
	text    string  // in lower case, without doubled letters; a number in digits
	written string  // as the learner had it
	sense   string  // what it means in arithmetic, if anything
	value   float64 // of a number

	afterSpace bool
}

var (
	plainFraction = regexp.MustCompile(`\\[dt]?frac\s*\{\s*(-?[\w.]+)\s*\}\s*\{\s*(-?[\w.]+)\s*\}`)
	anyFraction   = regexp.MustCompile(`\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}`)
	notation      = strings.NewReplacer(`\times`, "*", `\cdot`, "*", `\div`, "÷", `\left`, "", `\right`, "",
		`\(`, " ", `\)`, " ", `\[`, " ", `\]`, " ", `\`, " ", "$", " ", "{", "(", "}", ")",
		"×", "*", "·", "*", "⋅", "*", "−", "-", "–", "-", "⁄", "/", "’", "'", "²", "^2", "³", "^3",
		"½", " 1/2", "⅓", " 1/3", "⅔", " 2/3", "¼", " 1/4", "¾", " 3/4")
	numeral = regexp.MustCompile(`^(?:[1-9]\d{0,2}(?:,\d{3})+\b|\d*)(?:\.\d+)?`)
)

// plain rewrites TeX and typographers' signs as they would be typed.
func plain(text string) string {
	text = text[:min(len(text), mostBytes)]
	if strings.Contains(text, "frac") {
		text = anyFraction.ReplaceAllString(plainFraction.ReplaceAllString(text, " $1/$2"), "($1)/($2)")
	}
	return norm.NFKC.String(notation.Replace(text))
}

func tokenize(text string) []token {
	var tokens []token
	var last token
	for rest := plain(text); rest != "" && len(tokens) < mostTokens; {
		t, size := firstToken(rest, last.text == "" || last.kind == sign)
		t.afterSpace = last.text == ""
		if t.text != "" {
			tokens = append(tokens, t)
		}
		rest, last = rest[size:], t
	}
	return interpret(tokens)
}

// firstToken returns the zero token for a space. A point straight after a word or a number is a full stop.
func firstToken(text string, pointMayLead bool) (t token, size int) {
	c, size := utf8.DecodeRuneInString(text)
	switch {
	case isDigit(c) || c == '.' && pointMayLead && len(text) > 1 && isDigit(rune(text[1])):
		written := numeral.FindString(text[:min(len(text), mostDigits)])
		value, _ := strconv.ParseFloat(strings.ReplaceAll(written, ",", ""), 64)
		return numberToken(value, written), len(written)
	case isUnspaced(c):
		return token{kind: word, text: text[:size], written: text[:size]}, size
	case unicode.IsLetter(c) || unicode.IsDigit(c):
		size = len(text) - len(strings.TrimLeftFunc(text[size:], continuesWord))
		return token{kind: word, text: spelling(text[:size]), written: text[:size]}, size
	case strings.ContainsRune("+-*/÷=^()<>%√", c):
		return token{kind: sign, text: text[:size], written: text[:size], sense: text[:size]}, size
	case unicode.IsPunct(c) || unicode.IsSymbol(c):
		return token{kind: stop, text: text[:size], written: text[:size]}, size
	}
	return token{}, size
}

func numberToken(value float64, written string) token {
	return token{kind: number, text: strconv.FormatFloat(value, 'f', -1, 64), written: written, value: value}
}

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

// isUnspaced reports whether c's script puts no spaces between words.
func isUnspaced(c rune) bool {
	return c > unicode.MaxLatin1 &&
		unicode.In(c, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}

func continuesWord(c rune) bool {
	return c == '\'' || (unicode.IsLetter(c) || unicode.IsMark(c)) && !isUnspaced(c)
}

// spelling drops what children most often get wrong: capitals, apostrophes and doubled letters.
func spelling(written string) string {
	var last rune
	return strings.Map(func(c rune) rune {
		c = unicode.ToLower(c)
		if c == last || c == '\'' {
			return -1
		}
		last = c
		return c
	}, written)
}

// isLetter reports whether t could be an unknown.
func (t token) isLetter() bool { return t.kind == word && len(t.written) == 1 }

func texts(tokens []token) []string {
	all := make([]string, len(tokens))
	for i, t := range tokens {
		all[i] = t.text
	}
	return all
}

func withoutStops(tokens []token) []token {
	return slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.kind == stop })
}

// at returns the zero token beyond either end.
func at(tokens []token, i int) token {
	if i < 0 || i >= len(tokens) {
		return token{}
	}
	return tokens[i]
}
