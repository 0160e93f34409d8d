package studio

import (
	"cmp"
	_ "embed"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"foothold/app/authoring/importers"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/content/course"
)

//go:embed starter.yaml
var starter string

// files are the contents of a folder, by slash-separated path.
type files = map[string][]byte

// Create writes a starter course in a new folder within parent, and adds it to the library.
func (s *Studio) Create(name, parent string) (Course, error) {
	name = names.Tidy(name)
	if name == "" || len([]rune(name)) > names.MaxLength {
		return Course{}, fault.New(fault.Invalid, "Give the course a name of up to %d characters.", names.MaxLength)
	}
	id := importers.Taken(s.takenIDs()).Claim(cmp.Or(importers.Slug(name), "course"))
	text := strings.NewReplacer("{{id}}", scalar(id), "{{name}}", scalar(name)).Replace(starter)
	return s.shelve(id, parent, files{"course.yaml": []byte(text)})
}

// scalar writes one line of text as YAML.
func scalar(text string) string {
	written, _ := yaml.Marshal(text) // a string cannot fail
	return strings.TrimSpace(string(written))
}

// takenIDs lists the ids by which a new course would take another's place, or its learners' history.
func (s *Studio) takenIDs() []string {
	var ids []string
	for _, c := range s.Folders.Shelf().All() {
		ids = append(append(ids, c.ID), c.Aliases...)
	}
	return ids
}

// Copy writes a built-in course, with its media, in a new folder within parent.
// The copy has the same id, so it takes the original's place and its history.
func (s *Studio) Copy(builtIn fs.FS, courseID, parent string) (Course, error) {
	shelf := s.Folders.Shelf()
	c, err := find(shelf, courseID)
	if err != nil {
		return Course{}, err
	}
	if !shelf.Origins[c.ID].BuiltIn {
		return Course{}, fault.New(fault.Invalid, "%s is already yours to edit, in %s.", c.Name, shelf.Origins[c.ID].Path)
	}
	contents, err := folderOf(builtIn, c.Source)
	if err != nil {
		return Course{}, err
	}
	return s.shelve(c.ID, parent, contents)
}

// folderOf returns everything in the folder from which source was read.
func folderOf(builtIn fs.FS, source *course.Source) (files, error) {
	all, prefix := files{}, ""
	err := fs.WalkDir(builtIn, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		all[name], err = fs.ReadFile(builtIn, name)
		if entry.Name() == source.Entry && string(all[name]) == source.Files[source.Entry] {
			prefix = strings.TrimSuffix(name, source.Entry)
		}
		return err
	})
	within := files{}
	for name, data := range all {
		if rest, ok := strings.CutPrefix(name, prefix); ok {
			within[rest] = data
		}
	}
	return within, err
}

// shelve writes a course in a folder of its own, and adds that to the library.
func (s *Studio) shelve(courseID, parent string, contents files) (Course, error) {
	if !filepath.IsAbs(parent) {
		return Course{}, fault.New(fault.Invalid, "Choose a folder for the course.")
	}
	dir := ""
	for tried := (importers.IDs{}); dir == "" || exists(dir); {
		dir = filepath.Join(parent, tried.Claim(names.Folder(courseID)))
	}
	if err := writeNew(dir, contents); err != nil {
		return Course{}, err
	}
	if err := s.Folders.AddPath(dir); err != nil {
		return Course{}, err
	}
	shelf := s.Folders.Shelf()
	c, err := find(shelf, courseID)
	if err != nil {
		return Course{}, fault.New(fault.Invalid, "The course was written to %s, but clashes with another in the library. See its errors.", dir)
	}
	return describe(shelf, c), nil
}

func exists(file string) bool {
	_, err := os.Lstat(file)
	return err == nil
}

// writeNew writes all of the files or none, and replaces nothing. Media come
// first, so that a folder being watched never holds a course without them.
func writeNew(dir string, contents files) error {
	var media, texts, written []string
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		if file := filepath.Join(dir, filepath.FromSlash(name)); exists(file) {
			return fault.New(fault.Invalid, "%s is already there, so nothing was written. Move it away, or choose another folder.", file)
		}
		if path.Ext(name) == ".yaml" {
			texts = append(texts, name)
		} else {
			media = append(media, name)
		}
	}
	for _, name := range append(media, texts...) {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := createFile(file, contents[name], &written); err != nil {
			for _, file := range written {
				_ = os.Remove(file)
			}
			return fault.New(fault.Invalid, "The course cannot be written to %s: %w.", dir, err)
		}
	}
	return nil
}

func createFile(file string, data []byte, created *[]string) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	out, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	*created = append(*created, file)
	_, err = out.Write(data)
	return errors.Join(err, out.Close())
}
