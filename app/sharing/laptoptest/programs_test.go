package laptoptest_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"foothold/app/courses/catalog"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/transfer"
	"foothold/app/therapy/notes"
	"foothold/app/therapy/programs"
	"foothold/app/therapy/visit"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/record"
)

// programs returns the names of those on a learner's page.
func (l *laptop) programs(learner string) (names []string) {
	for _, p := range must.Get(l.Visits.Programs(must.Get(l.People.Find(learner)))) {
		names = append(names, p.Name)
	}
	return names
}

func (l *laptop) templates() (names []string) {
	if c := l.Catalog.Shelf().Course(catalog.TemplatesID); c != nil {
		for _, p := range c.Programs {
			names = append(names, p.Name)
		}
	}
	return names
}

func (l *laptop) programOf(id record.ID, name string) programs.Ref {
	for _, p := range must.Get(l.Visits.Programs(id)) {
		if p.Name == name {
			return programs.Ref{Learner: id, Course: p.Key.Course, Program: p.Key.Program}
		}
	}
	l.t.Fatalf("there is no program %q", name)
	return programs.Ref{}
}

// words gives a learner a program at the table, with a note and one photo.
func (l *laptop) words(id record.ID, name, note string, size int) programs.Form {
	f := programs.Start(program.Tabletop, "")
	f.Learner = id
	f.Name = name
	f.Description = note
	f.Settings.BaselineTrials = 0
	f.Targets = []programs.Target{{Name: "Cup", Sample: l.photo(size)}}
	must.Get(l.Editor.Save(f))
	l.Editor.Discard()
	return must.Get(l.Editor.Open(l.programOf(id, name)))
}

// visit scores two trials, and returns the session.
func (l *laptop) visit(id record.ID, name string) record.ID {
	l.now = l.now.Add(time.Hour)
	pad := must.Get(l.Visits.Start(id, []visit.ProgramKey{{Course: record.OwnCourse, Program: l.programOf(id, name).Program}}))
	for range 2 {
		l.now = l.now.Add(time.Second)
		pad = must.Get(l.Visits.Score(id, visit.Score{Turn: pad.Turn.ID, Response: visit.Independent}))
	}
	must.Do(l.Visits.Finish(id))
	return must.Get(record.ParseID(pad.Session))
}

// sent returns a folder with all that can go out about one learner, unzipped.
func (l *laptop) sent(id record.ID) string {
	dir := l.t.TempDir()
	must.Get(l.Packer.Pack(task, filepath.Join(dir, "bundle.foothold"), backup.Packing{Learner: id}))
	var everything bytes.Buffer
	must.Do(l.Exports.Write(task.Ctx, &everything, transfer.ExportOptions{Data: transfer.Everything, Learner: id}, nil))
	must.Do(os.CopyFS(dir, must.Get(zip.NewReader(bytes.NewReader(everything.Bytes()), int64(everything.Len())))))
	return dir
}

func (l *laptop) content(photo string) string { return string(readAll(l.Editor.Kept(photo))) }

func wantNowhere(t *testing.T, dir string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		want.Equal(t, "files that hold "+text[:min(len(text), 30)], holding(dir, text), nil)
	}
}

func TestAChildsProgramIsTheirsAlone(t *testing.T) {
	l := newLaptop(t)
	al, bea := l.pupil("Al", "+"), l.pupil("Bea", "+")
	his := l.words(al, "Snack words", "Has epilepsy.", 40)
	l.words(bea, "Pets", "Allergic to hamsters.", 50)
	l.visit(al, "Snack words")
	l.visit(bea, "Pets")
	want.Equal(t, "her page", l.programs("Bea"), []string{"Pets"})
	want.Equal(t, "the library", must.Get(l.Editor.List(record.ID{})), []programs.Collection{})
	sent := l.sent(bea)
	wantNowhere(t, sent, "epilepsy", "Snack", his.ID, his.Targets[0].ID, l.content(his.Targets[0].Sample.Picture))
	want.Equal(t, "what holds her own", holding(sent, "hamsters"), []string{"bundle.foothold", "log.json"})
}

