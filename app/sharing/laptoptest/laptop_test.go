package laptoptest_test

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"foothold/app"
	"foothold/app/sample"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/merge"
	"foothold/app/sharing/transfer"
	"foothold/app/storage/archive"
	"foothold/app/storage/store"
	"foothold/app/storage/vault"
	"foothold/app/therapy/notes"
	"foothold/app/therapy/programs"
	"foothold/app/therapy/visit"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

const (
	passphrase = "plum kettle fox"
	sums       = `course: {id: sums, name: Sums}
concepts:
  - id: count
    name: Counting
    problems: [{id: c, type: number, vars: {n: 1..9999}, question: "![dots](dots.png) What follows <<n>>?", correct: <<n+1>>}]
`
)

var (
	counting = course.Key{Course: "sums", Concept: "count"}
	task     = backup.Task{Ctx: context.Background()}
	realWork = vault.Work
)

func TestMain(m *testing.M) {
	vault.Work = 10
	if dir := os.Getenv(victimVariable); dir != "" {
		workUntilKilled(dir)
	}
	m.Run()
}

// laptop is a data folder with real records, and a clock that a test can set.
type laptop struct {
	*app.Records
	t      testing.TB
	home   *app.Home
	dir    string
	secret string
	now    time.Time
}

// bareLaptop has no courses, and no records open.
func bareLaptop(t testing.TB) *laptop {
	l := &laptop{t: t, dir: t.TempDir(), now: time.Date(2026, 11, 2, 9, 0, 0, 0, time.UTC)}
	l.boot()
	t.Cleanup(func() {
		if l.Records != nil {
			want.Equal(t, "problems", must.Get(l.Ledger.Verify(task.Ctx, nil)).Problems, []string{})
			must.Do(l.Close())
		}
	})
	return l
}

func newLaptop(t testing.TB) *laptop {
	l := bareLaptop(t)
	folder := t.TempDir()
	must.Do(os.WriteFile(filepath.Join(folder, "sums.yaml"), []byte(sums), 0o600))
	must.Do(os.WriteFile(filepath.Join(folder, "dots.png"), picture(1), 0o600))
	must.Do(os.WriteFile(filepath.Join(folder, "holiday.png"), picture(2), 0o600))
	must.Do(l.home.Folders.AddPath(folder))
	l.restart()
	return l
}

func (l *laptop) boot() {
	if l.Records != nil {
		must.Do(l.Close())
	}
	l.Records, l.home = nil, must.Get(app.Open(app.Config{Dir: l.dir, Instructor: "Tutor", Now: func() time.Time { return l.now }}))
}

func (l *laptop) restart() {
	l.boot()
	l.Records = must.Get(l.home.Unlock(l.secret, nil))
}

func (l *laptop) path(name string) string { return filepath.Join(l.dir, name) }

func (l *laptop) store() *store.Store { return l.Keys.Store }

func (l *laptop) backups() []backup.Backup { return l.home.Data.Backups() }

// pupil adds a learner with some answers and a note.
func (l *laptop) pupil(name, answers string) record.ID {
	id := must.Get(l.People.Add(name, []string{"sums"}))
	l.teach(id, answers)
	must.Do(l.Notes.Keep(id, notes.Writing{Token: "first", Text: "A note on " + name + "'s worries."}))
	return id
}

func (l *laptop) teach(id record.ID, answers string) {
	must.Get(l.Practice.Start(id, counting))
	l.answer(id, answers)
	must.Do(l.Practice.Finish(id))
}

func (l *laptop) answer(id record.ID, answers string) {
	for _, mark := range answers {
		l.now = l.now.Add(time.Second)
		must.Get(l.Practice.CarryOn(id, false))
		_, turn, err := l.Practice.Peek(id)
		must.Do(err)
		must.Get(l.Practice.Answer(id, sample.Respond(turn, mark == '+')))
	}
}

func picture(size int) []byte {
	var content bytes.Buffer
	must.Do(png.Encode(&content, image.NewGray(image.Rect(0, 0, size, size))))
	return content.Bytes()
}

