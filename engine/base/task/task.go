// Package task is what long pieces of work share: spreading over the cores, and
// saying how far they have come.
package task

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Each does jobs 0 to n−1 on at most so many threads, or on all if that is zero.
// It starts no more once one has failed, or ctx is cancelled.
func Each(ctx context.Context, threads, n int, job func(i int) error) error {
	if threads <= 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	group, stopped := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range min(threads, n) {
		group.Go(func() error {
			for i := int(taken.Add(1)) - 1; i < n && stopped.Err() == nil; i = int(taken.Add(1)) - 1 {
				if err := job(i); err != nil {
					return err
				}
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
