package evidence

import (
	"fmt"
	"slices"

	"foothold/engine/content/program"
	"foothold/engine/record"
)

// Count is so many right without help, of so many first answers.
type Count struct {
	_     struct{} `cbor:",toarray"`
	Right int      `json:"right"`
	Total int      `json:"total"`
}

// Plus returns the two counts together.
func (c Count) Plus(other Count) Count {
	return Count{Right: c.Right + other.Right, Total: c.Total + other.Total}
}

// Misses returns the answers that were wrong, helped or not given.
func (c Count) Misses() int { return c.Total - c.Right }

// String writes "4 of 10".
func (c Count) String() string { return fmt.Sprintf("%d of %d", c.Right, c.Total) }

// CountOf returns the first answers in a trial or tally. Every figure of how a
// learner did on their own adds these up, so that no two disagree. A correction
// or a guided trial is no first answer, a placement is weighed as a whole, and
// an untaught relation is another skill.
func CountOf(e *record.Entry) Count {
	t := e.AsTally()
	isFirst := t.Kind == record.Teaching || t.Kind == record.Probe || t.Kind == record.Maintenance
	if !isFirst || e.Trial != nil && e.Trial.Array.IsDerived() {
		return Count{}
	}
	return Count{Right: t.Correct, Total: t.Total}
}

// Observation is one first answer, or a tally of them in no order.
type Observation struct {
	Count
	// Allowed were right with a prompt that the criterion allows. They are
	// progress, though they do not show that the learner knows.
	Allowed int
	Choices int // 0 unless the answer was picked
	Day     record.Day
	Session record.ID
}

// Observe reads a trial or tally, under a therapy target's criterion or none. It
// is false if there is no first answer in it.
func Observe(e *record.Entry, c *program.Criterion) (Observation, bool) {
	o := Observation{Count: CountOf(e), Day: e.Day, Session: e.Session.ID}
	if tally := e.AsTally(); c != nil && slices.Contains(c.Allowed, tally.Prompt) {
		o.Allowed = tally.Prompted
	}
	if e.Trial != nil {
		o.Choices = e.Trial.Choices
	}
	return o, o.Total > 0
}
