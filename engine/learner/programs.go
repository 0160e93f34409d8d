package learner

import (
	"slices"

	"foothold/engine/content/course"
	"foothold/engine/record"
)

// Own is the programs that are part of the learner's record.
type Own struct {
	// Programs are in the order first given. One that was removed stays, with no text.
	Programs []record.Program `cbor:",omitempty"`
	// Media are the pictures and sounds that any of them has ever named.
	Media []string `cbor:",omitempty"`
}

// Program returns one of the programs, and whether the learner has ever had it.
func (o Own) Program(id string) (p record.Program, ever bool) {
	if at := o.placeOf(id); at >= 0 {
		return o.Programs[at], true
	}
	return p, false
}

func (o Own) placeOf(id string) int {
	return slices.IndexFunc(o.Programs, func(p record.Program) bool { return p.ID == id })
}

// With returns o after one more decision, and leaves o as it is.
func (o Own) With(p record.Program) Own {
	o.Programs = slices.Clone(o.Programs)
	switch at := o.placeOf(p.ID); {
	case at < 0:
		o.Programs = append(o.Programs, p)
	case !p.IfNew:
		o.Programs[at] = p
	}
	o.Media = slices.Concat(o.Media, course.KeptIn(p.Text))
	slices.Sort(o.Media)
	o.Media = slices.Compact(o.Media)
	return o
}

// OwnHistory returns a learner's programs after each change to them, oldest first.
func OwnHistory(log []record.Entry) (history []Own) {
	var changes []record.Entry
	for i := range log {
		if log[i].Program != nil || log[i].Move != nil {
			changes = append(changes, log[i])
		}
	}
	slices.SortFunc(changes, record.ByRecorded)
	var own Own
	for _, e := range withoutGivenAway(changes) {
		if e.Program != nil {
			own = own.With(*e.Program)
			history = append(history, own)
		}
	}
	return history
}

// OwnIn returns the programs that a log leads to, without the work of a whole fold.
func OwnIn(log []record.Entry) Own {
	if history := OwnHistory(log); len(history) > 0 {
		return history[len(history)-1]
	}
	return Own{}
}

// withoutGivenAway leaves out the programs that went with a moved session.
func withoutGivenAway(decisions []record.Entry) []record.Entry {
	var gone []record.ID
	for i := range decisions {
		if move := decisions[i].Move; move != nil {
			gone = append(gone, move.Also...)
		}
	}
	return slices.DeleteFunc(decisions, func(e record.Entry) bool { return e.Program != nil && slices.Contains(gone, e.ID) })
}
