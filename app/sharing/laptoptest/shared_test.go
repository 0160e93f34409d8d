package laptoptest_test

import (
	"archive/zip"
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/transfer"
	"foothold/app/sharing/unshare"
	"foothold/app/storage/store"
	"foothold/app/therapy/programs"
	"foothold/app/therapy/visit"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// shared-programs.zip was written by release 0.1.0, and is never made again. It holds a
// data folder with one backup, its trials and estimates, and Ben's bundle and log.
//
//	Wilhelmina's words  hers; taught, given another photo, and taught again
//	Swimming            made from her page, and never taught
//	Waiting             hers; taught, and then deleted
//	Pets                Ben's; a visit is still open
//	Copying             made in the library, and taught to both
//	Dressing            made from Cat's page, and never taught
//	Colours, Shapes     made in the library, and never taught
func oldFiles(t *testing.T) string { return unzipped(t, "testdata/shared-programs.zip") }

func unzipped(t *testing.T, path string) string {
	fixture, dir := must.Get(zip.OpenReader(path)), t.TempDir()
	defer fixture.Close()
	must.Do(os.CopyFS(dir, fixture))
	return dir
}

// oldLaptop has the data folder, and has not opened its records yet.
func oldLaptop(t *testing.T, files string) *laptop {
	l := bareLaptop(t)
	must.Do(os.RemoveAll(l.dir))
	must.Do(os.CopyFS(l.dir, os.DirFS(filepath.Join(files, "data"))))
	l.now = l.now.AddDate(0, 0, 8).Add(5 * time.Hour)
	l.boot()
	return l
}

func upgraded(t *testing.T, files string) *laptop {
	l := oldLaptop(t, files)
	l.restart()
	return l
}

func oldBackup(files string) string {
	return must.Get(filepath.Glob(filepath.Join(files, "data", "backups", "*")))[0]
}

func (l *laptop) id(name string) record.ID { return must.Get(l.People.Find(name)) }

var ofWilhelmina = []string{"Wilhelmina", "wilhelmina", "epilepsy", "Zebulon", "zebulon", "chlorine", "goggles", "Bites"}

func (l *laptop) wantUnshared(files string) {
	l.t.Helper()
	want.Equal(l.t, "hers", l.programs("Wilhelmina"), []string{"Swimming", "Wilhelmina’s words", "Copying"})
	want.Equal(l.t, "Ben's", l.programs("Ben"), []string{"Pets", "Copying"})
	want.Equal(l.t, "Cat's", l.programs("Cat"), []string{"Dressing"})
	want.Equal(l.t, "templates", l.templates(), []string{"Colours", "Shapes"})
	want.Equal(l.t, "photos", len(must.Get(l.store().MediaNames())), 10)
	want.Equal(l.t, "kept versions", len(must.Get(l.store().Versions())), 0)
	want.Equal(l.t, "trials", l.trials(), string(must.Get(os.ReadFile(filepath.Join(files, "trials.csv")))))
	for _, folder := range []string{"courses", "last-good"} {
		for _, text := range append([]string{"hamsters", "splint"}, ofWilhelmina...) {
			want.Equal(l.t, "plain files", holding(l.path(folder), text), nil)
		}
	}
}

func TestEachSharedProgramGoesToItsLearners(t *testing.T) {
	files := oldFiles(t)
	l := upgraded(t, files)
	l.wantUnshared(files)
	wantNowhere(t, l.sent(l.id("Ben")), ofWilhelmina...)
	var estimates strings.Builder
	must.Do(l.Exports.Write(task.Ctx, &estimates, transfer.ExportOptions{Data: transfer.Estimates}, nil))
	want.Equal(t, "estimates", estimates.String(), string(must.Get(os.ReadFile(filepath.Join(files, "estimates.csv")))))

	pad := must.Get(l.Visits.Pad(l.id("Ben")))
	must.Get(l.Visits.Score(l.id("Ben"), visit.Score{Turn: pad.Turn.ID, Response: visit.Independent}))
	l.visit(l.id("Cat"), "Dressing")
}

func TestUnsharingGoesOnFromWhereverItStopped(t *testing.T) {
	files := oldFiles(t)
	for _, fileIsGone := range []bool{false, true} {
		l := oldLaptop(t, files)
		s := must.Get(l.home.Data.Open(""))
		r := recordsOn(l, s)
		rest := must.Get(r.Give(unshare.File{Course: r.Catalog.Shelf().Course(record.OwnCourse), IsFree: func(string) bool { return true }}))
		must.Get(r.Editor.Save(rest[0]))
		if fileIsGone {
			must.Get(r.Editor.Save(rest[1]))
			must.Do(os.RemoveAll(r.Catalog.Shared))
		}
		must.Do(s.Close())
		l.restart()
		l.wantUnshared(files)
	}
}

func recordsOn(l *laptop, s *store.Store) unshare.Records {
	c := catalog.New(l.home.Folders, s)
	books := ledger.New(s, ledger.Config{
		Now: func() time.Time { return l.now }, Entropy: rand.Reader, Instructor: l.home.Instructor, Courses: c.Common,
	})
	return unshare.Records{Ledger: books, Catalog: c, Store: s, Editor: programs.New(c.Folders, books, s, rand.Reader)}
}

func TestTwoLaptopsUnshareAlikeAndAnEditStands(t *testing.T) {
	files := oldFiles(t)
	l := upgraded(t, files)
	restored := bareLaptop(t)
	merged := newLaptop(t)
	restored.restore(backup.Source{Path: oldBackup(files)})
	restored.wantUnshared(files)
	merged.mergeFile(oldBackup(files))
	merged.wantUnshared(files)
	for _, other := range []*laptop{upgraded(t, files), restored, merged} {
		got := l.mergeFrom(other)
		want.Equal(t, "added, and in conflict", []int{got.Added, got.Decisions, len(got.Conflicts)}, []int{0, 0, 0})
	}

	f := must.Get(l.Editor.Open(l.programOf(l.id("Ben"), "Pets")))
	f.Name = "Animals"
	must.Get(l.Editor.Save(f))
	for _, file := range []string{oldBackup(files), filepath.Join(files, "ben.foothold")} {
		want.Equal(t, "added by an old file", l.mergeFile(file).Decisions, 0)
	}
	must.Get(l.Imports.Run(task.Ctx, transfer.ImportOptions{Path: filepath.Join(files, "ben.json")}, nil))
	want.Equal(t, "Ben's", l.programs("Ben"), []string{"Animals", "Copying"})
	want.Equal(t, "Cat's", l.programs("Cat"), []string{"Dressing"})
	wantNowhere(t, l.sent(l.id("Ben")), ofWilhelmina...)
}

func TestAnOldFileOfOneLearnerBringsOnlyTheirPrograms(t *testing.T) {
	files := oldFiles(t)
	merged := newLaptop(t)
	restored := bareLaptop(t)
	imported := newLaptop(t)
	merged.mergeFile(filepath.Join(files, "ben.foothold"))
	restored.restore(backup.Source{Path: filepath.Join(files, "ben.foothold")})
	must.Get(imported.Imports.Run(task.Ctx, transfer.ImportOptions{Path: filepath.Join(files, "ben.json")}, nil))
	for _, l := range []*laptop{merged, restored, imported} {
		want.Equal(t, "programs", l.programs("Ben"), []string{"Pets", "Copying"})
		want.Equal(t, "templates", l.templates(), nil)
		wantNowhere(t, l.sent(l.id("Ben")), ofWilhelmina...)
	}
}

func TestErasureReachesTheSharedCourseInOlderBackups(t *testing.T) {
	files := oldFiles(t)
	l := upgraded(t, files)
	id, traces := l.id("Wilhelmina"), ofWilhelmina
	his := must.Get(l.Ledger.State(l.id("Ben"))).Own.Media
	for _, name := range must.Get(l.Ledger.State(id)).Own.Media {
		if !slices.Contains(his, name) {
			traces = append(traces, l.content(course.KeptPrefix+name))
		}
	}
	erased := must.Get(l.Eraser.Erase(task, id, false))
	want.Equal(t, "photos and backups", []int{erased.Media, erased.Backups, len(erased.Notices)}, []int{5, 2, 0})
	l.restart()
	wantNowhere(t, l.dir, traces...)

	for _, kept := range l.backups() {
		fresh := bareLaptop(t)
		fresh.restore(backup.Source{Path: kept.Path})
		want.Equal(t, "what stays", slices.Concat(fresh.programs("Ben"), fresh.programs("Cat"), fresh.templates()), []string{"Pets", "Copying", "Dressing", "Colours", "Shapes"})
		want.Equal(t, "its photos", len(must.Get(fresh.store().MediaNames())), 5)
	}
	l.mergeFile(oldBackup(files))
	l.restore(backup.Source{Path: oldBackup(files)})
	want.Equal(t, "templates", l.templates(), []string{"Colours", "Shapes"})
	wantNowhere(t, l.sent(l.id("Ben")), traces...)
	wantNowhere(t, l.dir, traces...)
}

func TestWhatWasWrittenIntoTheSharedFileByHandIsKept(t *testing.T) {
	files := oldFiles(t)
	folder := filepath.Join(files, "data", "courses", record.OwnCourse)
	text := string(must.Get(fs.ReadFile(os.DirFS(folder), "course.yaml")))
	text = strings.Replace(text, "concepts:\n", `concepts:
  - {id: wave, name: Wave, program: {}, sample: wave.png}
  - {id: count, name: Counting, problems: [{id: c, type: number, question: "What follows 1?", correct: 2}]}
`, 1)
	must.Do(os.WriteFile(filepath.Join(folder, "course.yaml"), []byte(text), 0o600))
	must.Do(os.WriteFile(filepath.Join(folder, "course-1.bak"), []byte(text), 0o600))
	must.Do(os.WriteFile(filepath.Join(folder, "wave.png"), picture(3), 0o600))
	l := upgraded(t, files)
	want.Equal(t, "templates", l.templates(), []string{"Colours", "Shapes", "Wave"})
	want.Equal(t, "its picture", l.content(l.Catalog.Shelf().Course(catalog.TemplatesID).Concept("wave").Sample.Picture), string(picture(3)))
	key, _ := l.Catalog.Shelf().Resolve(course.Key{Course: record.OwnCourse, Concept: "count"})
	want.Equal(t, "the lesson", key.String(), "my-lessons:count")
	wantNowhere(t, l.path("courses"), ofWilhelmina...)
}

// In shared-ticked.zip, by 0.1.0, Osric was added with My programs ticked, and then a second program was made for Wilhelmina.
func TestEnrolmentAloneGivesAChildNobodyElsesProgram(t *testing.T) {
	l := upgraded(t, unzipped(t, "testdata/shared-ticked.zip"))
	want.Equal(t, "his programs", len(l.programs("Osric")), 0)
	must.Get(l.Eraser.Erase(task, l.id("Wilhelmina"), false))
	l.restart()
	wantNowhere(t, l.dir, "epilepsy")
}
