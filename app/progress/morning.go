package progress

import (
	"slices"
	"sync"

	"foothold/app/library"
	"foothold/engine/record"
)

// Attention lists the current learners who have each kind of flag.
type Attention struct {
	Due      []string `json:"due"`
	Stuck    []string `json:"stuck"`
	Decision []string `json:"decision"`
}

// Morning looks over every learner. It remembers what it found, so that a second
// look costs only the learners whose logs have grown.
type Morning struct {
	Progress Progress

	mu    sync.Mutex
	day   record.Day
	shelf *library.Shelf
	seen  map[record.ID]sighting
}

type sighting struct {
	length int // of the log
	flags  []Flag
}

// Attention returns who needs what today.
func (m *Morning) Attention() (Attention, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	l := m.Progress.Ledger
	if day, shelf := l.Today(), m.Progress.Catalog.Shelf(); day != m.day || shelf != m.shelf {
		m.day, m.shelf, m.seen = day, shelf, map[record.ID]sighting{}
	}
	a := Attention{[]string{}, []string{}, []string{}}
	for _, row := range l.Rows() {
		if row.Archived {
			continue
		}
		flags, err := m.flags(row.ID)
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

func (m *Morning) flags(id record.ID) ([]Flag, error) {
	if length := m.Progress.Ledger.Length(id); length != m.seen[id].length {
		v, err := m.Progress.View(id)
		if err != nil {
			return nil, err
		}
		m.seen[id] = sighting{length, v.Flags()}
	}
	return m.seen[id].flags, nil
}
