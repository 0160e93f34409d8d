package library

import (
	"sync"

	"github.com/fsnotify/fsnotify"
)

// inbox takes in fsnotify's events while a reload is under way. They must be
// drained apart from it: fsnotify can hold its lock while it waits to deliver.
type inbox struct {
	ready chan struct{}

	mu      sync.Mutex
	paths   map[string]bool
	recheck bool // look at everything, whatever the paths
}

func newInbox() *inbox { return &inbox{ready: make(chan struct{}, 1), paths: map[string]bool{}} }

// drain runs until events is closed.
func (in *inbox) drain(events *fsnotify.Watcher) {
	for {
		select {
		case event, open := <-events.Events:
			if !open {
				return
			}
			in.post(func() { in.paths[event.Name] = true })
		case _, open := <-events.Errors:
			if !open {
				return
			}
			in.askAgain() // events may have been lost
		}
	}
}

func (in *inbox) askAgain() { in.post(func() { in.recheck = true }) }

func (in *inbox) post(note func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	note()
	select {
	case in.ready <- struct{}{}:
	default:
	}
}

func (in *inbox) take() (paths map[string]bool, recheck bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	paths, recheck = in.paths, in.recheck
	in.paths, in.recheck = map[string]bool{}, false
	return paths, recheck
}
