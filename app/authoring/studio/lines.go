package studio

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"foothold/app/authoring/texteditor"
	"foothold/app/formats/table"
	"foothold/engine/base/fault"
	"foothold/engine/content/coursefile"
)

// Line is one line of a course's file.
type Line struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
}

// Excerpt returns a line of a file in the library, as it is now, with those around it.
func (s *Studio) Excerpt(file string, line int) ([]Line, error) {
	const around, width = 2, 400
	if err := s.vouchFor(file); err != nil {
		return nil, err
	}
	text, err := table.ReadText(file)
	lines, number := []Line{}, 0
	for text := range strings.Lines(text) {
		number++
		if number >= line-around && number <= line+around {
			lines = append(lines, Line{number, fmt.Sprintf("%.*s", width, strings.TrimSuffix(text, "\n"))})
		}
	}
	return lines, err
}

// Edit opens a file in the library in the user's text editor. It reports
// whether that editor could be told the line.
func (s *Studio) Edit(file string, line int) (atLine bool, err error) {
	if err := s.vouchFor(file); err != nil {
		return false, err
	}
	return texteditor.Open(file, max(line, 1))
}

// vouchFor refuses anything but the text of a course, since the system may run
// a file that it is asked to open.
func (s *Studio) vouchFor(file string) error {
	shelf := s.Folders.Shelf()
	listed := owners(shelf)[file] != "" || slices.ContainsFunc(shelf.Findings, func(f coursefile.Finding) bool { return f.File == file })
	if !listed || !filepath.IsAbs(file) || !slices.Contains([]string{".yaml", ".yml", ".md"}, strings.ToLower(filepath.Ext(file))) {
		return fault.New(fault.Invalid, "%s is not a course file in the library.", file)
	}
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
		return fault.New(fault.NotFound, "%s is no longer there.", file)
	}
	return nil
}
