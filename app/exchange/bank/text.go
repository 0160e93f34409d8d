package bank

import (
	"regexp"
	"strings"
	"unicode"
)

// printable drops the characters that a course file cannot hold.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\u0085' || r == '\u2028' || r == '\u2029':
			return '\n'
		case r == '\t':
			return ' '
		case unicode.IsControl(r) || r == '\ufeff' || r == '\ufffe' || r == '\uffff':
			return -1
		}
		return r
	}, text)
}

func paragraphs(texts ...string) string {
	var filled []string
	for _, text := range texts {
		if text != "" {
			filled = append(filled, text)
		}
	}
	return strings.Join(filled, "\n\n")
}

// The ways in which sources mark maths. The group that matched is the LaTeX.
var (
	// In a spreadsheet, as in a course, "$5 and $10" is money.
	sheetMaths   = regexp.MustCompile(`\$\$(.+?)\$\$|\\\((.+?)\\\)|\$([^\s$](?:[^$\n]*[^\s$\\])?)\$\B`)
	moodleMaths  = regexp.MustCompile(`(?s)\$\$(.+?)\$\$|\\\((.+?)\\\)|\\\[(.+?)\\\]`)
	oatutorMaths = regexp.MustCompile(`(?s)\$\$((?:\\.|[^\\])*?)\$\$`)
)

// stand is a character, never part of printable text, that keeps the place of a formula.
const stand = "\uffff"

// keepingMaths converts the text around its formulas to Markdown, and writes them as $…$.
func keepingMaths(text string, maths *regexp.Regexp, convert func(string) string, latex func(string) string) string {
	var formulas []string
	text = maths.ReplaceAllStringFunc(printable(text), func(formula string) string {
		formulas = append(formulas, strings.Join(strings.Fields(latex(strings.Join(maths.FindStringSubmatch(formula)[1:], ""))), " "))
		return stand
	})
	if text = convert(text); strings.Count(text, "$")+len(formulas) > 1 && (len(formulas) > 0 || !onlyMoney(text)) {
		text = strings.ReplaceAll(text, "$", `\$`)
	}
	var out strings.Builder
	for i, prose := range strings.Split(text, stand) {
		if i > 0 && i <= len(formulas) && formulas[i-1] != "" {
			out.WriteString("$" + formulas[i-1] + "$")
			if runsOn.MatchString(prose) {
				out.WriteByte(' ')
			}
		}
		out.WriteString(prose)
	}
	return strings.TrimSpace(out.String())
}

// runsOn is what, straight after a dollar sign, keeps it from ending a formula.
var runsOn = regexp.MustCompile(`^(?:\d|[a-zA-Z_]{2}|$)`)

var money = regexp.MustCompile(`\$\d`)

func onlyMoney(text string) bool {
	return strings.Count(text, "$") == len(money.FindAllStringIndex(text, -1))
}

// fromPlain writes Markdown that shows text as it was typed, apart from its maths.
func fromPlain(text string, maths *regexp.Regexp) string {
	return keepingMaths(text, maths, escape, strings.TrimSpace)
}

var (
	// What Markdown would act on wherever it stands: an escape, a link, an entity or an address.
	active = regexp.MustCompile(`\\[[:punct:]]|\][(:]|&#?\w+;|<[^\s<>]*[:@][^\s<>]*>`)
	// What it would act on at the start of a line: a heading, a quote, a list, a rule or a fence.
	opener = regexp.MustCompile("^(?:#{1,6}(?: |$)|>|[-+*](?: |$)|[-*_ ]{3,}$|~~~|```)")
	listed = regexp.MustCompile(`^(\d+)([.)](?: |$))`)
	// Signs that act in pairs, unless they have spaces on both sides.
	paired = regexp.MustCompile("\\*+|_+|`+|~~+")
)

// escape adds backslashes only where they are needed, and keeps lines apart.
func escape(text string) string {
	var lines []string
	for line := range strings.Lines(strings.TrimSpace(text)) {
		body := strings.TrimSpace(line)
		if body == "" {
			continue
		}
		indent := strings.Repeat("&nbsp;", len(line)-len(strings.TrimLeft(line, " ")))
		body = escapePairs(active.ReplaceAllStringFunc(body, func(found string) string {
			if found[0] == '\\' && strings.ContainsAny(found[1:], `\&<`) {
				return `\\\` + found[1:]
			}
			return `\` + found
		}))
		if opener.MatchString(body) {
			body = `\` + body
		}
		lines = append(lines, indent+listed.ReplaceAllString(body, `$1\$2`))
	}
	return paragraphs(lines...)
}

func escapePairs(line string) string {
	touching := map[byte]int{}
	for _, run := range paired.FindAllStringIndex(line, -1) {
		if line[run[0]] == '`' || run[0] > 0 && line[run[0]-1] != ' ' || run[1] < len(line) && line[run[1]] != ' ' {
			touching[line[run[0]]]++
		}
	}
	return paired.ReplaceAllStringFunc(line, func(run string) string {
		if touching[run[0]] < 2 {
			return run
		}
		return strings.Repeat(`\`+run[:1], len(run))
	})
}
