// Package desktop is the window: Wails, the calls that the frontend makes,
// native dialogs and course media. It only translates.
package desktop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/logger"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
	"github.com/wailsapp/wails/v2/pkg/options/linux"
	"github.com/wailsapp/wails/v2/pkg/options/mac"
	"github.com/wailsapp/wails/v2/pkg/options/windows"

	"foothold/app"
)

var errNoDisplay = errors.New(`There is no display to open the window on. The commands work without one: see "foothold --help".`)

// writeTypeScript is set only in the build for bindings, so that no release holds the generator.
var writeTypeScript func() error

// Run opens the window on a data folder, and returns when it is closed.
func Run(frontend fs.FS, config app.Config, sample bool) error {
	h := newHost(config, sample)
	switch {
	case thisBuild == forBindings:
		return errors.Join(wails.Run(windowOptions(frontend, h)), writeTypeScript())
	case thisBuild == withoutWindow:
		return errors.New(`This binary has the commands but no window. Build it with "go run ./build run".`)
	case runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "":
		return errNoDisplay
	}

	dir, err := app.DataDir(config.Dir)
	if err != nil {
		return err
	}
	release, err := claim(dir, h.raise)
	if err != nil {
		return err
	}
	defer release()
	window := windowOptions(frontend, h)
	webView := filepath.Join(dir, "window")
	window.Windows.WebviewUserDataPath = webView
	settleWebView(webView)
	keepOutOfRecentFiles(webView)
	budgetMemory()
	h.openInBackground() // while the web view starts
	defer h.close()
	return show(window)
}

func show(window *options.App) (err error) {
	defer func() {
		// Wails panics if the display that is named cannot be reached.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("The window could not be opened: %v.", cause)
		}
	}()
	return wails.Run(window)
}

func windowOptions(frontend fs.FS, h *host) *options.App {
	return &options.App{
		Title: "Foothold", Width: usualSize.width, Height: usualSize.height, MinWidth: leastSize.width, MinHeight: leastSize.height,
		BackgroundColour: options.NewRGB(0xf6, 0xf5, 0xf1),
		AssetServer:      &assetserver.Options{Assets: frontend, Handler: media(h)},
		OnStartup:        h.attach,
		OnBeforeClose:    h.staysOpen,
		DragAndDrop:      &options.DragAndDrop{EnableFileDrop: true},
		ErrorFormatter:   formatError,
		// For Paste. The page's style keeps the menu to text boxes, since elsewhere it offers Reload.
		EnableDefaultContextMenu: true,
		// Wails logs a call that it cannot dispatch with its arguments, which may be a note or a passphrase.
		LogLevelProduction: logger.ERROR + 1,
		Bind:               []any{&Bridge{h, everyCall()}},
		// Wails' own default, which giving any Linux option would lose: some drivers draw a blank window.
		Linux: &linux.Options{ProgramName: "foothold", WebviewGpuPolicy: linux.WebviewGpuPolicyNever},
		// WebView2's own default, which giving any Windows option would lose.
		Windows: &windows.Options{IsZoomControlEnabled: true},
		Mac: &mac.Options{
			About: &mac.AboutInfo{Title: "Foothold", Message: app.Version},
			Preferences: &mac.Preferences{
				TabFocusesLinks:                 mac.Enabled, // and buttons
				EnableAutoplayWithoutUserAction: mac.Enabled, // a timer sounds the end of an interval
			},
			DisableEscapeExitsFullscreen: true, // or a child could
		},
	}
}

// build is what a binary's tags let it do.
type build int

const (
	withWindow build = iota
	withoutWindow
	forBindings // run once to generate the frontend's types; must touch nothing
)
