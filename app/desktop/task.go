package desktop

import (
	"context"
	"sync/atomic"
)

const taskProgressed = "task-progressed"

// beginTask starts the one long piece of work that the window shows at a time.
// progress takes the share that is done.
func (h *host) beginTask() (ctx context.Context, progress func(float64), done func()) {
	ctx, cancel := context.WithCancel(h.life)
	h.task.Store(&cancel)
	var shown atomic.Int64
	return ctx, func(share float64) {
		if percent := int64(share * 100); shown.Swap(percent) != percent {
			h.emit(taskProgressed, percent)
		}
	}, cancel
}

func (h *host) cancelTask() {
	if cancel := h.task.Load(); cancel != nil {
		(*cancel)()
	}
}
