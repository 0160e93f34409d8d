package library

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"foothold/engine/content/coursefile"
)

// A folder of courses stays far below these; a home folder soon passes one.
const (
	maxEntries = 50_000
	maxFolders = 5_000
	maxYAML    = 2_000
)

var errTooWide = errors.New("it is past the limit of 50,000 files, 5,000 folders or 2,000 YAML files")

// scan is a search for YAML files under one folder. Links are followed, and all
// its paths are real ones.
type scan struct {
	files    []string
	folders  []string
	findings []coursefile.Finding
	entries  int
	seen     map[string]bool
}

func scanFolder(root string) (*scan, error) {
	s := &scan{folders: []string{root}, seen: map[string]bool{root: true}}
	for i := 0; i < len(s.folders); i++ {
		switch err := s.list(s.folders[i]); {
		case err == nil:
		case i == 0 || errors.Is(err, errTooWide):
			return nil, err
		case !errors.Is(err, fs.ErrNotExist):
			finding := unreadable(s.folders[i], err)
			finding.Severity = coursefile.Warning
			s.findings = append(s.findings, finding)
		}
	}
	slices.Sort(s.files)
	return s, nil
}

func (s *scan) list(dir string) error {
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	for {
		entries, err := folder.ReadDir(1000)
		for _, entry := range entries {
			s.note(dir, entry)
		}
		s.entries += len(entries)
		switch {
		case s.entries > maxEntries || len(s.folders) > maxFolders || len(s.files) > maxYAML:
			return errTooWide
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
	}
}

func (s *scan) note(dir string, entry fs.DirEntry) {
	if skipped(entry.Name()) {
		return
	}
	name, mode := filepath.Join(dir, entry.Name()), entry.Type()
	if mode&fs.ModeSymlink != 0 {
		info, err := os.Stat(name)
		if err != nil {
			return
		}
		name, mode = realPath(name), info.Mode()
	}
	switch {
	case s.seen[name]:
	case mode.IsDir():
		s.seen[name], s.folders = true, append(s.folders, name)
	case mode.IsRegular() && isYAML(entry.Name()):
		s.seen[name], s.files = true, append(s.files, name)
	case misnamed(entry.Name()):
		s.findings = append(s.findings, warningAbout(name,
			"This file is not read, because its editor added %s to its name. Save it as plain text, with a name that ends in .yaml.",
			filepath.Ext(name)))
	}
}

// skipped reports whether a name is hidden, or belongs to an editor or a tool.
func skipped(name string) bool {
	return strings.IndexAny(name, ".~#") == 0 || name == "node_modules"
}

func isYAML(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".yaml" || extension == ".yml"
}

// misnamed reports whether a name is what Notepad or TextEdit makes of course.yaml.
func misnamed(name string) bool {
	extension := filepath.Ext(name)
	return (strings.EqualFold(extension, ".txt") || strings.EqualFold(extension, ".rtf")) && isYAML(strings.TrimSuffix(name, extension))
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path // the working folder is gone, and reading the path will say so
}

// realPath makes a path absolute, and resolves its links as far as it exists.
func realPath(path string) string {
	path = absolute(path)
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(realPath(parent), filepath.Base(path))
	}
	return path
}

// unreadable is the finding for a path that cannot be used at all.
func unreadable(path string, err error) coursefile.Finding {
	message := fmt.Sprintf("This cannot be read (%v). Check that it opens in another program.", err)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		message = "There is no such folder or file. Check the name; if it has moved, give its new place."
	case errors.Is(err, fs.ErrPermission):
		message = "This cannot be opened, because you lack permission. Allow yourself to read it."
	case errors.Is(err, errTooWide):
		message = fmt.Sprintf("This folder is too large to search: %v. Choose the folder that holds just the courses.", err)
	}
	return coursefile.Finding{Severity: coursefile.Error, File: path, Message: message}
}

func warningAbout(path, format string, args ...any) coursefile.Finding {
	return coursefile.Finding{Severity: coursefile.Warning, File: path, Message: fmt.Sprintf(format, args...)}
}
