package learner

import (
	"slices"

	"foothold/engine/record"
)

// Handout is a worksheet that has no marks.
type Handout struct {
	ID        record.ID  `cbor:"ID"`
	Day       record.Day `cbor:"Day"`
	Discarded bool       `cbor:",omitempty"`
}

// AwaitingMarks returns the number of worksheets, handed out before a day, that
// have been neither marked nor discarded.
func (a *Agenda) AwaitingMarks(day record.Day) (count int) {
	for _, h := range a.Handouts {
		if h.Day < day && !h.Discarded {
			count++
		}
	}
	return count
}

func (a *Agenda) decideHomework(e *record.Entry) {
	switch {
	case e.Worksheet != nil:
		a.Handouts = append(a.Handouts, Handout{ID: e.ID, Day: e.Day})
	case e.Amendment != nil:
		if at := a.handout(e.Amendment.Of); at >= 0 {
			a.Handouts[at].Discarded = e.Amendment.Undone
		}
	}
}

func (a *Agenda) followHomework(e Event) {
	if e.Trial == nil || !e.Stands() {
		return
	}
	if at := a.handout(e.Trial.Source); at >= 0 {
		a.Handouts = slices.Delete(a.Handouts, at, at+1)
	}
}

func (a *Agenda) handout(id record.ID) int {
	return slices.IndexFunc(a.Handouts, func(h Handout) bool { return h.ID == id })
}
