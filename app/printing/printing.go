// Package printing is what the use cases on paper share: where a PDF goes, on
// what size of paper, and handing it to the computer's viewer to be printed.
package printing

import (
	"cmp"
	"io"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"github.com/pkg/browser"

	"foothold/app/paper"
	"foothold/app/settings"
	"foothold/app/transfer"
	"foothold/engine/fault"
)

// Press saves documents.
type Press struct{ Prefs func() settings.Teaching }

// Job says how one is to be saved.
type Job struct {
	Path      string
	Paper     settings.Paper // if empty, as in the settings
	Simulated bool           // its learner is one of the sample's
}

// Saved is a PDF on the disk.
type Saved struct {
	Path  string `json:"path"`
	Pages int    `json:"pages"`
	// Warnings name whatever could not be printed as it was written.
	Warnings []string `json:"warnings"`
}

// Print lays a document out and saves it whole, or leaves the path as it was.
func (p Press) Print(job Job, layOut func(paper.Setup) (paper.PDF, error)) (Saved, error) {
	pdf, err := layOut(paper.Setup{Letter: cmp.Or(job.Paper, p.Prefs().Paper) == settings.Letter, Simulated: job.Simulated})
	if err != nil {
		return Saved{}, err
	}
	return Saved{job.Path, pdf.Pages, pdf.Warnings}, transfer.SaveFile(job.Path, func(w io.Writer) error {
		_, err := w.Write(pdf.Content)
		return err
	})
}

// Open shows a PDF in the computer's viewer. Some openers last as long as the
// viewer does, so it waits only to hear of one that gives up at once.
func Open(path string) error {
	ended := make(chan error, 1)
	// browser.OpenFile does not escape a # or a % in the path.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	go func() { ended <- browser.OpenURL(address.String()) }()
	select {
	case err := <-ended:
		if err != nil {
			return fault.New(fault.NotFound, "No program on this computer would open %s (%w). Open it from %s to print it.",
				filepath.Base(path), err, filepath.Dir(path))
		}
	case <-time.After(time.Second):
	}
	return nil
}
