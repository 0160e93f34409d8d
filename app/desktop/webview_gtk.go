//go:build linux && (dev || production) && !bindings

package desktop

// #cgo pkg-config: glib-2.0
// #include <glib.h>
import "C"

import "os"

// settleWebView has GTK and WebKit keep their own few files under dir. Wails offers no way
// to say where. They ask GLib, which reads each variable once, so they are put
// back at once and no program that Foothold starts inherits them.
func settleWebView(dir string) {
	for _, name := range []string{"XDG_DATA_HOME", "XDG_CACHE_HOME"} {
		if was, set := os.LookupEnv(name); set {
			defer os.Setenv(name, was) //nolint:errcheck // it was valid before
		} else {
			defer os.Unsetenv(name) //nolint:errcheck // the name is valid
		}
		_ = os.Setenv(name, dir)
	}
	C.g_get_user_data_dir()
	C.g_get_user_cache_dir()
}
