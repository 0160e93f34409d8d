package predict

import (
	"sync"

	"foothold/engine/base/task"
)

// meter adds up the work of several threads.
type meter struct {
	progress    task.Progress
	mu          sync.Mutex
	done, total float64
}

func (m *meter) add(work float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.done += work
	m.progress.Report(m.done / m.total)
}

// part returns the Progress of a job that is so much of the work.
func (m *meter) part(work float64) task.Progress {
	var done float64
	return func(share float64) {
		m.add(work * (share - done))
		done = share
	}
}