func TestAProgramIsEncryptedAndThenErasedThoughNeverTaught(t *testing.T) {
	for _, protected := range []bool{true, false} {
		l := newLaptop(t)
		id := l.pupil("Wilhelmina", "+")
		l.pupil("Osric", "+")
		if protected {
			l.protect(passphrase)
		}
		f := l.words(id, "Wilhelmina’s words", "Has epilepsy.", 40)
		first := f.Targets[0].Sample.Picture
		traces := []string{"Wilhelmina", "wilhelmina", "epilepsy", l.content(first)}
		must.Do(l.Backups.BackUp(task))
		f.Targets[0].Sample = l.photo(41)
		must.Get(l.Editor.Save(f))
		traces = append(traces, l.content(f.Targets[0].Sample.Picture))
		if protected {
			wantNowhere(t, l.dir, traces...)
		}
		want.Equal(t, "photos erased", must.Get(l.Eraser.Erase(task, id, false)).Media, 1)
		l.restart()
		wantNowhere(t, l.dir, traces...)
		l.restore(backup.Source{Path: l.backups()[0].Path})
		want.Equal(t, "a photo that only the backup had", l.hasPhoto(first), false)
	}
}

func TestAProgramRunsOnTheOtherLaptopBeforeItsFirstVisit(t *testing.T) {
	l, colleague := newLaptop(t), newLaptop(t)
	al := l.pupil("Al", "+")
	photo := l.words(al, "Words", "", 40).Targets[0].Sample.Picture
	colleague.mergeFile(l.pack(backup.Packing{Learner: al}))
	want.Equal(t, "photo", colleague.content(photo), l.content(photo))
	colleague.visit(al, "Words")
	want.Equal(t, "in the zip", len(must.Get(fs.Glob(os.DirFS(l.sent(al)), "media/*"))), 1)

	byLog := newLaptop(t)
	must.Get(byLog.Imports.Run(task.Ctx, transfer.ImportOptions{Path: filepath.Join(l.sent(al), "log.json")}, nil))
	byLog.visit(al, "Words")
}

func TestOfTwoEditsTheLaterStandsAndBothAreListed(t *testing.T) {
	l := newLaptop(t)
	al := l.pupil("Al", "+")
	f := l.words(al, "Words", "", 40)
	other := l.twin()
	f.Name = "First words"
	must.Get(l.Editor.Save(f))
	f.Name, f.Targets[0].Sample = "Later words", other.photo(41)
	must.Get(other.Editor.Save(f))
	want.Equal(t, "conflict", l.mergeFrom(other).Conflicts[0].About, "Program Later words")
	other.mergeFrom(l)
	want.Equal(t, "programs", append(l.programs("Al"), other.programs("Al")...), []string{"Later words", "Later words"})
	want.Equal(t, "its photo", l.hasPhoto(f.Targets[0].Sample.Picture), true)
}

// teachAndMove returns the key of the program's target.
func (l *laptop) teachAndMove(f programs.Form, to record.ID) course.Key {
	session, key := l.visit(f.Learner, f.Name), course.Key{Course: record.OwnCourse, Concept: f.Targets[0].ID}
	must.Get(l.Corrections.Reassign(f.Learner, session, to))
	return key
}

func TestAJoinKeepsAProgramRatherThanItsMovedCopy(t *testing.T) {
	l := newLaptop(t)
	first, second := l.pupil("Zoe", "+"), l.pupil("Zoë", "+")
	l.teachAndMove(l.words(first, "Words", "Has epilepsy.", 40), second)
	id := must.Get(l.Merger.Join(task, first, second))
	l.restart()
	want.Equal(t, "notes", must.Get(l.Editor.Open(l.programOf(id, "Words"))).Description, "Has epilepsy.")
}

func TestAMovedSessionBringsItsProgramWithoutTheNotes(t *testing.T) {
	for _, erased := range []int{0, 1} {
		l := newLaptop(t)
		ids := []record.ID{l.pupil("Wilhelmina Voss", "+"), l.pupil("Osric", "+")}
		f := l.words(ids[0], "Wilhelmina’s words", "Has epilepsy.", 40)
		key := l.teachAndMove(f, ids[1])
		wantNowhere(t, l.sent(ids[1]), "epilepsy", "Wilhelmina", "wilhelmina")
		want.Equal(t, "its trials", must.Get(l.Progress.Concept(ids[1], key, 9)).Concept.Trials, 2)

		must.Get(l.Eraser.Erase(task, ids[erased], false))
		l.restart()
		l.visit(ids[1-erased], []string{"Osric’s words", f.Name}[erased])
		want.Equal(t, "the photo of the one who stays", l.hasPhoto(f.Targets[0].Sample.Picture), true)
	}
}

