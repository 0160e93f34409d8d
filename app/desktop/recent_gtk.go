//go:build linux && (dev || production) && !bindings

package desktop

/*
#cgo pkg-config: gtk+-3.0
#include <gtk/gtk.h>
#include <stdlib.h>

static void forget_own_files(const char *path) {
	g_autoptr(GBookmarkFile) list = g_bookmark_file_new();
	if (!g_bookmark_file_load_from_file(list, path, NULL)) {
		return;
	}
	g_auto(GStrv) files = g_bookmark_file_get_uris(list, NULL);
	gboolean changed = FALSE;
	for (gchar **file = files; *file; file++) {
		if (g_bookmark_file_has_application(list, *file, "foothold", NULL)) {
			changed |= g_bookmark_file_remove_item(list, *file, NULL);
		}
	}
	g_autofree gchar *text = changed ? g_bookmark_file_to_data(list, NULL, NULL) : NULL;
	if (text) {
		g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
	}
}

static gboolean turn_off_recent_files(gpointer unused) {
	g_object_set(gtk_settings_get_default(), "gtk-recent-files-enabled", FALSE, NULL);
	return G_SOURCE_REMOVE;
}

static void turn_off_recent_files_at_start(void) {
	g_idle_add_full(G_PRIORITY_HIGH, turn_off_recent_files, NULL, NULL);
}
*/
import "C"

import (
	"os"
	"path/filepath"
	"unsafe"

	"github.com/adrg/xdg"
)

const recentFiles = "recently-used.xbel"

// keepOutOfRecentFiles stops GTK's dialogs from listing the files that are chosen
// in them, whose names are often a learner's, where no erasure would reach.
//
// GTK empties a list that is turned off, so settleWebView must have given it one in dir.
func keepOutOfRecentFiles(dir string) {
	C.turn_off_recent_files_at_start()

	// An earlier release added to one list or the other.
	_ = os.Remove(filepath.Join(dir, recentFiles))
	usersOwn := C.CString(filepath.Join(xdg.DataHome, recentFiles))
	defer C.free(unsafe.Pointer(usersOwn))
	C.forget_own_files(usersOwn)
}
