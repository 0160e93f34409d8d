package transfer

import (
	"cmp"
	"errors"
	"fmt"

	"foothold/app/courses/catalog"
	"foothold/app/formats/table"
	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/base/words"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

const (
	respelt       remark = "Spellings that differ only in case or punctuation were read as one concept"
	pooled        remark = "The course has no program of that name, so rows of different programs count for one concept"
	unknownCourse remark = "A course that is not in the library becomes a bare list of concepts, with the default rules"
)

// tableImport is the import of one trial table.
type tableImport struct {
	*job
	table    *table.TrialTable
	subjects []*subject
	syllabus *syllabus
	progress table.Progress

	id       record.ID // of the import
	fallback string    // the course of rows that name none
	targets  map[*table.Topic]*target
	// allNew is set if rows are said to be new although nothing was in doubt: two sheets are wholly alike.
	allNew  bool
	settled reading
	// Rows that may be old or new.
	doubts     int
	firstDoubt string

	used map[*course.Course]bool // the known courses that have rows
}

func (j *job) importTable(reading, storing table.Progress) error {
	known, err := j.Catalog.Known()
	if err != nil {
		return err
	}
	t := &tableImport{job: j, progress: storing, used: map[*course.Course]bool{}}
	t.syllabus, err = newSyllabus(known, j.Course, j.Ledger.Rows())
	if err != nil {
		return err
	}
	t.table, err = table.ReadTrials(j.Path, table.Answers{Dates: j.Dates, Sheet: j.Sheet}, reading)
	if err != nil {
		return err
	}
	renaming := j.erasures.Renaming()
	for _, topic := range t.table.Topics {
		topic.Course = renaming.Course(topic.Course)
	}
	j.report.Notices = t.table.Notices
	j.report.Prompts = t.table.Prompts
	j.report.known = t.syllabus.known
	if t.table.Len == 0 {
		j.report.notice("There are no rows under the header.")
	}
	if err := j.Ledger.Write(t.write); err != nil || !j.store {
		return err
	}
	if err := t.keepCourses(t.syllabus, t.used); err != nil {
		return courseNotKept(err)
	}
	return nil
}

func (t *tableImport) write(tx *ledger.Tx) error {
	if err := t.prepare(tx); err != nil {
		return err
	}
	if t.store {
		t.report.ID = t.id.String()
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
			"%s has %s that could be old or new: they equal trials that are already stored, and nothing tells them apart (the first is %s). "+
				"Say whether they are the same trials again or new ones.",
			t.fileName, words.Count(t.doubts, "row"), t.firstDoubt)
	}
	return nil
}

// prepare settles all that depends on the file as a whole.
func (t *tableImport) prepare(tx *ledger.Tx) (err error) {
	t.id = tx.NewID()
	t.subjects, err = t.subjectsOf(tx, t.table.People)
	if err != nil {
		return err
	}
	for _, s := range t.subjects {
		s.draft, err = tx.Open(s.id)
		if err != nil {
			return err
		}
	}
	t.fallback = t.syllabus.afterFile(t.file, t.table.Topics)
	if err := t.findTargets(); err != nil {
		return err
	}
	if t.Repeats == NewRepeats {
		t.allNew, err = t.isAllNew()
		if err != nil {
			return err
		}
	}
	carriedOn, err := t.chooseFallback()
	if err != nil {
		return err
	}
	if carriedOn {
		if err := t.findTargets(); err != nil {
			return fmt.Errorf("%w Some of the file's rows are already stored under that course.", err)
		}
	}
	t.remarkOnTargets()
	t.settled.repeats = t.Repeats
	t.settled.sameFile, err = t.isSameFile()
	return err
}

func (t *tableImport) findTargets() (err error) {
	t.targets = make(map[*table.Topic]*target, len(t.table.Topics))
	for _, topic := range t.table.Topics {
		t.targets[topic], err = t.syllabus.resolve(topic, t.fallback)
		if err != nil {
			return topic.First.Refuse("%w", err)
		}
	}
	return nil
}

func (t *tableImport) remarkOnTargets() {
	remarked, programs := map[course.Key]bool{}, map[course.Key]string{}
	once := func(key course.Key) bool {
		first := !remarked[key]
		remarked[key] = true
		return first
	}
	for _, topic := range t.table.Topics {
		found := t.targets[topic]
		if found.course != nil {
			programs[found.key] = cmp.Or(programs[found.key], topic.Program)
			if first := programs[found.key]; topic.Program != "" && table.Fold(first) != table.Fold(topic.Program) && once(found.key) {
				t.report.remark(pooled, "%q and %q", first, topic.Program)
			}
			continue
		}
		spelt := course.Key{Course: found.key.Course, Concept: written(topic)}
		if spelt != found.key && once(spelt) {
			t.report.remark(respelt, "%q as %q", spelt.Concept, found.key.Concept)
		}
		if topic.Course != "" && spelt.Course != record.OwnCourse && once(course.Key{Course: spelt.Course}) {
			t.report.remark(unknownCourse, "%q", spelt.Course)
		}
	}
}

func (t *tableImport) writeLearner(tx *ledger.Tx, s *subject) error {
	t.report.learner(s.name, s.draft.Exists())
	m, err := t.match(s, t.settled)
	if err != nil {
		return err
	}
	if err := checkOwn(s.draft.State, m.items); err != nil {
		return err
	}
	m.judge()
	m.tell()
	if !t.store || t.doubts > 0 {
		return nil
	}
	if !s.draft.Exists() {
		s.draft.Add(record.Body{Name: &record.Name{Text: s.name}})
	}
	t.enrol(s.draft, m.items)
	if err := m.store(); err != nil {
		return err
	}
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
		if it.present() && !it.reread || enrolled[it.key.Course] {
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

func (i Imports) keepCourses(s *syllabus, used map[*course.Course]bool) (err error) {
	if s.path != "" {
		err = i.Catalog.AddPath(s.path)
	}
	for c := range used {
		_, failure := i.Catalog.Keep(c)
		err = errors.Join(err, failure)
	}
	return err
}
