package laptoptest_test

import (
	"os"
	"path/filepath"
	"testing"

	"foothold/app/sharing/backup"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

func copiesIn(stick string) []string { return must.Get(filepath.Glob(stick + "/*/*.foothold")) }

func newestIn(stick string) string { return copiesIn(stick)[len(copiesIn(stick))-1] }

func TestASecondFolderGetsTheRecordsAsTheyAreNow(t *testing.T) {
	l, stick := newLaptop(t), t.TempDir()
	id := l.pupil("Al", "")
	must.Do(l.Backups.BackUp(task))
	l.teach(id, "+-+")
	must.Do(l.SecondCopy.SetSecondFolder(stick))
	want.Equal(t, "trials", bareLaptop(t).restore(backup.Source{Path: newestIn(stick)}).Trials, 3)
}

func TestAnUnpluggedSecondFolderIsReportedWithItsAge(t *testing.T) {
	l, stick := newLaptop(t), t.TempDir()
	id := l.pupil("Al", "+")
	must.Do(l.SecondCopy.SetSecondFolder(stick))
	must.Do(os.Rename(stick, stick+" away"))
	l.now = l.now.AddDate(0, 0, 30)
	l.restart()
	l.teach(id, "+")
	behind := "The second copy is 30 days old, from 2 Nov 2026, 09:00. The second folder, " + stick + ", cannot be reached. Is it plugged in?"
	must.Do(l.Backups.BackUp(task))
	want.Equal(t, "trouble", l.Backups.Trouble().Copy, behind)

	must.Do(os.Mkdir(stick, 0o700))
	must.Do(l.Backups.BackUp(task))
	want.Equal(t, "with the empty folder that it was mounted on", l.Backups.Trouble().Copy, behind)

	must.Do(os.Remove(stick))
	must.Do(os.Rename(stick+" away", stick))
	must.Do(l.Backups.BackUp(task))
	want.Equal(t, "once it is back", l.Backups.Trouble().Copy, "")
}

func TestASecondFolderInsideTheDataFolderIsRefused(t *testing.T) {
	l, link := newLaptop(t), filepath.Join(t.TempDir(), "link")
	l.pupil("Al", "+")
	must.Do(l.Backups.BackUp(task))
	must.Do(os.Symlink(l.path("backups"), link))
	for _, dir := range []string{l.dir, l.path("backups"), link} {
		want.Refusal(t, l.SecondCopy.SetSecondFolder(dir), fault.Invalid, "Foothold's own folder")
	}
	want.Equal(t, "second folder", l.Backups.Shelf().SecondFolder, "")
}

// withStick returns a laptop with three days of backups in a second folder.
func withStick(t *testing.T) (l *laptop, stick string) {
	l, stick = newLaptop(t), t.TempDir()
	id := l.pupil("Osric", "+")
	l.pupil("Wilhelmina", "+")
	must.Do(l.SecondCopy.SetSecondFolder(stick))
	for range 2 {
		l.now = l.now.AddDate(0, 0, 1)
		l.teach(id, "+")
		must.Do(l.Backups.BackUp(task))
	}
	return l, stick
}

func (l *laptop) erase(name string) {
	must.Get(l.Eraser.Erase(task, must.Get(l.People.Find(name)), false))
	l.restart()
}

func TestANewLaptopCarriesOnWithTheSecondFolderAndErasureReachesIt(t *testing.T) {
	for _, protected := range []bool{false, true} {
		old, stick := withStick(t)
		fresh := bareLaptop(t)
		fresh.now = old.now
		if protected {
			old.protect(passphrase)
			fresh.restart()
			fresh.protect("slate onion drum")
		}
		restored := fresh.restore(backup.Source{Path: newestIn(stick), Secret: old.secret})
		want.Equal(t, "on offer", []string{restored.SecondFolder, fresh.Backups.Shelf().OnOffer}, []string{stick, stick})
		must.Do(fresh.Backups.BackUp(task))
		fresh.erase("Wilhelmina")

		must.Do(fresh.SecondCopy.KeepCopying())
		shelf := fresh.Backups.Shelf()
		want.Equal(t, "second folder, and on offer", []string{shelf.SecondFolder, shelf.OnOffer}, []string{stick, ""})
		want.Equal(t, "folders on the stick", len(must.Get(os.ReadDir(stick))), 1)
		var trials []int
		for _, path := range copiesIn(stick) {
			contents := must.Get(fresh.home.Data.Restorer().Look(backup.Source{Path: path}))
			want.Equal(t, "learners", len(contents.Learners), 1)
			trials = append(trials, contents.Trials)
		}
		want.Equal(t, "trials in each copy", trials, []int{1, 2, 3, 3})
		want.Equal(t, "files that hold her", append(holding(stick, "Wilhelmina"), holding(fresh.dir, "Wilhelmina")...), nil)
	}
}

func TestTheEarlierCopiesAreFoundByChoosingTheStickUnderAnotherPath(t *testing.T) {
	old, stick := withStick(t)
	fresh, moved := old.twin(), stick+" elsewhere"
	want.Equal(t, "on offer", fresh.Backups.Shelf().OnOffer, stick)
	must.Do(os.Rename(stick, moved))
	want.Refusal(t, fresh.SecondCopy.KeepCopying(), fault.NotFound, "Plug it in")
	must.Do(fresh.SecondCopy.SetSecondFolder(moved))
	must.Do(fresh.SecondCopy.KeepCopying())
	want.Equal(t, "copies", len(copiesIn(moved)), 4)

	must.Do(os.Rename(moved, stick))
	must.Do(old.Backups.BackUp(task))
	want.Equal(t, "copies, if the old laptop is still in use", len(copiesIn(stick)), 7)
}

func TestCopiesOfBackupsThatWereLostAreOnOffer(t *testing.T) {
	l, stick := withStick(t)
	must.Do(os.RemoveAll(l.path("backups")))
	must.Do(l.SecondCopy.SetSecondFolder(stick))
	want.Equal(t, "on offer", l.Backups.Shelf().OnOffer, stick)
	must.Do(l.SecondCopy.KeepCopying())
	want.Equal(t, "backups and copies", []int{len(l.backups()), len(copiesIn(stick))}, []int{4, 4})
}

func TestABackupReplacesOnlyOneOfTheSameRecords(t *testing.T) {
	l, stick := withStick(t)
	other := newLaptop(t)
	other.pupil("Bea", "+")
	packTo := func(path string) error {
		_, err := l.Packer.Pack(task, path, backup.Packing{})
		return err
	}
	want.Refusal(t, packTo(other.pack(backup.Packing{})), fault.Invalid, "other records")
	want.Refusal(t, packTo(other.pack(backup.Packing{Passphrase: passphrase})), fault.Invalid, "cannot open")
	want.Refusal(t, packTo(l.backups()[1].Path), fault.Invalid, "own files")
	want.Refusal(t, packTo(l.path("settings.json")), fault.Invalid, "own files")
	want.Refusal(t, packTo(filepath.Join(filepath.Dir(newestIn(stick)), "mine.foothold")), fault.Invalid, "clear the file away")

	own := l.pack(backup.Packing{})
	l.erase("Wilhelmina")
	for _, secret := range []string{passphrase, "slate onion drum"} {
		l.protect(secret)
		must.Do(packTo(own))
	}
}

func TestChoosingAFolderLeavesAnotherLaptopsCopiesAlone(t *testing.T) {
	first, shared := newLaptop(t), t.TempDir()
	first.pupil("Al", "+")
	must.Do(first.SecondCopy.SetSecondFolder(shared))
	second := first.twin()
	first.pupil("Bea", "+")
	must.Do(first.Backups.BackUp(task))
	must.Do(second.SecondCopy.SetSecondFolder(shared))
	want.Equal(t, "copies that hold the first laptop's pupil", len(holding(shared, "Bea's worries")), 1)
	want.Equal(t, "and on the second laptop", holding(second.dir, "Bea's worries"), nil)
}
