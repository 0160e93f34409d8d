package coursefile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// checkTyping reports the ways in which YAML silently changes a text.
func (v value) checkTyping() {
	node := v.node
	if v.tagged() {
		v.errorf("A text that starts with ! loses its first word, here %s. To keep it, %s.", quote(node.Tag), quoteIt)
	}
	if node.Style&yaml.DoubleQuotedStyle != 0 {
		if escape, found := strayEscape(node.Value); found {
			v.errorf("%s here turns into an invisible control character. %s", escape, backslashIt)
		}
	}
	if node.Style != 0 {
		return
	}
	switch comment := node.LineComment; {
	case len(comment) > 1 && !strings.ContainsAny(comment[1:2], " \t#"):
		v.warnf("%s is read as a comment and left out. To keep it, %s; if it is a comment, put a space after the #.", quote(comment), quoteIt)
	case comment != "" && endOfSentence.MatchString(comment) && startOfSentence.MatchString(node.Value):
		v.warnf("%s is read as a comment and left out. To keep it, %s; if it is a comment, give it a line of its own.", quote(comment), quoteIt)
	}
	if firstRune(node.Value) > unicode.MaxASCII && slices.Contains(unquoted, strings.ToLower(v.key)) && inCurlyQuotes.MatchString(node.Value) {
		v.warnf("The curly quotes in %s are kept as part of the text. Type ' in their place or, if they belong to it, %s.",
			quote(node.Value), quoteIt)
	}
}

// unquoted are the keys whose text is seldom a quotation, as a therapy target's name can be.
var unquoted = []string{"id", "question", "options", "correct", "answer", "alternatives", "unit", "hints", "explanation", "feedback"}

var (
	// A # cuts "What is item # 3 called?" in two.
	startOfSentence = regexp.MustCompile(`^\p{Lu}.* .*\pL$`)
	endOfSentence   = regexp.MustCompile(`^# [\p{Ll}\d].*[.?]$`)
	// One quotation that is the whole text, or that a comma in a list has cut short.
	inCurlyQuotes = regexp.MustCompile(`^(?:[“„][^“”]*[”“]?|‘[^‘’]*’?|‘[^‘]*’)$`)
	// What YAML makes of a list whose items start with something other than "- ".
	falseList = regexp.MustCompile(`^(?:[–—•] |-\pL.* -\pL)`)
)

// checkDashes reports the lines under a key that were meant as a list.
func (v value) checkDashes() {
	if v.node.Style == 0 && v.node.Line > v.line && falseList.MatchString(v.node.Value) {
		v.onLine(v.node.Line).errorf("%s", dashAdvice)
	}
}

// lostSign reports whether v is empty because it is a > or |, which starts a block of text.
func (v value) lostSign() bool {
	return v.is(yaml.ScalarNode) && v.node.Value == "" && v.node.Style&(yaml.FoldedStyle|yaml.LiteralStyle) != 0
}

func (v value) tagged() bool { return v.node.Style&yaml.TaggedStyle != 0 && v.node.Tag != "!!str" }

// escapes are what the author typed to get each control character.
var escapes = map[rune]string{
	0: `\0`, '\a': `\a`, '\b': `\b`, '\t': `\t`, '\n': `\n`, '\v': `\v`, '\f': `\f`, '\r': `\r`,
	'\x1b': `\e`, '\u0085': `\N`, '\u2028': `\L`, '\u2029': `\P`,
}

var (
	// "\n" is the usual way to break a line, so it is wrong only where it starts a maths command.
	mathsAfterN = regexp.MustCompile(`^(?:eq\b|(?:e|eg|u|i|ot|otin|abla|eq|leq|geq|less|gtr|mid|parallel)(?:[^a-zA-Z.$\n][^$\n]*)?\$)`)
	firstWord   = regexp.MustCompile(`^[a-zA-Z]{0,20}`)
)

// strayEscape finds a control character that was meant as a backslash and a
// letter, as in "\frac", and returns what was typed. Line breaks, and tabs that
// indent a line, are meant.
func strayEscape(text string) (typed string, found bool) {
	for i, c := range text {
		escape, named := "", false
		if c < ' ' || c > '~' {
			escape, named = escapes[c]
		}
		if !named && !unicode.IsControl(c) {
			continue
		}
		rest := text[i+len(string(c)):]
		switch {
		case !named:
			return "A backslash code", true
		case c == '\n' && !mathsAfterN.MatchString(rest):
		case c == '\t' && i > 0 && (text[i-1] == '\n' || text[i-1] == '\t'):
		case c == '\t' && !unicode.IsLower(firstRune(rest)):
		default:
			return escape + firstWord.FindString(rest), true
		}
	}
	return "", false
}

func firstRune(text string) rune {
	for _, c := range text {
		return c
	}
	return 0
}

// checkCommas warns of a list such as [1,000, 2,500], which has four items.
func (v value) checkCommas() {
	if !v.is(yaml.SequenceNode) || v.node.Style&yaml.FlowStyle == 0 {
		return
	}
	split, spaced := "", false
	for i := 1; i < len(v.node.Content); i++ {
		before, after := v.node.Content[i-1], v.node.Content[i]
		gap := after.Column - before.Column - len([]rune(before.Value))
		if gap != 1 || before.Line != after.Line {
			spaced = true
		} else if split == "" && unicode.IsDigit(firstRune(after.Value)) {
			split = before.Value + "," + after.Value
		}
	}
	if split != "" && spaced {
		v.warnf("%s is read as two items. If it is one, put it in quotes; if two, put a space after the comma.", quote(split))
	}
}
