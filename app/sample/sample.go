// Package sample makes the sample practice: simulated pupils, taught for some
// weeks through the same use cases as real ones.
package sample

import (
	"math/rand/v2"
	"time"

	"foothold/app/modelling/misconceptions"
	"foothold/app/modelling/models"
	"foothold/app/records/backfill"
	"foothold/app/records/corrections"
	"foothold/app/records/ledger"
	"foothold/app/records/people"
	"foothold/app/records/progress"
	"foothold/app/therapy/behaviours"
	"foothold/app/therapy/notes"
	"foothold/app/therapy/visit"
	"foothold/app/tutoring/exams"
	"foothold/app/tutoring/goals"
	"foothold/app/tutoring/lessons"
	"foothold/app/tutoring/placement"
	"foothold/app/tutoring/practice"
	"foothold/app/tutoring/school"
	"foothold/engine/content/course"
	"foothold/engine/record"
	"foothold/engine/tutoring/sim"
)

const courseID = "electrical-fundamentals"

// part is one simulated pupil's story. The names are birds, so that nobody
// takes them for real children.
type part struct {
	name         string
	prior, learn float64
	lessons      int // one a week
	daysAgo      int // of the last
	knewAlready  string
	leftOpen     bool
	placed       bool // the first lesson is a placement
}

func cast() []part {
	return []part{
		{name: "Finch", prior: 0.45, learn: 0.45, lessons: 6, daysAgo: 2},
		{name: "Heron", prior: 0.3, learn: 0.35, lessons: 4, daysAgo: 0, leftOpen: true},
		{name: "Linnet", prior: 0.05, learn: 0.12, lessons: 5, daysAgo: 1},
		{name: "Plover", prior: 0.6, learn: 0.5, lessons: 2, daysAgo: 5, knewAlready: "Explained it clearly in the first lesson."},
		{name: "Robin", prior: 0.3, learn: 0.3, lessons: 3, daysAgo: 25},
		{name: "Swift", prior: 0.3, learn: 0.4, lessons: 2, daysAgo: 3, placed: true},
		{name: "Wren"},
	}
}

// World is the clock and the dice of the simulation. The same day always gives
// the same practice.
type World struct {
	start, now time.Time
	entropy    *rand.ChaCha8
	rand       *rand.Rand
	use        UseCases
}

// UseCases are those that the simulation calls.
type UseCases struct {
	People         people.People
	Progress       progress.Progress
	Corrections    corrections.Corrections
	Practice       practice.Practice
	Placements     *placement.Placements
	Lessons        lessons.Lessons
	Goals          goals.Goals
	Exams          *exams.Exams
	School         school.School
	Models         *models.Models
	Misconceptions *misconceptions.Misconceptions
	Visits         visit.Visits
	Behaviours     behaviours.Behaviours
	Notes          notes.Notes
	Sheets         backfill.Sheets
}

// NewWorld returns a world whose lessons lead up to now.
func NewWorld(now time.Time) *World {
	entropy := rand.NewChaCha8([32]byte{1})
	return &World{start: now, now: now, entropy: entropy, rand: rand.New(rand.NewPCG(7, 7))}
}

// Ledger returns the configuration that puts a ledger in this world.
func (w *World) Ledger() ledger.Config {
	return ledger.Config{
		Now:        func() time.Time { return w.now },
		Entropy:    w.entropy,
		Instructor: func() string { return "Simulated tutor" },
	}
}

// Simulate fills empty records, whose ledger must be in this world.
func (w *World) Simulate(use UseCases) error {
	w.use = use
	for _, p := range cast() {
		if err := w.play(p); err != nil {
			return err
		}
	}
	for _, play := range []func() error{w.playTherapy, w.playLessons, w.playExplanations, w.playGoals, w.playModels} {
		if err := play(); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) play(p part) error {
	w.now = w.lessonTime(p, 0)
	id, err := w.use.People.Add(p.name, []string{courseID})
	if err != nil {
		return err
	}
	if p.knewAlready != "" {
		first, err := w.next(id)
		if err != nil {
			return err
		}
		if _, err := w.use.Corrections.Override(id, first, record.RuledMastered, p.knewAlready); err != nil {
			return err
		}
	}
	pupil := &sim.Pupil{Prior: p.prior, Learn: p.learn, Slip: 0.06, Rand: w.rand}
	for lesson := range p.lessons {
		w.now = w.lessonTime(p, lesson)
		work := w.teach
		if p.placed && lesson == 0 {
			work = w.place
		}
		if err := work(id, pupil); err != nil {
			return err
		}
		if lesson == p.lessons-1 && p.leftOpen {
			break
		}
		if err := w.use.Practice.Finish(id); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) lessonTime(p part, lesson int) time.Time {
	return w.afternoon(p.daysAgo + 7*max(p.lessons-1-lesson, 0))
}

func (w *World) afternoon(daysAgo int) time.Time {
	year, month, day := w.start.Date()
	afterSchool := time.Date(year, month, day-daysAgo, 16, 0, 0, 0, w.start.Location())
	if latest := w.start.Add(-time.Hour); afterSchool.After(latest) {
		return latest
	}
	return afterSchool
}

func (w *World) next(id record.ID) (course.Key, error) {
	page, err := w.use.Progress.Learner(id)
	if err != nil || page.Card.Next == nil {
		return course.Key{}, err
	}
	return page.Card.Next.Key(), nil
}
