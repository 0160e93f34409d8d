package coursefile

import (
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// syntaxError is a complaint of the YAML parser.
type syntaxError struct {
	problem string
	line    int // the parser's: for most problems, where the enclosing block began
	reached int // bytes that the parser had read
}

// lineReader hands out one line at a time, to show how far the parser got.
type lineReader struct {
	text string
	read int
}

func (r *lineReader) Read(p []byte) (int, error) {
	if r.read == len(r.text) {
		return 0, io.EOF
	}
	next := r.text[r.read:min(len(r.text), r.read+len(p))]
	if end := strings.IndexByte(next, '\n'); end >= 0 {
		next = next[:end+1]
	}
	r.read += len(next)
	return copy(p, next), nil
}

var complaint = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)

// decode returns the first two documents in text that are not empty.
func decode(text string) ([]*yaml.Node, *syntaxError) {
	lines := &lineReader{text: text}
	decoder := yaml.NewDecoder(lines)
	var roots []*yaml.Node
	for len(roots) < 2 {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			parts := complaint.FindStringSubmatch(err.Error())
			line, _ := strconv.Atoi(parts[1])
			return nil, &syntaxError{problem: parts[2], line: line, reached: lines.read}
		}
		if root := document.Content[0]; !isNull(root) {
			roots = append(roots, root)
		}
	}
	return roots, nil
}

// locate finds the line at fault, which the parser's own can miss by pages. It
// cuts lines from the end of what the parser had read until the fault is gone.
func (e *syntaxError) locate(text string) (line int, problem string) {
	// The parser says where a construct began only if that is not the first line.
	text = "\n" + strings.TrimSuffix(text[:e.reached], "\n")
	line = strings.Count(text, "\n")
	for tries := min(50, 2+(4<<20)/len(text)); line > 1 && tries > 0; tries-- {
		text = text[:strings.LastIndexByte(text, '\n')]
		switch _, before := decode(text + "\n"); {
		case before == nil || before.problem != e.problem && standsAlone.MatchString(e.problem):
			return line, e.problem
		case strings.Contains(before.problem, "unexpected end of stream"): // an open quote
			return before.line - 1, before.problem
		case strings.Contains(before.problem, "expected ',' or"): // an open bracket, counted from 0
			return before.line, before.problem
		}
		line--
	}
	return line, e.problem
}

// standsAlone matches the problems that an open quote or bracket above does not explain.
var standsAlone = regexp.MustCompile(`escape|hexdecimal|unknown anchor|control characters|max depth`)

const (
	quoteIt       = "put the whole text in single quotes"
	noBreakAdvice = "This line has a no-break space, as text copied from a web page can. Type its spaces again."
	dashAdvice    = `Each item of a list starts with a plain hyphen and a space, "- ". This one has another dash, a bullet or no space.`
	backslashIt   = `Inside double quotes a backslash has a special meaning. ` +
		`Use single quotes around this text, or type each backslash twice (\\).`
)

// remedies translate the parser's problems; the first that matches applies.
var remedies = []struct{ problem, advice string }{
	{"escape", backslashIt},
	{"hexdecimal", backslashIt},
	{"unexpected end of stream", "A quotation mark here is never closed. Close it; inside single quotes, type an apostrophe twice ('')."},
	{"expected ',' or ']'", "A list that starts here with [ is not closed, or lacks a comma. " +
		"Add the ] or the comma; put quotes around items with punctuation, such as a question mark."},
	{"expected ',' or '}'", "A group that starts here with { is not closed, or lacks a comma. " +
		"Add the } or the comma; put quotes around values with punctuation, such as a question mark."},
	{"mapping values are not allowed", "This line has a colon in an unexpected place. " +
		"Line it up with the lines around it or, if the colon is part of the text, " + quoteIt + "."},
	{"expected ':'", `This line needs a colon and a space after its key, as in "name: Voltage". ` +
		`If it continues the line above, indent it further.`},
	{"cannot start any token", "A text here starts with a character that has a special meaning, " +
		"such as @, ` or %. To keep it, " + quoteIt + "."},
	{"unknown anchor", "A text here starts with *, which repeats something marked earlier with &, but nothing has that mark. " +
		"Correct the name, or " + quoteIt + "."},
	{"alphabetic or numeric", "A text here starts with * or &, which have a special meaning. To keep it, " + quoteIt + "."},
	{"control characters", "This line contains an invisible control character. Delete the line and type it again."},
	{"max depth", "Lists and groups are nested past the limit of 10,000 deep. Remove the extra brackets."},
	{"did not find expected", "This line does not fit with those above it. " +
		"Line it up with the others of its list or group, and check that any quotes go around the whole text."},
}

var (
	tabIndent    = regexp.MustCompile(`^[ -]*\t`)
	noBreakSpace = regexp.MustCompile(`^[ -]*(\w+:)?\x{a0}`) // where YAML needs a plain one
	falseDash    = regexp.MustCompile(`^ *(?:[–—•]|-\w+:)`)
	curlyStart   = regexp.MustCompile(`(?:^ *-|[:,\[]) *[“‘„]`)
)

// explain says what to do about the parser's problem with a line of text, and
// where: a false space can upset the parser only on the next line.
func explain(problem, text string, line int) (int, string) {
	for _, number := range []int{line - 1, line} {
		if noBreakSpace.MatchString(lineOf(text, number)) {
			return number, noBreakAdvice
		}
		if falseDash.MatchString(lineOf(text, number)) {
			return number, dashAdvice
		}
	}
	switch typed := lineOf(text, line); {
	case tabIndent.MatchString(typed):
		return line, "This line is indented with a tab. Indent it with spaces instead."
	case curlyStart.MatchString(typed):
		return line, "This line has curly quotes, which do not hold a text together as straight ones do. " +
			"Type ' in their place, and turn off smart quotes in your editor."
	case strings.HasPrefix(typed, "```"):
		return line, "A line of backticks was copied along with the course. Remove it, and its partner at the other end."
	}
	for _, remedy := range remedies {
		if strings.Contains(problem, remedy.problem) {
			return line, remedy.advice
		}
	}
	return line, "This line cannot be read as YAML (" + problem + "). Check its indentation, or " + quoteIt + "."
}

// lineOf returns one line of text, counted from 1.
func lineOf(text string, number int) string {
	for line := range strings.Lines(text) {
		number--
		if number == 0 {
			return line
		}
	}
	return ""
}

const richText = `{\rtf`

var courseKey = regexp.MustCompile(`(?im)^[\s{"']*(course|academy|concepts)["']?\s*:`)

// mentionsCourse guesses whether text that cannot be parsed was meant as a course.
func mentionsCourse(text string) bool {
	return courseKey.MatchString(text) || strings.HasPrefix(text, richText)
}
