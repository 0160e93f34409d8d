package laptoptest_test

import (
	"os"
	"testing"

	"foothold/app/sharing/backup"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

func TestAnOlderFileDoesNotUndoAnErasureThatOnlyTheBackupsKnow(t *testing.T) {
	for name, c := range map[string]struct {
		before, after string // the passphrase of the file, and of the backups
		backupsLost   bool
	}{
		"plain":                   {},
		"protected":               {before: passphrase, after: passphrase},
		"under a new passphrase":  {before: passphrase, after: "slate onion drum"},
		"known only to the stick": {backupsLost: true},
	} {
		t.Run(name, func(t *testing.T) {
			l, _ := withStick(t)
			if c.before != "" {
				l.protect(c.before)
			}
			older := backup.Source{Path: l.pack(backup.Packing{}), Secret: c.before}
			l.erase("Wilhelmina")
			if c.after != c.before {
				l.protect(c.after)
			}
			l.loseRecords()
			if c.backupsLost {
				must.Do(os.RemoveAll(l.path("backups")))
			}
			want.Equal(t, "locked", must.Get(l.home.Data.Restorer().Preview(task, older)).Locked, c.after != c.before)
			older.OwnSecret, l.secret = c.after, c.before
			want.Equal(t, "erased", must.Get(l.home.Data.Restorer().Preview(task, older)).Erased, []string{"Wilhelmina"})
			l.restore(older)
			want.Equal(t, "learners", l.names(), []string{"Osric"})
			want.Equal(t, "left out of a merge too", must.Get(l.Merger.Merge(task, older)).LeftOut, []string{"Wilhelmina"})
		})
	}
}

func TestANewLaptopLearnsOfAnErasureFromTheSecondFolder(t *testing.T) {
	old, _ := withStick(t)
	older := backup.Source{Path: old.pack(backup.Packing{})}
	old.erase("Wilhelmina")
	fresh := newLaptop(t)
	want.Equal(t, "left out", fresh.restore(older).LeftOut, []string{"Wilhelmina"})
}

func TestOneLearnersFileReplacesEveryoneOnlyIfThatIsMeant(t *testing.T) {
	l := newLaptop(t)
	bundle := backup.Source{Path: l.pack(backup.Packing{Learner: l.pupil("Al", "+")})}
	l.pupil("Bea", "+")
	l.pupil("Cy", "+")
	_, err := l.Restorer.Restore(task, bundle)
	want.Refusal(t, err, fault.Invalid, "only Al", "Bea, Cy", "Merge")
	bundle.Replace = true
	want.Equal(t, "displaced", l.restore(bundle).Displaced, []string{"Bea", "Cy"})

	fresh := bareLaptop(t)
	fresh.restore(backup.Source{Path: bundle.Path})
	want.Equal(t, "who teaches on a laptop that starts from it", fresh.home.Settings.Get().Instructor, "")
}

func TestARecoveryCodeIsHeldUntilItIsConfirmed(t *testing.T) {
	l := newLaptop(t)
	l.pupil("Al", "+")
	var code string
	for _, l.secret = range []string{passphrase, "slate onion drum"} {
		given := must.Get(l.Keys.Protect(task, l.secret, false)).RecoveryCode
		l.restart()
		if code == "" {
			code = given
		}
		want.Equal(t, "given and held", []string{given, l.Keys.UnconfirmedCode()}, []string{code, code})
	}
	want.Equal(t, "files that show it", holding(l.dir, code), nil)
	want.Equal(t, "in a backup", l.twin().Keys.UnconfirmedCode(), "")

	must.Do(l.home.KeyChoices.ConfirmCode())
	l.secret = code
	l.restart()
	want.Equal(t, "once confirmed", l.Keys.ProtectionStatus().CodeUnconfirmed, false)

	fresh := bareLaptop(t)
	restored := fresh.restore(backup.Source{Path: l.pack(backup.Packing{Passphrase: passphrase}), Secret: passphrase})
	want.Equal(t, "held after a restore", fresh.Keys.UnconfirmedCode(), restored.RecoveryCode)
}
