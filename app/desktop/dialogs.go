package desktop

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"foothold/engine/base/fault"
)

// A fileKind is what a dialog offers. Its extensions are in lower case, each with its dot.
type fileKind struct {
	name       string
	extensions []string
}

func kindOf(name string, extensions ...string) fileKind { return fileKind{name, extensions} }

func (k fileKind) includes(path string) bool {
	return slices.Contains(k.extensions, strings.ToLower(filepath.Ext(path)))
}

// filters names each extension in capitals too, since GTK tells them apart.
func (k fileKind) filters() []runtime.FileFilter {
	patterns := "*" + strings.Join(k.extensions, ";*")
	return []runtime.FileFilter{{DisplayName: k.name, Pattern: patterns + ";" + strings.ToUpper(patterns)}}
}

// complete adds the usual extension to a name typed without one. GTK's dialog
// does not, and the file would neither open nor be offered again.
func (k fileKind) complete(path string) (string, error) {
	if k.includes(path) {
		return path, nil
	}
	path += k.extensions[0]
	if _, err := os.Lstat(path); err == nil { // the dialog did not ask about this name
		return "", fault.New(fault.Invalid, "%s is already there. Choose it by its full name to replace it.", path)
	}
	return path, nil
}

// opening follows a Mac's aliases, which Wails would return as the small files that they are.
func opening(title string, filters []runtime.FileFilter) runtime.OpenDialogOptions {
	return runtime.OpenDialogOptions{Title: title, DefaultDirectory: documents(), Filters: filters, ResolvesAliases: true}
}

// Each of these returns nothing if the user cancels.

func (h *host) chooseFile(title string, kind fileKind) (string, error) {
	return runtime.OpenFileDialog(h.ctx(), opening(title, kind.filters()))
}

func (h *host) chooseFiles(title string, kind fileKind) ([]string, error) {
	files, err := runtime.OpenMultipleFilesDialog(h.ctx(), opening(title, kind.filters()))
	return append([]string{}, files...), err
}

func (h *host) chooseFolder(title string) (string, error) {
	dialog := opening(title, nil)
	dialog.CanCreateDirectories = true
	return runtime.OpenDirectoryDialog(h.ctx(), dialog)
}

// chooseWhereToSave starts in the folder that was last saved to.
func (h *host) chooseWhereToSave(title, suggested string, kind fileKind) (string, error) {
	h.saving.Lock()
	defer h.saving.Unlock()
	path, err := runtime.SaveFileDialog(h.ctx(), runtime.SaveDialogOptions{
		Title: title, DefaultDirectory: firstFolder(h.savedIn, documents()), DefaultFilename: suggested,
		Filters: kind.filters(), CanCreateDirectories: true,
	})
	if err != nil || path == "" {
		return "", err
	}
	h.savedIn = filepath.Dir(path)
	return kind.complete(path)
}

func documents() string { return firstFolder(xdg.UserDirs.Documents, xdg.Home) }

// firstFolder returns the first path that Wails will start a dialog in. It refuses a link.
func firstFolder(paths ...string) string {
	for _, path := range paths {
		if info, err := os.Lstat(path); err == nil && info.IsDir() {
			return path
		}
	}
	return ""
}
