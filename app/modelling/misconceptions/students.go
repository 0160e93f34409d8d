package misconceptions

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"foothold/engine/modelling/misconception"
)

// student is one course's classifier, in the form in which it is kept.
type student struct {
	Lesson   [sha256.Size]byte `cbor:"Lesson"`   // the hash of what it learned from
	Thorough bool              `cbor:"Thorough"` // a teacher was tried
	// KnowsSound is set if it has heard enough sound reasoning to tell when a right answer lacks it.
	KnowsSound bool   `cbor:"KnowsSound"`
	File       []byte `cbor:"File"`

	model *misconception.Model // nil if the course has no misconception to suggest
}

// students are the classifiers of the courses that a screen has asked about.
type students struct {
	mu       sync.Mutex
	byCourse map[string]*student // nil until one is ready
	failure  error
	asked    chan struct{}
}

func newStudents() *students {
	return &students{byCourse: map[string]*student{}, asked: make(chan struct{}, 1)}
}

// ask returns a course's student, if one is ready, and has it brought up to date.
func (s *students) ask(courseID string) *student {
	s.mu.Lock()
	defer s.mu.Unlock()
	ready := s.byCourse[courseID]
	s.byCourse[courseID] = ready
	select {
	case s.asked <- struct{}{}:
	default:
	}
	return ready
}

func (s *students) all() map[string]*student {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.byCourse)
}

func (s *students) put(courseID string, ready *student) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.byCourse[courseID] = ready
}

// fail notes how the latest training ended, and reports whether that is news.
func (s *students) fail(err error) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	was := s.failure
	s.failure = err
	return (was == nil) != (err == nil)
}

func (s *students) trouble() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.failure == nil {
		return ""
	}
	return fmt.Sprintf("The suggestions could not be brought up to date. %v", s.failure)
}

// Watch calls Learn whenever a label is given or a screen wants suggestions, until ctx is done.
func (t *Misconceptions) Watch(ctx context.Context) {
	// Labels come in runs, and one training will do for several.
	const rest = 2 * time.Second
	for {
		select {
		case <-ctx.Done():
			return
		case <-t.students.asked:
		}
		if err := t.Learn(ctx); ctx.Err() == nil && t.students.fail(err) {
			t.Changed()
		}
		select {
		case <-ctx.Done():
		case <-time.After(rest):
		}
	}
}

// Learn brings the classifier of each course that has been asked about up to
// date with the course and its confirmed labels. Until then the old one serves.
func (t *Misconceptions) Learn(ctx context.Context) error {
	view, err := t.survey()
	if err != nil {
		return err
	}
	var failures []error
	for courseID, present := range t.students.all() {
		next, err := t.nextStudent(ctx, view, courseID, present)
		failures = append(failures, err)
		if next != present {
			t.students.put(courseID, next)
			t.Changed()
		}
	}
	return errors.Join(failures...)
}

// nextStudent puts speed first while there is none to use: it takes the kept
// one, or trains without a teacher. The screen that shows it then asks again.
func (t *Misconceptions) nextStudent(ctx context.Context, view survey, courseID string, present *student) (*student, error) {
	name := "student:" + courseID
	if present == nil {
		if kept := t.keptStudent(name); kept != nil {
			return kept, nil
		}
	}
	brought, err := t.importedInto(courseID)
	if err != nil {
		return present, err
	}
	material, confirmed := view.material(courseID, brought)
	next := &student{
		Lesson:   sha256.Sum256(fmt.Appendf(nil, "%q", material)), // fmt writes a map in order
		Thorough: present != nil && confirmed > 0, KnowsSound: hasSoundExamples(material),
	}
	if present != nil && present.Lesson == next.Lesson && (present.Thorough || !next.Thorough) {
		return present, nil
	}
	if !slices.ContainsFunc(view.labels(courseID), Label.isMistaken) {
		return next, t.Store.Discard(name)
	}
	if err := next.train(ctx, material); err != nil {
		return next, err
	}
	return next, t.Store.Keep(name, next)
}

// keptStudent returns nil for one that cannot be read, since another can always be trained.
func (t *Misconceptions) keptStudent(name string) *student {
	kept := &student{}
	found, err := t.Store.Kept(name, kept)
	if found && err == nil {
		kept.model, _ = misconception.Decode(kept.File)
	}
	if kept.model == nil {
		return nil
	}
	return kept
}

func (s *student) train(ctx context.Context, material misconception.Material) (err error) {
	options := misconception.Options{Seed: 1}
	if s.Thorough {
		options.Teacher = misconception.Ensemble{}
	}
	s.model, _, err = misconception.Train(ctx, material, options)
	if err != nil {
		return err
	}
	s.File, err = s.model.Encode()
	return err
}

func hasSoundExamples(material misconception.Material) bool {
	const enough = 4
	count := 0
	for _, example := range material.Examples {
		if example.Label == soundLabel().class() {
			count++
		}
	}
	return count >= enough
}
