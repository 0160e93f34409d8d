package desktop

import (
	"context"
	"fmt"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// SetUnsaved says whether something, such as "A program", has changes that
// closing the window would lose.
func (s *Shell) SetUnsaved(what string, unsaved bool) {
	if unsaved {
		s.host.unsaved.Store(what, true)
	} else {
		s.host.unsaved.Delete(what)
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
