package laptoptest_test

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"

	"foothold/engine/base/test/must"
)

const sector = 512

// cutDisk knows what of a folder has reached the disk: a file's bytes as they were at
// its last sync, and a folder's names likewise. Folders themselves are taken to last.
type cutDisk struct {
	root  string
	files map[uint64]*diskFile // by inode
	names map[string]*diskFile // by path from root
}

type diskFile struct {
	handle *os.File // held, so that it can be read once deleted, and its inode is not used again
	synced []byte
}

func (f *diskFile) now() []byte {
	content := make([]byte, must.Get(f.handle.Stat()).Size())
	must.Get(io.ReadFull(io.NewSectionReader(f.handle, 0, int64(len(content))), content))
	return content
}

func newCutDisk(t testing.TB, root string) *cutDisk {
	d := &cutDisk{root: must.Get(filepath.EvalSymlinks(root)), files: map[uint64]*diskFile{}}
	d.names = d.listing()
	for _, f := range d.files {
		f.synced = f.now()
	}
	t.Cleanup(func() {
		for _, f := range d.files {
			must.Do(f.handle.Close())
		}
	})
	return d
}

func (d *cutDisk) file(path string) *diskFile {
	inode := must.Get(os.Stat(path)).Sys().(*syscall.Stat_t).Ino //nolint:errcheck // this is Linux
	if d.files[inode] == nil {
		d.files[inode] = &diskFile{handle: must.Get(os.Open(path))}
	}
	return d.files[inode]
}

func (d *cutDisk) listing() map[string]*diskFile {
	names := map[string]*diskFile{}
	must.Do(fs.WalkDir(os.DirFS(d.root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names[name] = d.file(filepath.Join(d.root, name))
		}
		return err
	}))
	return names
}

func (d *cutDisk) sync(descriptor int) {
	path := "/proc/self/fd/" + strconv.Itoa(descriptor)
	if !must.Get(os.Stat(path)).IsDir() {
		f := d.file(path)
		f.synced = f.now()
		return
	}
	folder := must.Get(filepath.Rel(d.root, must.Get(os.Readlink(path))))
	maps.DeleteFunc(d.names, func(name string, _ *diskFile) bool { return filepath.Dir(name) == folder })
	for name, f := range d.listing() {
		if filepath.Dir(name) == folder {
			d.names[name] = f
		}
	}
}

// cut writes to dir what a power cut might leave now. Each unsynced change
// reaches the disk with the given chance, and some sectors only in part.
func (d *cutDisk) cut(dir string, rng *rand.Rand, chance float64) {
	present := d.listing()
	names := slices.Concat(slices.Collect(maps.Keys(present)), slices.Collect(maps.Keys(d.names)))
	slices.Sort(names)
	contents := map[*diskFile][]byte{}
	for _, name := range slices.Compact(names) {
		f := d.names[name]
		if rng.Float64() < chance {
			f = present[name]
		}
		if f == nil {
			continue
		}
		if contents[f] == nil {
			contents[f] = torn(f.synced, f.now(), rng, chance)
		}
		must.Do(os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		must.Do(os.WriteFile(filepath.Join(dir, name), contents[f], 0o600))
	}
}

func torn(synced, written []byte, rng *rand.Rand, chance float64) []byte {
	left := make([]byte, len(synced))
	if rng.Float64() < chance {
		left = make([]byte, len(written))
	}
	copy(left, synced)
	for at, end := 0, min(len(left), len(written)); at < end; at += sector {
		was, is := left[at:min(at+sector, end)], written[at:min(at+sector, end)]
		if bytes.Equal(was, is) || rng.Float64() >= chance {
			continue
		}
		if chance < 1 && rng.IntN(2) == 0 {
			is = is[:rng.IntN(max(len(bytes.TrimRight(is, "\x00")), 1))]
		}
		copy(was, is)
	}
	return left
}

// The kernel's seccomp_notif and seccomp_notif_resp.
type (
	heldCall struct {
		id   uint64
		_    [3]uint64
		args [6]uint64
	}
	release struct {
		id    uint64
		_     [3]uint32
		flags uint32
	}
)

// atEachSync runs work on a thread of its own, and has the kernel hold it at the start of each
// fsync while held runs. So the syncs are those that really happen, bbolt's included.
func atEachSync(t testing.TB, work func(), held func(descriptor int)) {
	var listener int
	ready, done := make(chan error), make(chan struct{})
	go func() {
		runtime.LockOSThread() // for good, so that the thread and its filter end with the work
		defer close(done)
		var err error
		listener, err = holdSyncs()
		ready <- err
		if err == nil {
			work()
		}
	}()
	if err := <-ready; err != nil {
		t.Skipf("This kernel cannot hold a thread at its syncs: %v", err)
	}
	defer func() { must.Do(unix.Close(listener)) }()
	for {
		select {
		case <-done:
			return
		default:
		}
		waiting := []unix.PollFd{{Fd: int32(listener), Events: unix.POLLIN}}
		var call heldCall
		_, _ = unix.Poll(waiting, 10)
		if waiting[0].Revents&unix.POLLIN == 0 || !ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_RECV, &call) {
			continue
		}
		held(int(call.args[0]))
		for released := false; !released; { // a signal may come between
			released = ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_SEND, &release{id: call.id, flags: unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE})
		}
	}
}

func ioctl[T any](descriptor int, request uintptr, argument *T) bool {
	_, _, failure := unix.Syscall(unix.SYS_IOCTL, uintptr(descriptor), request, uintptr(unsafe.Pointer(argument)))
	return failure == 0
}

func holdSyncs() (listener int, err error) {
	const equals, returns = unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, unix.BPF_RET | unix.BPF_K
	filter := []unix.SockFilter{
		{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS}, // the call's number
		{Code: equals, K: unix.SYS_FSYNC, Jt: 2},
		{Code: equals, K: unix.SYS_FDATASYNC, Jt: 1},
		{Code: returns, K: unix.SECCOMP_RET_ALLOW},
		{Code: returns, K: unix.SECCOMP_RET_USER_NOTIF},
	}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return 0, err
	}
	const flags = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER | unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	descriptor, _, failure := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&program)))
	if failure != 0 {
		return 0, failure
	}
	return int(descriptor), nil
}
