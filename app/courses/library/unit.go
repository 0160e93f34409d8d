package library

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

// unit is one reading of a course file, or of an academy with its courses. It is
// used or refused as a whole, and never changes. The paths in its result are
// real ones, unless it is built in.
type unit struct {
	coursefile.Result
	entry   string
	builtIn bool
	stamps  map[string]stamp // every file that the reader asked for, found or not
	version string           // differs if the text or the media do
}

// stamp tells whether a file has changed, without reading it.
type stamp struct {
	size     int64
	modified int64
	mode     fs.FileMode
}

// stampOf returns the zero stamp for a file that is not there.
func stampOf(file string) stamp {
	info, err := os.Stat(file)
	if err != nil {
		return stamp{}
	}
	return stamp{size: info.Size(), modified: info.ModTime().UnixNano(), mode: info.Mode()}
}

func (s stamp) exists() bool { return s != stamp{} }

// stampingFS notes each file that is asked for, just before it is read.
type stampingFS struct {
	fs.ReadLinkFS
	dir    string
	stamps map[string]stamp
}

func (s stampingFS) Stat(name string) (fs.FileInfo, error) {
	file := filepath.Join(s.dir, filepath.FromSlash(name))
	if _, noted := s.stamps[file]; !noted {
		s.stamps[file] = stampOf(file)
		s.stamps[realPath(file)] = s.stamps[file] // changes are reported under a link's target
	}
	return fs.Stat(s.ReadLinkFS, name)
}

func readUnit(entry string) *unit {
	dir := filepath.Dir(entry)
	u := &unit{entry: entry, stamps: map[string]stamp{entry: stampOf(entry)}}
	root, err := os.OpenRoot(dir)
	if err != nil {
		u.Findings = []coursefile.Finding{unreadable(dir, err)}
		return u
	}
	defer root.Close()
	links, _ := root.FS().(fs.ReadLinkFS) // as os.Root.FS documents
	u.Result = coursefile.Read(stampingFS{ReadLinkFS: links, dir: dir, stamps: u.stamps}, filepath.Base(entry))

	onDisk := func(name string) string { return filepath.Join(dir, filepath.FromSlash(name)) }
	for i := range u.Findings {
		u.Findings[i].File = onDisk(u.Findings[i].File)
	}
	for i := range u.Members {
		u.Members[i] = realPath(onDisk(u.Members[i]))
	}
	for name, place := range u.Names {
		u.Names[name] = coursefile.Place{File: onDisk(place.File), Line: place.Line}
	}
	u.version = u.describeVersion()
	return u
}

func (u *unit) describeVersion() string {
	if u.Failed() {
		return ""
	}
	var version strings.Builder
	version.WriteString(u.source().Hash())
	for _, file := range slices.Sorted(maps.Keys(u.stamps)) {
		if coursefile.MediaType(file) != "" {
			fmt.Fprint(&version, u.stamps[file])
		}
	}
	return version.String()
}

// source returns the text of a unit that has not failed.
func (u *unit) source() *course.Source { return u.Courses[0].Source }

// stale reports whether u must be read again. A file that was touched counts as
// changed, since two saves can be alike in size and time.
func (u *unit) stale(touched map[string]bool) bool {
	for file, was := range u.stamps {
		if touched[file] || stampOf(file) != was {
			return true
		}
	}
	return false
}

// lostFile reports whether a file that had content is now empty or gone.
func (u *unit) lostFile() bool {
	for file, was := range u.stamps {
		if was.size > 0 && stampOf(file).size == 0 {
			return true
		}
	}
	return false
}
