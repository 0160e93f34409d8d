package coursefile_test

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"foothold/engine/content/coursefile"
)

// files are a folder's texts, by path.
type files map[string]string

func (f files) read(entry string) coursefile.Result { return coursefile.Read(f.fs(), entry) }

func (f files) fs() fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range f {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

// example is a folder in testdata/findings. Its first file is the entry. Each
// finding that is expected is marked on its line, as in "<- error: part of the message".
type example struct {
	entry  string
	files  files
	marked []coursefile.Finding
}

var mark = regexp.MustCompile(` +<- (error|warning): ([^<]*[^< ])`)

// loadExamples splits each archive into folders by the first part of its paths.
func loadExamples(t testing.TB) map[string]*example {
	t.Helper()
	archives, _ := filepath.Glob("testdata/findings/*.txtar")
	examples := map[string]*example{}
	for _, name := range archives {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			folder, _, _ := strings.Cut(file.Name, "/")
			if examples[folder] == nil {
				examples[folder] = &example{entry: file.Name, files: files{}}
			}
			examples[folder].add(file.Name, string(file.Data))
		}
	}
	if len(examples) == 0 {
		t.Fatal("no examples")
	}
	return examples
}

func (e *example) add(name, text string) {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		for _, m := range mark.FindAllStringSubmatch(line, -1) {
			e.marked = append(e.marked, coursefile.Finding{Severity: coursefile.Severity(m[1]), File: name, Line: i + 1, Message: m[2]})
		}
		lines[i] = mark.ReplaceAllString(line, "")
	}
	e.files[name] = strings.Join(lines, "\n")
}

// expectFindings checks for exactly the findings wanted, whose messages are parts.
func expectFindings(t *testing.T, got []coursefile.Finding, want ...coursefile.Finding) {
	t.Helper()
	got = slices.Clone(got)
	for _, w := range want {
		i := slices.IndexFunc(got, func(g coursefile.Finding) bool {
			return g.Severity == w.Severity && g.File == w.File && g.Line == w.Line && strings.Contains(g.Message, w.Message)
		})
		if i < 0 {
			t.Errorf("missing: %v", w)
			continue
		}
		got = slices.Delete(got, i, i+1)
	}
	for _, g := range got {
		t.Errorf("unexpected: %v", g)
	}
}

func TestEachFaultIsFoundOnItsLine(t *testing.T) {
	examples := loadExamples(t)
	for _, name := range slices.Sorted(maps.Keys(examples)) {
		t.Run(name, func(t *testing.T) {
			e := examples[name]
			expectFindings(t, e.files.read(e.entry).Findings, e.marked...)

			windows := files{}
			for name, text := range e.files {
				windows[name] = "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
			}
			expectFindings(t, windows.read(e.entry).Findings, e.marked...)
		})
	}
}

func TestAVersionThatWasKeptWithAMisspeltKeyStaysReadable(t *testing.T) {
	for _, name := range []string{"no-concepts", "no-problems"} {
		e := loadExamples(t)[name]
		if _, err := coursefile.Restore(e.files.read(e.entry).Courses[0].Source); err != nil {
			t.Error(err)
		}
	}
}
