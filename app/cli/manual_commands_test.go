package cli

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/xuri/excelize/v2"
	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"

	"foothold/app/courses/library"
	"foothold/app/storage/vault"
	"foothold/engine/base/test/must"
)

// Every command that the manual shows is run here, among the files and records of
// testdata/manual.txtar. It must succeed, and print what the page says:
//
//   - the text after "# prints", on its line in a code block
//   - the keys in a json block, if it is in the heading above
//   - the keys in its row, if it is in the table of docs/commands.md
//
// [Optional] parts are tried with and without, and each of a|b.

type example struct {
	line   string // without "foothold"
	prints string
	keys   []string // of its JSON
}

func (p manualPage) examples() (examples []example) {
	for _, block := range all[*ast.FencedCodeBlock](p.root) {
		for line := range strings.Lines(string(block.Lines().Value(p.source))) {
			if line, ok := strings.CutPrefix(strings.TrimPrefix(line, "$ "), "foothold "); ok {
				_, prints, _ := strings.Cut(line, "# prints ")
				line, _, _ = strings.Cut(line, " #")
				examples = append(examples, example{line: line, prints: strings.TrimSpace(prints)})
			}
		}
	}
	for _, span := range all[*ast.CodeSpan](p.root) {
		if line, ok := strings.CutPrefix(p.text(span), "foothold "); ok {
			examples = append(examples, example{line: line, keys: p.keysUnder(span.Parent())})
		}
	}
	if p.name == "docs/commands.md" {
		examples = append(examples, p.tableOfCommands()...)
	}
	return examples
}

var (
	quotedKey = regexp.MustCompile(`"\w+":`)
	bareKey   = regexp.MustCompile(`\w+`)
)

func (p manualPage) keysUnder(heading ast.Node) []string {
	for n := heading.NextSibling(); heading.Kind() == ast.KindHeading && n != nil && n.Kind() != ast.KindHeading; n = n.NextSibling() {
		if block, ok := n.(*ast.FencedCodeBlock); ok && string(block.Language(p.source)) == "json" {
			return quotedKey.FindAllString(string(block.Lines().Value(p.source)), -1)
		}
	}
	return nil
}

// tableOfCommands reads the tables whose first column is headed Command. A last cell may hold the shape of its JSON.
func (p manualPage) tableOfCommands() (examples []example) {
	for _, row := range all[*tables.TableRow](p.root) {
		if p.text(row.Parent().FirstChild().FirstChild()) != "Command" {
			continue
		}
		var keys []string
		if shape := p.text(row.LastChild()); strings.HasSuffix(strings.TrimSuffix(shape, "]"), "}") {
			for _, key := range bareKey.FindAllString(shape, -1) {
				keys = append(keys, `"`+key+`":`)
			}
		}
		for _, span := range all[*ast.CodeSpan](row.FirstChild()) {
			examples = append(examples, example{line: p.text(span), keys: keys})
		}
	}
	return examples
}

var (
	optional     = regexp.MustCompile(`\[([^\[\]]*)\]`)
	alternatives = regexp.MustCompile(`[\w-]+(\|[\w-]+)+`)
)

// variants spells out a synopsis.
func variants(line string) (lines []string) {
	var choices []string
	at := optional.FindStringIndex(line)
	if at != nil {
		choices = []string{"", line[at[0]+1 : at[1]-1]}
	} else {
		at = alternatives.FindStringIndex(line)
		if at == nil {
			return []string{line}
		}
		choices = strings.Split(line[at[0]:at[1]], "|")
	}
	for _, choice := range choices {
		lines = append(lines, variants(line[:at[0]]+choice+line[at[1]:])...)
	}
	return lines
}

// A desk is the folder at which a reader tries the examples.
type desk struct {
	dir      string
	builtIn  fs.FS
	standIns map[string]string // for a word in capitals, perhaps after the word before it
}

