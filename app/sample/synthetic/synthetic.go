// Package synthetic makes up large courses and practices for benchmarks.
package synthetic

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"foothold/app/courses/catalog"
	"foothold/app/records/ledger"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/record"
)

// CourseID is the id of the made-up course.
const CourseID = "large"

const (
	conceptsInASection = 25
	trialsInASession   = 50
	trialsOnAConcept   = 10
)

// Course writes a course of typed problems whose answer is always 1. Its first
// concept takes the problems that do not share out evenly.
func Course(concepts, problems int) string {
	rng := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	write := func(format string, args ...any) { _, _ = fmt.Fprintf(&text, format, args...) }
	write("course: {id: %s, name: A large course}\nsections:\n", CourseID)
	for section := 0; section*conceptsInASection < concepts; section++ {
		write("  - {id: s%d, name: Section %[1]d}\n", section)
	}
	write("concepts:\n")
	for i := range concepts {
		write("  - id: c%d\n    name: Concept number %[1]d\n    section: s%d\n", i, i/conceptsInASection)
		each := problems / concepts
		if i == 0 {
			each += problems % concepts
		} else {
			near := max(i-1-rng.IntN(20), 0)
			write("    prerequisites: [c%d%s]\n", near, strings.Repeat(fmt.Sprintf(", c%d", near-1-rng.IntN(20)), min(near/21, rng.IntN(2))))
		}
		write("    knowledgePoints:\n      - id: k\n        instruction: %s\n        problems:\n",
			strings.Repeat("Some words of instruction. ", 12))
		for p := range each {
			write("          - id: c%d-%d\n            type: fill_blank\n            correct: 1\n", i, p)
			write("            question: What is $\\frac{%d}{%[1]d}$ in its simplest form?\n", p+2)
			write("            explanation: Anything but zero, divided by itself, is $1$.\n")
		}
	}
	return text.String()
}

// Practice adds learners who have each worked through much of the course, in
// daily sessions that ended yesterday.
func Practice(l *ledger.Ledger, courses *catalog.Catalog, learners, trialsEach int) error {
	c := courses.Shelf().Course(CourseID)
	version, err := courses.Keep(c)
	if err != nil {
		return err
	}
	rng := rand.New(rand.NewPCG(2, 2))
	reached := c.Concepts[:len(c.Concepts)*4/5]
	trial := func(i int) *record.Trial {
		concept := reached[i/trialsOnAConcept%len(reached)]
		problems := concept.Points[0].Problems
		t := &record.Trial{
			Key: c.Key(concept.ID), Mark: record.Mark{Outcome: record.Correct, Kind: record.Teaching}, Form: bkt.Form{Typed: true},
			Version: version, Problem: problems[i%len(problems)].ID, Answer: "1", Seconds: 12.5,
		}
		if rng.IntN(4) == 0 {
			t.Outcome, t.Answer = record.Incorrect, "2"
		}
		return t
	}
	return l.Write(func(tx *ledger.Tx) error {
		for n := range learners {
			d, err := newLearner(tx, n, c)
			if err != nil {
				return err
			}
			addSessions(d, trialsEach, trialsInASession, trial)
			if err := tx.Save(d); err != nil {
				return err
			}
		}
		return nil
	})
}

func newLearner(tx *ledger.Tx, n int, c *course.Course) (*ledger.Draft, error) {
	d, err := tx.Open(tx.NewID())
	if err == nil {
		d.Add(record.Body{Name: &record.Name{Text: fmt.Sprintf("Learner %d", n+1)}})
		d.Enrol(c)
	}
	return d, err
}

func addSessions(d *ledger.Draft, trials, inASession int, trial func(int) *record.Trial) {
	for i := range trials {
		start := d.Now().Local().AddDate(0, 0, i/inASession-trials/inASession-1)
		d.Append(record.Entry{
			ID:      record.Derive(d.Learner, strconv.Itoa(i)),
			When:    record.WhenOf(start),
			Session: record.Session{ID: record.Derive(d.Learner, start.Format(time.DateOnly)), Start: record.InstantOf(start)},
			Place:   int64(i), Body: record.Body{Trial: trial(i)},
		})
	}
}
