// Package ledger is the one way to read and write learners' logs. Every change
// is stamped, folded and stored with the estimates that it produced in a single
// commit, and then announced.
package ledger

import (
	"context"
	"io"
	"slices"
	"sync"
	"time"

	"foothold/app/storage/store"
	"foothold/engine/base/fault"
	"foothold/engine/base/task"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Config is what a ledger needs from the world.
type Config struct {
	Now        func() time.Time
	Entropy    io.Reader
	Instructor func() string
	// Courses gives the aliases under which history follows a renamed concept.
	Courses func() course.Set
	// Changed, if not nil, is called after each commit with the learners whom it changed.
	Changed func([]record.ID)
}

// Row is a learner's line on the roster.
type Row = store.Row

// Ledger is safe for concurrent use. Writes take turns.
type Ledger struct {
	store   *store.Store
	config  Config
	writing sync.Mutex
	recent  recentLog
	readers subscribers
}

// New returns the ledger of an open store.
func New(s *store.Store, config Config) *Ledger { return &Ledger{store: s, config: config} }

// Today returns the local calendar day.
func (l *Ledger) Today() record.Day { return record.DayOf(l.config.Now()) }

// Rows returns every learner, in the order they were added.
func (l *Ledger) Rows() []Row { return l.store.Rows() }

// Row returns one learner's row, if there is such a learner.
func (l *Ledger) Row(id record.ID) (Row, bool) { return l.store.Row(id) }

// PresentID returns the id under which a learner is kept now, who may have been
// joined with another record.
func (l *Ledger) PresentID(id record.ID) (record.ID, bool) {
	for _, row := range l.Rows() {
		if row.ID == id || slices.Contains(row.Joined, id) {
			return row.ID, true
		}
	}
	return id, false
}

// Log returns a learner's entries in the order stored. They must not be changed.
func (l *Ledger) Log(id record.ID) ([]record.Entry, error) { return l.recent.get(id, l.store.Log) }

// Estimates returns a learner's estimates, oldest first.
func (l *Ledger) Estimates(id record.ID) ([]record.Estimate, error) { return l.store.Estimates(id) }

// State returns a learner's state, which is the caller's own. It must not be
// called inside Write.
func (l *Ledger) State(id record.ID) (*learner.State, error) {
	states, err := l.States([]record.ID{id})
	if err != nil {
		return nil, err
	}
	return states[0], nil
}

// States is State for many learners. In one commit it first rebuilds any
// snapshot that cannot be used, and logs any rename that a course has brought.
func (l *Ledger) States(ids []record.ID) ([]*learner.State, error) {
	courses := l.config.Courses()
	states := make([]*learner.State, len(ids))
	err := task.Each(context.Background(), 0, len(ids), func(i int) (err error) {
		states[i], err = l.store.Snapshot(ids[i])
		return err
	})
	if err != nil {
		return nil, err
	}
	var behind []int
	for i, state := range states {
		if state == nil || state.PendingRenames(courses) != nil || state.PendingLevels(courses) != nil {
			behind = append(behind, i)
		}
	}
	if len(behind) == 0 {
		return states, nil
	}
	// Unannounced, since every reader catches up for itself. After an upgrade the
	// window would otherwise refresh once for each learner.
	_, err = l.write(func(tx *Tx) error {
		for _, i := range behind {
			draft, err := tx.Open(ids[i])
			if err != nil {
				return err
			}
			if err := tx.Save(draft); err != nil {
				return err
			}
			states[i] = draft.State
		}
		return nil
	})
	return states, err
}

// Replay folds a learner's whole log, calling visit with each step.
func (l *Ledger) Replay(id record.ID, visit func(learner.Step)) (*learner.State, error) {
	if _, err := l.State(id); err != nil { // logs pending renames
		return nil, err
	}
	log, err := l.Log(id)
	if err != nil {
		return nil, err
	}
	return learner.Fold(log, visit), nil
}

// Update lets change add to one existing learner's log, and returns the draft
// as saved.
func (l *Ledger) Update(id record.ID, change func(*Draft) error) (draft *Draft, err error) {
	if _, ok := l.Row(id); !ok {
		return nil, fault.New(fault.NotFound, "There is no learner with the id %s.", id)
	}
	err = l.Write(func(tx *Tx) error {
		draft, err = tx.Open(id)
		if err != nil {
			return err
		}
		if err := change(draft); err != nil {
			return err
		}
		return tx.Save(draft)
	})
	return draft, err
}

// recentLog holds the log read last. Work comes in runs on one learner, and a
// long log takes far longer to decode than to fold.
type recentLog struct {
	mu      sync.Mutex
	learner record.ID
	entries []record.Entry
}

func (r *recentLog) get(id record.ID, read func(record.ID) ([]record.Entry, error)) ([]record.Entry, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.learner != id || r.entries == nil {
		entries, err := read(id)
		if err != nil {
			return nil, err
		}
		r.learner, r.entries = id, entries
	}
	return slices.Clip(r.entries), nil
}

// commit keeps readers out while the store and the held log disagree.
func (r *recentLog) commit(tx *Tx) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := tx.batch.Commit(); err != nil {
		return err
	}
	switch {
	case len(tx.changed) > 1 || tx.reshaped:
		r.entries = nil
	case len(tx.changed) == 1 && tx.last.Learner == r.learner && r.entries != nil:
		r.entries = append(r.entries, tx.last.entries...)
	}
	return nil
}
