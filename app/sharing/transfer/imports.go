package transfer

import (
	"context"
	"path/filepath"
	"slices"
	"time"

	"foothold/app/courses/catalog"
	"foothold/app/formats/table"
	"foothold/app/records/ledger"
	"foothold/app/sharing/unshare"
	"foothold/engine/base/fault"
	"foothold/engine/base/task"
	"foothold/engine/record"
)

// Imports is the use cases that read a trial table or a JSON log.
type Imports struct {
	Ledger  *ledger.Ledger
	Catalog *catalog.Catalog
	Shared  unshare.Records // for a log of release 0.1.0
	Zone    *time.Location  // of times that are written without an offset
	// Erasures says who has been erased. It may be nil.
	Erasures func() Erasures
}

// ImportOptions say what to import. Only Path is required, and a JSON log needs
// nothing else.
type ImportOptions struct {
	Path    string    `json:"path"`
	Course  string    `json:"course"` // the id of a known course, or a path
	Sheet   string    `json:"sheet"`  // the only one of a workbook to read
	Dates   DateOrder `json:"dates"`
	Repeats Repeats   `json:"repeats"`
	// Include has the name or the Choice of each learner who is to be imported although Report.Erased lists them.
	Include []string `json:"include"`
}

// Preview reports what Run would do, or refuses as it would, and stores nothing.
func (i Imports) Preview(ctx context.Context, options ImportOptions, progress task.Progress) (Report, error) {
	return i.do(ctx, options, progress, false)
}

// Run stores what is new in a file.
func (i Imports) Run(ctx context.Context, options ImportOptions, progress task.Progress) (Report, error) {
	return i.do(ctx, options, progress, true)
}

// SheetsOf returns the sheets that ImportOptions.Sheet can choose among.
func SheetsOf(path string) []string { return table.SheetsOf(path) }

// job is one import, or its preview.
type job struct {
	Imports
	ImportOptions
	fileName string // without its folder
	file     string // as it is stored, which is without the name of anyone erased
	erasures Erasures
	store    bool
	report   *reporter
}

func (i Imports) do(ctx context.Context, options ImportOptions, progress task.Progress, store bool) (Report, error) {
	if err := options.validate(); err != nil {
		return Report{}, err
	}
	j := &job{Imports: i, ImportOptions: options, fileName: filepath.Base(options.Path), store: store, report: newReporter(i.Ledger.Today())}
	if i.Erasures != nil {
		j.erasures = i.Erasures()
	}
	j.file = j.erasures.Renaming().File(j.fileName)
	var err error
	if table.FormatOf(options.Path) == JSON {
		err = j.importLog(progress.Until(ctx))
	} else {
		const reading = 0.35 // of the time, roughly
		err = j.importTable(progress.Within(0, reading).Until(ctx), progress.Within(reading, 1).Until(ctx))
	}
	if err != nil {
		return Report{}, err
	}
	return j.report.finish(j.fileName), nil
}

func (j *job) isChosen(name, choice string) bool {
	return slices.ContainsFunc(j.Include, func(given string) bool { return given == choice || table.Fold(given) == table.Fold(name) })
}

// admitsErased reports whether the user has chosen someone who may have been erased, and lists them if not.
func (j *job) admitsErased(name, choice string) bool {
	if j.isChosen(name, choice) {
		return true
	}
	j.report.leaveOut(name, choice)
	if mentions(j.file, []string{name}) {
		j.file = record.AnonymousFile(j.file)
	}
	return false
}

func (o ImportOptions) validate() error {
	switch {
	case o.Dates != "" && !slices.Contains(table.DateOrders(), o.Dates):
		return fault.New(fault.Invalid, "The order of dates is %q, and must be dmy or mdy.", o.Dates)
	case o.Repeats != "" && o.Repeats != OldRepeats && o.Repeats != NewRepeats:
		return fault.New(fault.Invalid, "Repeated rows are %q, and must be old or new.", o.Repeats)
	case o.Course != "" && table.FormatOf(o.Path) == JSON:
		return fault.New(fault.Invalid, "A JSON log brings its own courses. Import it without choosing one.")
	}
	return nil
}

// courseNotKept explains a failure that came after the trials were committed.
func courseNotKept(cause error) error {
	return fault.New(fault.Internal, "The trials were stored, but their course was not. Import the file again to add it. %w", cause)
}
