package transfer

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"slices"

	"foothold/app/courses/catalog"
	"foothold/app/formats/table"
	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/base/suggest"
	"foothold/engine/bkt"
	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
	"foothold/engine/record"
)

// target is the concept that a row's topic turned out to be.
type target struct {
	key    course.Key
	course *course.Course // nil if it is bare
	form   bkt.Form
	// names are what the concept is and was called in ids, the oldest first.
	names []string
	// loose is set if another spelling of a bare concept is the same concept.
	loose bool
}

// syllabus decides which course and concept each row belongs to.
type syllabus struct {
	known     course.Set
	chosen    *finder // the courses that the user named, if any
	ownChosen bool    // or they named each learner's own programs
	path      string  // where those are, if the user gave a path

	finders   map[*course.Course]*finder
	titles    map[string]*course.Course // by folded id and name
	bareNames map[string]string         // the first spelling of each bare course
	spellings map[course.Key]string     // and of each concept in one, by BareKey
	targets   map[question]*target
	elsewhere map[question]*target          // whatever course the topic names; nil if it is not there
	plain     map[*table.Topic]*table.Topic // without their programs
	spelt     map[*table.Topic][]string
}

// question is a topic, and the course to take if it has none.
type question struct {
	topic    *table.Topic
	fallback string
}

func newSyllabus(known course.Set, choice string, roster []ledger.Row) (*syllabus, error) {
	s := &syllabus{
		known: known, finders: map[*course.Course]*finder{}, titles: map[string]*course.Course{},
		bareNames: map[string]string{}, spellings: map[course.Key]string{}, targets: map[question]*target{},
		elsewhere: map[question]*target{}, plain: map[*table.Topic]*table.Topic{}, spelt: map[*table.Topic][]string{},
	}
	if c := known.Course(choice); c != nil {
		s.chosen = s.finder(c)
	} else if isOwnCourse(choice) {
		s.ownChosen = true
	} else if choice != "" {
		courses, err := readCourses(choice, known)
		if err != nil {
			return nil, err
		}
		s.known, s.path = course.NewSet(slices.Concat(known.All(), courses)), choice
		s.chosen = newFinder(s.known, courses)
	}
	for _, c := range s.known.All() {
		s.titles[table.Fold(c.Name)], s.titles[table.Fold(c.ID)] = c, c
	}
	for _, row := range roster {
		for _, id := range row.Courses {
			s.bareName(id)
		}
	}
	return s, nil
}

func readCourses(path string, known course.Set) ([]*course.Course, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		var ids []string
		for _, c := range known.All() {
			ids = append(ids, c.ID)
		}
		if nearest, ok := suggest.Nearest(path, ids); ok {
			return nil, fault.New(fault.NotFound, "There is no course or course file %q. Did you mean %q?", path, nearest)
		}
		return nil, fault.New(fault.NotFound, "There is no course or course file %q.", path)
	}
	result, err := catalog.Check(path)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(result.Findings, coursefile.Finding.IsError); i >= 0 {
		f := result.Findings[i]
		return nil, fault.New(fault.Invalid, "The course has an error to mend first. %s:%d: %s", f.File, f.Line, f.Message)
	}
	if len(result.Courses) == 0 {
		return nil, fault.New(fault.NotFound, "There is no course in %s.", path)
	}
	return result.Courses, nil
}

func (s *syllabus) finder(c *course.Course) *finder {
	if s.finders[c] == nil {
		s.finders[c] = newFinder(s.known, []*course.Course{c})
	}
	return s.finders[c]
}

// course returns the known course with this id, alias or name, or nil.
func (s *syllabus) course(text string) *course.Course {
	if c := s.known.Course(text); c != nil || text == "" {
		return c
	}
	return s.titles[table.Fold(text)]
}

// named reports whether the user or the table says which course a row is in.
func (s *syllabus) named(topic *table.Topic) bool {
	return s.chosen != nil || s.ownChosen || topic.Course != ""
}

func (s *syllabus) bareName(name string) string {
	folded := table.Fold(name)
	s.bareNames[folded] = cmp.Or(s.bareNames[folded], name)
	return s.bareNames[folded]
}

