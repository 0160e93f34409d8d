package answer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var (
	recurringDecimal = regexp.MustCompile(`\d*\.\d*(?:(?:\\(?:dot|overline|bar) ?\{?\d+\}?\d*)+|` +
		`(?:\d[` + dotAbove + lineAbove + `]\d*)+|\(\d+\)|\d ?(?:\.\.\.+|…|\\[lc]?dots|recurring|repeating))`)
	thousandsMark = regexp.MustCompile(`[,'](\d{3})\b`)
	gistSpellings = strings.NewReplacer(`\frac`, " ", `\dfrac`, " ", `\tfrac`, " ", "}{", "/",
		`\cdot`, "*", "×", "*", "√", " sqrt ", "π", " pi ")
	gistPart = regexp.MustCompile(`\d+(?:\.\d+)?|\pL+|[^\s\\(){}]`)
)

func ungrouped(text string) string { return thousandsMark.ReplaceAllString(text, "$1") }

// gistOf splits text into numbers, words and signs, and evens out the ways to type one thing: "seven tenths" and
// "7 tenths", "1m 50cm" and "1 metre and 50 cm", 0.333… and 0.(3).
func gistOf(text string) []string {
	text = ungrouped(strings.ToLower(text))
	if containsAny(text, "...", "…", "dot", "line", "bar", "re", "(", dotAbove, lineAbove) && strings.Contains(text, ".") {
		text = recurringDecimal.ReplaceAllString(text, " ∞ ")
	}
	parts := gistPart.FindAllString(gistSpellings.Replace(text), -1)
	var gist []string
	for i, part := range parts {
		small := slices.Index(smallNumbers, part)
		switch {
		case part == "and", part == "," && i > 0 && isCountedIn(parts[i-1]):
		case small >= 0 && i+1 < len(parts) && isCountedIn(parts[i+1]):
			gist = append(gist, strconv.Itoa(small))
		case isDigit(part[0]):
			gist = append(gist, withoutZeros(part))
		case countsParts(part):
			gist = append(gist, strings.TrimSuffix(part, "s"))
		case isCountedIn(part):
			gist = append(gist, listedUnit(part).symbol)
		default:
			gist = append(gist, part)
		}
	}
	return gist
}

func isCountedIn(word string) bool {
	return len(word) > 1 && !slices.Contains(padding, word) && (countsParts(word) || listedUnit(word) != nil)
}

// holds reports whether the question has the very words of an answer.
func (w wording) holds(text string) bool {
	return strings.Contains(" "+strings.Join(w.gist(), " ")+" ", " "+strings.Join(gistOf(text), " ")+" ")
}

// marking returns the question's gist with § wherever a piece of maths stands whole, or nothing if it never does.
func (w wording) marking(piece []string) string {
	if len(piece) == 0 {
		return ""
	}
	gist := w.gist()
	var marked []string
	for i := 0; i < len(gist); i++ {
		end := i + len(piece)
		isHere := end <= len(gist) && slices.Equal(gist[i:end], piece)
		if isHere && (i == 0 || endsMaths(gist[i-1])) && (end == len(gist) || endsMaths(gist[end])) {
			marked = append(marked, "§")
			i = end - 1
		} else {
			marked = append(marked, gist[i])
		}
	}
	if !slices.Contains(marked, "§") {
		return ""
	}
	return strings.Join(marked, " ") + " "
}

func endsMaths(part string) bool {
	return strings.Trim(part, ".,:;?=") == "" || len(part) > 1 && unicode.IsLetter([]rune(part)[0])
}

var asksForPiece = regexp.MustCompile(`\b(?:find|is|of|out|calculate|evaluate) § (?:[^=]|$)`)

// asksForValueOf reports whether the question asks what some algebra comes to, as "Find x + y" does.
func (w wording) asksForValueOf(text string) bool {
	return asksForPiece.MatchString(w.marking(gistOf(text)))
}
