package pdf

import (
	"cmp"

	"foothold/app/storage/disk"
	"foothold/app/storage/settings"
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
func (p Press) Print(job Job, layOut func(Setup) (PDF, error)) (Saved, error) {
	pdf, err := layOut(Setup{Letter: cmp.Or(job.Paper, p.Prefs().Paper) == settings.Letter, Simulated: job.Simulated})
	if err != nil {
		return Saved{}, err
	}
	return Saved{job.Path, pdf.Pages, pdf.Warnings}, disk.SaveBytes(job.Path, pdf.Content)
}
