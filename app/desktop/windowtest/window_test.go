//go:build window && linux

package windowtest

import (
	"bytes"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// Colours of the light theme, as X gives them: blue first.
var (
	accent     = []byte{0x6e, 0x76, 0x0f}
	accentWash = []byte{0xee, 0xf1, 0xe2}
	white      = []byte{0xff, 0xff, 0xff}
	badWash    = []byte{0xe6, 0xe9, 0xfb}
)

// Parts of the window, which is 1280 by 800.
var (
	everything = image.Rect(0, 0, 1280, 800)
	logo       = image.Rect(20, 20, 64, 70)
	body       = image.Rect(100, 80, 1280, 600)
	middle     = image.Rect(400, 100, 700, 400)
	codeCard   = image.Rect(400, 445, 440, 465)   // where the screen before it has no field
	forward    = image.Rect(1090, 730, 1110, 790) // practice's main button
	dontKnow   = image.Rect(940, 745, 1080, 775)  // there only while a question is open
)

// Codes on Xvfb's keyboard.
const (
	returnKey = 36
	iKey      = 31
	pKey      = 33
	tKey      = 28
	cKey      = 54
	vKey      = 55
	mKey      = 58
	commaKey  = 59
)

// window is one data folder, and the app while it runs on it.
type window struct {
	t       testing.TB
	binary  string
	home    string
	x       *xgb.Conn
	root    xproto.Window
	corner  image.Point
	process *exec.Cmd
	env     []string
	wrapper []string // a command that runs the app
}

func newWindow(t testing.TB) *window {
	xgb.Logger.SetOutput(io.Discard) // it remarks that Xvfb asks for no key
	x, err := xgb.NewConn()
	if err != nil || os.Getenv("FOOTHOLD_BINARY") == "" {
		t.Fatalf(`These tests need a display and FOOTHOLD_BINARY: run "go run ./build window". %v`, err)
	}
	screen := xproto.Setup(x).DefaultScreen(x)
	w := &window{t: t, binary: os.Getenv("FOOTHOLD_BINARY"), x: x, root: screen.Root}
	// Wails centres the window, and Xvfb has no window manager to move it.
	w.corner = image.Pt(int(screen.WidthInPixels), int(screen.HeightInPixels)).Sub(everything.Max).Div(2)
	w.check(xtest.Init(x))
	w.home, err = os.MkdirTemp("", "foothold-") //nolint:usetesting // the web view can still be writing when a test ends
	w.check(err)
	w.check(os.Mkdir(w.path("data"), 0o700))
	w.check(os.WriteFile(w.path("data/settings.json"), []byte(`{"unprotected": true, "instructor": "Tutor"}`), 0o600))
	t.Cleanup(func() {
		w.kill()
		x.Close()
		_ = os.RemoveAll(w.home)
	})
	return w
}

func (w *window) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *window) path(name string) string { return filepath.Join(w.home, name) }

func (w *window) command(args ...string) *exec.Cmd {
	line := slices.Concat(w.wrapper, []string{w.binary}, args)
	cmd := exec.Command(line[0], line[1:]...)
	cmd.Env = append(os.Environ(), "FOOTHOLD_DATA="+w.path("data"), "GTK_THEME=Adwaita",
		"XDG_CACHE_HOME="+w.path("cache"), "XDG_DATA_HOME="+w.path("share"), "XDG_CONFIG_HOME="+w.path("config"))
	cmd.Env = append(cmd.Env, w.env...)
	return cmd
}

func (w *window) run(args ...string) string {
	w.t.Helper()
	output, err := w.command(args...).CombinedOutput()
	if err != nil {
		w.t.Fatalf("foothold %v: %v\n%s", args, err, output)
	}
	return string(output)
}

// launch returns once the accent colour shows in a part of the window.
func (w *window) launch(part image.Rectangle, args ...string) {
	w.process = w.command(args...)
	w.check(w.process.Start())
	w.awaitColour("the first screen", part, accent)
}

func (w *window) open(args ...string) {
	w.launch(logo, args...)
	w.awaitColour("the roster or the welcome", body, accent)
	w.xdotool("search", "--onlyvisible", "--name", "^Foothold$", "windowfocus", "--sync")
	w.xdotool("mousemove", "0", "0")
	w.settle()
}

func (w *window) kill() {
	if w.process == nil {
		return
	}
	w.check(w.process.Process.Kill())
	_ = w.process.Wait()
	w.process = nil
	w.await("the window to go", func() bool { return !w.shows(logo, accent) && !w.shows(middle, accent) })
}

func (w *window) xdotool(args ...string) {
	w.t.Helper()
	if output, err := exec.Command("xdotool", args...).CombinedOutput(); err != nil {
		w.t.Fatalf("xdotool %v: %v\n%s", args, err, output)
	}
}

// press presses keys, each of which must change the window before the next.
func (w *window) press(keys ...string) {
	w.t.Helper()
	for _, key := range keys {
		w.awaitChange("the key "+key, everything, func() { w.xdotool("key", key) })
		w.settle()
	}
}

func (w *window) write(text string) {
	w.xdotool("type", "--delay", "30", text)
	w.settle()
}

func (w *window) enter() { w.tap(returnKey) }

// tap presses a key without starting a process, for timing.
func (w *window) tap(code byte) {
	for _, event := range []byte{xproto.KeyPress, xproto.KeyRelease} {
		w.check(xtest.FakeInputChecked(w.x, event, code, 0, w.root, 0, 0, 0).Check())
	}
}

func (w *window) pixels(part image.Rectangle) []byte {
	at := part.Add(w.corner)
	reply, err := xproto.GetImage(w.x, xproto.ImageFormatZPixmap, xproto.Drawable(w.root),
		int16(at.Min.X), int16(at.Min.Y), uint16(at.Dx()), uint16(at.Dy()), 1<<32-1).Reply()
	w.check(err)
	return reply.Data
}

func (w *window) shows(part image.Rectangle, colour []byte) bool {
	const morePixelsThanAnEdge = 100
	return bytes.Count(w.pixels(part), colour) > morePixelsThanAnEdge
}

func (w *window) await(what string, done func() bool) {
	w.t.Helper()
	const patience = time.Minute
	for start := time.Now(); !done(); time.Sleep(max(time.Millisecond, time.Since(start)/100)) {
		if time.Since(start) > patience {
			picture := filepath.Join(os.TempDir(), "foothold-window.png")
			_ = exec.Command("import", "-window", "root", picture).Run()
			w.t.Fatalf("Gave up waiting for %s. The screen is in %s.", what, picture)
		}
	}
}

func (w *window) awaitColour(what string, part image.Rectangle, colour []byte) {
	w.t.Helper()
	w.await(what, func() bool { return w.shows(part, colour) })
}

// awaitChange returns how long after act a part of the window looked different.
func (w *window) awaitChange(what string, part image.Rectangle, act func()) time.Duration {
	w.t.Helper()
	before, start := w.pixels(part), time.Now()
	act()
	w.await(what, func() bool { return !bytes.Equal(before, w.pixels(part)) })
	return time.Since(start)
}

// settle waits until the window has stopped changing, between two blinks of the caret.
func (w *window) settle() {
	w.await("the window to settle", func() bool {
		before := w.pixels(everything)
		time.Sleep(250 * time.Millisecond)
		return bytes.Equal(before, w.pixels(everything))
	})
}
