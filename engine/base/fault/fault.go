// Package fault gives errors a code for programs and a sentence for people.
package fault

import (
	"errors"
	"fmt"
	"io/fs"
)

// Code says what a caller can do about an error.
type Code string

const (
	Invalid   Code = "invalid"    // the input is wrong
	NotFound  Code = "not_found"  // it names something that is not there
	Stale     Code = "stale"      // it answers a screen that has moved on
	Locked    Code = "locked"     // another process holds the records
	Protected Code = "protected"  // a passphrase is needed, or was wrong
	Damaged   Code = "damaged"    // stored data fails its checks
	TooNew    Code = "too_new"    // a later release wrote the data
	DateOrder Code = "date_order" // the user must say whether days or months come first
	Repeats   Code = "repeats"    // the user must say whether undated rows are old or new
	Sheet     Code = "sheet"      // the user must say which sheet of a workbook to read
	Internal  Code = "internal"   // anything else
)

type coded struct {
	error
	code Code
}

func (c coded) Unwrap() error { return c.error }

// New formats a sentence that names the cause and the place. It wraps with %w.
func New(code Code, format string, args ...any) error {
	return coded{fmt.Errorf(format, args...), code}
}

// CodeOf returns the outermost code in err's chain: Internal if there is none,
// and the empty code if err is nil.
func CodeOf(err error) Code {
	if err == nil {
		return ""
	}
	if c, ok := errors.AsType[coded](err); ok {
		return c.code
	}
	return Internal
}

// WithoutPath returns the cause of a failure on a file, for a sentence that names the file itself.
func WithoutPath(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}
