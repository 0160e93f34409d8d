package desktop

import (
	"context"
	"sync/atomic"

	"foothold/app/sharing/backup"
)

const taskProgressed = "task-progressed"

// beginTask starts a long piece of work, of which the window shows one at a time. It cancels the one before.
func (h *host) beginTask() (backup.Task, context.CancelFunc) {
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
	return backup.Task{Ctx: ctx, Progress: progress}, cancel
}

func (h *host) cancelTask() {
	if cancel := h.task.Load(); cancel != nil {
		(*cancel)()
	}
}
