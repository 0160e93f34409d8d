// Package transfer brings trials into the records and takes trials and
// estimates out. An import is all or nothing, and doing it twice adds nothing.
package transfer

import "foothold/app/formats/table"

// Format is a kind of file that can be exported.
type Format = table.Format

// The formats.
const (
	CSV  = table.CSV
	XLSX = table.XLSX
	JSON = table.JSON
)

// DateOrder says how to read a date such as 03/04/2026.
type DateOrder = table.DateOrder

// The orders of day and month.
const (
	DayFirst   = table.DayFirst
	MonthFirst = table.MonthFirst
)

// Repeats says what rows are that may equal stored ones only by chance. With
// the zero value, such rows refuse the import with fault.Repeats.
type Repeats string

const (
	OldRepeats Repeats = "old" // the same trials again
	NewRepeats Repeats = "new" // further trials that went the same way
)
