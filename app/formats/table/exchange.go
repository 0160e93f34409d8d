// Package table reads and writes the files that pass between Foothold and
// other programs: tables as CSV, TSV or xlsx, and the whole log as JSON. It
// knows formats and nothing of what is stored.
package table

import (
	"path/filepath"
	"strings"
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
