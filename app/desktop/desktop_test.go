package desktop

import (
	"math"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"foothold/app"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

func TestACallThatGoesWrongIsStillAnswered(t *testing.T) {
	h := newHost(app.Config{Dir: t.TempDir()}, false)
	h.show(false, false)
	defer h.close()
	for name, use := range map[string]func(*app.Records) (float64, error){
		"a panic": func(*app.Records) (float64, error) { panic("on purpose") },
		"a NaN":   func(*app.Records) (float64, error) { return math.NaN(), nil },
	} {
		_, err := with(h, use)
		want.Equal(t, name, fault.CodeOf(err), fault.Internal)
	}
	want.Equal(t, "the next call", do(h, func(*app.Records) error { return nil }), nil)
}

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
	must.Do(new(Shell).OpenLink(link))
	want.Equal(t, "opened", opened(), link)
	want.Equal(t, "a file", fault.CodeOf(new(Shell).OpenLink("file:///etc")), fault.Invalid)
}

func TestAPDFReachesTheViewerByItsOwnPath(t *testing.T) {
	opened := catchOpened(t)
	const path = "/home/José/Week #2, 100%/foothold-worksheet-Zoë-李.pdf"
	must.Do(new(Paper).Open(path))
	want.Equal(t, "opened", opened(), path)
	want.Equal(t, "a program", fault.CodeOf(new(Paper).Open("/bin/sh")), fault.Invalid)
}

func TestASecondStartRaisesTheFirst(t *testing.T) {
	dir, raised := t.TempDir(), make(chan struct{}, 10)
	release := must.Get(claim(dir, func() { raised <- struct{}{} }))
	defer release()
	_, err := claim(dir, nil)
	want.Equal(t, "the second", fault.CodeOf(err), fault.Locked)
	<-raised
}
