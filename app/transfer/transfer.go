// Package transfer brings trials into the records and takes trials and
// estimates out. An import is all or nothing, and doing it twice adds nothing.
package transfer

import "foothold/app/exchange"

// Format is a kind of file that can be exported.
type Format = exchange.Format

// The formats.
const (
	CSV  = exchange.CSV
	XLSX = exchange.XLSX
	JSON = exchange.JSON
)

// DateOrder says how to read a date such as 03/04/2026.
type DateOrder = exchange.DateOrder

// The orders of day and month.
const (
	DayFirst   = exchange.DayFirst
	MonthFirst = exchange.MonthFirst
)

// Repeats says what rows are that may equal stored ones only by chance. With
// the zero value, such rows refuse the import with fault.Repeats.
type Repeats string

const (
	OldRepeats Repeats = "old" // the same trials again
	NewRepeats Repeats = "new" // further trials that went the same way
)
