package library_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"foothold/app/courses/library"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
)

func (f folder) expectCheck(path, courses string, findings ...string) {
	f.t.Helper()
	result, err := library.Read(path)
	f.must(err)
	expect(f.t, listing(result.Courses), courses)
	expect(f.t, f.brief(result.Findings), findings)
}

func TestCheckNamesFilesAsThePathWasGiven(t *testing.T) {
	f := newFolder(t, files{"mine/a.yaml": text("a", "A", "prerequisites: [y]", "instruction: a.md"), "mine/a.md": "![](gone.png)"})
	t.Chdir(f.dir)
	f.expectCheck("./mine/", "a=A", "./mine/a.md:1 warning", "./mine/a.yaml:7 error")
	f.expectCheck("./mine/a.yaml", "a=A", "mine/a.md:1 warning", "./mine/a.yaml:7 error")
	f.link("short", "mine")
	f.expectCheck("short", "a=A", "short/a.md:1 warning", "short/a.yaml:7 error")
}

func TestCheckFindsClashesBetweenFiles(t *testing.T) {
	f := newFolder(t, files{"a.yaml": text("a", "A"), "b.yaml": text("a", "B")})
	f.expectCheck(f.dir, "a=A a=B", "b.yaml:1 error")
}

func TestAMemberIsCheckedWithItsAcademy(t *testing.T) {
	f := newFolder(t, academy("all"))
	t.Chdir(f.path("all/courses"))
	f.expectCheck("b.yaml", "b=B")
	f.expectCheck("a.yaml", "a=A", "a.yaml:7 warning")
	f.expectCheck("../academy.yaml", "b=B a=A", "../courses/a.yaml:7 warning")
	f.write("all/courses/a.yaml", broken)
	f.expectCheck("b.yaml", "b=B", "a.yaml:3 error")
	f.write("all/academy.yaml", "academy: [")
	f.expectCheck("b.yaml", "b=B", "../academy.yaml:1 error", "b.yaml:7 error")
}

func TestCheckRefusesAPathWithNoCourse(t *testing.T) {
	f := newFolder(t, files{"other/compose.yaml": "services: {}", "other/notes.txt": "notes", "other/empty.yaml": ""})
	for _, name := range []string{"gone", "other", "other/compose.yaml", "other/notes.txt", "other/empty.yaml"} {
		if _, err := library.Read(f.path(name)); fault.CodeOf(err) != fault.NotFound || !strings.Contains(err.Error(), f.path(name)) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestGraspfulsFolderHasEightSoundCourses(t *testing.T) {
	const dir = "../../../../shared/data/graspful"
	if _, err := os.Stat(dir); err != nil {
		t.Skip("Graspful's sample courses are not here:", err)
	}
	if result, err := library.Read(dir); err != nil || result.Failed() || len(result.Courses) != 8 {
		t.Errorf("got %s, %v, %v", listing(result.Courses), result.Findings, err)
	}
}

func TestACourseThatItsEditorMisnamedIsPointedOut(t *testing.T) {
	dir := t.TempDir()
	must.Do(os.WriteFile(filepath.Join(dir, "course.yaml.txt"), []byte(text("a", "A")), 0o600))
	if _, err := library.Check(dir); !strings.Contains(fmt.Sprint(err),
		"course.yaml.txt: This file is not read, because its editor added .txt") {
		t.Error(err)
	}
}
