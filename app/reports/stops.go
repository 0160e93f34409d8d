package reports

import (
	"foothold/app/paper"
	"foothold/engine/teaching"
)

// stopList tells a supervisor of each withdrawal of assent and halted target in the range.
func (t *term) stopList() paper.List {
	list := paper.List{Title: "Withdrawn assent and stopped targets"}
	for _, stop := range t.stops {
		if t.reader == Supervisor && stop.Day >= t.earliest && stop.Day <= t.to {
			list.Items = append(list.Items, paper.Item{Name: stop.Day.Long(), Detail: stop.Sentence(t.targetOf(stop))})
		}
	}
	return list
}

func (t *term) targetOf(stop teaching.Stop) string {
	if p := t.byKey[t.State.Present(stop.Key)]; p != nil {
		return p.concept.FullName()
	}
	return stop.Key.Concept
}
