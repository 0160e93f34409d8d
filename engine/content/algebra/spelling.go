package algebra

import (
	"regexp"
	"slices"
	"strings"
)

var signSpellings = strings.NewReplacer(
	"<=", "≤", ">=", "≥", "=<", "≤", "=>", "≥", "⩽", "≤", "⩾", "≥", "≦", "≤", "≧", "≥", "!=", "≠", "<>", "≠", "=/=", "≠",
	"==", "=", "≈", "=", "≡", "=", "&", " and ",
	"**", "^", "×", "*", "·", "*", "⋅", "*", "∙", "*", "•", "*", "∗", "*", "✕", "*", "⨯", "*", "÷", "/", "∣", "|",
	"+/-", "±", "-/+", "∓", "º", "°", "˚", "°", "∅", "{}", "ø", "{}", "Ø", "{}", "⌀", "{}",
	"⟨", "vector(", "⟩", ")", "∛", " cbrt ")

// respelling rewrites what a pattern matches, in a text that has one of its clues.
type respelling struct {
	clues   []string // spare most answers the pattern
	pattern *regexp.Regexp
	as      string
}

func respell(clues, pattern, as string) respelling {
	return respelling{strings.Split(clues, "|"), regexp.MustCompile("(?i)" + pattern), as}
}

const (
	noNumbers  = `no (?:real )?(?:solutions?|roots?)|none|(?:the )?empty set`
	allNumbers = `\b(?:all (?:the )?real(?: number| value)?s|any (?:real )?number)\b`
)

var setInWords = regexp.MustCompile(`(?i)\b(?:` + noNumbers + `|` + allNumbers + `)\.?$`)

// EndsInWordsForASet reports whether text ends as "x = all real numbers" and "no solution" do.
func EndsInWordsForASet(text string) bool {
	return hasClue(strings.ToLower(text), "no", "empty", "all", "any") && setInWords.MatchString(text)
}

func hasClue(text string, clues ...string) bool {
	return slices.ContainsFunc(clues, func(clue string) bool { return strings.Contains(text, clue) })
}

var respellings = []respelling{
	respell("=", `^= ?`, ""),
	respell("plus or minus", `\bplus or minus\b`, "±"),
	respell("divided by", `\bdivided by\b`, "/"),
	respell("out of", `\bout of\b`, "/"),
	respell("to the", `\bto the(?: power(?: of)?)?\b`, "^"),
	respell("root", `\b(?:the )?cubed? root(?: of)?\b`, "cbrt"),
	respell("root", `\b(?:the )?square root(?: of)?\b`, "√"),
	respell("no|empty", `^(?:there (?:is|are) )?(?:`+noNumbers+`)$`, "{}"),
	respell("all|any", allNumbers, "ℝ"),
	respell("∈| in ", `(∈ ?| in )(?-i:R)\b`, "∈ℝ"),
	respell("ℝ", `^(\pL) ?(?:=|is|in|can be) ?ℝ`, "$1∈ℝ"),
	// Beside a condition, that x is real adds nothing.
	respell("∈", `^\pL ?∈ ?ℝ ?(?:[,;:|]|and)|(?:[,;]|and|for|where) ?\pL ?∈ ?ℝ$`, ""),
	respell("ℝ", `ℝ`, "(-∞, ∞)"),
	// Between two terms, as in 2x+-3, this is a plus and then a minus.
	respell("+-", `(^|[=(\[{,;]|\bor) ?\+-`, "$1±"),
	respell("+-", `\+-( ?[\d(*]* ?(?:√|sqrt|root))`, "±$1"),
	respell("√", `(^|[=+\-*/(,] ?)\^(\d) ?√(\d+|\pL|\([^()]*\))`, "${1}root($2; $3)"),
	respell("∜", `∜(\d+|\pL|\([^()]*\))`, "root(4; $1)"),
	respell("<", `(^|= ?)<([^<>=]*[,;][^<>=]*)>$`, "${1}vector($2)"),
	respell("u", `([,;:|][^,;]*?[)\]}]|\}) ?u ?([(\[{])`, "$1∪$2"),
	respell("u|∪", `([<>≤≥] ?-?[\w./]+)(?: u | ?∪ ?)(-?[\w./]+ ?[<>≤≥])`, "$1 or $2"),
	// A point may have its name before it, and nothing between it and the next.
	respell(",|;", `(^|[ ,;])(?-i:[A-Z])'* ?(\([^()]*[,;])`, "$1$2"),
	respell(",|;", `\) ?(\([^()]*[,;])`, "), $1"),
	respell(" in ", `^(\pL) in ([(\[{])`, "$1∈$2"),
	// In "x = 2 y = 3" only a space parts the two.
	respell("=", `(\pL ?=[^=,;]*[\d)]) (\pL ?=)`, "$1, $2"),
	respell("<|>|≤|≥", `(\pL ?[<>≤≥] ?-?[\d./]+) (\pL ?[<>≤≥])`, "$1, $2"),
	respell("=", `(, \pL ?=[^=,;]*[\d)]) (\pL ?=)`, "$1, $2"),
}

// respelt writes each sign in the one way that the scanner knows.
func respelt(text string) string {
	text = strings.TrimSuffix(signSpellings.Replace(text), ".")
	lower := strings.ToLower(text)
	for _, r := range respellings {
		if hasClue(lower, r.clues...) {
			text = r.pattern.ReplaceAllString(text, r.as)
			lower = strings.ToLower(text)
		}
	}
	return text
}
