package desktop

import (
	"context"
	"slices"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// size is in logical pixels, as Wails takes and gives it on every system.
type size struct{ width, height int }

var (
	usualSize = size{1280, 800}
	leastSize = size{900, 600}
	// systemBars allows for a title bar, a menu bar, and a taskbar or Dock on any
	// side. Wails tells a screen's whole size, and not what those leave of it.
	systemBars = size{80, 140}
)

func (s size) within(room size) size {
	return size{min(s.width, room.width), min(s.height, room.height)}
}

// roomOn returns the largest window that is sure to show whole on the current screen.
func roomOn(screens []runtime.Screen) size {
	i := slices.IndexFunc(screens, func(s runtime.Screen) bool { return s.IsCurrent })
	if i < 0 {
		return usualSize
	}
	return size{screens[i].Size.Width - systemBars.width, screens[i].Size.Height - systemBars.height}
}

// fitToScreen has the window fill a screen that is too small for its usual size.
// Wails would centre it there with its title bar and its buttons out of reach.
func fitToScreen(ctx context.Context) {
	screens, _ := runtime.ScreenGetAll(ctx) // one that cannot be measured is not marked as current
	room := roomOn(screens)
	fitted, least := usualSize.within(room), leastSize.within(room)
	if fitted == usualSize {
		return
	}
	runtime.WindowSetMinSize(ctx, least.width, least.height)
	runtime.WindowSetSize(ctx, fitted.width, fitted.height) // to which it returns from being maximised
	runtime.WindowSetPosition(ctx, 0, 0)                    // GTK would centre it by the size that it had before
	runtime.WindowMaximise(ctx)
}
