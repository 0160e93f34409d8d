package task

import (
	"context"
	"sync"
)

// Progress is told what share of the work is done, from 0 to 1. It may be nil.
type Progress func(share float64)

// Report tells p, if there is one.
func (p Progress) Report(share float64) {
	if p != nil {
		p(min(share, 1))
	}
}

// Within returns the progress of the part of the work between two shares.
func (p Progress) Within(from, to float64) Progress {
	return func(share float64) { p.Report(from + share*(to-from)) }
}

// Counting returns a function to call, from any goroutine, as each of n jobs ends.
func (p Progress) Counting(n int) func() {
	var mutex sync.Mutex
	done := 0
	return func() {
		mutex.Lock()
		defer mutex.Unlock()
		done++
		p.Report(float64(done) / float64(n))
	}
}

// Until returns p for work that stops when its report fails, as it does once ctx is cancelled.
func (p Progress) Until(ctx context.Context) func(share float64) error {
	return func(share float64) error {
		p.Report(share)
		return ctx.Err()
	}
}

// Quietly is Until for work that nobody watches.
func Quietly(ctx context.Context) func(share float64) error { return Progress(nil).Until(ctx) }
