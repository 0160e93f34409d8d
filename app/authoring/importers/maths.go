package importers

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"foothold/app/formats/styled"
)

// The ways in which sources mark maths. The group that matched is the LaTeX.
var (
	// In a spreadsheet, as in a course, "$5 and $10" is money.
	sheetMaths   = regexp.MustCompile(`\$\$(.+?)\$\$|\\\((.+?)\\\)|\$([^\s$](?:[^$\n]*[^\s$\\])?)\$\B`)
	moodleMaths  = regexp.MustCompile(`(?s)\$\$(.+?)\$\$|\\\((.+?)\\\)|\\\[(.+?)\\\]`)
	oatutorMaths = regexp.MustCompile(`(?s)\$\$((?:\\.|[^\\])*?)(?:\$\$|$)`)
)

// formulas holds a text's LaTeX while the rest is converted. A character of
// private use keeps the place of each.
type formulas []string

const firstStandIn, lastStandIn = '\U000F0000', '\U000FFFFD'

// hold returns what stands in for a formula.
func (f *formulas) hold(latex string) string {
	latex = strings.Join(strings.Fields(latex), " ")
	standIn := firstStandIn + rune(len(*f))
	if latex == "" || standIn > lastStandIn {
		return latex
	}
	*f = append(*f, latex)
	return string(standIn)
}

// holdAll takes out the formulas that are marked as such.
func (f *formulas) holdAll(text string, maths *regexp.Regexp, latex func(string) string) string {
	return maths.ReplaceAllStringFunc(printable(text), func(formula string) string {
		return f.hold(latex(styled.Linear(strings.Join(maths.FindStringSubmatch(formula)[1:], ""))))
	})
}

// runsOn is what, straight after a dollar sign, keeps it from ending a formula.
var runsOn = regexp.MustCompile(`^(?:\d|[a-zA-Z_]{2}|[\x{F0000}-\x{FFFFD}])`)

// restore writes the formulas into Markdown, as $…$.
func (f *formulas) restore(markdown string) string {
	if strings.Count(markdown, "$")+len(*f) > 1 && (len(*f) > 0 || !onlyMoney(markdown)) {
		markdown = strings.ReplaceAll(markdown, "$", `\$`)
	}
	var out strings.Builder
	for at, r := range markdown {
		i := int(r - firstStandIn)
		if i < 0 || i >= len(*f) {
			out.WriteRune(r)
			continue
		}
		out.WriteString("$" + (*f)[i] + "$")
		if runsOn.MatchString(markdown[at+utf8.RuneLen(r):]) {
			out.WriteByte(' ')
		}
	}
	return strings.TrimSpace(out.String())
}

var money = regexp.MustCompile(`\$\d`)

func onlyMoney(text string) bool {
	return strings.Count(text, "$") == len(money.FindAllStringIndex(text, -1))
}

// keepingMaths converts the text around its formulas to Markdown, and writes them as $…$.
func keepingMaths(text string, maths *regexp.Regexp, convert, latex func(string) string) string {
	var held formulas
	return held.restore(convert(held.holdAll(text, maths, latex)))
}

var (
	// A backslash and an n, with any letters after them. A doubled backslash is matched so as to be passed over.
	afterBackslash = regexp.MustCompile(`\\\\|\\n[a-zA-Z]*`)
	commandWithN   = regexp.MustCompile(`^\\n(?:eq?|u|i|ot|otin|eg|abla|[lg]eq?|[lg]eqslant|less|gtr|mid|parallel|cong|sim|exists|` +
		`su[bp]seteq|ewline|[ew]arrow|atural|(?:[lL]eft|[rR]ight|[lL]eftright)arrow|olimits|ormalsize)$`)
)

// breakLines replaces each \n that ends a line. Within maths, one that starts a command such as \ne is kept.
func breakLines(text string, maths *regexp.Regexp, lineBreak string) string {
	replace := func(text string, isCommand func(string) bool) string {
		return afterBackslash.ReplaceAllStringFunc(text, func(found string) string {
			if found == `\\` || isCommand(found) {
				return found
			}
			return lineBreak + found[len(`\n`):]
		})
	}
	var out strings.Builder
	isUnequal := func(found string) bool { return found == `\neq` }
	end := 0
	for _, at := range maths.FindAllStringIndex(text, -1) {
		out.WriteString(replace(text[end:at[0]], isUnequal) + replace(text[at[0]:at[1]], commandWithN.MatchString))
		end = at[1]
	}
	return out.String() + replace(text[end:], isUnequal)
}
