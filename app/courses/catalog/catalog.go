// Package catalog answers which course an id means: the one in the library, or
// failing that the copy kept in the records, or failing that a bare list of the
// concepts in a learner's own log. Fitted values that the instructor has accepted
// stand in place of the author's. A learner's own programs are one more course,
// which comes from their log and is known only with them.
package catalog

import (
	"maps"
	"slices"
	"sync"

	"foothold/app/courses/library"
	"foothold/app/storage/store"
	"foothold/engine/base/fault"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/content/template"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Catalog is safe for concurrent use.
type Catalog struct {
	*Folders
	store *store.Store

	mu       sync.Mutex
	versions map[string][]*course.Course // restored, by hash
	known    course.Set
	knownFor *library.Shelf // nil once known is out of date

	accepted         map[string]Refits // replaced, never changed
	acceptedFailure  error
	refittedVersions map[*course.Course]*course.Course // from those in versions
}

// Read is Check without the warnings that take long to find.
func Read(path string) (coursefile.Result, error) { return library.Read(path) }

// New returns the catalog of one set of records.
func New(folders *Folders, s *store.Store) *Catalog {
	c := &Catalog{Folders: folders, store: s, versions: map[string][]*course.Course{}, refittedVersions: map[*course.Course]*course.Course{}}
	c.readAccepted()
	return c
}

// Known returns the library's courses, and the kept copy of any that has left it.
func (c *Catalog) Known() (course.Set, error) {
	shelf := c.Shelf()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.knownFor == shelf {
		return c.known, nil
	}
	courses, err := c.written(shelf)
	if err != nil {
		return course.Set{}, err
	}
	for i, written := range courses {
		courses[i] = c.refitted(written)
	}
	c.known, c.knownFor = course.NewSet(courses), shelf
	return c.known, nil
}

// AsWritten is Known with the authors' own BKT values throughout.
func (c *Catalog) AsWritten() (course.Set, error) {
	shelf := c.Shelf()
	c.mu.Lock()
	defer c.mu.Unlock()
	courses, err := c.written(shelf)
	return course.NewSet(courses), err
}

func (c *Catalog) written(shelf *library.Shelf) ([]*course.Course, error) {
	latest, err := c.store.LatestVersions()
	if err != nil {
		return nil, err
	}
	var kept []*course.Course
	for _, id := range slices.Sorted(maps.Keys(latest)) {
		if shelf.Course(id) != nil || id == record.OwnCourse {
			continue
		}
		version, err := c.version(latest[id], id)
		if err != nil {
			return nil, err
		}
		kept = append(kept, version)
	}
	return slices.Concat(kept, common(shelf).All()), nil
}

// Keep stores a course as it is now, with the rest of its academy, and returns
// the hash by which trials name that version. A learner's own programs need no
// keeping, and get none.
func (c *Catalog) Keep(current *course.Course) (string, error) {
	if current.ID == record.OwnCourse {
		return "", nil
	}
	ids := []string{current.ID}
	if current.Academy != nil {
		ids = current.Academy.Courses
	}
	return current.Source.Hash(), c.KeepSource(current.Source, ids...)
}

// KeepSource stores a version, and makes it the copy to fall back on for each
// course named.
func (c *Catalog) KeepSource(source *course.Source, latestOf ...string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.knownFor = nil
	return c.store.KeepVersion(source, latestOf...)
}

// Source returns the text of a kept version.
func (c *Catalog) Source(hash string) (*course.Source, error) { return c.store.Version(hash) }

// Version returns a course as it was in a kept version.
func (c *Catalog) Version(hash, courseID string) (*course.Course, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	written, err := c.version(hash, courseID)
	if err != nil {
		return nil, err
	}
	if c.refittedVersions[written] == nil {
		c.refittedVersions[written] = c.refitted(written)
	}
	return c.refittedVersions[written], nil
}

// Problem returns the problem that a trial answered, as the learner saw it. It
// is nil if the trial names none, or its version was never kept here.
func (c *Catalog) Problem(t *record.Trial) *course.Problem {
	if t.Version == "" || t.Course == record.OwnCourse {
		return nil
	}
	version, err := c.Version(t.Version, t.Course)
	if err != nil || version.Concept(t.Concept) == nil {
		return nil
	}
	problem := version.Concept(t.Concept).Problem(t.Problem)
	if problem != nil {
		problem, _ = template.Fill(problem, t.Vars) // nil if the trial lacks its values
	}
	return problem
}

// MisconceptionName returns what a course now calls a misconception, or else its id.
func (c *Catalog) MisconceptionName(courseID, id string) string {
	if known, err := c.Known(); err == nil && known.Course(courseID) != nil {
		if m := known.Course(courseID).Misconception(id); m != nil {
			return m.Name
		}
	}
	return id
}

func (c *Catalog) version(hash, courseID string) (*course.Course, error) {
	// An author at work makes a version with every session.
	const held = 16
	courses, ok := c.versions[hash]
	if !ok {
		source, err := c.store.Version(hash)
		if err != nil {
			return nil, err
		}
		courses, err = c.restore(source, courseID)
		if err != nil {
			return nil, err
		}
		if len(c.versions) >= held {
			clear(c.versions)
			clear(c.refittedVersions)
		}
		c.versions[hash] = courses
	}
	for _, version := range courses {
		if version.ID == courseID {
			return version, nil
		}
	}
	return nil, fault.New(fault.NotFound, "Version %s does not hold the course %q.", hash, courseID)
}

// restore saves reading a version again if it is the one on the shelf. An
// academy's is always read, since some of its courses may have been replaced.
func (c *Catalog) restore(source *course.Source, courseID string) ([]*course.Course, error) {
	if now := c.Shelf().Course(courseID); now != nil && now.Academy == nil &&
		now.Source.Entry == source.Entry && maps.Equal(now.Source.Files, source.Files) {
		return []*course.Course{now}, nil
	}
	return coursefile.Restore(source)
}

// Enrolled returns a learner's courses, oldest enrolment first.
func Enrolled(state *learner.State, known course.Set) []*course.Course {
	var courses []*course.Course
	for _, id := range state.Courses {
		c := Find(id, state, known)
		if c != nil && !slices.Contains(courses, c) && (id != record.OwnCourse || len(c.Concepts) > 0) {
			courses = append(courses, c)
		}
	}
	return courses
}

// Find returns the course that an id means for one learner, or nil. A bare
// course has no Source, and holds only that learner's concepts: the rest may be
// other children's targets.
func Find(id string, state *learner.State, known course.Set) *course.Course {
	if id == record.OwnCourse {
		known = WithOwn(known, state)
	}
	if c := known.Course(id); c != nil {
		return c
	}
	bare := &course.Course{ID: id, Name: id, Rule: bkt.DefaultRule()}
	rules := state.Rulebook.Latest(id)
	var concepts []*course.Concept
	for _, name := range state.BareConcepts(id) {
		if rules != nil {
			bare.Rule = rules.Rule
			concepts = append(concepts, &course.Concept{ID: name, Name: name, Rule: rules.For(name)})
		}
	}
	if len(concepts) == 0 {
		return nil
	}
	bare.SetConcepts(concepts)
	return bare
}

// FindConcept returns the concept that a key means for one learner, under its
// present id, with its course.
func FindConcept(key course.Key, state *learner.State, known course.Set) (*course.Course, *course.Concept, error) {
	key, _ = known.Resolve(key)
	c := Find(key.Course, state, known)
	if c == nil {
		return nil, nil, fault.New(fault.NotFound, "There is no course %q.", key.Course)
	}
	concept := c.Concept(key.Concept)
	if concept == nil {
		return nil, nil, fault.New(fault.NotFound, "%s no longer has a concept %q. Its trials are kept.", c.Name, key.Concept)
	}
	return c, concept, nil
}
