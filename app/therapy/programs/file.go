package programs

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"foothold/app/courses/catalog"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

const (
	fileName      = "course.yaml"
	templatesName = "Templates"
	emptyFile     = `# Foothold's program editor writes these templates, and keeps what you add to them by hand.
# Paths that start with kept/ name pictures and sounds in the records.
course:
  id: ` + catalog.TemplatesID + `
  name: ` + templatesName + `
`
)

func (e *Editor) path() string { return filepath.Join(e.folders.Templates, fileName) }

func sameFile(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// read returns the templates as they are on disk, which may be newer than the shelf.
func (e *Editor) read() (*course.Course, error) {
	content, err := os.ReadFile(e.path())
	if errors.Is(err, fs.ErrNotExist) {
		content, err = []byte(emptyFile), nil
	}
	if err != nil {
		return nil, fault.New(fault.Internal, "Your templates cannot be read: %w", err)
	}
	result := e.readText(string(content))
	if i := slices.IndexFunc(result.Findings, coursefile.Finding.IsError); i >= 0 {
		return nil, fault.New(fault.Invalid, "Nothing can be saved until line %d of %s is mended. %s",
			result.Findings[i].Line, e.path(), result.Findings[i].Message)
	}
	if len(result.Courses) != 1 || result.Courses[0].ID != catalog.TemplatesID || result.Courses[0].Academy != nil {
		return nil, fault.New(fault.Invalid,
			"Nothing can be saved until %s is the course %q again. Move another course to a folder of its own.", e.path(), catalog.TemplatesID)
	}
	return result.Courses[0], nil
}

func (e *Editor) readText(text string) coursefile.Result {
	return coursefile.ReadUnsaved(os.DirFS(e.folders.Templates), fileName, text)
}

func textOf(c *course.Course) string { return c.Source.Files[c.File] }

// write puts a file in the editor's folder, whole or not at all, for its owner alone.
func (e *Editor) write(name, text string) error {
	err := os.MkdirAll(e.folders.Templates, 0o700)
	if err == nil {
		err = atomic.WriteFile(filepath.Join(e.folders.Templates, name), strings.NewReader(text))
	}
	if err != nil {
		return fault.New(fault.Internal, "Your templates could not be saved in %s: %w", e.folders.Templates, err)
	}
	return nil
}
