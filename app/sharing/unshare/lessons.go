package unshare

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"

	"foothold/app/therapy/programs"
	"foothold/engine/content/course"
)

const lessonsID = "my-lessons"

// KeepLessons makes a course of any concepts that were written into the file by hand
// and are in no program, with the folder's files other than the programs' own.
func (r Records) KeepLessons(file File) error {
	isLesson := func(c *course.Concept) bool { return c.Program == nil }
	if file.Course == nil || !slices.ContainsFunc(file.Course.Concepts, isLesson) || r.Catalog.Shelf().Course(lessonsID) != nil {
		return nil
	}
	text, ofPrograms, err := programs.WithoutPrograms(file.Course, lessonsID, "My lessons")
	if err != nil {
		return err
	}
	from, to := os.DirFS(file.Folder), filepath.Join(filepath.Dir(r.Catalog.Shared), lessonsID)
	err = fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path.Ext(name) == ".bak" || slices.Contains(ofPrograms, name) {
			return err
		}
		content := []byte(text)
		if name != file.Course.File {
			content, err = fs.ReadFile(from, name)
		}
		copied := filepath.Join(to, filepath.FromSlash(name))
		return errors.Join(err, os.MkdirAll(filepath.Dir(copied), 0o700), atomic.WriteFile(copied, bytes.NewReader(content)))
	})
	if err != nil {
		return err
	}
	return r.Catalog.AddPath(to)
}
