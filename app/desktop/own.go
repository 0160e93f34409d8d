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

// restorer works even if the records cannot be opened.
func (h *host) restorer() (backup.Restorer, error) {
	switch {
	case h.asleep.Load():
		return backup.Restorer{}, errAsleep
	case h.own != nil:
		return h.own.Restorer, nil
	}
	return h.home.Data.Restorer(), nil
}

// withOwn runs a use case on the practice's own records.
func withOwn[T any](h *host, use func(*app.Safekeeping) (T, error)) (T, error) {
	return with(h, func(r *app.Records) (result T, err error) {
		if r.IsSample() {
			return result, errInSample
		}
		return use(r.Safekeeping)
	})
}

// reworking runs work that replaces the records or their logs, with every other call
// held back, and opens them again if it has. If they are damaged, damaged runs instead.
func reworking[T any](h *host, use, damaged func() (T, error)) (result T, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	defer h.announceTopic(app.Everything) // even refused work may have made a backup first
	switch {
	case h.inSample.Load():
		return result, errInSample
	case h.asleep.Load():
		return result, errAsleep
	case h.own != nil:
		err = h.own.Rework(func() (err error) {
			result, err = recovered(use)
			return err
		})
		if h.own.IsOpen() {
			return result, err
		}
	case damaged != nil && h.home != nil && fault.CodeOf(h.failure) == fault.Damaged:
		result, err = recovered(damaged)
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
		h.failure = h.open(false, secret)
		if fault.CodeOf(h.failure) == fault.Protected {
			return h.failure
		}
		return nil // status says what else went wrong, if anything
	}
	if err := h.own.Keys.Admit(secret); err != nil {
		return err
	}
	h.asleep.Store(false)
	h.announceTopic(app.Everything) // for whatever was not announced meanwhile
	return nil
}

// sleep leaves the records open, so that whatever was being typed is still there afterwards.
func (h *host) sleep() {
	h.mu.RLock()
	defer h.mu.RUnlock()
	h.asleep.Store(h.own != nil && h.own.Keys.IsProtected())
}
