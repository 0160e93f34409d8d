package algebra

import (
	"regexp"
	"strings"
)

var signSpellings = strings.NewReplacer(
	"->", "⇒", "→", "⇒", "⟹", "⇒", "∴", "⇒", "==>", "⇒",
	"<=", "≤", ">=", "≥", "=<", "≤", "=>", "≥", "⩽", "≤", "⩾", "≥", "≦", "≤", "≧", "≥", "!=", "≠", "<>", "≠", "=/=", "≠",
	"==", "=", "≈", "=", "≡", "=", "&", " and ",
	"**", "^", "×", "*", "·", "*", "⋅", "*", "∙", "*", "•", "*", "∗", "*", "✕", "*", "⨯", "*", "÷", "/", "∣", "|",
	"+/-", "±", "-/+", "∓", "º", "°", "˚", "°", "∅", "{}", "⟨", "vector(", "⟩", ")", "∛", " cbrt ")

// respelling rewrites what a pattern matches, in a text that has one of its clues.
type respelling struct {
	clues   []string // spare most answers the pattern
	pattern *regexp.Regexp
	as      string
}

func respell(clues, pattern, as string) respelling {
	return respelling{strings.Split(clues, "|"), regexp.MustCompile("(?i)" + pattern), as}
}

var respellings = []respelling{
	// Only what follows the last "so" is the answer.
	respell("⇒|so|therefore|hence", `^.*(?:⇒|\b(?:so|therefore|hence)\b),?`, ""),
	respell("plus or minus", `\bplus or minus\b`, "±"),
	respell("divided by", `\bdivided by\b`, "/"),
	respell("out of", `\bout of\b`, "/"),
	respell("to the", `\bto the(?: power(?: of)?)?\b`, "^"),
	respell("root", `\b(?:the )?cubed? root(?: of)?\b`, "cbrt"),
	respell("root", `\b(?:the )?square root(?: of)?\b`, "√"),
	respell("no|empty", `^(?:there (?:is|are) )?(?:no (?:real )?(?:solutions?|roots?)|none|(?:the )?empty set)$`, "{}"),
	respell("all|any|ℝ", `\ball real(?: number| value)?s\b|\bany real number\b|ℝ`, "(-∞, ∞)"),
	// Between two terms, as in 2x+-3, this is a plus and then a minus.
	respell("+-", `(^|[=(\[{,;]|\bor) ?\+-`, "$1±"),
	respell("+-", `\+-( ?[\d(*]* ?(?:√|sqrt|root))`, "±$1"),
	respell("^", `(^|[=+\-*/(,] ?)\^(\d) ?√(\d+|\pL|\([^()]*\))`, "${1}root($2; $3)"),
	respell("∜", `∜(\d+|\pL|\([^()]*\))`, "root(4; $1)"),
	respell("<", `(^|= ?)<([^<>=]*[,;][^<>=]*)>$`, "${1}vector($2)"),
	respell("u", `([,;:|][^,;]*?[)\]}]|\}) ?u ?([(\[{])`, "$1∪$2"),
	respell(" in ", `^(\pL) in ([(\[{])`, "$1∈$2"),
	// In "x = 2 y = 3" only a space parts the two.
	respell("=", `(\pL ?=[^=,;]*[\d)]) (\pL ?=)`, "$1, $2"),
	respell("=", `(, \pL ?=[^=,;]*[\d)]) (\pL ?=)`, "$1, $2"),
}

// respelt writes each sign in the one way that the scanner knows.
func respelt(text string) string {
	text = strings.TrimSuffix(signSpellings.Replace(text), ".")
	lower := strings.ToLower(text)
	for _, r := range respellings {
		for _, clue := range r.clues {
			if strings.Contains(lower, clue) {
				text = r.pattern.ReplaceAllString(text, r.as)
				break
			}
		}
	}
	return text
}
