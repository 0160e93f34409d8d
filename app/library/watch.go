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

	"foothold/engine/coursefile"
	"foothold/engine/fault"
)

// A save is several events, and the file can be short, empty or absent between
// them. Good news is published once they pause; bad news must last a little.
const (
	quiet        = 15 * time.Millisecond  // the pause that ends a save
	longestBurst = time.Second            // after which a reload waits for no pause
	errorGrace   = 100 * time.Millisecond // for a file that may be half written
	absenceGrace = 750 * time.Millisecond // for one that is empty or gone
)

// watcher follows folders, not files, since editors save by renaming.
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
	var due <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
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
		if path = filepath.Clean(path); w.library.latest.concerns(path) {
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

// follow watches the folders of the latest survey and no others. It reports
// whether it began to watch any.
func (w *watcher) follow() (more bool) {
	l := w.library
	live := map[string]bool{}
	for _, dir := range w.events.WatchList() {
		live[dir] = true
	}
	// A watch sticks to its folder through a move, so it is dropped before the
	// folder is added under its new name.
	for dir, was := range w.watched {
		if now, err := os.Stat(dir); err != nil || !os.SameFile(was, now) || !live[dir] || !l.latest.watch[dir] {
			_ = w.events.Remove(dir) // it may have gone with its folder
			delete(w.watched, dir)
		}
	}
	l.unwatched = nil
	for _, dir := range slices.Sorted(maps.Keys(l.latest.watch)) {
		if w.watched[dir] != nil {
			continue
		}
		switch err := w.add(dir); {
		case err == nil:
			more = true
		case errors.Is(err, fs.ErrNotExist): // gone since the survey
			w.inbox.askAgain()
		case !errors.Is(err, fs.ErrPermission) && l.unwatched == nil:
			l.unwatched = append(l.unwatched, warningAbout(dir,
				"This folder cannot be watched (%v), so changes in it may show only after a restart. Remove course folders that you do not use.", err))
		}
	}
	return more
}

func (w *watcher) add(dir string) error {
	info, err := os.Stat(dir)
	if err != nil {
		return err
	}
	if err := w.events.Add(dir); err != nil {
		return err
	}
	w.watched[dir] = info
	return nil
}
