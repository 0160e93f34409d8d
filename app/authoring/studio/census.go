package studio

import (
	"context"
	"maps"
	"slices"
	"sync"
	"unique"

	"foothold/app/records/ledger"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// strongFrom is the estimate, before a trial, from which its learner is expected to get it right.
const strongFrom = 0.8

// census holds a digest of every learner's trials. It does not depend on the
// courses, so a save costs nothing, and only a log that has grown is read again.
type census struct {
	mu      sync.Mutex
	of      *ledger.Ledger
	digests map[record.ID]*digest
}

// digest is one learner's trials in brief. It never changes.
type digest struct {
	name     string
	length   int // of the log
	concepts map[trail]*conceptCount
}

// trail is a concept as it was logged, and as the log has since renamed it.
type trail struct{ logged, present course.Key }

// resolve finds the concept in which the trail's history counts now.
func (t trail) resolve(courses course.Set) (course.Key, bool) {
	if key, ok := courses.Resolve(t.logged); ok {
		return key, true
	}
	return courses.Resolve(t.present)
}

type conceptCount struct {
	trials   int
	problems map[string]*problemCount
}

type problemCount struct {
	answers, right, helped int
	strong, strongMisses   int
	wrong                  []unique.Handle[given] // learners mostly make the same mistakes
}

// given is a wrong answer. Options are given by number, and so mean something
// only in the version of the course that was seen.
type given struct {
	answer, misconception string
	version               string // empty for a typed answer
}

// catchUp reads the logs that have changed, stopping after any of them once ctx
// is done. It returns the digests that it has, and how many are still to read.
func (c *census) catchUp(ctx context.Context, l *ledger.Ledger) (digests []*digest, left int, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.of != l {
		c.of, c.digests = l, nil
	}
	current, paused := map[record.ID]*digest{}, false
	for _, row := range l.Rows() {
		d, length := c.digests[row.ID], l.Length(row.ID)
		if d == nil || d.length != length {
			if paused {
				left++
				continue
			}
			d = &digest{name: row.Name, length: length, concepts: map[trail]*conceptCount{}}
			if err := l.Survey(row.ID, d.count); err != nil {
				return nil, 0, err
			}
			paused = ctx.Err() != nil
		}
		current[row.ID], digests = d, append(digests, d)
	}
	c.digests = current
	return digests, left, nil
}

// counted returns the digests as they were last read.
func (c *census) counted(l *ledger.Ledger) []*digest {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.of != l {
		return nil
	}
	return slices.Collect(maps.Values(c.digests))
}

func (d *digest) count(step learner.Step) {
	if step.Undone || !step.Entry.IsObservation() {
		return
	}
	logged, _ := step.Entry.Concept()
	concept := d.concepts[trail{logged, step.Key}]
	if concept == nil {
		concept = &conceptCount{problems: map[string]*problemCount{}}
		d.concepts[trail{logged, step.Key}] = concept
	}
	concept.trials++
	// A second go, or one worked through together, says nothing about the problem.
	t := step.Entry.Trial
	if t == nil || t.Problem == "" || t.Kind == record.Correction || t.Kind == record.Guided {
		return
	}
	if concept.problems[t.Problem] == nil {
		concept.problems[t.Problem] = &problemCount{}
	}
	concept.problems[t.Problem].count(t, step.Before >= strongFrom)
}

func (p *problemCount) count(t *record.Trial, strong bool) {
	p.answers++
	if strong {
		p.strong++
	}
	switch {
	case t.Outcome == record.Correct && t.Prompt == "":
		p.right++
	case t.Outcome == record.Correct:
		p.helped++
	case strong:
		p.strongMisses++
	}
	if t.Outcome == record.Incorrect && t.Answer != "" {
		p.wrong = append(p.wrong, unique.Make(givenIn(t)))
	}
}

func givenIn(t *record.Trial) given {
	switch {
	case len(t.Order) > 0:
		return given{answer: t.Answer, misconception: t.Misconception, version: t.Version}
	case len(t.Vars) > 0 && t.Misconception != "": // the same mistake gives another number in each draw
		return given{misconception: t.Misconception}
	}
	return given{answer: t.Answer, misconception: t.Misconception}
}
