package library_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"foothold/app/courses/library"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

// files are texts by slash-separated path.
type files map[string]string

// folder is a temporary one, by its real path.
type folder struct {
	t   testing.TB
	dir string
}

func newFolder(t testing.TB, content files) folder {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	f := folder{t: t, dir: dir}
	f.must(err)
	for name, text := range content {
		f.write(name, text)
	}
	return f
}

func (f folder) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

func (f folder) write(name, text string) {
	f.t.Helper()
	f.must(os.MkdirAll(filepath.Dir(f.path(name)), 0o700))
	f.must(os.WriteFile(f.path(name), []byte(text), 0o600))
}

func (f folder) move(from, to string) { f.must(os.Rename(f.path(from), f.path(to))) }

func (f folder) remove(name string) { f.must(os.RemoveAll(f.path(name))) }

func (f folder) link(name, target string) {
	if err := os.Symlink(target, f.path(name)); err != nil {
		f.t.Skip("links cannot be made here:", err)
	}
}

// open opens a library on some of f's paths, with its last good versions in f too.
func (f folder) open(names ...string) *library.Library {
	config := library.Config{LastGoodDir: f.path(".kept")}
	for _, name := range names {
		config.Paths = append(config.Paths, f.path(name))
	}
	return library.Open(config)
}

// brief writes findings as "file:line severity".
func (f folder) brief(findings []coursefile.Finding) []string {
	var lines []string
	for _, finding := range findings {
		name := filepath.ToSlash(strings.TrimPrefix(finding.File, f.dir+string(filepath.Separator)))
		lines = append(lines, fmt.Sprintf("%s:%d %s", name, finding.Line, finding.Severity))
	}
	return lines
}

// expectShelf checks a shelf's courses, as "id=name" in order, and its findings.
func (f folder) expectShelf(shelf *library.Shelf, courses string, findings ...string) {
	f.t.Helper()
	expect(f.t, listing(shelf.All()), courses)
	if diff := cmp.Diff(findings, f.brief(shelf.Findings)); diff != "" {
		f.t.Errorf("(-want +got)\n%s%v", diff, shelf.Findings)
	}
}

func listing(courses []*course.Course) string {
	var names []string
	for _, c := range courses {
		names = append(names, c.ID+"="+c.Name)
	}
	return strings.Join(names, " ")
}

