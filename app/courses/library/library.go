// Package library keeps the courses that ship and those in the user's folders
// on one shelf, and keeps that shelf in step with the files. A course whose file
// is broken stays there in its last good version.
package library

import (
	"io/fs"
	"sync"
	"sync/atomic"

	"foothold/engine/content/coursefile"
)

// Config says where the courses are.
type Config struct {
	BuiltIn     fs.FS    // may be nil
	Paths       []string // folders or single files, in the order in which they were added
	LastGoodDir string   // "" keeps nothing on disk
}

// Library is safe for concurrent use.
type Library struct {
	builtInFS fs.FS
	builtIn   []*unit
	shelf     atomic.Pointer[Shelf]
	reviewer  coursefile.Reviewer

	mu        sync.Mutex // held for the whole of a reload
	paths     []string
	latest    *survey
	published []root // of the survey behind the current shelf
	lastGood  *lastGood
	unwatched []coursefile.Finding // folders that the watcher could not follow
	watchers  []*watcher
}

// Open loads the library. It never fails: a path that is missing or cannot be
// read is a finding.
func Open(config Config) *Library {
	l := &Library{
		builtInFS: config.BuiltIn,
		builtIn:   readBuiltIn(config.BuiltIn),
		lastGood:  newLastGood(config.LastGoodDir),
		latest:    &survey{},
	}
	l.shelf.Store(&Shelf{})
	l.SetPaths(config.Paths)
	l.lastGood.sweep()
	return l
}

// Current returns the shelf as it is now. A shelf never changes.
func (l *Library) Current() *Shelf { return l.shelf.Load() }

// SetPaths replaces the user's folders and files, and reloads at once. A watcher
// follows, and announces the change as it would any other.
func (l *Library) SetPaths(paths []string) {
	defer l.Recheck()
	l.mu.Lock()
	defer l.mu.Unlock()
	l.paths = nil
	for _, path := range paths {
		l.paths = append(l.paths, absolute(path))
	}
	l.latest.refused = nil
	l.resurvey(nil)
	l.publish(l.arrange())
}

// resurvey reads again whatever has changed or was touched.
func (l *Library) resurvey(touched map[string]bool) {
	l.latest = takeSurvey(l.paths, l.latest, touched, l.lastGood)
}

// publish makes next the current shelf if it differs, and keeps its good versions.
func (l *Library) publish(next *arrangement) {
	l.published = l.latest.roots
	l.lastGood.forgetDeleted()
	for _, u := range next.good {
		if err := l.lastGood.keep(u); err != nil {
			next.findings = append(next.findings, warningAbout(u.entry,
				"A copy of this course could not be kept (%v), so a broken save would not outlast a restart. "+
					"Check the space and permissions of the data folder.", err))
		}
	}
	current, shelf := l.Current(), next.shelf(&l.reviewer)
	if current.Revision == 0 || !shelf.same(current) {
		shelf.Revision = current.Revision + 1
		l.shelf.Store(shelf)
	}
}
