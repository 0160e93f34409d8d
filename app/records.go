package app

import (
	"context"
	"errors"
	"sync"
	"time"

	"foothold/app/courses/catalog"
	"foothold/app/formats/pdf"
	"foothold/app/modelling/misconceptions"
	"foothold/app/modelling/models"
	"foothold/app/records/backfill"
	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/app/records/people"
	"foothold/app/records/progress"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/reports"
	"foothold/app/sharing/transfer"
	"foothold/app/sharing/unshare"
	"foothold/app/storage/store"
	"foothold/app/therapy/behaviours"
	"foothold/app/therapy/charts"
	"foothold/app/therapy/datasheets"
	"foothold/app/therapy/notes"
	"foothold/app/therapy/observers"
	"foothold/app/therapy/programs"
	"foothold/app/therapy/visit"
	"foothold/app/tutoring/calls"
	"foothold/app/tutoring/exams"
	"foothold/app/tutoring/goals"
	"foothold/app/tutoring/homework"
	"foothold/app/tutoring/lessons"
	"foothold/app/tutoring/placement"
	"foothold/app/tutoring/practice"
	"foothold/app/tutoring/school"
)

// Records are the use cases on one records file, which they hold until closed.
type Records struct {
	Ledger      *ledger.Ledger
	Catalog     *catalog.Catalog
	People      people.People
	Progress    progress.Progress
	Dashboard   *progress.Dashboard
	Corrections corrections.Corrections

	// Tutoring
	Practice       practice.Practice
	Placements     *placement.Placements
	Lessons        lessons.Lessons
	Goals          goals.Goals
	Exams          *exams.Exams
	School         school.School
	Models         *models.Models
	Calls          calls.Calls
	Misconceptions *misconceptions.Misconceptions

	// Therapy
	Visits     visit.Visits
	Behaviours behaviours.Behaviours
	Observers  observers.Observers
	Charts     charts.Charts
	Notes      notes.Notes
	Sheets     backfill.Sheets
	Editor     *programs.Editor
	Tunings    programs.Tunings

	// Paper and files
	Homework   homework.Homework
	DataSheets datasheets.DataSheets
	Reports    reports.Reports
	Imports    transfer.Imports
	Exports    transfer.Exports

	*Safekeeping // which the sample practice lacks

	store        *store.Store
	backedUp     func()
	stopWatching context.CancelFunc
	watchers     sync.WaitGroup
}

func assemble(s *store.Store, p parts) *Records {
	l, c := ledger.New(s, p.ledgerConfig()), catalog.New(p.folders, s)
	press := pdf.Press{Prefs: p.prefs}
	r := &Records{
		Ledger: l, Catalog: c, store: s, backedUp: p.announcer(Backups),
		People:         people.People{Ledger: l, Catalog: c},
		Progress:       progress.Progress{Ledger: l, Catalog: c, Prefs: p.prefs},
		Placements:     placement.New(l, c),
		Goals:          goals.Goals{Ledger: l, Catalog: c, Memo: &progress.Memo[[]goals.Outlook]{}},
		Exams:          exams.New(l, c),
		School:         school.School{Ledger: l},
		Models:         models.New(models.Config{Ledger: l, Catalog: c, Store: s, Prefs: p.prefs, Changed: p.announcer(Models)}),
		Misconceptions: misconceptions.New(misconceptions.Config{Ledger: l, Catalog: c, Store: s, Prefs: p.prefs, Changed: p.announcer(Labels)}),
		Visits:         visit.Visits{Ledger: l, Catalog: c},
		Behaviours:     behaviours.Behaviours{Ledger: l},
		Observers:      observers.Observers{Ledger: l, Catalog: c},
		Charts:         charts.Charts{Ledger: l, Catalog: c},
		Notes:          notes.Notes{Ledger: l, Catalog: c},
		Sheets:         backfill.Sheets{Ledger: l, Catalog: c},
		Editor:         programs.New(p.folders, l, s, p.config.Entropy),
		Tunings:        programs.Tunings{Ledger: l, Catalog: c},
		DataSheets:     datasheets.DataSheets{Ledger: l, Catalog: c, Press: press},
		Imports:        transfer.Imports{Ledger: l, Catalog: c, Zone: time.Local},
	}
	// These build on others.
	r.Corrections = corrections.Corrections{Ledger: l, Catalog: c, Reconsider: r.Placements.Reconsider, Programs: programs.Handovers{}}
	r.Dashboard = &progress.Dashboard{Progress: r.Progress}
	r.Calls = calls.Calls{Ledger: l, Catalog: c, Models: r.Models, Corrections: r.Corrections, Prefs: p.prefs}
	r.Practice = practice.Practice{Ledger: l, Catalog: c, Calls: r.Calls}
	r.Lessons = lessons.Lessons{Ledger: l, Catalog: c, Progress: r.Progress, Practice: r.Practice, Now: p.config.Now}
	r.Homework = homework.Homework{Ledger: l, Catalog: c, Lessons: r.Lessons, Press: press, Entropy: p.config.Entropy}
	r.Reports = reports.Reports{
		Ledger: l, Progress: r.Progress, Behaviours: r.Behaviours, Goals: r.Goals, Press: press, Instructor: p.config.Instructor,
	}
	r.Imports.Erasures = func() transfer.Erasures { return backup.TombstonesIn(s).Erasures() }
	r.Imports.Shared = unshare.Records{Ledger: l, Catalog: c, Store: s, Editor: r.Editor}
	r.Exports = transfer.Exports{Ledger: l, Catalog: c, Editor: r.Editor, Progress: r.Progress}
	return r
}

// IsSample reports whether these are the records of the sample practice.
func (r *Records) IsSample() bool { return r.Safekeeping == nil }

// Watch starts the work that goes on in the background until Close.
func (r *Records) Watch() {
	var ctx context.Context
	ctx, r.stopWatching = context.WithCancel(context.Background())
	r.watchers.Go(func() { r.Models.Watch(ctx) })
	r.watchers.Go(func() { r.Misconceptions.Watch(ctx) })
	if !r.IsSample() {
		r.watchers.Go(func() { r.Backups.Watch(ctx, r.backedUp) })
	}
}

// Rework runs work that replaces the file or its logs, with nothing going on in
// the background, and closes the records. If the work is refused, and they were
// being watched, they go on as they were.
func (r *Records) Rework(work func() error) error {
	r.quieten()
	err := work()
	if err != nil && r.stopWatching != nil && r.IsOpen() {
		r.Watch()
		return err
	}
	return errors.Join(err, r.store.Close())
}

// IsOpen reports whether the records can still be used.
func (r *Records) IsOpen() bool { return r.store.IsOpen() }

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
