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
	begun, end := h.beginTask()
	defer end()
	return with(h, func(r *app.Records) (T, error) { return use(r, begun) })
}

func (h *host) beginTask() (task, context.CancelFunc) {
	ctx, cancel := context.WithCancel(h.life)
	if earlier := h.task.Swap(&cancel); earlier != nil {
		(*earlier)()
	}
	var shown atomic.Int64
	progress := func(share float64) {
		if percent := int64(share * 100); shown.Swap(percent) != percent {
			h.emit(taskProgressed, percent)
		}
	}
	return task{ctx, progress}, cancel
}

func (h *host) cancelTask() {
	if cancel := h.task.Load(); cancel != nil {
		(*cancel)()
	}
}
