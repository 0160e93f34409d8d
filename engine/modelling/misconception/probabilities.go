package misconception

import (
	"context"
	"slices"

	"foothold/engine/base/fault"
	"foothold/engine/base/task"
)

// Probabilities is a teacher whose work was done elsewhere: for each example, a
// chance for each of Material.Labels. Whoever made them must keep them out of fold.
type Probabilities []Distribution

// Check says why p cannot be about m.
func (p Probabilities) Check(m Material) error {
	if len(p) != len(m.Examples) {
		return fault.New(fault.Invalid, "The teacher needs a row for each of the %d examples, in the same order, and has %d.",
			len(m.Examples), len(p))
	}
	labels := len(m.Labels())
	for row, d := range p {
		if len(d) != labels || !(slices.Min(d) >= 0 && slices.Max(d) > 0 && slices.Max(d) <= 1) {
			return nonsense("example %d no distribution over the %d labels", row+1, labels)
		}
	}
	return nil
}

// Teach implements Teacher.
func (p Probabilities) Teach(_ context.Context, l *Lesson, _ task.Progress) ([]Distribution, error) {
	if err := p.Check(l.material); err != nil {
		return nil, err
	}
	q := make([]Distribution, len(p))
	for row, d := range p {
		q[row] = slices.Clone(d).normalized()
	}
	return q, nil
}
