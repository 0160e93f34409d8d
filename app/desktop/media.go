package desktop

import (
	"io"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"foothold/app"
	"foothold/app/therapy/programs"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

// media serves a course's pictures and sounds: those in its folder, and nothing
// outside it, and those that were added in the app.
func media(h *host) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /media/{course}/{path...}", func(w http.ResponseWriter, r *http.Request) {
		name := r.PathValue("path")
		content, err := recovered(func() (io.ReadSeeker, error) { return openMedia(h, r.PathValue("course"), name) })
		if err != nil {
			http.NotFound(w, r)
			return
		}
		if file, ok := content.(io.Closer); ok {
			defer file.Close()
		}
		w.Header().Set("Content-Type", coursefile.MediaType(name))
		// A child's photo must not reach the web view's cache, and an SVG can hold script.
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox")
		http.ServeContent(w, r, name, time.Time{}, content)
	})
	return mux
}

func openMedia(h *host, courseID, name string) (io.ReadSeeker, error) {
	if strings.HasPrefix(name, course.KeptPrefix) {
		return withEditor(h, func(e *programs.Editor) (io.ReadSeeker, error) { return e.Kept(name) })
	}
	file, err := withHome(h, func(home *app.Home) (fs.File, error) { return home.Folders.Media(courseID, name) })
	if err != nil {
		return nil, err
	}
	content, ok := file.(io.ReadSeeker)
	if !ok {
		_ = file.Close()
		return nil, fs.ErrInvalid
	}
	return content, nil
}
