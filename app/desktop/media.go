package desktop

import (
	"io"
	"io/fs"
	"net/http"
	"time"

	"foothold/app"
)

// media serves a course's pictures, and nothing outside its folder.
func media(h *host) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /media/{course}/{path...}", func(w http.ResponseWriter, r *http.Request) {
		file, err := withHome(h, func(home *app.Home) (fs.File, error) {
			return home.Folders.Media(r.PathValue("course"), r.PathValue("path"))
		})
		if err != nil {
			http.NotFound(w, r)
			return
		}
		defer func() { _ = file.Close() }()
		content, ok := file.(io.ReadSeeker)
		if !ok {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox") // an SVG can hold script
		http.ServeContent(w, r, r.PathValue("path"), time.Time{}, content)
	})
	return mux
}