func TestAnErasedLearnersProgramsCanBeKeptAsTemplates(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Wilhelmina", "+")
	photo := l.words(id, "Wilhelmina’s words", "Has epilepsy.", 40).Targets[0].Sample.Picture
	must.Get(l.Eraser.Erase(task, id, true))
	l.restart()
	want.Equal(t, "templates", l.templates(), []string{"Learner’s words"})
	want.Equal(t, "photo", l.hasPhoto(photo), true)
	wantNowhere(t, l.dir, "Wilhelmina", "wilhelmina", "epilepsy")
}

func TestATableFindsEachLearnersOwnTargets(t *testing.T) {
	l := newLaptop(t)
	al, bea := l.pupil("Al", "+"), l.pupil("Bea", "+")
	forms := map[record.ID]programs.Form{al: l.words(al, "Words", "", 40), bea: l.words(bea, "Snack", "", 41)}
	l.visit(al, "Words")
	load := func(table, course string) (transfer.Report, error) {
		path := filepath.Join(t.TempDir(), "sheet.csv")
		must.Do(os.WriteFile(path, []byte(table), 0o600))
		return l.Imports.Run(task.Ctx, transfer.ImportOptions{Path: path, Course: course}, nil)
	}
	want.Equal(t, "added from our own export", must.Get(load(l.trials(), "")).Added, 0)
	must.Get(load("learner,concept,correct,date\nAl,Cup,1,2026-11-01\nBea,cup,0,2026-11-01\n", record.OwnCourse))
	for id, trials := range map[record.ID]int{al: 3, bea: 1} {
		key := course.Key{Course: record.OwnCourse, Concept: forms[id].Targets[0].ID}
		want.Equal(t, "trials", must.Get(l.Progress.Concept(id, key, 9)).Concept.Trials, trials)
		want.Equal(t, "it is judged as a target", must.Get(l.Ledger.State(id)).Rulebook.Latest(key.Course).Criteria[key.Concept] != nil, true)
	}
	_, err := load("learner,course,concept,correct,date\nAl,Own programs,Cap,1,2026-11-01\n", "")
	want.Refusal(t, err, fault.Invalid, "for Al")
}

func TestAProgramThatCameWithASessionLeavesWithIt(t *testing.T) {
	l := newLaptop(t)
	wilhelmina, osric := l.pupil("Wilhelmina", "+"), l.pupil("Osric", "+")
	photo := l.words(wilhelmina, "Family", "", 40).Targets[0].Sample.Picture
	session := l.visit(wilhelmina, "Family")
	for range 2 {
		session = must.Get(l.Corrections.Reassign(wilhelmina, session, osric))
		want.Equal(t, "his programs", l.programs("Osric"), []string{"Family"})
		session = must.Get(l.Corrections.Reassign(osric, session, wilhelmina))
	}
	wantNowhere(t, l.sent(osric), l.content(photo), "Family")
	must.Get(l.Eraser.Erase(task, wilhelmina, false))
	l.restart()
	want.Equal(t, "her photo, once she is erased", l.hasPhoto(photo), false)
}

func TestAMoveRenamesTargetsAndWhatWasDraftedOfThem(t *testing.T) {
	l := newLaptop(t)
	wilhelmina, osric := l.pupil("Wilhelmina", "+"), l.pupil("Osric", "+")
	f := programs.Start(program.Tabletop, "")
	f.Learner = wilhelmina
	f.Name = "Wilhelmina’s words"
	f.Targets = []programs.Target{{Name: "Says Wilhelmina"}}
	f.Settings.BaselineTrials = 0
	must.Get(l.Editor.Save(f))
	session := l.visit(wilhelmina, f.Name)
	drafted := must.Get(l.Notes.Session(wilhelmina, session)).Figures
	must.Do(l.Notes.Sign(wilhelmina, notes.Writing{Session: session.String(), Text: drafted, By: "Bo"}))
	must.Get(l.Corrections.Reassign(wilhelmina, session, osric))
	wantNowhere(t, l.sent(osric), "Wilhelmina", "wilhelmina")
}
