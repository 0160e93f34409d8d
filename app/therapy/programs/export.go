package programs

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"

	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/content/course"
)

// Export writes a program as a course of its own, with its pictures and sounds,
// in a new folder inside dir, and returns that folder. It is the only way that
// kept media leaves the records.
func (e *Editor) Export(ref Ref, dir string) (string, error) {
	c, p, err := e.find(ref)
	if err != nil {
		return "", err
	}
	f := copyOf(c, p, nil)
	contents, err := e.gather(c, &f)
	if err != nil {
		return "", fault.New(fault.NotFound, "%s was not exported. %w", p.Name, err)
	}
	// Another id, so that adding the folder to a library does not displace the course that it came from.
	text, err := courseText(Slug(p.ID), p.Name, f)
	if err != nil {
		return "", err
	}
	contents[fileName] = []byte(text)

	folder, err := writeFolder(dir, names.Folder(Slug(p.Name)), contents)
	if err != nil {
		return "", fault.New(fault.Internal, "%s could not be exported to %s: %w", p.Name, dir, err)
	}
	return folder, nil
}

// gather reads a form's media, and renames each file after what first uses it.
func (e *Editor) gather(c *course.Course, f *Form) (map[string][]byte, error) {
	contents, renamed := map[string][]byte{}, map[string]string{}
	users := append([]Target{{Name: "reward", Sample: f.Reward}}, f.Targets...)
	for i := range users {
		for _, name := range files(users[i].stimuli()...) {
			if renamed[*name] == "" {
				content, err := e.content(c, *name)
				if err != nil {
					return nil, err
				}
				renamed[*name] = "media/" + strconv.Itoa(len(contents)+1) + "-" + Slug(users[i].Name) + path.Ext(*name)
				contents[renamed[*name]] = content
			}
			*name = renamed[*name]
		}
	}
	f.Reward, f.Targets = users[0].Sample, users[1:]
	return contents, nil
}

// writeFolder never writes into a folder that is already there, and leaves none if it fails.
func writeFolder(dir, name string, contents map[string][]byte) (string, error) {
	folder := filepath.Join(dir, name)
	err := os.Mkdir(folder, 0o700)
	for n := 2; errors.Is(err, fs.ErrExist); n++ {
		folder = filepath.Join(dir, name+"-"+strconv.Itoa(n))
		err = os.Mkdir(folder, 0o700)
	}
	if err != nil {
		return "", err
	}
	for name, content := range contents {
		file := filepath.Join(folder, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, content, 0o600)); err != nil {
			return "", errors.Join(err, os.RemoveAll(folder))
		}
	}
	return folder, nil
}
