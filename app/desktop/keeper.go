package desktop

import (
	"foothold/app"
	"foothold/app/sharing/backup"
	"foothold/engine/base/fault"
)

var (
	errAsleep   = fault.New(fault.Protected, "Foothold is locked.")
	errInSample = fault.New(fault.Invalid, "That is for your own records. Leave the sample practice first.")
)

// withKeeper runs a use case on the practice's own records.
func withKeeper[T any](h *host, use func(*app.Records) (T, error)) (T, error) {
	return with(h, func(r *app.Records) (result T, err error) {
		if r.IsSample() {
			return result, errInSample
		}
		return use(r)
	})
}

// withAnyRecords is withKeeper for a use case that works even if they cannot be opened.
func withAnyRecords[T any](h *host, use func(backup.Restorer) (T, error)) (T, error) {
	return withHome(h, func(home *app.Home) (result T, err error) {
		switch {
		case h.asleep.Load():
			return result, errAsleep
		case h.own != nil:
			return use(h.own.Restorer)
		}
		return use(home.Data.Restorer())
	})
}

// asKeeperTask is withKeeper and asTask in one.
func asKeeperTask[T any](h *host, use func(*app.Records, backup.Task) (T, error)) (T, error) {
	t, end := h.beginTask()
	defer end()
	return withKeeper(h, func(r *app.Records) (T, error) { return use(r, t.forSafe()) })
}

func (t task) forSafe() backup.Task { return backup.Task{Ctx: t.ctx, Progress: t.progress} }

// reworking runs a task that replaces the records or their logs, with every other
// call held back, and opens them again if it has. If they are damaged, damaged runs instead.
func reworking[T any](h *host, use func(*app.Records, backup.Task) (T, error), damaged func(backup.Task) (T, error)) (result T, err error) {
	t, end := h.beginTask()
	defer end()
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case h.inSample.Load():
		return result, errInSample
	case h.asleep.Load():
		return result, errAsleep
	case h.own != nil:
		err = h.own.Rework(func() (err error) {
			result, err = answered(func() (T, error) { return use(h.own, t.forSafe()) })
			return err
		})
		if h.own.IsOpen() {
			return result, err
		}
	case damaged != nil && h.home != nil && fault.CodeOf(h.failure) == fault.Damaged:
		result, err = answered(func() (T, error) { return damaged(t.forSafe()) })
	default:
		return result, h.failure
	}
	h.own = nil
	h.failure = h.open(false, "")
	return result, err
}

// wake opens protected records, or lifts the lock from ones that are open.
func (h *host) wake(secret string) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.own == nil {
		if h.failure = h.open(false, secret); fault.CodeOf(h.failure) == fault.Protected {
			return h.failure
		}
		return nil // Status says what else went wrong, if anything
	}
	if err := h.own.Keys.Admit(secret); err != nil {
		return err
	}
	h.asleep.Store(false)
	h.emit(recordsChanged) // for whatever was not announced meanwhile
	h.emit(coursesChanged)
	return nil
}

// sleep leaves the records open, so that whatever was being typed is still there afterwards.
func (h *host) sleep() {
	h.mu.RLock()
	defer h.mu.RUnlock()
	h.asleep.Store(h.own != nil && h.own.Keys.IsProtected())
}
