package library

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"foothold/engine/content/coursefile"
)

// survey is what the user's paths held at one moment.
type survey struct {
	roots   []root
	units   map[string]*unit // all that were read, by entry, whether or not they are courses
	refused map[string]error // roots too large to scan again at every save
	folders map[string]bool  // those that were scanned
	needed  map[string]bool  // other paths that matter, with the folders above them
	outside map[string]stamp // the paths that matter and are in no scanned folder
}

// root is one of the user's paths.
type root struct {
	path     string   // real
	files    []string // the YAML files that it holds
	units    []*unit
	findings []coursefile.Finding // about the path itself and its folders
}

// surveyor takes a survey, reading only what has changed since an earlier one.
type surveyor struct {
	*survey
	earlier  *survey
	touched  map[string]bool
	lastGood *lastGood
	mu       sync.Mutex // guards units while files are read in parallel
}

func takeSurvey(paths []string, earlier *survey, touched map[string]bool, kept *lastGood) *survey {
	s := &surveyor{earlier: earlier, touched: touched, lastGood: kept, survey: &survey{
		units: map[string]*unit{}, refused: map[string]error{},
		folders: map[string]bool{}, needed: map[string]bool{}, outside: map[string]stamp{},
	}}
	for _, path := range paths {
		s.need(filepath.Join(realPath(filepath.Dir(path)), filepath.Base(path))) // it may be a link
		s.roots = append(s.roots, s.surveyRoot(realPath(path)))
	}
	for _, u := range s.units {
		for file := range u.stamps {
			s.need(file)
		}
	}
	maps.DeleteFunc(s.outside, func(path string, _ stamp) bool { return s.folders[filepath.Dir(path)] })
	return s.survey
}

func (s *surveyor) surveyRoot(path string) root {
	s.need(path)
	found, err := s.scan(path)
	if err != nil {
		return root{path: path, findings: []coursefile.Finding{unreadable(path, err)}}
	}
	for _, folder := range found.folders {
		s.folders[folder] = true
	}
	units := gather(slices.Concat(found.files, s.academiesAbove(path, found.files)), s.read, s.members)
	units = slices.DeleteFunc(units, func(u *unit) bool {
		return u.Foreign && u.entry != path && s.lastGood.find(u.entry) == nil
	})
	if slices.ContainsFunc(units, (*unit).Failed) {
		units = append(units, s.suspectsAbove(path)...)
	}
	if len(units) == 0 && len(found.findings) == 0 {
		found.findings = append(found.findings, warningAbout(path,
			`There is no course in this folder. A course is a file whose name ends in .yaml and that starts with the line "course:".`))
	}
	return root{path: path, files: found.files, units: units, findings: found.findings}
}

func (s *surveyor) scan(path string) (*scan, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return &scan{files: []string{path}}, nil
	}
	if err, refused := s.earlier.refused[path]; refused {
		s.refused[path] = err
		return nil, err
	}
	found, err := scanFolder(path)
	if errors.Is(err, errTooWide) {
		s.refused[path] = err
	}
	return found, err
}

// academiesAbove finds the academies outside path to which its files belong.
func (s *surveyor) academiesAbove(path string, files []string) []string {
	var academies []string
	for _, place := range academyPlaces(path) {
		if !stampOf(place).exists() || slices.Contains(files, place) {
			continue
		}
		members := s.members(s.read(place))
		if slices.ContainsFunc(members, func(member string) bool { return slices.Contains(files, member) }) {
			academies = append(academies, place)
		}
	}
	return academies
}

// suspectsAbove returns the academies above path that are too broken to say what
// belongs to them, which could be why a course there fails. So could a missing one.
func (s *surveyor) suspectsAbove(path string) []*unit {
	var suspects []*unit
	for _, place := range academyPlaces(path) {
		s.need(place)
		if u := s.units[place]; u != nil && place != path && u.Failed() && !u.Foreign && s.members(u) == nil {
			suspects = append(suspects, u)
		}
	}
	return suspects
}

// members returns the files of an academy: if it is too broken to say, those of
// its last good version.
func (s *surveyor) members(u *unit) []string {
	if len(u.Members) > 0 || !u.Failed() {
		return u.Members
	}
	return s.lastGood.members(u.entry)
}

func (s *surveyor) read(entry string) *unit {
	s.mu.Lock()
	u := s.units[entry]
	s.mu.Unlock()
	if u != nil {
		return u
	}
	u = s.earlier.units[entry]
	if u == nil || u.stale(s.touched) {
		u = readUnit(entry)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.units[entry] = u
	return u
}

// need notes a path whose making, changing or removal calls for a reload.
func (s *survey) need(path string) {
	if _, noted := s.outside[path]; !noted && !s.folders[filepath.Dir(path)] {
		s.outside[path] = stampOf(path)
	}
	for ; !s.needed[path]; path = filepath.Dir(path) {
		s.needed[path] = true
	}
}

// watchable returns the scanned folders, and the files that matter outside them.
// It never has the folder around such a file, which may be Downloads or a home:
// macOS holds open everything in a folder that is watched.
func (s *survey) watchable() map[string]bool {
	paths := maps.Clone(s.folders)
	for path, found := range s.outside {
		if found.exists() && found.mode.IsRegular() {
			paths[path] = true
		}
	}
	return paths
}

// outdated reports a change outside the scanned folders. No watch tells of a
// path that appears there, or of a link or a folder above that is replaced.
func (s *survey) outdated() bool {
	for path, was := range s.outside {
		if stampOf(path) != was {
			return true
		}
	}
	return false
}

// concerns reports whether a change at path could change the shelf.
func (s *survey) concerns(path string) bool {
	if s.needed[path] || s.folders[path] {
		return true
	}
	return s.folders[filepath.Dir(path)] && !skipped(filepath.Base(path)) && (isYAML(path) || misnamed(path) || isFolder(path))
}

func isFolder(path string) bool { return stampOf(path).mode.IsDir() }