// afterFile returns the course that is named after a file. A known course of
// that name will do only if it has every concept, or it would hide the others.
func (s *syllabus) afterFile(file string, topics []*table.Topic) string {
	name := record.CourseAfter(file)
	c := s.course(name)
	if c == nil {
		return s.bareName(name)
	}
	for _, topic := range topics {
		if _, err := s.resolve(topic, c.ID); err != nil && !s.named(topic) {
			return s.bareName(name + record.BesideCourse)
		}
	}
	return c.ID
}

// resolve returns the concept that a topic means.
func (s *syllabus) resolve(topic *table.Topic, fallback string) (t *target, err error) {
	q := question{topic, fallback}
	t = s.targets[q]
	if t != nil {
		return t, nil
	}
	name := cmp.Or(topic.Course, fallback)
	switch c := s.course(name); {
	case isOwnCourse(name), c == nil && s.ownChosen:
		t = s.bare(record.OwnCourse, topic)
	case c != nil && topic.Exported && topic.Course != "" && topic.Concept != "":
		// The concept may have been deleted since, and may come back.
		key, _ := s.known.Resolve(c.Key(topic.Concept))
		t = s.within(key, topic)
	case c != nil:
		t, err = s.search(s.finder(c), topic)
	case s.chosen != nil:
		t, err = s.search(s.chosen, topic)
	default:
		t = s.bare(name, topic)
	}
	s.targets[q] = t
	return t, err
}

// under returns the concept that a topic would be in a course, or nil.
func (s *syllabus) under(courseID string, topic *table.Topic) *target {
	q := question{topic, courseID}
	t, done := s.elsewhere[q]
	if done {
		return t
	}
	if c := s.known.Course(courseID); c != nil {
		t, _ = s.search(s.finder(c), topic)
	} else {
		t = s.bare(courseID, topic)
	}
	s.elsewhere[q] = t
	return t
}

func (s *syllabus) withoutProgram(topic *table.Topic) *table.Topic {
	if s.plain[topic] == nil {
		s.plain[topic] = new(*topic)
		s.plain[topic].Program = ""
	}
	return s.plain[topic]
}

// namesOf returns all that a topic's concept may have been called in ids.
func (s *syllabus) namesOf(topic *table.Topic, t *target) []string {
	if s.spelt[topic] == nil {
		s.spelt[topic] = []string{table.BareKey(written(topic)), table.BareKey(written(s.withoutProgram(topic)))}
	}
	return slices.Compact(slices.Concat(t.names, s.spelt[topic]))
}

// written is a topic's concept in a bare course. "Ball" alone is no skill, so it has its program before it.
func written(topic *table.Topic) string {
	concept := cmp.Or(topic.Concept, topic.Problem)
	if topic.Program == "" || topic.Program == concept {
		return concept
	}
	return topic.Program + programMark + concept
}

const programMark = ": "

func (s *syllabus) search(f *finder, topic *table.Topic) (*target, error) {
	key, err := f.find(topic)
	if err != nil {
		return nil, err
	}
	return s.within(key, topic), nil
}

func (s *syllabus) within(key course.Key, topic *table.Topic) *target {
	t := &target{key: key, course: s.known.Course(key.Course), form: topic.Form}
	if concept := s.known.Concept(key); concept != nil {
		for _, alias := range concept.Aliases {
			t.names = append(t.names, table.BareKey(alias.Concept))
		}
		if problem := cmp.Or(concept.Problem(topic.Problem), concept.Problem(table.WithoutPoint(topic.Problem))); problem != nil &&
			!topic.FormKnown {
			t.form = answer.FormOf(problem)
		}
	}
	t.names = append(t.names, table.BareKey(key.Concept))
	return t
}

func (s *syllabus) bare(name string, topic *table.Topic) *target {
	key := course.Key{Course: s.bareName(name), Concept: written(topic)}
	folded := course.Key{Course: key.Course, Concept: table.BareKey(key.Concept)}
	s.spellings[folded] = cmp.Or(s.spellings[folded], key.Concept)
	if !topic.Exported {
		key.Concept = s.spellings[folded]
	}
	return &target{key: key, form: topic.Form, names: []string{folded.Concept}, loose: !topic.Exported}
}
