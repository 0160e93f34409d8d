package app

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"foothold/app/behaviours"
	"foothold/app/calls"
	"foothold/app/catalog"
	"foothold/app/charts"
	"foothold/app/corrections"
	"foothold/app/editor"
	"foothold/app/ledger"
	"foothold/app/notes"
	"foothold/app/observers"
	"foothold/app/people"
	"foothold/app/placement"
	"foothold/app/practice"
	"foothold/app/progress"
	"foothold/app/safe"
	"foothold/app/sample"
	"foothold/app/settings"
	"foothold/app/sheets"
	"foothold/app/store"
	"foothold/app/transfer"
	"foothold/app/visit"
	"foothold/engine/course"
)

// Records are the use cases on one records file, which they hold until closed.
type Records struct {
	Ledger      *ledger.Ledger
	Catalog     *catalog.Catalog
	People      people.People
	Progress    progress.Progress
	Practice    practice.Practice
	Calls       calls.Calls
	Placements  *placement.Placements
	Corrections corrections.Corrections
	Visits      visit.Visits
	Behaviours  behaviours.Behaviours
	Observers   observers.Observers
	Charts      charts.Charts
	Notes       notes.Notes
	Sheets      sheets.Sheets
	Imports     transfer.Imports
	Exports     transfer.Exports
	Editor      *editor.Editor
	Tunings     editor.Tunings
	Keeper      *safe.Keeper // nil in the sample practice
	modelsArea
	thinkingArea
	goalsArea
	lessonsArea
	paperArea

	store        *store.Store
	changed      func()
	stopWatching context.CancelFunc
	watchers     sync.WaitGroup
}

// parts are what use cases are built on, besides each other.
type parts struct {
	store   *store.Store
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
	s, err := h.Safe.Open(secret)
	if err != nil {
		return nil, err
	}
	r := assemble(s, h.parts(changed))
	r.Keeper = &safe.Keeper{Safe: h.Safe, Store: s, Ledger: r.Ledger, Catalog: r.Catalog, Editor: r.Editor}
	return r, nil
}

// Sample opens the sample practice, which lives in a file of its own. It is
// simulated on first use, or if fresh is set.
func (h *Home) Sample(fresh bool, changed func()) (*Records, error) {
	path := filepath.Join(h.Dir, "sample.db")
	if _, err := os.Stat(path); fresh || errors.Is(err, fs.ErrNotExist) {
		if err := h.simulate(path); err != nil {
			return nil, err
		}
	}
	return open(path, store.Options{}, h.parts(changed))
}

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
	records, err := open(draft, store.Options{Disposable: true}, parts{folders: folders, config: world.Ledger(), prefs: settings.DefaultTeaching})
	if err != nil {
		return err
	}
	err = world.Simulate(sample.UseCases{
		People: records.People, Practice: records.Practice, Progress: records.Progress, Corrections: records.Corrections, Visits: records.Visits,
		Placements: records.Placements,
		Lessons:    records.lessonsUses(), Thinking: records.thinkingUses(), Goals: records.goalsUses(), Models: records.modelsUses(),
	})
	if err := errors.Join(err, records.Close()); err != nil {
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
	p.config.Courses = func() course.Set { return p.folders.Shelf().Set }
	return p.config
}

func assemble(s *store.Store, p parts) *Records {
	p.store, p.config = s, p.ledgerConfig()
	l, c := ledger.New(s, p.config), catalog.New(p.folders, s)
	programs := editor.New(p.folders, s, p.config.Entropy)
	r := &Records{
		Ledger: l, Catalog: c, store: s, changed: p.changed,
		People:      people.People{Ledger: l, Catalog: c},
		Progress:    progress.Progress{Ledger: l, Catalog: c},
		Placements:  &placement.Placements{Ledger: l, Catalog: c},
		Corrections: corrections.Corrections{Ledger: l, Catalog: c},
		Visits:      visit.Visits{Ledger: l, Catalog: c},
		Behaviours:  behaviours.Behaviours{Ledger: l},
		Observers:   observers.Observers{Ledger: l, Catalog: c},
		Charts:      charts.Charts{Ledger: l, Catalog: c},
		Notes:       notes.Notes{Ledger: l, Catalog: c},
		Sheets:      sheets.Sheets{Ledger: l, Catalog: c},
		Imports:     transfer.Imports{Ledger: l, Catalog: c, Zone: time.Local},
		Exports:     transfer.Exports{Ledger: l, Catalog: c, Editor: programs},
		Editor:      programs,
		Tunings:     editor.Tunings{Ledger: l, Catalog: c},
	}
	// Each may build on those before it.
	r.openModels(p)
	r.Calls = calls.Calls{Ledger: l, Catalog: c, Models: r.Models, Corrections: r.Corrections, Prefs: p.prefs}
	r.Practice = practice.Practice{Ledger: l, Catalog: c, Calls: r.Calls}
	r.openThinking(p)
	r.openGoals(p)
	r.openLessons(p)
	r.openPaper(p)
	return r
}

// Watch starts the work that goes on in the background until Close.
func (r *Records) Watch() {
	var ctx context.Context
	ctx, r.stopWatching = context.WithCancel(context.Background())
	r.watchers.Go(func() { r.watchModels(ctx) })
	r.watchers.Go(func() { r.watchThinking(ctx) })
	if r.Keeper != nil {
		r.watchers.Go(func() { r.Keeper.Watch(ctx, r.changed) })
	}
}

// Rework runs work that replaces the file or its logs, with nothing going on in
// the background, and closes the records.
func (r *Records) Rework(work func(*safe.Keeper) error) error {
	r.quieten()
	return errors.Join(work(r.Keeper), r.store.Close())
}

// Close releases the file.
func (r *Records) Close() error {
	r.quieten()
	return r.store.Close()
}

func (r *Records) quieten() {
	if r.stopWatching != nil {
		r.stopWatching()
		r.watchers.Wait()
	}
}
