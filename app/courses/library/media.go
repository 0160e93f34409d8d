package library

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"foothold/engine/base/fault"
	"foothold/engine/content/coursefile"
)

// Media opens a picture, sound or video of a course. The name is slash-separated,
// starts from the folder of the course's Source, and cannot leave it by ".." or
// by a link. coursefile.MediaType gives the file's type.
func (l *Library) Media(courseID, name string) (fs.File, error) {
	shelf := l.Current()
	c := shelf.Course(courseID)
	if c == nil {
		return nil, fault.New(fault.NotFound, "There is no course %q in the library.", courseID)
	}
	name = path.Clean(name)
	if !fs.ValidPath(name) {
		return nil, fault.New(fault.Invalid, "%q is outside the folder of the course %q.", name, courseID)
	}
	if coursefile.MediaType(name) == "" {
		return nil, fault.New(fault.Invalid, "%q is not a picture, sound or video.", name)
	}
	file, err := l.open(shelf.units[c.ID], name)
	if err != nil {
		return nil, fault.New(fault.NotFound, "%q of the course %q cannot be opened: %w", name, courseID, err)
	}
	return file, nil
}

func (l *Library) open(u *unit, name string) (fs.File, error) {
	if u.builtIn {
		return openRegular(l.builtInFS, path.Join(path.Dir(u.entry), name))
	}
	root, err := os.OpenRoot(filepath.Dir(u.entry))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return openRegular(root.FS(), name)
}

func openRegular(folder fs.FS, name string) (fs.File, error) {
	info, err := fs.Stat(folder, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return nil, fs.ErrInvalid
	}
	return folder.Open(name)
}
