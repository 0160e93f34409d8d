package studio

import (
	"os"
	"path/filepath"

	"foothold/engine/base/fault"
	"foothold/engine/content/coursefile"
)

// SaveSchema puts the format's JSON Schema beside a course file in the library,
// where a text editor can find it.
func (s *Studio) SaveSchema(courseFile string) error {
	if err := s.vouchFor(courseFile); err != nil {
		return err
	}
	root, err := os.OpenRoot(filepath.Dir(courseFile)) // a link of that name must not lead elsewhere
	if err == nil {
		defer root.Close()
		err = root.WriteFile("course.schema.json", coursefile.Schema(), 0o644)
	}
	if err != nil {
		return fault.New(fault.Invalid, "The schema cannot be saved: %w.", err)
	}
	return nil
}
