package learner

import (
	"cmp"
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/record"
)

const (
	// RunToResolve is how many right independent answers in a row resolve a
	// misconception, if the last comes on a later day than it was seen.
	RunToResolve = 3
	// undatedRun takes the place of a later day.
	undatedRun = 2 * RunToResolve
)

// Thinking is what is known of a learner's misconceptions.
type Thinking struct {
	// Misconceptions are all that have appeared, the latest to appear first.
	Misconceptions []Misconception `cbor:",omitempty"`
	Explained      int             `cbor:",omitempty"` // standing trials that have an explanation
	Unlabelled     int             `cbor:",omitempty"` // those of them that have no label
	// Unmet are the remarks whose trials the fold has yet to reach.
	Unmet Remarks `cbor:",omitempty"`
}

// Misconception is one that a learner has shown.
type Misconception struct {
	Course  string     `cbor:"1,keyasint"`
	ID      string     `cbor:"2,keyasint"`
	Name    string     `cbor:"3,keyasint,omitempty"` // if the instructor added it
	Concept course.Key `cbor:"4,keyasint"`           // where it last appeared, by its present key
	// Listed is set if the problem on which it last appeared lists it. If not,
	// every answer on Concept tests it.
	Listed bool `cbor:"5,keyasint,omitempty"`

	Times      int        `cbor:"6,keyasint"`
	LastDay    record.Day `cbor:"7,keyasint,omitempty"`
	Run        int        `cbor:"8,keyasint,omitempty"` // right independent answers in a row since
	ResolvedOn record.Day `cbor:"9,keyasint,omitempty"`
	Resolved   bool       `cbor:"10,keyasint,omitempty"`
}

// IsActive reports whether the learner has yet to show that they are past it.
func (m Misconception) IsActive() bool { return !m.Resolved }

// AwaitsLaterDay reports whether the run is there, and came too soon to show that it has lasted.
func (m Misconception) AwaitsLaterDay() bool { return !m.Resolved && m.Run >= RunToResolve }

// NeedsWorkOn reports whether answers on a day could bring it nearer to being resolved.
func (m Misconception) NeedsWorkOn(day record.Day) bool {
	return m.IsActive() && (!m.AwaitsLaterDay() || day > m.LastDay)
}

// ActiveMisconceptions returns those still to be resolved, the latest to appear first.
func (t *Thinking) ActiveMisconceptions() []Misconception {
	return slices.DeleteFunc(slices.Clone(t.Misconceptions), func(m Misconception) bool { return !m.IsActive() })
}

// Misconception returns what is known of one, if it has ever appeared.
func (t *Thinking) Misconception(courseID, id string) (Misconception, bool) {
	if at := t.indexOf(courseID, id); at >= 0 {
		return t.Misconceptions[at], true
	}
	return Misconception{}, false
}

// AwaitingLabel returns the number of explanations that wait for the instructor.
func (t *Thinking) AwaitingLabel() int { return t.Unlabelled }

func (t *Thinking) indexOf(courseID, id string) int {
	return slices.IndexFunc(t.Misconceptions, func(m Misconception) bool { return m.ID == id && m.Course == courseID })
}

func (t *Thinking) reachesBack(e *record.Entry) bool { return isRemark(e) }

func (t *Thinking) decideThinking(e *record.Entry) { t.Unmet.take(e) }

func (t *Thinking) followThinking(e Event, step Step) {
	remark := t.Unmet[e.ID]
	delete(t.Unmet, e.ID)
	if e.Trial == nil || step.Undone {
		return
	}
	if remark.Explanation != "" {
		t.Explained++
	}
	if remark.AwaitsLabel() {
		t.Unlabelled++
	}
	shown := remark.Shows(e.Trial)
	for i := range t.Misconceptions {
		if m := &t.Misconceptions[i]; m.IsActive() && m.isTestedBy(e.Trial, step.Key) {
			m.test(e.Trial.Outcome == record.Correct && e.Trial.Prompt == "" && shown == "", e.Day)
		}
	}
	if shown != "" {
		t.appear(Misconception{
			Course: step.Key.Course, ID: shown, Name: remark.Label.Name, Concept: step.Key,
			Listed: slices.Contains(e.Trial.Lists, shown), Times: 1, LastDay: e.Day,
		})
	}
}

func (t *Thinking) appear(m Misconception) {
	if at := t.indexOf(m.Course, m.ID); at >= 0 {
		m.Times, m.Name = t.Misconceptions[at].Times+1, cmp.Or(m.Name, t.Misconceptions[at].Name)
		t.Misconceptions = slices.Delete(t.Misconceptions, at, at+1)
	}
	t.Misconceptions = slices.Insert(t.Misconceptions, 0, m)
}

func (m *Misconception) isTestedBy(t *record.Trial, key course.Key) bool {
	// A second go, or one worked through together, says nothing either way.
	if key.Course != m.Course || t.Kind == record.Correction || t.Kind == record.Guided || t.Slip {
		return false
	}
	return slices.Contains(t.Lists, m.ID) || !m.Listed && key == m.Concept
}

func (m *Misconception) test(passed bool, day record.Day) {
	m.Run++
	if !passed {
		m.Run = 0
	}
	if m.Run >= RunToResolve && day > m.LastDay || day == 0 && m.Run >= undatedRun {
		m.Resolved, m.ResolvedOn = true, day
	}
}
