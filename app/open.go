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
	"foothold/engine/record"
)

// parts are what use cases are built on, besides the store and each other.
type parts struct {
	folders *catalog.Folders
	config  ledger.Config
	prefs   func() settings.Teaching
	changed func(Change) // may be nil
}

// announcer returns a function that tells of a change to a topic.
func (p parts) announcer(topic Topic) func() {
	return func() { p.announce(Change{Topic: topic}) }
}

func (p parts) announce(change Change) {
	if p.changed != nil {
		p.changed(change)
	}
}

// Records opens the practice's own records. changed, if not nil, is called
// with every change.
func (h *Home) Records(changed func(Change)) (*Records, error) { return h.Unlock("", changed) }

// Unlock is Records, given the passphrase or recovery code of protected records.
func (h *Home) Unlock(secret string, changed func(Change)) (*Records, error) {
	s, err := h.Data.Open(secret)
	if err != nil {
		return nil, err
	}
	r := assemble(s, h.parts(changed))
	r.Safekeeping = h.safekeepingOf(r)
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
func (h *Home) Sample(fresh bool, changed func(Change)) (*Records, error) {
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
		Lessons: r.Lessons, Goals: r.Goals, Exams: r.Exams, School: r.School, Models: r.Models, Misconceptions: r.Misconceptions,
		Visits: r.Visits, Behaviours: r.Behaviours, Notes: r.Notes, Sheets: r.Sheets,
	})
	if err := errors.Join(err, r.Close()); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

func (h *Home) parts(changed func(Change)) parts {
	config := ledger.Config{Now: h.config.Now, Entropy: h.config.Entropy, Instructor: h.Instructor}
	return parts{folders: h.Folders, config: config, prefs: h.Teaching, changed: changed}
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
	p.config.Changed = func(learners []record.ID) { p.announce(Change{Roster, learners}) }
	return p.config
}