// photos returns a learner's unsaved program of three photos.
func (l *laptop) photos(id record.ID, name string, size int) programs.Form {
	f := programs.Start(program.Matching, program.Identity)
	f.Learner, f.Name = id, name
	for i, target := range []string{"Mum", "Dad", "Nan"} {
		f.Targets = append(f.Targets, programs.Target{Name: target, Sample: l.photo(size + i)})
	}
	return f
}

func (l *laptop) photo(size int) course.Stimulus {
	file := filepath.Join(l.t.TempDir(), "photo.png")
	must.Do(os.WriteFile(file, picture(size), 0o600))
	return must.Get(l.Editor.Add(file)).Stimulus
}

// showPhotos makes a program of three photos, teaches it, and returns the first photo's path.
func (l *laptop) showPhotos(id record.ID, name string, size int) string {
	f := l.photos(id, name, size)
	saved := must.Get(l.Editor.Save(f))
	l.Editor.Discard()
	must.Get(l.Visits.Start(id, []visit.ProgramKey{{Course: record.OwnCourse, Program: saved.ID}}))
	must.Do(l.Visits.Finish(id))
	return f.Targets[0].Sample.Picture
}

func (l *laptop) hasPhoto(path string) bool {
	_, err := l.Editor.Kept(path)
	return err == nil
}

func (l *laptop) protect(secret string) (code string) {
	code = must.Get(l.Keys.Protect(task, secret, false)).RecoveryCode
	must.Do(l.home.KeyChoices.ConfirmCode())
	l.secret = secret
	l.restart()
	return code
}

func (l *laptop) pack(packing backup.Packing) string {
	return must.Get(l.Packer.Pack(task, filepath.Join(l.t.TempDir(), "out.foothold"), packing)).Path
}

func (l *laptop) restorer() backup.Restorer {
	if l.Records == nil {
		return l.home.Data.Restorer()
	}
	return l.Restorer
}

func (l *laptop) restore(source backup.Source) backup.Restored {
	restored := must.Get(l.restorer().Restore(task, source))
	if l.secret == "" {
		l.secret = source.Secret
	}
	l.restart()
	return restored
}

// twin returns a new laptop, restored from this one.
func (l *laptop) twin() *laptop {
	other := bareLaptop(l.t)
	other.now = l.now.Add(time.Minute)
	other.restore(backup.Source{Path: l.pack(backup.Packing{}), Secret: l.secret})
	return other
}

func (l *laptop) mergeFrom(other *laptop) merge.Merged {
	merged := must.Get(l.Merger.Merge(task, backup.Source{Path: other.pack(backup.Packing{}), Secret: other.secret}))
	l.restart()
	return merged
}

func (l *laptop) mergeFile(path string) merge.Merged {
	defer l.restart()
	return must.Get(l.Merger.Merge(task, backup.Source{Path: path}))
}

func (l *laptop) trials() string {
	var table strings.Builder
	must.Do(l.Exports.Write(task.Ctx, &table, transfer.ExportOptions{Data: transfer.Trials}, nil))
	return table.String()
}

func (l *laptop) names() (names []string) {
	for _, person := range l.People.List() {
		names = append(names, person.Name)
	}
	return names
}

func wantAlike(t testing.TB, a, b *laptop) {
	t.Helper()
	want.Equal(t, "trials", a.trials(), b.trials())
	want.Equal(t, "mastery", must.Get(a.Progress.Mastery()), must.Get(b.Progress.Mastery()))
}

// holding returns the files under dir in which text can be read without a
// passphrase. It looks inside backups, since compression hides nothing.
func holding(dir, text string) (files []string) {
	must.Do(filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content := must.Get(os.ReadFile(path))
		if file, err := archive.Open(path); err == nil {
			defer file.Close()
			for item, err := range file.Items(nil) {
				if err == nil { // one that is encrypted cannot be read
					content = append(content, item.Content...)
				}
			}
		}
		if bytes.Contains(content, []byte(text)) {
			files = append(files, filepath.Base(path))
		}
		return nil
	}))
	return files
}

func readAll(r io.Reader, err error) []byte { return must.Get(io.ReadAll(must.Get(r, err))) }
