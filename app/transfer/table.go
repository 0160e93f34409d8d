package transfer

import (
	"cmp"
	"errors"
	"fmt"

	"foothold/app/catalog"
	"foothold/app/exchange"
	"foothold/app/ledger"
	"foothold/engine/course"
	"foothold/engine/fault"
	"foothold/engine/record"
	"foothold/engine/words"
)

const (
	respelt       remark = "Spellings that differ only in case or punctuation were read as one concept"
	unknownCourse remark = "A course that is not in the library becomes a bare list of concepts, with the default rules"
)

// tableImport is the import of one trial table.
type tableImport struct {
	*job
	table    *exchange.TrialTable
	subjects []*subject
	syllabus *syllabus
	progress exchange.Progress

	fallback string // the course of rows that name none
	targets  map[*exchange.Topic]*target
	sameFile bool // as the one of this name that brought undated rows before
	// Undated rows that may be old or new.
	doubts     int
	firstDoubt string

	used map[*course.Course]bool // the known courses that have rows
}

func (j *job) importTable(reading, storing exchange.Progress) error {
	known, err := j.Catalog.Known()
	if err != nil {
		return err
	}
	t := &tableImport{job: j, progress: storing, used: map[*course.Course]bool{}}
	if t.syllabus, err = newSyllabus(known, j.Course, j.Ledger.Rows()); err != nil {
		return err
	}
	if t.table, err = exchange.ReadTrials(j.Path, exchange.Answers{Dates: j.Dates, Sheet: j.Sheet}, reading); err != nil {
		return err
	}
	j.report.Notices, j.report.Prompts, j.report.known = t.table.Notices, t.table.Prompts, t.syllabus.known
	if t.table.Len == 0 {
		j.report.notice("There are no rows under the header.")
	}
	if err := j.Ledger.Write(t.write); err != nil || !j.store {
		return err
	}
	if err := t.keepCourses(); err != nil {
		return courseNotKept(err)
	}
	return nil
}

func (t *tableImport) write(tx *ledger.Tx) error {
	if err := t.prepare(tx); err != nil {
		return err
	}
	for _, s := range t.subjects {
		if err := t.writeLearner(tx, s); err != nil {
			return err
		}
		s.drop()
		if err := t.progress(float64(t.report.Added+t.report.AlreadyPresent) / float64(t.table.Len)); err != nil {
			return err
		}
	}
	if t.doubts > 0 {
		return fault.New(fault.Repeats,
			"%s has %s that could be old or new: with no date, they cannot be told from trials that are already stored (the first is %s). "+
				"Say whether they are the same trials again or new ones.",
			t.file, words.Count(t.doubts, "row"), t.firstDoubt)
	}
	return nil
}

// prepare settles all that depends on the file as a whole.
func (t *tableImport) prepare(tx *ledger.Tx) (err error) {
	if t.subjects, err = subjectsOf(t.table.People, t.Ledger.Rows(), t.report); err != nil {
		return err
	}
	for _, s := range t.subjects {
		if s.draft, err = tx.Open(s.id); err != nil {
			return err
		}
	}
	carriedOn, err := t.chooseFallback()
	if err != nil {
		return err
	}
	if err := t.findTargets(); err != nil && carriedOn {
		return fmt.Errorf("%w Some of the file's rows are already stored under that course.", err)
	} else if err != nil {
		return err
	}
	t.sameFile, err = t.isSameFile()
	return err
}

func (t *tableImport) findTargets() error {
	t.targets = make(map[*exchange.Topic]*target, len(t.table.Topics))
	remarked := map[course.Key]bool{}
	once := func(key course.Key) bool {
		first := !remarked[key]
		remarked[key] = true
		return first
	}
	for _, topic := range t.table.Topics {
		found, err := t.syllabus.resolve(topic, t.fallback)
		if err != nil {
			return topic.First.Refuse("%w", err)
		}
		if t.targets[topic] = found; found.course != nil {
			continue
		}
		written := course.Key{Course: found.key.Course, Concept: cmp.Or(topic.Concept, topic.Problem)}
		if written != found.key && once(written) {
			t.report.remark(respelt, "%q as %q", written.Concept, found.key.Concept)
		}
		if topic.Course != "" && written.Course != record.OwnCourse && once(course.Key{Course: written.Course}) {
			t.report.remark(unknownCourse, "%q", written.Course)
		}
	}
	return nil
}

func (t *tableImport) writeLearner(tx *ledger.Tx, s *subject) error {
	t.report.learner(s.name, s.draft.Exists())
	m, err := t.match(s, t.sameFile)
	if err != nil {
		return err
	}
	if err := checkOwn(s.draft.State, m.items); err != nil {
		return err
	}
	m.tell()
	if !t.store || t.doubts > 0 {
		return nil
	}
	if !s.draft.Exists() {
		s.draft.Add(record.Body{Name: &record.Name{Text: s.name}})
	}
	t.enrol(s.draft, m.items)
	s.draft.Append(m.newEntries()...)
	return tx.Save(s.draft)
}

// enrol puts the learner on the courses that they have new rows in.
func (t *tableImport) enrol(draft *ledger.Draft, items []*item) {
	enrolled := map[string]bool{}
	for _, it := range items {
		c := it.target.course
		if c != nil {
			t.used[c] = true
		}
		if it.key.Course == record.OwnCourse {
			c = catalog.Own(draft.State.Own)
		}
		if it.present() || enrolled[it.key.Course] {
			continue
		}
		enrolled[it.key.Course] = true
		draft.Enrol(cmp.Or(c, &course.Course{ID: it.key.Course}))
		if c != nil {
			draft.UseCourse(t.Catalog.Refitted(c)) // it may have come by its path
		} else if rules := t.Catalog.BareRules(it.key.Course); rules != nil {
			draft.UseRules(rules)
		}
	}
}

func (t *tableImport) keepCourses() (err error) {
	if t.syllabus.path != "" {
		err = t.Catalog.AddPath(t.syllabus.path)
	}
	for c := range t.used {
		_, failure := t.Catalog.Keep(c)
		err = errors.Join(err, failure)
	}
	return err
}
