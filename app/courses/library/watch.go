package library

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"foothold/engine/base/fault"
	"foothold/engine/content/coursefile"
)

// A save is several events, and the file can be short, empty or absent between
// them. Good news is published once they pause; bad news must last a little.
const (
	quiet        = 15 * time.Millisecond  // the pause that ends a save
	longestBurst = time.Second            // after which a reload waits for no pause
	errorGrace   = 100 * time.Millisecond // for a file that may be half written
	absenceGrace = 750 * time.Millisecond // for one that is empty or gone
)

// lookOutside is how often the paths in no watched folder are looked at.
const lookOutside = 500 * time.Millisecond

// watcher follows the scanned folders, and any file outside them by itself.
type watcher struct {
	library *Library
	events  *fsnotify.Watcher
	inbox   *inbox
	watched map[string]fs.FileInfo
	touched map[string]bool // since the last reload
	began   time.Time       // of the events that no reload has seen

	grace    time.Duration // given to the news that is being held back
	deadline time.Time     // when that ends
}

// Watch follows the library's folders in the background until ctx ends. It calls
// changed, from one goroutine, after each change to the courses, their media or
// the findings.
func (l *Library) Watch(ctx context.Context, changed func()) error {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return fault.New(fault.Internal, "The course folders cannot be watched, so changes will show only after a restart: %w", err)
	}
	w := &watcher{library: l, events: events, inbox: newInbox(), watched: map[string]fs.FileInfo{}, touched: map[string]bool{}}
	go w.inbox.drain(events)

	l.mu.Lock()
	defer l.mu.Unlock()
	l.watchers = append(l.watchers, w)
	w.follow()
	w.inbox.askAgain() // for what changed before the watch began
	go w.run(ctx, l.Current().Revision, changed)
	return nil
}

// Recheck has the watchers look for changes of which they were not told, as on a
// network drive they are not.
func (l *Library) Recheck() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, w := range l.watchers {
		w.inbox.askAgain()
	}
}

func (w *watcher) run(ctx context.Context, announced int, changed func()) {
	defer w.close()
	looks := time.NewTicker(lookOutside)
	defer looks.Stop()
	var due <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-looks.C:
			if w.latest().outdated() {
				w.inbox.askAgain()
			}
		case <-w.inbox.ready:
			if w.collect() && time.Since(w.began) < longestBurst {
				due = time.After(quiet)
			}
		case <-due:
			if ctx.Err() != nil {
				return
			}
			if wait := w.reload(); wait > 0 {
				due = time.After(wait)
			}
			if revision := w.library.Current().Revision; revision != announced {
				announced = revision
				changed()
			}
		}
	}
}

func (w *watcher) latest() *survey {
	w.library.mu.Lock()
	defer w.library.mu.Unlock()
	return w.library.latest
}

func (w *watcher) close() {
	_ = w.events.Close()
	l := w.library
	l.mu.Lock()
	defer l.mu.Unlock()
	l.watchers = slices.DeleteFunc(l.watchers, func(other *watcher) bool { return other == w })
}

// collect empties the inbox, and reports whether anything in it matters.
func (w *watcher) collect() bool {
	paths, matters := w.inbox.take()
	w.library.mu.Lock()
	defer w.library.mu.Unlock()
	for path := range paths {
		path = filepath.Clean(path)
		if w.library.latest.concerns(path) {
			w.touched[path], matters = true, true
		}
	}
	if matters && w.began.IsZero() {
		w.began = time.Now()
	}
	return matters
}

// reload brings the shelf up to date, or says how long to wait before trying again.
func (w *watcher) reload() (wait time.Duration) {
	l := w.library
	l.mu.Lock()
	defer l.mu.Unlock()
	l.resurvey(w.touched)
	if w.follow() {
		l.resurvey(nil) // a new folder may have been filled before it was watched
		if w.follow() {
			w.inbox.askAgain()
		}
	}
	next := l.arrange()
	if grace := l.grace(next); grace != w.grace {
		w.grace, w.deadline = grace, w.began.Add(grace)
	}
	w.touched, w.began = map[string]bool{}, time.Time{}
	if wait := time.Until(w.deadline); wait > 0 {
		return wait
	}
	w.grace = 0
	l.publish(next)
	return 0
}

// grace returns how long next must stand before it replaces the current shelf.
func (l *Library) grace(next *arrangement) time.Duration {
	for _, r := range l.published {
		if slices.ContainsFunc(r.units, (*unit).lostFile) {
			return absenceGrace
		}
	}
	known := map[coursefile.Finding]bool{}
	for _, finding := range l.Current().Findings {
		known[finding] = true
	}
	if slices.ContainsFunc(next.findings, func(f coursefile.Finding) bool { return f.IsError() && !known[f] }) {
		return errorGrace
	}
	return 0
}

// follow watches the paths of the latest survey and no others. It reports
// whether it began to watch a folder. What a file did meanwhile shows at the next look.
func (w *watcher) follow() (more bool) {
	l := w.library
	wanted := l.latest.watchable()
	live := map[string]bool{}
	for _, path := range w.events.WatchList() {
		live[path] = true
	}
	// A watch sticks to its folder or file through a move, as when an editor saves,
	// so it is dropped before either is added under its new name.
	for path, was := range w.watched {
		if now, err := os.Stat(path); err != nil || !os.SameFile(was, now) || !live[path] || !wanted[path] {
			_ = w.events.Remove(path) // it may have gone with its folder
			delete(w.watched, path)
		}
	}
	l.unwatched = nil
	for _, path := range slices.Sorted(maps.Keys(wanted)) {
		if w.watched[path] != nil {
			continue
		}
		switch err := w.add(path); {
		case err == nil:
			more = more || l.latest.folders[path]
		case errors.Is(err, fs.ErrNotExist): // gone since the survey
			w.inbox.askAgain()
		case !errors.Is(err, fs.ErrPermission) && l.unwatched == nil:
			l.unwatched = append(l.unwatched, warningAbout(path,
				"This cannot be watched (%v), so changes to it may show only after a restart. Remove course folders that you do not use.", err))
		}
	}
	return more
}

func (w *watcher) add(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if err := w.events.Add(path); err != nil {
		return err
	}
	os.SameFile(info, info) // Windows reads which file this is only at the first comparison
	w.watched[path] = info
	return nil
}
