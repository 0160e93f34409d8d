package desktop

import (
	"context"
	"sync/atomic"

	"foothold/app"
)

const taskProgressed = "task-progressed"

// task is a long piece of work, of which the window shows one at a time.
type task struct {
	ctx      context.Context
	progress func(share float64)
}

// asTask is with, for a use case that shows its progress and can be cancelled.
// It cancels the task before it.
func asTask[T any](h *host, use func(*app.Records, task) (T, error)) (T, error) {
	ctx, cancel := context.WithCancel(h.life)
	defer cancel()
	if earlier := h.task.Swap(&cancel); earlier != nil {
		(*earlier)()
	}
	var shown atomic.Int64
	progress := func(share float64) {
		if percent := int64(share * 100); shown.Swap(percent) != percent {
			h.emit(taskProgressed, percent)
		}
	}
	return with(h, func(r *app.Records) (T, error) { return use(r, task{ctx, progress}) })
}

func (h *host) cancelTask() {
	if cancel := h.task.Load(); cancel != nil {
		(*cancel)()
	}
}
