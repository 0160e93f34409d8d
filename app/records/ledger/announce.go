package ledger

import (
	"sync"

	"foothold/engine/record"
)

type subscribers struct {
	mu    sync.Mutex
	wakes []chan struct{}
}

// Subscribe returns a channel that is ready whenever there has been a write
// since it was last read. A slow reader never holds up a write.
func (l *Ledger) Subscribe() <-chan struct{} {
	l.readers.mu.Lock()
	defer l.readers.mu.Unlock()
	wake := make(chan struct{}, 1)
	l.readers.wakes = append(l.readers.wakes, wake)
	return wake
}

func (l *Ledger) announce(learners []record.ID) {
	if l.config.Changed != nil {
		l.config.Changed(learners)
	}
	l.readers.mu.Lock()
	defer l.readers.mu.Unlock()
	for _, wake := range l.readers.wakes {
		select {
		case wake <- struct{}{}:
		default:
		}
	}
}
