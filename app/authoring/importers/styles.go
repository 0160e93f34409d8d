package importers

import (
	"errors"
	"html"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"foothold/app/formats/styled"
)

// emphases are the styles that Markdown has. It has them only for whole words.
const emphases = styled.Bold | styled.Italic | styled.Struck

var (
	// A word or number, with any styled parts.
	styledUnit = regexp.MustCompile(`(?:[\p{Latin}\p{Greek}\p{Cyrillic}\pN]|(?:\.|\b,)?(?:\d|` + styled.Pattern + `))+`)
	styledSpan = regexp.MustCompile(styled.Pattern + `(?: ` + styled.Pattern + `)*`)
	backslash  = regexp.MustCompile(`\\([[:punct:]])`)
)

// setStyles writes the styles in Markdown as emphasis where that will show, and otherwise as maths.
func (f *formulas) setStyles(markdown string) string {
	if styled.Of(markdown) == 0 {
		return markdown
	}
	markdown = styledUnit.ReplaceAllStringFunc(markdown, func(word string) string {
		runs := styled.Runs(word)
		for i := range runs {
			runs[i].Style &^= styled.Coloured
		}
		word = styled.Join(runs)
		runs = styled.Runs(word)
		if all := styled.Of(word); all == 0 || len(runs) == 1 && all&^emphases == 0 {
			return word
		}
		return f.hold(f.latexOf(runs))
	})
	return styled.Linear(styledSpan.ReplaceAllStringFunc(markdown, emphasise))
}

// emphasise marks each stretch of words that share a style.
func emphasise(words string) string {
	var stretches []styled.Run
	for word := range strings.SplitSeq(words, " ") {
		text, style := styled.Linear(word), styled.Of(word)
		if last := len(stretches) - 1; last >= 0 && stretches[last].Style == style {
			stretches[last].Text += " " + text
		} else {
			stretches = append(stretches, styled.Run{Text: text, Style: style})
		}
	}
	marked := make([]string, len(stretches))
	for i, stretch := range stretches {
		marked[i] = stretch.Text
		for _, way := range styleMarks {
			if stretch.Style.Has(way.style) {
				marked[i] = way.markdown + marked[i] + way.markdown
			}
		}
	}
	return strings.Join(marked, " ")
}

// styleMarks are applied from the inside out.
var styleMarks = []struct {
	style           styled.Style
	markdown, latex string
}{
	{styled.Italic, "*", ""},
	{styled.Bold, "**", ""},
	{styled.Struck, "~~", `\cancel`},
	{styled.Underlined, "", `\underline`},
	{styled.Overlined, "", `\overline`},
	{styled.Raised, "", `^`},
	{styled.Lowered, "", `_`},
}

var (
	innerScript = regexp.MustCompile(`[_^](?:\([-+\w]+\)|[a-zA-Z])`)
	latexPiece  = regexp.MustCompile(innerScript.String() + `|\d*\.?\d+|\pL+|` + raisedDigits.String() + `|` + subscript.String() + `|.`)
	latexSafe   = strings.NewReplacer(`\`, `\backslash `, "{", `\{`, "}", `\}`, "$", `\$`, "%", `\%`, "#", `\#`, "&", `\&`, "_", `\_`,
		"^", `\wedge `, "~", `\sim `, ",", "{,}", "−", "-", "–", "-")
)

// latexOf sets one word whole, since a gap between its parts would make two numbers of one.
func (f *formulas) latexOf(runs []styled.Run) string {
	isMaths := slices.ContainsFunc(runs, func(run styled.Run) bool { return run.Style.Has(styled.Raised | styled.Lowered) })
	var word strings.Builder
	for i, run := range runs {
		latex := f.latexOfRun(run, isMaths)
		for _, way := range styleMarks {
			if way.latex != "" && run.Style.Has(way.style) {
				latex = way.latex + "{" + latex + "}"
			}
		}
		if run.Style.Has(styled.Raised|styled.Lowered) && (i == 0 || runs[i-1].Style.Has(styled.Raised|styled.Lowered)) {
			word.WriteString("{}")
		}
		word.WriteString(latex)
	}
	return word.String()
}

func (f *formulas) latexOfRun(run styled.Run, isMaths bool) string {
	text := html.UnescapeString(backslash.ReplaceAllString(run.Text, "$1"))
	return latexPiece.ReplaceAllStringFunc(text, func(piece string) string {
		first := []rune(piece)[0]
		held := int(first - firstStandIn)
		switch safe := latexSafe.Replace(piece); {
		case 0 <= held && held < len(*f):
			return "{" + (*f)[held] + "}"
		case innerScript.MatchString(piece) && run.Style.Has(styled.Raised|styled.Lowered):
			return piece[:1] + "{" + strings.Trim(piece[1:], "()") + "}"
		case innerScript.MatchString(piece):
			return safe
		case raisedDigits.MatchString(piece):
			return "{}^{" + latexSafe.Replace(norm.NFKC.String(piece)) + "}"
		case subscript.MatchString(piece):
			return "{}_{" + norm.NFKC.String(piece) + "}"
		case !letters.MatchString(piece) && run.Style.Has(styled.Bold):
			return `\mathbf{` + safe + "}"
		case !letters.MatchString(piece) && run.Style.Has(styled.Italic):
			return `\mathit{` + safe + "}"
		case !letters.MatchString(piece), isMaths && !run.Style.Has(styled.Bold) && product.MatchString(piece) && !isWord(piece):
			return safe
		case run.Style.Has(styled.Bold):
			return `\textbf{` + piece + "}"
		case run.Style.Has(styled.Italic):
			return `\textit{` + piece + "}"
		}
		return `\text{` + piece + "}"
	})
}

var (
	letters = regexp.MustCompile(`^\pL+$`)
	product = regexp.MustCompile(`^(?:[a-z]{1,2}|[A-Z])$`)
)

const colourWord = `(?:red|blue|green|yellow|orange|purple|pink|colou?r(?:ed)?|highlighted|shaded)`

var (
	pointsAtColour = regexp.MustCompile(`(?i)\b(?:in ` + colourWord + `|highlighted|` + colourWord +
		` (?:digit|figure|number|numeral|letter|word|phrase|term|part|text|sentence)s?|` +
		`(?:digit|number|letter|word)s? (?:is|are) ` + colourWord + `)\b`)
	errColour = errors.New("It asks about coloured text, which a course cannot show. Make that text bold or underlined, and say so.")
)

// checkColour fails for a question that cannot be answered without its colours.
func checkColour(question string) error {
	if styled.Of(question).Has(styled.Coloured) && pointsAtColour.MatchString(styled.Linear(question)) {
		return errColour
	}
	return nil
}
