package programs_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"foothold/app"
	"foothold/app/courses/catalog"
	"foothold/app/courses/library"
	"foothold/app/therapy/programs"
	"foothold/engine/base/test/must"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

var builtIn = library.ReadOnce(os.DirFS("../../../courses"))

// desk is a data folder with real records and the courses that ship.
type desk struct {
	*app.Records
	t    testing.TB
	home *app.Home
}

func newDesk(t testing.TB) *desk {
	d := &desk{t: t}
	d.open(t.TempDir())
	t.Cleanup(func() { d.check(d.Close()) })
	return d
}

func (d *desk) open(dir string) {
	d.home = must.Get(app.Open(app.Config{Dir: dir, BuiltIn: builtIn, Instructor: "Sam"}))
	d.Records = must.Get(d.home.Records(nil))
}

func (d *desk) restart() {
	d.check(d.Close())
	d.open(d.home.Dir)
}

func (d *desk) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func wantError(t testing.TB, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("error = %v, want one with %q", err, part)
	}
}

func (d *desk) path() string { return filepath.Join(d.home.Folders.Templates, "course.yaml") }

func (d *desk) text() string { return string(must.Get(os.ReadFile(d.path()))) }

// retype changes the file as someone with a text editor would.
func (d *desk) retype(pairs ...string) {
	d.check(os.WriteFile(d.path(), []byte(strings.NewReplacer(pairs...).Replace(d.text())), 0o600))
	d.home.Folders.Reload()
}

func (d *desk) file(name string, content []byte) string {
	path := filepath.Join(d.t.TempDir(), name)
	d.check(os.WriteFile(path, content, 0o600))
	return path
}

// save returns the program as it opens afterwards.
func (d *desk) save(f programs.Form) programs.Form {
	d.t.Helper()
	saved, err := d.Editor.Save(f)
	d.check(err)
	d.Editor.Discard()
	f.ID = saved.ID
	return must.Get(d.Editor.Open(refOf(f)))
}

func template(id string) programs.Ref { return programs.Ref{Course: catalog.TemplatesID, Program: id} }

func refOf(f programs.Form) programs.Ref {
	if f.Learner.IsZero() {
		return template(f.ID)
	}
	return programs.Ref{Learner: f.Learner, Course: record.OwnCourse, Program: f.ID}
}

func (d *desk) kept(path string) []byte { return must.Get(io.ReadAll(must.Get(d.Editor.Kept(path)))) }

func filled(width, height int, c color.Color) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return picture
}

func asPNG(picture image.Image) []byte {
	var content bytes.Buffer
	_ = png.Encode(&content, picture)
	return content.Bytes()
}

func (d *desk) picture(shade uint8) course.Stimulus {
	return must.Get(d.Editor.Add(d.file("photo.png", asPNG(filled(8, 8, color.Gray{shade}))))).Stimulus
}

func tabletop(name string, targets ...string) programs.Form {
	f := programs.Start(program.Tabletop, "")
	f.Name = name
	for _, target := range targets {
		f.Targets = append(f.Targets, programs.Target{Name: target})
	}
	return f
}

func (d *desk) family() programs.Form {
	f := programs.Start(program.Matching, program.Identity)
	f.Name = "Family"
	f.Targets = []programs.Target{
		{Name: "Mum", Sample: d.picture(10)}, {Name: "Dad", Sample: d.picture(100)}, {Name: "Nan", Sample: d.picture(200)},
	}
	return f
}
