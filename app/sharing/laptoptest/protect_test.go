package laptoptest_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"foothold/app"
	"foothold/app/sharing/backup"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

func TestProtectingLeavesNoPlainCopy(t *testing.T) {
	l, second := newLaptop(t), t.TempDir()
	photo := l.showPhotos(l.pupil("Wilhelmina", "+-+"), "Family", 40)
	content := string(readAll(l.Editor.Kept(photo)))
	must.Do(l.Backups.BackUp(task))
	must.Do(l.SecondCopy.SetSecondFolder(second))
	must.Do(os.WriteFile(l.path("records.db.damaged-1"), must.Get(os.ReadFile(l.path("records.db"))), 0o600))
	must.Get(l.Packer.Pack(task, l.path("backups/keep this.foothold"), backup.Packing{}))
	want.Equal(t, "plain copies before", len(holding(l.dir, "Wilhelmina"))+len(holding(second, "Wilhelmina")), 5)
	before := l.trials()

	l.protect(passphrase)
	for _, text := range []string{"Wilhelmina", "worries", content} {
		want.Equal(t, "plain copies", append(holding(l.dir, text), holding(second, text)...), nil)
	}
	want.Equal(t, "trials", l.trials(), before)
	want.Equal(t, "photo", string(readAll(l.Editor.Kept(photo))), content)
	want.Equal(t, "the backup still opens", must.Get(l.home.Data.Restorer().Look(backup.Source{Path: l.backups()[0].Path})).Trials, 3)
}

func TestOnlyThePassphraseOrTheCodeOpensProtectedRecords(t *testing.T) {
	l := newLaptop(t)
	l.pupil("Al", "+")
	_, err := l.Keys.Protect(task, " short ", false)
	want.Refusal(t, err, fault.Invalid, "at least 8")
	code := l.protect("café crème brûlée")

	for _, wrong := range []string{"", "cafe creme brulee", code[1:]} {
		l.boot()
		_, err := l.home.Unlock(wrong, nil)
		want.Refusal(t, err, fault.Protected, "recovery code")
	}
	copied := strings.NewReplacer("-", " ", "o", "0", "i", "1").Replace(strings.ToLower(code))
	for secret, byCode := range map[string]bool{"cafe\u0301 cre\u0300me bru\u0302le\u0301e": false, code: true, copied: true} {
		l.secret = secret
		l.restart()
		want.Equal(t, "opened by the code", l.Keys.Recovered(), byCode)
	}
}

func TestAnUnansweredPromptIsNotTakenForDamage(t *testing.T) {
	l := newLaptop(t)
	l.protect(passphrase)
	l.boot()
	_, err := must.Get(app.Open(app.Config{Dir: l.dir, Passphrase: func() (string, error) { return "", io.EOF }})).Records(nil)
	want.Refusal(t, err, fault.Protected, "EOF")
}

func TestAnOldPassphraseOpensNeitherTheRecordsNorTheirBackups(t *testing.T) {
	l := newLaptop(t)
	l.pupil("Al", "+")
	code := l.protect(passphrase)
	must.Do(l.Backups.BackUp(task))
	want.Equal(t, "a new code", l.protect("slate onion drum"), "")
	kept := l.backups()[0].Path

	l.boot()
	_, err := l.home.Unlock(passphrase, nil)
	want.Refusal(t, err, fault.Protected, "neither")
	_, err = l.home.Data.Restorer().Look(backup.Source{Path: kept, Secret: passphrase})
	want.Refusal(t, err, fault.Protected, "neither")
	must.Get(l.home.Data.Restorer().Look(backup.Source{Path: kept, Secret: code}))
	l.secret = code
	l.restart()

	l.secret = must.Get(l.Keys.Protect(task, passphrase, true)).RecoveryCode
	l.boot()
	_, err = l.home.Unlock(code, nil)
	want.Refusal(t, err, fault.Protected, "neither")
	l.restart()
}

func TestAFlippedBitInProtectedRecordsIsNoticedOrHarmless(t *testing.T) {
	l := newLaptop(t)
	l.pupil("Al", "+-+")
	l.pupil("Bea", "-")
	l.protect(passphrase)
	before, rng := l.trials(), rand.New(rand.NewPCG(6, 6))
	l.boot()
	good := must.Get(os.ReadFile(l.path("records.db")))
	for round := 0; round < 150; {
		spoilt, at := bytes.Clone(good), rng.IntN(len(good))
		if spoilt[at] == 0 && at%os.Getpagesize() > 128 { // most of the file is padding
			continue
		}
		round++
		spoilt[at] ^= 1 << rng.IntN(8)
		must.Do(os.WriteFile(l.path("records.db"), spoilt, 0o600))
		var err error
		l.Records, err = l.home.Unlock(passphrase, nil)
		switch {
		case err != nil:
			want.Refusal(t, err, fault.Damaged, "damaged")
		case len(must.Get(l.Ledger.Verify(task.Ctx, nil)).Problems) == 0:
			want.Equal(t, "trials", l.trials(), before)
		}
		if l.Records != nil {
			must.Do(l.Close())
		}
	}
	l.Records = nil
}
