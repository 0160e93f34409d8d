package desktop

import (
	"os"
	"path/filepath"

	"github.com/fsnotify/fsnotify"
	"github.com/gofrs/flock"

	"foothold/engine/base/fault"
)

// claim makes this the one window on a data folder. If there is another, it
// asks that one to come forward and returns an error.
//
// Wails' own lock does nothing on Linux without D-Bus, and acts only after the
// records would have been opened. Files work everywhere and need no socket.
func claim(dir string, raise func()) (release func(), err error) {
	dir = filepath.Join(dir, "window")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	lock, bell := flock.New(filepath.Join(dir, "lock")), filepath.Join(dir, "bell")
	switch mine, err := lock.TryLock(); {
	case err != nil:
		return nil, err
	case !mine:
		_ = os.WriteFile(bell, []byte{1}, 0o600)
		return nil, fault.New(fault.Locked, "Foothold is already open on %s.", filepath.Dir(dir))
	}
	stop := listen(bell, raise)
	return func() { stop(); _ = lock.Unlock() }, nil
}

// listen calls rung whenever the file is written. It is a courtesy, so a system
// that has run out of watches goes without.
func listen(bell string, rung func()) (stop func()) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return func() {}
	}
	_ = watcher.Add(filepath.Dir(bell))
	go func() {
		for range watcher.Errors { // one that nobody took would hold up the events
		}
	}()
	go func() {
		for event := range watcher.Events {
			// macOS reports no write that comes before it has noticed the new file.
			if event.Name == bell && event.Has(fsnotify.Create|fsnotify.Write) {
				rung()
			}
		}
	}()
	return func() { _ = watcher.Close() }
}
