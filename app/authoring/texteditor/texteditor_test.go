//go:build linux

package texteditor_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"foothold/app/authoring/texteditor"
)

const file = "/courses/my $(course); & more.yaml"

// install puts programs on the path that write down how they were called.
func install(t *testing.T, names ...string) (called func() string) {
	dir := t.TempDir()
	log := filepath.Join(dir, "log")
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\nprintf '%s|' "+name+` "$@" >`+log+"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir)
	return func() string {
		text, _ := os.ReadFile(log)
		return strings.ReplaceAll(string(text), file, "FILE")
	}
}

func TestTheFileOpensAtItsLineInTheBestEditorThereIs(t *testing.T) {
	for _, c := range []struct{ installed, visual, want string }{
		{"gedit code xdg-open", "", "code|--goto|FILE:12|"},
		{"gedit code", "gedit --wait", "gedit|--wait|+12|FILE|"},
		{"vim kate", "vim", "kate|--line|12|FILE|"},
		{"emacs subl", "emacs -nw", "subl|FILE:12|"},
		{"emacs subl", "emacs", "emacs|+12|FILE|"},
		{"emacs xdg-open", "code", "xdg-open|FILE|"},
	} {
		called := install(t, strings.Fields(c.installed)...)
		t.Setenv("VISUAL", c.visual)
		if atLine, err := texteditor.Open(file, 12); err != nil || called() != c.want || atLine != strings.Contains(c.want, "12") {
			t.Errorf("%+v: %s, %v, %v", c, called(), atLine, err)
		}
	}
}

func TestWithNoEditorTheFileIsNamed(t *testing.T) {
	install(t)
	t.Setenv("VISUAL", "")
	if _, err := texteditor.Open(file, 1); err == nil || !strings.Contains(err.Error(), file) {
		t.Error(err)
	}
}
