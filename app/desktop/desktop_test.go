package desktop

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

func TestANameTypedWithoutItsExtensionGetsOneAndReplacesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	tables := kindOf("Tables", ".csv", ".xlsx")
	for typed, saved := range map[string]string{"a": "a.csv", "a.XLSX": "a.XLSX", "week 1.2": "week 1.2.csv"} {
		want.Equal(t, typed, must.Get(tables.complete(typed)), saved)
	}
	must.Do(os.WriteFile("a.csv", nil, 0o600))
	_, err := tables.complete("a")
	want.Equal(t, "over a file that the dialog did not ask about", fault.CodeOf(err), fault.Invalid)
}

// catchOpened returns a function that says what the system was last asked to open.
func catchOpened(t *testing.T) func() string {
	if runtime.GOOS != "linux" {
		t.Skip("it stands in for xdg-open")
	}
	dir := t.TempDir()
	must.Do(os.WriteFile(filepath.Join(dir, "xdg-open"), []byte("#!/bin/sh\nprintf %s \"$1\" >\"$0.link\"\n"), 0o700))
	t.Setenv("PATH", dir)
	return func() string { return string(must.Get(os.ReadFile(filepath.Join(dir, "xdg-open.link")))) }
}

func TestALinkReachesTheBrowserAsItWasWritten(t *testing.T) {
	opened := catchOpened(t)
	const link = "https://example.org/~wiki/Fraction_(mathematics)?a=1;b=$2"
	must.Do(openLink(link))
	want.Equal(t, "opened", opened(), link)
	want.Equal(t, "a file", fault.CodeOf(openLink("file:///etc")), fault.Invalid)
}

func TestAPDFReachesTheViewerByItsOwnPath(t *testing.T) {
	opened := catchOpened(t)
	const path = "/home/José/Week #2, 100%/foothold-worksheet-Zoë-李.pdf"
	must.Do(openPDF(path))
	want.Equal(t, "opened", opened(), path)
	want.Equal(t, "a program", fault.CodeOf(openPDF("/bin/sh")), fault.Invalid)
}

func TestASecondStartRaisesTheFirst(t *testing.T) {
	dir, raised := t.TempDir(), make(chan struct{}, 10)
	release := must.Get(claim(dir, func() { raised <- struct{}{} }))
	defer release()
	_, err := claim(dir, nil)
	want.Equal(t, "the second", fault.CodeOf(err), fault.Locked)
	<-raised
}
