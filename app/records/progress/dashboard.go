package progress

import (
	"slices"

	"foothold/engine/record"
)

// Attention lists the current learners who have each kind of flag.
type Attention struct {
	Due      []string `json:"due"`
	Stuck    []string `json:"stuck"`
	Decision []string `json:"decision"`
}

// Dashboard looks over every learner. It remembers what it found, so that a second
// look costs only the learners whose logs have grown.
type Dashboard struct {
	Progress Progress

	seen Memo[[]Flag]
}

// Attention returns who needs what today.
func (m *Dashboard) Attention() (Attention, error) {
	l := m.Progress.Ledger
	a := Attention{[]string{}, []string{}, []string{}}
	for _, row := range l.Rows() {
		if row.Archived {
			continue
		}
		flags, err := m.seen.Get(l, m.Progress.Catalog, row.ID, m.flags)
		if err != nil {
			return Attention{}, err
		}
		for need, ids := range map[Need]*[]string{Due: &a.Due, Stuck: &a.Stuck, Decision: &a.Decision} {
			if slices.ContainsFunc(flags, func(f Flag) bool { return f.Need == need }) {
				*ids = append(*ids, row.ID.String())
			}
		}
	}
	return a, nil
}

func (m *Dashboard) flags(id record.ID) ([]Flag, error) {
	v, err := m.Progress.View(id)
	if err != nil {
		return nil, err
	}
	return v.Flags(), nil
}
