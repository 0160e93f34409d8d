package reports

import (
	"foothold/app/formats/pdf"
	"foothold/engine/therapy/teaching"
)

// stopList tells a supervisor of each withdrawal of assent and halted target in the range.
func (t *term) stopList() pdf.List {
	list := pdf.List{Title: "Withdrawn assent and stopped targets"}
	for _, stop := range t.stops {
		if t.reader == Supervisor && stop.Day >= t.earliest && stop.Day <= t.to {
			list.Items = append(list.Items, pdf.Item{Name: stop.Day.Long(), Detail: stop.Sentence(t.targetOf(stop))})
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
