package progress

import (
	"sync"

	"foothold/app/courses/catalog"
	"foothold/app/courses/library"
	"foothold/app/records/ledger"
	"foothold/engine/record"
)

// Memo keeps something worked out for each learner until their log grows, a course
// changes or the day ends. The zero value is empty.
type Memo[T any] struct {
	mu   sync.Mutex
	kept map[record.ID]memory[T]
}

type memory[T any] struct {
	grounds
	value T
}

type grounds struct {
	day    record.Day
	shelf  *library.Shelf
	length int // of the log
}

// Get returns what is kept for a learner, or works it out. It must not be changed.
func (m *Memo[T]) Get(l *ledger.Ledger, c *catalog.Catalog, id record.ID, workOut func(record.ID) (T, error)) (T, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := grounds{l.Today(), c.Shelf(), l.Length(id)}
	if kept := m.kept[id]; kept.grounds == now {
		return kept.value, nil
	}
	value, err := workOut(id)
	if err == nil {
		if m.kept == nil {
			m.kept = map[record.ID]memory[T]{}
		}
		m.kept[id] = memory[T]{now, value}
	}
	return value, err
}
