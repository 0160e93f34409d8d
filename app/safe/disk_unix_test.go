//go:build unix

package safe_test

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"foothold/app/notes"
	"foothold/app/safe"
	"foothold/app/sample"
	"foothold/engine/fault"
)

// withoutRoom makes every write past a few kilobytes fail, as on a full disk.
func withoutRoom(work func()) {
	var limit syscall.Rlimit
	check(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	signal.Ignore(syscall.SIGXFSZ)
	check(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 500, Max: limit.Max}))
	defer func() { check(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)) }()
	work()
}

func TestWithoutRoomNothingIsShownAsSavedAndNothingIsLost(t *testing.T) {
	if os.Getenv(jobVariable) == "" { // the limit would stop the test's own log too
		alone := exec.Command(must(os.Executable()), "-test.run", t.Name())
		alone.Env = append(os.Environ(), jobVariable+"=fill")
		if output, err := alone.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return
	}
	l := newLaptop(t)
	id := l.pupil("Al", "+-")
	check(l.Notes.Keep(id, notes.Writing{Token: "long", Text: strings.Repeat("Words. ", 99)}))
	must(l.Practice.Start(id, counting))
	_, turn, err := l.Practice.Peek(id)
	check(err)
	before, out := l.trials(), filepath.Join(t.TempDir(), "out.foothold")
	bundle := l.pack(safe.Packing{})
	var answering, packing, protecting, merging error
	withoutRoom(func() {
		_, answering = l.Practice.Answer(id, sample.Respond(turn, true))
		_, packing = l.Keeper.Pack(task, out, safe.Packing{})
		_, protecting = l.Keeper.Protect(task, passphrase, false)
		_, merging = l.Keeper.Merge(task, safe.Source{Path: bundle})
	})
	wantFault(t, answering, fault.Internal, "That was not saved")
	wantFault(t, packing, fault.Invalid, "out.foothold could not be written")
	wantFault(t, protecting, fault.Internal, "Nothing was changed")
	wantFault(t, merging, fault.Internal, "Nothing was changed")
	want(t, "files left", len(must(os.ReadDir(filepath.Dir(out)))), 0)
	want(t, "trials", l.trials(), before)
	must(l.Practice.Answer(id, sample.Respond(turn, true)))
}

func TestAReadOnlyFolderIsNamed(t *testing.T) {
	l := newLaptop(t)
	l.pupil("Al", "+")
	l.boot()
	for _, path := range []string{filepath.Dir(l.dir), l.dir, l.path("records.db"), l.path("records.db.lock")} {
		check(os.Chmod(path, 0o555))
		t.Cleanup(func() { check(os.Chmod(path, 0o700)) })
	}
	if os.Geteuid() == 0 { // who may write anywhere
		const nobody = 65534
		check(syscall.Seteuid(nobody))
		defer func() { check(syscall.Seteuid(0)) }()
	}
	_, err := l.home.Records(nil)
	wantFault(t, err, fault.Internal, "records.db cannot be opened: permission denied")
}
