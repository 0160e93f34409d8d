package app

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/app/sample"
	"foothold/app/storage/settings"
	"foothold/app/storage/store"
	"foothold/engine/base/fault"
)

// parts are what use cases are built on, besides the store and each other.
type parts struct {
	folders *catalog.Folders
	config  ledger.Config
	prefs   func() settings.Teaching
}

// changed tells the window to refresh.
func (p parts) changed() {
	if p.config.Changed != nil {
		p.config.Changed()
	}
}

// Records opens the practice's own records. changed, if not nil, is called
// after every write.
func (h *Home) Records(changed func()) (*Records, error) { return h.Unlock("", changed) }

// Unlock is Records, given the passphrase or recovery code of protected records.
func (h *Home) Unlock(secret string, changed func()) (*Records, error) {
	s, err := h.Data.Open(secret)
	if err != nil {
		return nil, err
	}
	r := assemble(s, h.parts(changed))
	r.assembleOwn(h)
	if err := h.unshare(r); err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

// unshare lets the records open if they are damaged, or a course file has to be mended first.
func (h *Home) unshare(r *Records) error {
	if _, err := os.Stat(h.Folders.Shared); err == nil {
		_ = os.Remove(h.samplePath()) // it may hold a plain copy of the file, and is simulated again
	}
	err := r.Imports.Shared.Settle()
	if code := fault.CodeOf(err); code == fault.Damaged || code == fault.Invalid {
		return nil
	}
	return err
}

// Sample opens the sample practice, which lives in a file of its own. It is
// simulated on first use, or if fresh is set.
func (h *Home) Sample(fresh bool, changed func()) (*Records, error) {
	path := h.samplePath()
	if _, err := os.Stat(path); fresh || errors.Is(err, fs.ErrNotExist) {
		if err := h.simulate(path); err != nil {
			return nil, err
		}
	}
	return open(path, store.Options{OnlyReading: h.config.OnlyReading}, h.parts(changed))
}

func (h *Home) samplePath() string { return filepath.Join(h.Dir, "sample.db") }

// simulate works under another name, so that the file at path is always whole.
func (h *Home) simulate(path string) error {
	scratch, err := os.MkdirTemp(h.Dir, "sample-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()

	world := sample.NewWorld(h.config.Now())
	folders := catalog.BuiltInFolders(h.config.BuiltIn)
	draft := filepath.Join(scratch, "sample.db")
	r, err := open(draft, store.Options{Disposable: true}, parts{folders: folders, config: world.Ledger(), prefs: settings.DefaultTeaching})
	if err != nil {
		return err
	}
	err = world.Simulate(sample.UseCases{
		People: r.People, Progress: r.Progress, Corrections: r.Corrections, Practice: r.Practice, Placements: r.Placements,
		Lessons: r.Lessons, Goals: r.Goals, Exams: r.Exams, School: r.School, Models: r.Models, Thinking: r.Thinking,
		Visits: r.Visits, Behaviours: r.Behaviours, Notes: r.Notes, Sheets: r.Sheets,
	})
	if err := errors.Join(err, r.Close()); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

func (h *Home) parts(changed func()) parts {
	config := ledger.Config{Now: h.config.Now, Entropy: h.config.Entropy, Instructor: h.Instructor, Changed: changed}
	return parts{folders: h.Folders, config: config, prefs: h.Teaching}
}

func open(path string, options store.Options, p parts) (*Records, error) {
	s, err := store.Open(path, options)
	if err != nil {
		return nil, err
	}
	return assemble(s, p), nil
}

func (p parts) ledgerConfig() ledger.Config {
	p.config.Courses = p.folders.Common
	return p.config
}
