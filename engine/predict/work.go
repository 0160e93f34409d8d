package predict

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Progress is told what share of a job is done. It may be nil.
type Progress func(share float64)

// meter adds up the work of several threads.
type meter struct {
	progress    Progress
	mu          sync.Mutex
	done, total float64
}

func (m *meter) add(work float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.done += work; m.progress != nil {
		m.progress(min(m.done/m.total, 1))
	}
}

// part returns the Progress of a job that is so much of the work.
func (m *meter) part(work float64) Progress {
	var done float64
	return func(share float64) {
		m.add(work * (share - done))
		done = share
	}
}

// inParallel does n jobs on so many threads, or on all if that is zero.
func inParallel(ctx context.Context, threads, n int, job func(i int) error) error {
	group, stopped := errgroup.WithContext(ctx)
	if threads == 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	group.SetLimit(threads)
	for i := 0; i < n && stopped.Err() == nil; i++ {
		group.Go(func() error { return job(i) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
