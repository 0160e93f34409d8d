//go:build unix

package laptoptest_test

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"foothold/app/sample"
	"foothold/app/sharing/backup"
	"foothold/app/therapy/notes"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

// withoutRoom makes every write past a few kilobytes fail, as on a full disk.
func withoutRoom(work func()) {
	var limit syscall.Rlimit
	must.Do(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	signal.Ignore(syscall.SIGXFSZ)
	must.Do(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 500, Max: limit.Max}))
	defer func() { must.Do(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)) }()
	work()
}

func TestWithoutRoomNothingIsShownAsSavedAndNothingIsLost(t *testing.T) {
	if os.Getenv(jobVariable) == "" { // the limit would stop the test's own log too
		alone := exec.Command(must.Get(os.Executable()), "-test.run", t.Name())
		alone.Env = append(os.Environ(), jobVariable+"=fill")
		if output, err := alone.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return
	}
	l := newLaptop(t)
	id := l.pupil("Al", "+-")
	must.Do(l.Notes.Keep(id, notes.Writing{Token: "long", Text: strings.Repeat("Words. ", 99)}))
	must.Get(l.Practice.Start(id, counting))
	_, turn, err := l.Practice.Peek(id)
	must.Do(err)
	before, out := l.trials(), filepath.Join(t.TempDir(), "out.foothold")
	bundle := l.pack(backup.Packing{})
	var answering, packing, protecting, merging error
	withoutRoom(func() {
		_, answering = l.Practice.Answer(id, sample.Respond(turn, true))
		_, packing = l.Packer.Pack(task, out, backup.Packing{})
		_, protecting = l.Keys.Protect(task, passphrase, false)
		_, merging = l.Merger.Merge(task, backup.Source{Path: bundle})
	})
	want.Refusal(t, answering, fault.Internal, "That was not saved")
	want.Refusal(t, packing, fault.Invalid, "out.foothold could not be written")
	want.Refusal(t, protecting, fault.Internal, "Nothing was changed")
	want.Refusal(t, merging, fault.Internal, "Nothing was changed")
	want.Equal(t, "files left", len(must.Get(os.ReadDir(filepath.Dir(out)))), 0)
	want.Equal(t, "trials", l.trials(), before)
	must.Get(l.Practice.Answer(id, sample.Respond(turn, true)))
}

func TestAReadOnlyFolderIsNamed(t *testing.T) {
	l := newLaptop(t)
	l.pupil("Al", "+")
	l.boot()
	for _, path := range []string{filepath.Dir(l.dir), l.dir, l.path("records.db"), l.path("records.db.lock")} {
		must.Do(os.Chmod(path, 0o555))
		t.Cleanup(func() { must.Do(os.Chmod(path, 0o700)) })
	}
	if os.Geteuid() == 0 { // who may write anywhere
		const nobody = 65534
		must.Do(syscall.Seteuid(nobody))
		defer func() { must.Do(syscall.Seteuid(0)) }()
	}
	_, err := l.home.Records(nil)
	want.Refusal(t, err, fault.Internal, "records.db cannot be opened: permission denied")
}