func expect[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

// text is a course of six lines with the concept x, to which lines can be added.
func text(id, name string, more ...string) string {
	return "course: {id: " + id + ", name: " + name + "}\nconcepts:\n- id: x\n  name: X\n  problems:\n" +
		"  - {id: p, type: true_false, question: Q, correct: true}\n  " + strings.Join(more, "\n  ")
}

const broken = "course:\n  id: a\n\tname: A"

func academy(dir string) files {
	return files{
		dir + "/academy.yaml":   "academy: {id: all, name: All}\ncourses: [{file: courses/b.yaml}, {file: courses/a.yaml}]",
		dir + "/courses/a.yaml": text("a", "A", "instruction: gone.md"),
		dir + "/courses/b.yaml": text("b", "B", "prerequisites: ['a:x']"),
	}
}

func TestAFolderIsSearchedForCoursesAndNothingElse(t *testing.T) {
	f := newFolder(t, files{
		"a.yaml": text("a", "A"), "deep/er/B.YML": text("b", "B"), "Élan 字/c.yaml": text("c", "C"),
		".git/x.yaml": broken, "node_modules/x.yaml": broken, ".#a.yaml": broken, "~$a.yaml": broken,
		"a.yaml~": broken, "#a.yaml#": broken, "a.yaml.swp": broken,
		"docker-compose.yml": "services: {}", "chart.yaml": "{{ x }}: [", "new.yaml": "",
	})
	shelf := f.open(".").Current()
	f.expectShelf(shelf, "a=A b=B c=C")
	expect(t, shelf.Origins["b"], library.Origin{Path: f.path("deep/er/B.YML")})
}

func TestLinksAreFollowedOnce(t *testing.T) {
	f := newFolder(t, files{"mine/a.yaml": text("a", "A"), "other/b.yaml": text("b", "B")})
	f.link("mine/again.yaml", "a.yaml")
	f.link("mine/loop", ".")
	f.link("mine/more", "../other")
	f.link("mine/dangling.yaml", "nowhere")
	f.expectShelf(f.open("mine").Current(), "a=A b=B")
}

func TestAPathThatCannotBeUsedIsAFinding(t *testing.T) {
	f := newFolder(t, files{"a.yaml": text("a", "A"), "empty/notes.txt": "", "other.yaml": "services: {}"})
	f.expectShelf(f.open("gone", "a.yaml", "empty", "other.yaml").Current(), "a=A", "empty:0 warning", "gone:0 error", "other.yaml:1 error")
}

func TestAFolderPastTheLimitIsRefusedByName(t *testing.T) {
	f := newFolder(t, files{"mine/a.yaml": text("a", "A")})
	for i := range 2001 {
		f.write(fmt.Sprintf("home/%d.yaml", i), "")
	}
	shelf := f.open("home", "mine").Current()
	f.expectShelf(shelf, "a=A", "home:0 error")
	if !strings.Contains(shelf.Findings[0].Message, "2,000 YAML files") {
		t.Error(shelf.Findings[0])
	}
}

func TestAnAcademyLoadsOnceHoweverItIsReached(t *testing.T) {
	f := newFolder(t, academy("all"))
	for _, paths := range [][]string{
		{"."}, {"all/academy.yaml"}, {"all/courses"}, {"all/courses/b.yaml"}, {".", "all", "all/courses/a.yaml"},
	} {
		shelf := f.open(paths...).Current()
		f.expectShelf(shelf, "b=B a=A", "all/courses/a.yaml:7 warning")
		expect(t, shelf.Origins["a"].Path, f.path("all/academy.yaml"))
	}
	f.move("all/academy.yaml", "all/programme.yaml")
	f.expectShelf(f.open(".").Current(), "b=B a=A", "all/courses/a.yaml:7 warning")
}

func TestAUsersCourseReplacesABuiltInOne(t *testing.T) {
	f := newFolder(t, files{"a.yaml": text("a", "Mine")})
	l := library.Open(library.Config{Paths: []string{f.dir}, BuiltIn: fstest.MapFS{
		"a/course.yaml": {Data: []byte(text("a", "Shipped"))}, "b/course.yaml": {Data: []byte(text("b", "Shipped"))},
	}})
	first := l.Current()
	l.SetPaths(nil)
	f.expectShelf(first, "b=Shipped a=Mine")
	f.expectShelf(l.Current(), "a=Shipped b=Shipped")
	expect(t, l.Current().Origins["a"], library.Origin{BuiltIn: true})
	l.SetPaths(nil)
	expect(t, l.Current().Revision, first.Revision+1)
}

func TestOfTwoPathsTheLaterWins(t *testing.T) {
	f := newFolder(t, files{"one/a.yaml": text("a", "One"), "two/a.yaml": text("a", "Two")})
	f.expectShelf(f.open("one", "two").Current(), "a=Two", "two/a.yaml:1 warning")
	f.expectShelf(f.open("two", "one").Current(), "a=One", "one/a.yaml:1 warning")
}

func TestWithinAPathTheCourseInUseStays(t *testing.T) {
	f := newFolder(t, files{"course.yaml": text("a", "First"), "b.yaml": text("b", "B")})
	f.open(".")
	f.write("course copy.yaml", text("a", "Copy"))
	f.write("b.yaml", text("a", "Edited"))
	f.expectShelf(f.open(".").Current(), "b=B a=First", "b.yaml:1 error", "course copy.yaml:1 error")
}

func TestAnAliasCannotBeClaimedByTwoCourses(t *testing.T) {
	f := newFolder(t, files{
		"one/a.yaml": text("a", "A, aliases: [old]", "aliases: ['far:x']"),
		"one/b.yaml": text("b", "B", "aliases: ['far:x']"),
		"two/c.yaml": text("c", "C, aliases: [old]"),
		"new/a.yaml": text("a", "Copy, aliases: [old]", "aliases: ['far:x']"),
	})
	f.expectShelf(f.open("one", "two").Current(), "a=A", "one/b.yaml:7 error", "two/c.yaml:1 error")
	f.expectShelf(f.open("one/a.yaml", "new").Current(), "a=Copy", "new/a.yaml:1 warning")
}

func TestAReplacementMayNotTakeAwayAPrerequisite(t *testing.T) {
	f := newFolder(t, academy("all"))
	f.write("all/courses/gone.md", "Back")
	f.write("mine/a.yaml", strings.Replace(text("a", "Copy"), "id: x", "id: y", 1))
	f.expectShelf(f.open("all", "mine").Current(), "b=B a=A", "mine/a.yaml:1 error")
	f.write("mine/a.yaml", text("a", "Copy"))
	f.expectShelf(f.open("all", "mine").Current(), "b=B a=Copy", "mine/a.yaml:1 warning")
}

func TestTheLastGoodVersionOutlastsARestart(t *testing.T) {
	f := newFolder(t, files{"a.yaml": text("a", "A", "instruction: a.md"), "a.md": "Lesson"})
	f.open(".")
	for saved, finding := range map[string]string{broken: "a.yaml:3 error", "": "a.yaml:1 error"} {
		f.write("a.yaml", saved)
		shelf := f.open(".").Current()
		f.expectShelf(shelf, "a=A", finding)
		expect(t, shelf.Origins["a"], library.Origin{Path: f.path("a.yaml"), LastGood: true})
		expect(t, shelf.Course("a").Concepts[0].Points[0].Instruction.Markdown, "Lesson")
	}
}

func TestABrokenAcademyKeepsItsMembers(t *testing.T) {
	f := newFolder(t, academy("all"))
	f.open(".")
	f.write("all/academy.yaml", "academy: [")
	f.expectShelf(f.open(".").Current(), "b=B a=A", "all/academy.yaml:1 error")
	f.expectShelf(f.open("all/courses/b.yaml").Current(), "b=B a=A", "all/academy.yaml:1 error")
}

func TestKeptVersionsArePrivateAndGoWithTheirFiles(t *testing.T) {
	f := newFolder(t, files{"a.yaml": text("a", "A"), "b.yaml": text("b", "B")})
	f.open(".")
	f.remove("a.yaml")
	f.open() // a run without the folder must not forget b
	kept, _ := filepath.Glob(f.path(".kept/*"))
	expect(t, len(kept), 1)
	for path, want := range map[string]os.FileMode{f.path(".kept"): 0o700, kept[0]: 0o600} {
		if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != want {
			t.Errorf("%s: %v, %v", path, info, err)
		}
	}
	f.must(os.WriteFile(kept[0], []byte(`{"source": {"entry": 3`), 0o600))
	f.write("a.yaml", broken)
	f.write("b.yaml", broken)
	f.expectShelf(f.open(".").Current(), "", "a.yaml:3 error", "b.yaml:3 error")
}

func TestACopyThatCannotBeKeptIsAWarning(t *testing.T) {
	f := newFolder(t, files{"a.yaml": text("a", "A"), ".kept": "a file in the way"})
	f.expectShelf(f.open(".").Current(), "a=A", "a.yaml:0 warning")
}

func TestMediaStaysWithinItsCourse(t *testing.T) {
	f := newFolder(t, files{"a/a.yaml": text("a", "A"), "a/pictures/dog.PNG": "dog", "a/folder.png/x": "", "secret.png": "secret"})
	f.link("a/out.png", "../secret.png")
	l := library.Open(library.Config{Paths: []string{f.path("a")}, BuiltIn: fstest.MapFS{
		"b/course.yaml": {Data: []byte(text("b", "B"))}, "b/cat.svg": {Data: []byte("cat")}, "other.svg": {},
	}})
	for request, want := range map[[2]string]string{
		{"a", "pictures/dog.PNG"}:              "dog",
		{"a", "lessons/../pictures/dog.PNG"}:   "dog",
		{"b", "cat.svg"}:                       "cat",
		{"a", "../secret.png"}:                 string(fault.Invalid),
		{"a", "/pictures/dog.PNG"}:             string(fault.Invalid),
		{"b", "../other.svg"}:                  string(fault.Invalid),
		{"a", "a.yaml"}:                        string(fault.Invalid),
		{"a", "out.png"}:                       string(fault.NotFound),
		{"a", "folder.png"}:                    string(fault.NotFound),
		{"a", "gone.png"}:                      string(fault.NotFound),
		{"no-such-course", "pictures/dog.PNG"}: string(fault.NotFound),
	} {
		file, err := l.Media(request[0], request[1])
		got := string(fault.CodeOf(err))
		if err == nil {
			content, _ := io.ReadAll(file)
			got = string(content)
			f.must(file.Close())
		}
		if got != want {
			t.Errorf("%v: got %q, want %q", request, got, want)
		}
	}
}