func newDesk(t *testing.T) desk {
	archive := must.Get(txtar.ParseFile("testdata/manual.txtar"))
	d := desk{t.TempDir(), library.ReadOnce(must.Get(fs.Sub(checkout, "courses"))), map[string]string{}}
	must.Do(txtar.Write(archive, d.dir))
	t.Chdir(d.dir)
	t.Setenv("FOOTHOLD_DATA", "data")
	t.Setenv(passphraseVariable, "four quite ordinary words")
	for _, file := range archive.Files {
		if strings.HasSuffix(file.Name, ".xlsx") {
			saveWorkbook(file.Name, string(file.Data))
		}
	}
	for line := range strings.Lines(string(archive.Comment)) {
		if command, ok := strings.CutPrefix(line, "foothold "); ok {
			d.run(t, strings.Fields(command))
		} else if word, value, ok := strings.Cut(line, " = "); ok {
			d.standIns[word] = strings.TrimSpace(value)
		}
	}
	return d
}

func saveWorkbook(name, commaSeparated string) {
	book, row := excelize.NewFile(), 0
	for line := range strings.Lines(commaSeparated) {
		row++
		must.Do(book.SetSheetRow("Sheet1", must.Get(excelize.CoordinatesToCellName(1, row)), new(strings.Split(strings.TrimSpace(line), ","))))
	}
	must.Do(book.SaveAs(name))
}

func (d desk) arguments(line string) []string {
	line, _, _ = strings.Cut(line, " > ")
	words := strings.Fields(line)
	arguments := slices.Clone(words)
	for i, word := range words {
		arguments[i] = cmp.Or(d.standIns[words[max(i-1, 0)]+" "+word], d.standIns[word], word)
	}
	return arguments
}

func (d desk) run(t *testing.T, arguments []string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if status := (Program{BuiltIn: d.builtIn, Stdout: &stdout, Stderr: &stderr}).Run(arguments); status != done {
		t.Fatalf("foothold %s: exit status %d\n%s%s", strings.Join(arguments, " "), status, &stdout, &stderr)
	}
	return stdout.String()
}

// try runs one variant of an example, and returns the command that it was.
func (d desk) try(t *testing.T, e example, line string) string {
	arguments := d.arguments(line)
	if slices.Contains(arguments, "--help") || slices.Contains(arguments, "--version") {
		d.run(t, arguments)
		return ""
	}
	parsed, err := newParser(&grammar{}).Parse(arguments)
	isNamed := func(command string) bool { return strings.HasPrefix(command+" ", line+" ") }
	switch {
	case err != nil && !slices.ContainsFunc(commands(), isNamed): // prose may only name a command that needs more
		t.Fatal(err)
	case err != nil || parsed.Command() == "window":
		return ""
	}
	if e.keys != nil {
		arguments = append([]string{"--json"}, arguments...)
	}
	dir := filepath.Join(t.TempDir(), "desk")
	must.Do(os.CopyFS(dir, os.DirFS(d.dir)))
	t.Chdir(dir)
	printed := d.run(t, arguments)
	for _, shown := range append(e.keys, e.prints) {
		if !strings.Contains(printed, shown) {
			t.Errorf("%s is not in:\n%.2000s", shown, printed)
		}
	}
	return parsed.Selected().Path()
}

func TestEveryCommandInTheManualRuns(t *testing.T) {
	defer func(work int) { vault.Work = work }(vault.Work)
	vault.Work = 10
	d := newDesk(t)
	for _, page := range manual() {
		var shown []string
		for _, e := range page.examples() {
			for _, line := range variants(e.line) {
				t.Run(page.name+"/"+line, func(t *testing.T) { shown = append(shown, d.try(t, e, line)) })
			}
		}
		for _, command := range commands() {
			if page.name == "docs/commands.md" && !slices.Contains(shown, command) {
				t.Errorf("%s has no working example of %q", page.name, command)
			}
		}
	}
}

func commands() (paths []string) {
	for _, command := range newParser(&grammar{}).Model.Leaves(true) {
		paths = append(paths, command.Path())
	}
	return paths
}
