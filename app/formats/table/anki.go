package table

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// ankiHeader is one of the lines that start a file of Anki's notes.
var ankiHeader = regexp.MustCompile(`^(?i)"?#(separator|html|columns|tags|deck|notetype|(?:guid|notetype|deck|tags) column):(.*)$`)

var ankiSeparators = map[string]rune{"tab": '\t', "pipe": '|', "semicolon": ';', "colon": ':', "comma": ',', "space": ' '}

// ankiFile is what the lines at the top of Anki's export say.
type ankiFile struct {
	headers  map[string]string
	firstRow string
}

// ankiFileOf reports false for a file that has none of Anki's headers.
func ankiFileOf(file *input) (ankiFile, bool) {
	a := ankiFile{headers: map[string]string{}}
	for lines := linesOf(file); a.firstRow == "" && lines.Scan(); {
		if found := ankiHeader.FindStringSubmatch(lines.Text()); found != nil {
			a.headers[strings.ToLower(found[1])] = found[2]
		} else if !strings.HasPrefix(lines.Text(), "#") {
			a.firstRow = lines.Text()
		}
	}
	return a, len(a.headers) > 0
}

// value returns a header without the empty cells that a spreadsheet saves after it.
func (a ankiFile) value(key string) string { return strings.Trim(a.headers[key], separators+` "`) }

// separator is given by name or as itself. Otherwise the first row shows it.
func (a ankiFile) separator() rune {
	if named, ok := ankiSeparators[strings.ToLower(a.value("separator"))]; ok {
		return named
	}
	for _, separator := range "\t|;,: " {
		if strings.ContainsRune(cmp.Or(a.headers["separator"], a.firstRow), separator) {
			return separator
		}
	}
	return '\t'
}

// headings names the columns, which Anki's own exports do not. A note's first two fields are its sides.
func (a ankiFile) headings(v *vocabulary, width int) []string {
	given := strings.Split(strings.ReplaceAll(a.headers["columns"], `"`, ""), string(a.separator()))
	headings := make([]string, max(width, len(given)))
	copy(headings, given)
	sides := []string{"Front", "Back"}
	if h := v.read(line{cells: headings}); h.complete() {
		sides = nil
	}
	for i := range headings {
		holds := func(what string) bool { return a.value(what+" column") == strconv.Itoa(i+1) }
		switch {
		case holds("deck"):
			headings[i] = "Topic"
		case holds("guid"), holds("notetype"), holds("tags"):
			headings[i] = ""
		case len(sides) > 0:
			headings[i], sides = sides[0], sides[1:]
		case headings[i] == "":
			headings[i] = fmt.Sprint("Column ", i+1)
		}
	}
	return append(headings, sides...)
}

func (t *table) readAnki(file *input, a ankiFile) error {
	about := &Sheet{File: t.name, Anki: true, Deck: a.value("deck"), HTML: !strings.EqualFold(a.value("html"), "false")}
	notes := delimited(about, linesOf(file), a.separator())
	first, err := notes.next()
	for err == nil && ankiHeader.MatchString(first.cells[0]) { // a spreadsheet has put it in quotation marks
		first, err = notes.next()
	}
	if errors.Is(err, io.EOF) {
		return t.refuse("has no notes under Anki's headers")
	} else if err != nil {
		return err
	}
	waiting := []line{first}
	if h := t.vocabulary.read(first); !h.complete() {
		waiting = slices.Insert(waiting, 0, line{first.number, a.headings(t.vocabulary, len(first.cells))})
	}
	return t.readSheet(sheet{about, func() (line, error) {
		if len(waiting) == 0 {
			return notes.next()
		}
		next := waiting[0]
		waiting = waiting[1:]
		return next, nil
	}})
}
