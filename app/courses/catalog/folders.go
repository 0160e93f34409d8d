package catalog

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"foothold/app/courses/library"
	"foothold/app/storage/settings"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/record"
)

// Folders is the library with the list of places that it is read from. It needs
// no records.
type Folders struct {
	*library.Library
	settings *settings.File
	passing  []string // given for this run alone
	// Templates is the folder of the course that the program editor writes.
	Templates string
	// Shared is where release 0.1.0 kept all children's programs. It is on the
	// shelf only until the records are next opened.
	Shared string
}

// TemplatesID is the id of the course of templates.
const TemplatesID = "my-templates"

// OpenFolders opens the library on the paths in the settings, followed by
// config.Paths and then the editor's folder, which is in dir.
func OpenFolders(config library.Config, s *settings.File, dir string) *Folders {
	f := &Folders{settings: s, passing: config.Paths, Templates: filepath.Join(dir, TemplatesID), Shared: filepath.Join(dir, record.OwnCourse)}
	config.Paths = f.paths()
	f.Library = library.Open(config)
	return f
}

// BuiltInFolders returns a library of the shipped courses alone, to which
// nothing can be added.
func BuiltInFolders(builtIn fs.FS) *Folders {
	return &Folders{Library: library.Open(library.Config{BuiltIn: builtIn})}
}

func (f *Folders) paths() []string {
	paths := slices.Concat(f.settings.Get().CoursePaths, f.passing)
	for _, folder := range []string{f.Templates, f.Shared} {
		if _, err := os.Stat(folder); err == nil {
			paths = append(paths, folder)
		}
	}
	return paths
}

// Reload brings the shelf up to date now, without waiting for a watcher.
func (f *Folders) Reload() { f.SetPaths(f.paths()) }

// Shelf returns the library as it is now.
func (f *Folders) Shelf() *library.Shelf { return f.Current() }

// Common returns the library's courses that any learner may take.
func (f *Folders) Common() course.Set { return common(f.Shelf()) }

func common(shelf *library.Shelf) course.Set {
	if shelf.Course(record.OwnCourse) == nil {
		return shelf.Set
	}
	return course.NewSet(slices.DeleteFunc(slices.Clone(shelf.All()), func(c *course.Course) bool { return c.ID == record.OwnCourse }))
}

// AddPath adds a folder or a course file to the library for good. Its courses
// take the place of earlier ones with the same id.
func (f *Folders) AddPath(path string) error {
	path, err := filepath.Abs(path)
	if err == nil {
		_, err = os.Stat(path)
	}
	if err != nil {
		return fault.New(fault.NotFound, "The course folder cannot be added: %w", err)
	}
	return f.changePaths(func(paths []string) []string { return append(without(paths, path), path) })
}

// AddedPathOf returns the last added folder or file that holds a file, or nothing.
func (f *Folders) AddedPathOf(file string) string {
	if f.settings == nil || file == "" {
		return ""
	}
	for _, path := range slices.Backward(f.settings.Get().CoursePaths) {
		resolved, _ := filepath.EvalSymlinks(path)
		if within, err := filepath.Rel(resolved, file); err == nil && filepath.IsLocal(within) {
			return path
		}
	}
	return ""
}

// RemovePath takes a folder or file out of the library. Its files and all
// trials stay.
func (f *Folders) RemovePath(path string) error {
	return f.changePaths(func(paths []string) []string { return without(paths, path) })
}

func (f *Folders) changePaths(change func([]string) []string) error {
	err := f.settings.Change(func(v *settings.Values) { v.CoursePaths = change(v.CoursePaths) })
	if err == nil {
		f.Reload()
	}
	return err
}

func without(paths []string, path string) []string {
	return slices.DeleteFunc(paths, func(p string) bool { return p == path })
}

// Check reads the courses in a file or folder and reports what is wrong with them.
func Check(path string) (coursefile.Result, error) { return library.Check(path) }
