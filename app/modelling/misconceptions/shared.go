package misconceptions

import (
	"cmp"
	"slices"

	"foothold/engine/base/names"
)

// Holder is a learner who has shown a misconception.
type Holder struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Shared is a misconception and those who have shown it.
type Shared struct {
	Topic    Topic    `json:"topic"`
	Active   []Holder `json:"active"`
	Resolved []Holder `json:"resolved"`
}

// Shared returns the misconceptions that are active on the roster, the most
// widely held first.
func (t *Misconceptions) Shared() ([]Shared, error) {
	view, err := t.survey()
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(view.digests, func(a, b *digest) int { return names.Compare(a.Name, b.Name) })
	all, places := []Shared{}, map[topicKey]int{}
	for _, d := range slices.DeleteFunc(view.digests, func(d *digest) bool { return d.Archived }) {
		for _, m := range d.misconceptions {
			key := topicKey{m.Course, m.ID}
			if _, ok := places[key]; !ok {
				places[key], all = len(all), append(all, Shared{topicOf(m, view.known), []Holder{}, []Holder{}})
			}
			if shared, holder := &all[places[key]], (Holder{d.ID.String(), d.Name}); m.IsActive() {
				shared.Active = append(shared.Active, holder)
			} else {
				shared.Resolved = append(shared.Resolved, holder)
			}
		}
	}
	all = slices.DeleteFunc(all, func(s Shared) bool { return len(s.Active) == 0 })
	slices.SortStableFunc(all, func(a, b Shared) int {
		return cmp.Or(cmp.Compare(len(b.Active), len(a.Active)), names.Compare(a.Topic.Label.Name, b.Topic.Label.Name))
	})
	return all, nil
}
