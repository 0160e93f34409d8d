package laptoptest_test

import (
	"os"
	"path/filepath"
	"testing"

	"foothold/app/sharing/backup"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

// loseRecords closes the records and cuts their file short.
func (l *laptop) loseRecords() {
	l.boot()
	must.Do(os.Truncate(l.path("records.db"), 5000))
}

func TestRestoringLeavesNewerTemplatesTheirPhotos(t *testing.T) {
	l := newLaptop(t)
	l.pupil("Al", "+")
	old := l.pack(backup.Packing{})
	f := l.photos(record.ID{}, "Family", 40)
	must.Get(l.Editor.Save(f))
	photo := f.Targets[0].Sample.Picture
	l.restore(backup.Source{Path: old})
	want.Equal(t, "photo", l.hasPhoto(photo), true)
}

func TestABackupIsNotRefusedForASummaryThatItsLogCanMend(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Al", "+-+")
	before := l.trials()
	state := must.Get(l.Ledger.State(id))
	batch := l.store().Begin()
	state.Trials++
	must.Do(batch.Append(id, nil, nil, state))
	must.Do(batch.Commit())
	want.Equal(t, "problems", len(must.Get(l.Ledger.Verify(task.Ctx, nil)).Problems), 1)
	want.Equal(t, "restored", l.restore(backup.Source{Path: l.pack(backup.Packing{})}).Trials, 3)
	want.Equal(t, "trials", l.trials(), before)
}

func TestTheNewestBackupIsTheLastMadeWhateverTheClockSaid(t *testing.T) {
	l := newLaptop(t)
	id, today := l.pupil("Al", "+"), l.now
	for _, days := range []int{4000, 4001, 4002, 4003, 4004, 4005, 4006, 0, 1, 2} {
		l.now = today.AddDate(0, 0, days)
		must.Do(l.People.Rename(id, l.now.String()))
		must.Do(l.Backups.BackUp(task))
	}
	backups := l.backups()
	want.Equal(t, "the newest", []string{backups[0].Made, backups[1].Made, backups[2].Made},
		[]string{"4 Nov 2026, 09:00", "3 Nov 2026, 09:00", "2 Nov 2026, 09:00"})
	want.Equal(t, "due", l.Backups.IsDue(), false)
}

func TestLeavingBacksUpOnlyWhatHasChanged(t *testing.T) {
	l := newLaptop(t)
	l.pupil("Al", "+")
	l.Backups.BackUpOnLeaving()
	first := l.backups()[0].Path
	l.Backups.BackUpOnLeaving()
	want.Equal(t, "the newest", l.backups()[0].Path, first)
}

func TestMergesDoNotCrowdOutWhatARestoreReplaced(t *testing.T) {
	l := newLaptop(t)
	l.pupil("Al", "+")
	file := backup.Source{Path: l.pack(backup.Packing{})}
	replaced := l.restore(file).Replaced
	for range 10 {
		must.Get(l.Merger.Merge(task, file))
	}
	must.Get(os.Stat(replaced))
}

func TestADamagedBackupNeverReplacesItsSecondCopy(t *testing.T) {
	l, second := newLaptop(t), t.TempDir()
	l.pupil("Al", "+")
	must.Do(l.SecondCopy.SetSecondFolder(second))
	must.Do(l.Backups.BackUp(task))
	kept := l.backups()[0]
	must.Do(os.Truncate(kept.Path, kept.Bytes/2))
	l.now = l.now.AddDate(0, 0, 1)
	must.Do(l.Backups.BackUp(task))
	want.Equal(t, "trials in the copy", l.restore(backup.Source{Path: must.Get(filepath.Glob(second + "/*/*.foothold"))[0]}).Trials, 1)
}

func TestThePassphraseTellsAGoodEncryptedBackupFromABadOne(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Al", "+")
	plain := l.pack(backup.Packing{})
	l.protect(passphrase)
	for range 2 {
		l.now = l.now.AddDate(0, 0, 1)
		l.teach(id, "+")
		must.Do(l.Backups.BackUp(task))
	}
	backups := l.backups()
	must.Do(os.Truncate(backups[0].Path, backups[0].Bytes-9))
	l.loseRecords()
	want.Equal(t, "offered unchecked", must.Get(l.restorer().NewestGood(task, "")).Path, backups[0].Path)
	want.Equal(t, "offered", must.Get(l.restorer().NewestGood(task, passphrase)).Path, backups[1].Path)
	want.Equal(t, "notices after a plain file", l.restore(backup.Source{Path: plain, OwnSecret: passphrase}).Notices,
		[]string{"That file is not encrypted, so the records no longer are. Set a passphrase again."})
}

func TestAnErasureOutlivesTheLossOfTheRecords(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Wilhelmina", "+")
	l.pupil("Osric", "+")
	other := l.twin()
	must.Do(l.Backups.BackUp(task))
	must.Get(l.Eraser.Erase(task, id, false))
	l.loseRecords()
	l.restore(backup.Source{Path: l.backups()[0].Path})
	want.Equal(t, "left out", l.mergeFrom(other).LeftOut, []string{"Wilhelmina"})
}

func TestARestoreFinishesAnErasureThatWasInterrupted(t *testing.T) {
	l := newLaptop(t)
	id := l.pupil("Wilhelmina", "+")
	l.pupil("Osric", "+")
	must.Do(l.Backups.BackUp(task))
	kept := l.backups()[0].Path
	unreadable := l.path("backups/0.foothold")
	must.Do(os.Symlink("nowhere", unreadable)) // stops the sweep before it reaches the backup
	must.Get(l.Eraser.Erase(task, id, false))
	must.Do(os.Remove(unreadable))
	l.restart()
	want.Equal(t, "files that hold her meanwhile", holding(l.dir, "Wilhelmina"), []string{filepath.Base(kept)})
	l.restore(backup.Source{Path: kept})
	must.Get(l.Sweeper.Finish(task))
	want.Equal(t, "files that hold her", holding(l.dir, "Wilhelmina"), nil)
}

func TestOnlyFootholdsOwnLeftoversAreClearedAway(t *testing.T) {
	l := newLaptop(t)
	for _, name := range []string{"scratch-paper", "backups/.stfolder", ".foothold-scratch-1"} {
		must.Do(os.MkdirAll(l.path(name), 0o700))
	}
	l.restart()
	must.Get(os.Stat(l.path("backups/.stfolder")))
	want.Equal(t, "left", must.Get(filepath.Glob(l.path("*scratch-*"))), []string{l.path("scratch-paper")})
}
