package desktop

import (
	"os"

	"github.com/adrg/xdg"
)

// documents is where file dialogs start. Wails refuses a folder that is not there.
func documents() string {
	for _, dir := range []string{xdg.UserDirs.Documents, xdg.Home} {
		if info, err := os.Lstat(dir); err == nil && info.IsDir() {
			return dir
		}
	}
	return ""
}
