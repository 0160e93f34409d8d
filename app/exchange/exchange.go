// Package exchange reads and writes the files that pass between Foothold and
// other programs: tables as CSV, TSV or xlsx, and the whole log as JSON. It
// knows formats and nothing of what is stored.
package exchange

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"foothold/engine/fault"
)

// Format is a kind of file that Foothold writes.
type Format string

const (
	CSV  Format = "csv"
	XLSX Format = "xlsx"
	JSON Format = "json"
)

// Formats lists every Format.
func Formats() []Format { return []Format{CSV, XLSX, JSON} }

// FormatOf returns the format that path's extension names, or else CSV.
func FormatOf(path string) Format {
	for _, format := range Formats() {
		if strings.EqualFold(filepath.Ext(path), "."+string(format)) {
			return format
		}
	}
	return CSV
}

// Progress is told what share of a file has been read, from 0 to 1. An error
// from it stops the reading.
type Progress func(share float64) error

// open opens a file that the user named, and returns its size.
func open(path string) (*os.File, int64, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, 0, unreadable(path, err)
	}
	if info.IsDir() {
		return nil, 0, fault.New(fault.Invalid, "%s is a folder; choose a file in it.", path)
	}
	file, err := os.Open(filepath.Clean(path))
	if err != nil {
		return nil, 0, unreadable(path, err)
	}
	return file, info.Size(), nil
}

func unreadable(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fault.New(fault.NotFound, "There is no file %s.", path)
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fault.New(fault.Invalid, "%s cannot be read: %w.", path, err)
}
