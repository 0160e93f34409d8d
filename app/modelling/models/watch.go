package models

import (
	"context"
	"errors"
	"time"

	"foothold/engine/base/fault"
)

// quietFor is how long nothing must have been recorded before a fit starts by itself.
const quietFor = 2 * time.Minute

// Watch fits again whenever enough new trials have come and the records have
// fallen quiet. It sleeps in between, and returns once ctx is done.
func (m *Models) Watch(ctx context.Context) {
	writes, quiet := m.config.Ledger.Subscribe(), time.NewTimer(quietFor)
	defer quiet.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-writes:
			quiet.Reset(quietFor)
		case <-m.wanted: // there was no fit to give way
		case <-quiet.C:
			if m.isDue() && !m.fitUntilDisturbed(ctx, writes) {
				quiet.Reset(quietFor)
			}
		}
	}
}

func (m *Models) isDue() bool {
	trials, learners := census(m.config.Ledger.Rows())
	return learners >= leastLearners && m.inUse().Last.stillToCome(trials) == 0
}

// stillToCome returns how many more trials make another fit worth its time.
func (f *findings) stillToCome(trials int) int {
	const leastNew, growth = 100, 10
	changed := max(trials-f.Trials, f.Trials-trials) // trials can be undone or erased, too
	return max(leastAnswers-trials, max(leastNew, min(f.Trials, mostAnswers)/growth)-changed, 0)
}

// fitUntilDisturbed trains on one core, and reports whether it was left to finish.
func (m *Models) fitUntilDisturbed(ctx context.Context, writes <-chan struct{}) bool {
	if !m.fitting.TryLock() {
		return false
	}
	defer m.fitting.Unlock()
	ctx, giveWay := context.WithCancel(ctx)
	defer giveWay()
	var err error
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		err = m.fit(ctx, 1, nil)
	}()

	select {
	case <-writes:
	case <-m.wanted:
	case <-ended:
		if err != nil && !errors.Is(err, context.Canceled) {
			failed := *m.inUse()
			failed.failure = fault.New(fault.CodeOf(err), "The last fit in the background failed, so nothing has changed. %w", err)
			m.current.Store(&failed)
			m.config.Changed()
		}
		return true
	}
	giveWay()
	<-ended // it is to be tried again, however it ended
	return false
}
