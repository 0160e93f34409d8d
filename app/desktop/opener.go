package desktop

import (
	"net/url"
	"path/filepath"
	"time"

	"github.com/pkg/browser"

	"foothold/engine/base/fault"
)

// openLink opens a web address in the system's browser.
func openLink(address string) error {
	link, err := url.Parse(address)
	if err != nil || link.Scheme != "https" && link.Scheme != "http" || link.Host == "" {
		return fault.New(fault.Invalid, "%q is not a web address.", address)
	}
	if err := openOutside(link.String()); err != nil {
		return fault.New(fault.NotFound, "No browser on this computer would open %s (%w).", link, err)
	}
	return nil
}

// openPDF shows a saved PDF in the computer's viewer. It starts no other kind of file.
func openPDF(path string) error {
	if !filepath.IsAbs(path) || !pdfFiles.includes(path) {
		return fault.New(fault.Invalid, "%s is not a PDF.", path)
	}
	// Not as a file: URL, in which Windows misreads an escaped accent and the others a bare # or %.
	if err := openOutside(path); err != nil {
		return fault.New(fault.NotFound, "No program on this computer would open %s (%w). Open it from %s to print it.",
			filepath.Base(path), err, filepath.Dir(path))
	}
	return nil
}

// openOutside hands a web address or an absolute path to the system, with no shell between. Wails'
// BrowserOpenURL would silently drop one with a bracket or a ~ in it.
//
// Some openers last as long as the viewer does, so it waits only to hear of one
// that gives up at once.
func openOutside(target string) error {
	ended := make(chan error, 1)
	go func() { ended <- browser.OpenURL(target) }()
	select {
	case err := <-ended:
		return err
	case <-time.After(time.Second):
		return nil
	}
}
