// Package coursefile reads courses and academies from YAML, and says what is
// wrong with them in words for their authors. It reads YAML nodes, not decoded
// values, so that text stays as typed and every finding has a line.
//
// In a result without errors every id is present and unique, every key is in
// range, every reference resolves, every rule is valid and there is no cycle.
package coursefile

import (
	"io/fs"
	"path"
	"slices"

	"foothold/engine/base/fault"
	"foothold/engine/content/course"
)

// Limits, each well above what a real course needs.
const (
	maxFileBytes  = 16 << 20
	maxTotalBytes = 64 << 20  // all the text of one course or academy
	maxMarks      = 1_000_000 // in a file; 16 MB of a real course has under 800,000
	maxConcepts   = 5000
	maxIDLength   = 200
	maxPathBytes  = 1000
)

// Result is what was read. If it failed, its courses are good only for counting.
type Result struct {
	Courses  []*course.Course
	Findings []Finding

	// Foreign is set if the entry is empty or plainly YAML of another kind.
	Foreign bool
	// Members are the files that an academy lists, whether or not they could be read.
	Members []string
	// Names says where each course id and each alias is written. A course's key
	// has no concept.
	Names map[course.Key]Place
	// Lines says where each concept starts in its course's file.
	Lines map[*course.Concept]int
}

// Failed reports whether any finding is an error.
func (r Result) Failed() bool { return slices.ContainsFunc(r.Findings, Finding.IsError) }

// Read reads the course or academy file at entry, and the files that it names.
// Nothing above entry's own folder is read, provided that folder refuses links
// that leave it, as that of an os.Root does. Paths in the result, other than
// those within its courses, start from folder as entry does.
func Read(folder fs.FS, entry string) Result {
	return read(liveFolder{fsys: folder, dir: path.Dir(entry)}, entry, false)
}

// ReadTrusted is Read for a course that has passed it before, such as one that
// ships with the program. It saves the time of trying out each problem.
func ReadTrusted(folder fs.FS, entry string) Result {
	return read(liveFolder{fsys: folder, dir: path.Dir(entry)}, entry, true)
}

// Restore reads a kept version again. It checks src as ReadTrusted would, but
// does not look for media.
func Restore(src *course.Source) ([]*course.Course, error) {
	if src == nil {
		return nil, fault.New(fault.Damaged, "the kept version of a course is empty")
	}
	if !fs.ValidPath(src.Entry) || path.Dir(src.Entry) != "." {
		return nil, fault.New(fault.Damaged, "the kept version of a course starts from %s, which is not a file name", quote(src.Entry))
	}
	result := read(keptFolder(src.Files), src.Entry, true)
	if i := slices.IndexFunc(result.Findings, Finding.IsError); i >= 0 {
		first := result.Findings[i]
		return nil, fault.New(fault.Damaged, "the kept version of %s cannot be read: line %d: %s", first.File, first.Line, first.Message)
	}
	return result.Courses, nil
}

// reader holds what the files of one course or academy share.
type reader struct {
	report
	folder  folder
	dir     string // put before every path in the result
	source  *course.Source
	spent   int                       // bytes toward maxTotalBytes
	parsed  int                       // steps toward maxParsingWork
	lessons map[string]course.Passage // the Markdown files that have been read
	drafts  []*draft
	members []string
	names   map[course.Key]Place
	foreign bool

	trusted    bool
	undrawable int // templates for which no values were found
}

func read(from folder, entry string, trusted bool) Result {
	r := &reader{
		folder:  from,
		dir:     path.Dir(entry),
		trusted: trusted,
		source:  &course.Source{Entry: path.Base(entry), Files: map[string]string{}},
		lessons: map[string]course.Passage{},
		names:   map[course.Key]Place{},
	}
	r.readEntry(r.source.Entry)
	r.link()
	result := Result{Findings: r.sorted(), Foreign: r.foreign, Members: r.members, Names: r.names, Lines: map[*course.Concept]int{}}
	for _, d := range r.drafts {
		result.Courses = append(result.Courses, d.Course)
		for _, c := range d.concepts {
			result.Lines[c.Concept] = c.at.line
		}
	}
	return result
}

func (r *reader) readEntry(entry string) {
	text, err := r.load(entry)
	if err != nil {
		r.foreign = text != "" && !mentionsCourse(text)
		r.refuse(r.top(entry), entry, err)
		return
	}
	root, ok := r.parse(entry, text)
	if !ok {
		r.foreign = !mentionsCourse(text)
		return
	}
	switch {
	case root.has("academy"):
		readAcademy(root)
	case root.has("course") || root.has("concepts"):
		readCourse(root)
	default:
		r.foreign = true
		root.errorf(notACourse)
	}
}

const notACourse = `There is no course in this file. A course starts with the line "course:", followed by its id and name.`
