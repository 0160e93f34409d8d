package desktop

import (
	"context"
	"fmt"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// setUnsaved says whether something, such as "A program", has changes that
// closing the window would lose.
func (h *host) setUnsaved(what string, unsaved bool) {
	if unsaved {
		h.unsaved.Store(what, true)
	} else {
		h.unsaved.Delete(what)
	}
}

// lockForChild fills the screen with the window and keeps it from being closed, while a child is at it.
func (h *host) lockForChild(locked bool) {
	h.locked.Store(locked)
	if locked {
		runtime.WindowFullscreen(h.ctx())
	} else {
		runtime.WindowUnfullscreen(h.ctx())
	}
}

// staysOpen keeps the window from a child, and asks before it closes on unsaved work.
func (h *host) staysOpen(ctx context.Context) bool {
	if h.locked.Load() {
		return true
	}
	for what := range h.unsaved.Range {
		// Only macOS takes these buttons; the others always show Yes and No.
		answer, err := runtime.MessageDialog(ctx, runtime.MessageDialogOptions{
			Type: runtime.QuestionDialog, Title: "Unsaved work",
			Message: fmt.Sprint(what, " has changes that are not saved. Close Foothold and lose them?"),
			Buttons: []string{"Yes", "No"}, DefaultButton: "No", CancelButton: "No",
		})
		if err == nil && answer != "Yes" {
			return true
		}
	}
	return false
}
