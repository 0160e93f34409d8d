package importers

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

// blank stands for the missing part of a sentence.
const blank = "_____"

// fromPlain writes Markdown that shows text as it was typed, apart from its maths and its styles.
func fromPlain(text string, maths *regexp.Regexp) string {
	var held formulas
	prose := held.holdTyped(held.holdAll(text, maths, strings.TrimSpace))
	return held.restore(held.setStyles(escape(prose)))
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
