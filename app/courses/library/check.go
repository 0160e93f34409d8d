package library

import (
	"path/filepath"
	"slices"
	"strings"

	"foothold/engine/base/fault"
	"foothold/engine/content/coursefile"
)

// Check reads the courses in a file or folder as the library would, and keeps
// nothing. The result has the courses with errors too, and names files starting
// from path as given. A member of an academy is read with that academy, whose
// errors count against it.
func Check(path string) (coursefile.Result, error) { return check(path, &coursefile.Reviewer{}) }

// Read is Check without the review of courses that have no errors.
func Read(path string) (coursefile.Result, error) { return check(path, nil) }

func check(path string, reviewer *coursefile.Reviewer) (coursefile.Result, error) {
	nothing := newLastGood("")
	roots := takeSurvey([]string{path}, &survey{}, nil, nothing).roots
	r := roots[0]
	if reason, none := r.lacksCourse(); none {
		return coursefile.Result{}, fault.New(fault.NotFound, "%s: %s", path, reason)
	}
	var result coursefile.Result
	unasked := map[string]bool{} // the other members of an academy above path
	for _, u := range r.units {
		for _, c := range u.Courses {
			if file := u.fileOf(c); slices.Contains(r.files, u.entry) || slices.Contains(r.files, realPath(file)) {
				result.Courses = append(result.Courses, c)
			} else {
				unasked[file] = true
			}
		}
	}
	shelf := arrange(nil, roots, nothing).shelf(reviewer)
	findings := shelf.Findings
	if reviewer != nil {
		findings = shelf.Review()
	}
	for _, finding := range findings {
		if finding.IsError() || !unasked[finding.File] {
			finding.File = r.asGiven(path, finding.File)
			result.Findings = append(result.Findings, finding)
		}
	}
	return result, nil
}

func (r root) lacksCourse() (reason string, none bool) {
	switch {
	case len(r.units) == 0:
		first := r.findings[0]
		if first.File != r.path {
			return filepath.Base(first.File) + ": " + first.Message, true
		}
		return first.Message, true
	case r.units[0].Foreign: // only a file that was named is kept when it is foreign
		return r.units[0].Findings[0].Message, true
	default:
		return "", false
	}
}

// asGiven rewrites a real path to start from the way in which r's was given.
func (r root) asGiven(given, file string) string {
	relative, err := filepath.Rel(r.path, file)
	switch {
	case err != nil:
		return file
	case relative == ".":
		return given
	case filepath.IsLocal(relative):
		const separator = string(filepath.Separator) // filepath.Join would drop a leading "./"
		return strings.TrimSuffix(strings.TrimSuffix(given, "/"), separator) + separator + relative
	}
	if beside := filepath.Join(given, relative); realPath(beside) == realPath(file) {
		return beside
	}
	return file
}
