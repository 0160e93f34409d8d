package laptoptest_test

import (
	"archive/tar"
	"bytes"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"sync"
	"testing"

	"github.com/klauspost/compress/zstd"

	"foothold/app/sharing/backup"
	"foothold/app/storage/archive"
	"foothold/app/storage/store"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

func TestANewLaptopIsWholeFromOneFileAndTheRecoveryCode(t *testing.T) {
	l := newLaptop(t)
	photo := l.showPhotos(l.pupil("Al", "+-++"), "Family", 40)
	code := l.protect(passphrase)

	fresh, file := bareLaptop(t), l.pack(backup.Packing{})
	fresh.restore(backup.Source{Path: file, Secret: code})
	wantAlike(t, fresh, l)
	want.Equal(t, "plain copies", holding(fresh.dir, "worries"), nil)
	want.Equal(t, "photo", fresh.hasPhoto(photo), true)
	want.Equal(t, "programs", fresh.programs("Al"), []string{"Family"})
	want.Equal(t, "the course's picture", readAll(fresh.Catalog.Media("sums", "dots.png")), picture(1))
	_, err := fresh.Catalog.Media("sums", "holiday.png")
	want.Refusal(t, err, fault.NotFound, "holiday.png")
	fresh.secret = passphrase
	fresh.restart()
}

func TestRestoringKeepsWhatItReplaces(t *testing.T) {
	l := newLaptop(t)
	l.pupil("Al", "+")
	old := l.pack(backup.Packing{})
	l.pupil("Bea", "++")
	l.protect(passphrase)
	later := l.trials()

	replaced := l.restore(backup.Source{Path: old}).Replaced
	want.Equal(t, "learners", l.names(), []string{"Al"})
	want.Equal(t, "plain copies, though the backup was plain", holding(l.dir, "worries"), nil)
	l.restore(backup.Source{Path: replaced})
	want.Equal(t, "trials", l.trials(), later)
}

func TestDamagedRecordsAreSetAsideForTheNewestGoodBackup(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Al", "+")
	must.Do(l.Backups.BackUp(task))
	l.now = l.now.AddDate(0, 0, 1)
	l.teach(id, "++")
	must.Do(l.Backups.BackUp(task))
	backups := l.backups()
	l.boot()
	must.Do(os.Truncate(backups[0].Path, backups[0].Bytes-9))
	must.Do(os.Truncate(l.path("records.db"), 5000))
	damaged := must.Get(os.ReadFile(l.path("records.db")))

	_, err := l.home.Records(nil)
	want.Refusal(t, err, fault.Damaged, "records.db")
	good := must.Get(l.restorer().NewestGood(task, ""))
	want.Equal(t, "offered", good.Path, backups[1].Path)
	restored := l.restore(backup.Source{Path: good.Path})
	want.Equal(t, "trials", restored.Trials, 1)
	want.Equal(t, "the file set aside", must.Get(os.ReadFile(restored.Replaced)), damaged)
}

func TestMissingRecordsAreNotTakenForANewPractice(t *testing.T) {
	l := newLaptop(t)
	l.pupil("Al", "+")
	must.Do(l.Backups.BackUp(task))
	l.boot()
	must.Do(os.Remove(l.path("records.db")))
	_, err := l.home.Records(nil)
	want.Refusal(t, err, fault.Damaged, "missing")
}

func TestBackupsThinOutWithAgeAndTheSecondFolderFollows(t *testing.T) {
	l, second := newLaptop(t), t.TempDir()
	id := l.pupil("Al", "+")
	must.Do(l.SecondCopy.SetSecondFolder(second))
	for range 40 {
		l.now = l.now.AddDate(0, 0, 1)
		want.Equal(t, "due with nothing new", len(l.backups()) > 0 && l.Backups.IsDue(), false)
		must.Do(l.People.Rename(id, l.now.String()))
		must.Do(os.Chtimes(l.path("records.db"), l.now, l.now))
		want.Equal(t, "due", l.Backups.IsDue(), true)
		must.Do(l.Backups.BackUp(task))
	}
	var days []string
	for _, b := range l.backups() {
		days = append(days, b.Made[:len(b.Made)-len(" 2026, 09:00")])
	}
	want.Equal(t, "kept", days, []string{"12 Dec", "11 Dec", "10 Dec", "9 Dec", "8 Dec", "7 Dec", "6 Dec", "30 Nov", "29 Nov", "22 Nov", "15 Nov"})
	want.Equal(t, "copies", len(must.Get(filepath.Glob(second+"/*/*.foothold"))), len(days))

	must.Do(os.RemoveAll(l.path("backups")))
	must.Do(l.Backups.BackUp(task))
	want.Equal(t, "copies after the originals were lost", len(must.Get(filepath.Glob(second+"/*/*.foothold"))), len(days)+1)
	must.Do(os.RemoveAll(second))
	must.Do(l.Backups.BackUp(task))
	want.Equal(t, "an unplugged disk is reported", l.Backups.Trouble().Copy != "", true)
}

func TestTeachingGoesOnDuringABackup(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Al", "+-+")
	var once sync.Once
	midway := backup.Task{Ctx: task.Ctx, Progress: func(float64) { once.Do(func() { l.teach(id, "--") }) }}
	file := must.Get(l.Packer.Pack(midway, filepath.Join(t.TempDir(), "b.foothold"), backup.Packing{})).Path
	want.Equal(t, "trials in the backup", bareLaptop(t).restore(backup.Source{Path: file}).Trials, 3)
}

// itemsIn returns nothing unless the file is plain and reads to its end.
func itemsIn(path string) (items []store.Item) {
	file, err := archive.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	for item, err := range file.Items(nil) {
		if err != nil {
			return nil
		}
		items = append(items, item)
	}
	return items
}

func TestADamagedFileIsRefusedAndChangesNothing(t *testing.T) {
	l := newLaptop(t)
	l.pupil("Al", "+-+")
	rng, target := rand.New(rand.NewPCG(4, 4)), newLaptop(t)
	target.pupil("Bea", "+")
	before, bad := target.trials(), filepath.Join(t.TempDir(), "bad.foothold")
	for _, secret := range []string{"", passphrase} {
		file := l.pack(backup.Packing{Passphrase: secret})
		good, items := must.Get(os.ReadFile(file)), itemsIn(file)
		for round := range 40 {
			spoilt := bytes.Clone(good)
			if at := rng.IntN(len(good)); round%2 == 0 {
				spoilt[at] ^= 1 << rng.IntN(8)
			} else {
				spoilt = spoilt[:min(at*round/20, len(good)-round)]
			}
			must.Do(os.WriteFile(bad, spoilt, 0o600))
			if secret == "" && reflect.DeepEqual(itemsIn(bad), items) {
				continue // a bit of the compression's framing that changes nothing
			}
			_, err := target.Merger.Merge(task, backup.Source{Path: bad, Secret: secret})
			refusal := fault.CodeOf(err)
			if refusal != fault.Damaged && refusal != fault.Invalid && refusal != fault.TooNew {
				t.Fatalf("round %d with %q: %v", round, secret, err)
			}
			_, err = target.Restorer.Restore(task, backup.Source{Path: bad, Secret: secret})
			want.Refusal(t, err, refusal, "bad.foothold")
		}
	}
	want.Equal(t, "trials", target.trials(), before)
}

func TestAFileThatLeadsOutsideOrUnpacksHugelyIsRefused(t *testing.T) {
	l := newLaptop(t)
	for cause, header := range map[string]tar.Header{
		"courses/../../escaped": {Name: "courses/../../escaped"},
		"/escaped":              {Name: "/escaped"},
		"is a link":             {Name: "courses/0/link", Typeflag: tar.TypeSymlink, Linkname: ".."},
		"far more":              {Name: "records/7/61", Size: 80 << 20},
		"no part":               {Name: "records/4/00"},
	} {
		var crafted bytes.Buffer
		must.Do(archive.Seal(&crafted, nil, func(w io.Writer) error {
			compressed := must.Get(zstd.NewWriter(w, zstd.WithWindowSize(1<<20), zstd.WithEncoderLevel(zstd.SpeedFastest)))
			files := tar.NewWriter(compressed)
			must.Do(files.WriteHeader(&tar.Header{Name: "about.json", Size: 2}))
			must.Get(files.Write([]byte("{}")))
			must.Do(files.WriteHeader(&header))
			must.Get(files.Write(make([]byte, min(header.Size, 1<<20))))
			return compressed.Close()
		}))
		path := filepath.Join(t.TempDir(), "crafted.foothold")
		must.Do(os.WriteFile(path, crafted.Bytes(), 0o600))
		_, err := l.Merger.Merge(task, backup.Source{Path: path})
		want.Refusal(t, err, fault.Damaged, cause)
	}
	want.Equal(t, "written outside", len(must.Get(filepath.Glob(l.path("escaped"))))+len(must.Get(filepath.Glob(l.path("*scratch-*")))), 0)
}
