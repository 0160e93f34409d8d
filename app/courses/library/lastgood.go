package library

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

// lastGood remembers the last version of each file that was on the shelf.
type lastGood struct {
	dir      string           // "" keeps nothing on disk
	versions map[string]*kept // by entry; nil where the disk has none
}

// kept is one such version, as it is stored.
type kept struct {
	Entry  string         `json:"entry"`
	Source *course.Source `json:"source"`

	unit   *unit // nil until it has been read
	failed error // from the attempt to store it
}

func newLastGood(dir string) *lastGood { return &lastGood{dir: dir, versions: map[string]*kept{}} }

func (g *lastGood) file(entry string) string {
	sum := sha256.Sum256([]byte(entry))
	return filepath.Join(g.dir, hex.EncodeToString(sum[:16])+".json")
}

func (g *lastGood) find(entry string) *kept {
	k, known := g.versions[entry]
	if !known && g.dir != "" {
		k = readKept(g.file(entry))
		g.versions[entry] = k
	}
	return k
}

// readKept returns nil for a file that is missing or damaged: the next good
// save replaces it.
func readKept(file string) *kept {
	var k kept
	content, err := os.ReadFile(file)
	if err != nil || json.Unmarshal(content, &k) != nil || k.Source == nil {
		return nil
	}
	return &k
}

// restore returns the last good version of entry, or nil.
func (g *lastGood) restore(entry string) *unit {
	k := g.find(entry)
	if k == nil {
		return nil
	}
	if k.unit == nil {
		courses, err := coursefile.Restore(k.Source)
		if err != nil {
			return nil
		}
		k.unit = &unit{Result: coursefile.Result{Courses: courses}, entry: entry, version: k.Source.Hash()}
	}
	return k.unit
}

// members returns the course files of entry's last good version, if it is an academy.
func (g *lastGood) members(entry string) []string {
	u := g.restore(entry)
	if u == nil || u.Courses[0].Academy == nil {
		return nil
	}
	var files []string
	for _, c := range u.Courses {
		files = append(files, realPath(filepath.Join(filepath.Dir(entry), filepath.FromSlash(c.File))))
	}
	return files
}

// holds reports whether u, which has not failed, is the version that is kept.
func (g *lastGood) holds(u *unit) bool {
	k := g.find(u.entry)
	return k != nil && (k.unit == u || maps.Equal(k.Source.Files, u.source().Files))
}

func (g *lastGood) keep(u *unit) error {
	k := g.find(u.entry)
	if !g.holds(u) || k.failed != nil {
		k = &kept{Entry: u.entry, Source: u.source()}
		k.failed = g.store(k)
		g.versions[u.entry] = k
	}
	k.unit = u
	return k.failed
}

func (g *lastGood) store(k *kept) error {
	if g.dir == "" {
		return nil
	}
	content, err := json.Marshal(k)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(g.dir, 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(g.file(k.Entry), bytes.NewReader(content)) // a new file is 0600
}

// forgetDeleted drops the versions of files that are gone, so that they do not
// come back with a new file of the same name.
func (g *lastGood) forgetDeleted() {
	for entry, k := range g.versions {
		if stampOf(entry).exists() {
			continue
		}
		delete(g.versions, entry)
		if k != nil && g.dir != "" {
			_ = os.Remove(g.file(entry)) // if it stays, the next sweep tries again
		}
	}
}

// sweep does the same for files that were deleted while the program was closed.
func (g *lastGood) sweep() {
	inUse := map[string]bool{}
	for entry := range g.versions {
		inUse[g.file(entry)] = true
	}
	stored, _ := os.ReadDir(g.dir) // it may not exist
	for _, item := range stored {
		file := filepath.Join(g.dir, item.Name())
		if inUse[file] {
			continue
		}
		if k := readKept(file); k != nil && g.file(k.Entry) == file && !stampOf(k.Entry).exists() {
			_ = os.Remove(file)
		}
	}
}
