package ledger

import (
	"time"

	"github.com/oklog/ulid/v2"

	"foothold/app/storage/store"
	"foothold/engine/base/fault"
	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Tx is one write, to any number of learners. It needs no more memory for a
// large import than for its largest learner.
type Tx struct {
	ledger     *Ledger
	batch      *store.Batch
	now        time.Time
	instructor string
	courses    course.Set

	changed  []record.ID // the learners saved or removed
	last     *Draft
	reshaped bool // a log has been replaced or removed
}

// Write runs change, and stores all of the drafts that it saved or none.
func (l *Ledger) Write(change func(*Tx) error) error {
	changed, err := l.write(change)
	if len(changed) > 0 {
		l.announce(changed)
	}
	return err
}

func (l *Ledger) write(change func(*Tx) error) (changed []record.ID, err error) {
	l.writing.Lock()
	defer l.writing.Unlock()
	tx := &Tx{
		ledger: l, batch: l.store.Begin(),
		now: l.config.Now(), instructor: l.config.Instructor(), courses: l.config.Courses(),
	}
	if err := change(tx); err != nil {
		tx.batch.Abandon()
		return nil, err
	}
	if err := l.recent.commit(tx); err != nil {
		return nil, err
	}
	return tx.changed, nil
}

// NewID returns an id that nothing else has.
func (tx *Tx) NewID() record.ID {
	return record.ID(ulid.MustNew(ulid.Timestamp(tx.now), tx.ledger.config.Entropy))
}

// Open starts a draft for a learner, who need not exist yet. Open each learner
// at most once in a Tx.
func (tx *Tx) Open(id record.ID) (*Draft, error) {
	d := &Draft{Learner: id, State: learner.New(), tx: tx}
	_, d.exists = tx.ledger.Row(id)
	if d.exists {
		if err := d.load(); err != nil {
			return nil, err
		}
	}
	// The latest recorded wins, so this must rise even if the clock falls back.
	d.recorded = max(record.InstantOf(tx.now), d.State.Recorded+1)
	if renames := d.State.PendingRenames(tx.courses); renames != nil {
		d.Add(record.Body{Renames: renames})
	}
	for _, rules := range d.State.PendingLevels(tx.courses) {
		d.UseRules(rules)
	}
	return d, nil
}

// Remove drops a record whose entries this write puts in another.
func (tx *Tx) Remove(id record.ID) {
	tx.batch.Remove(id)
	tx.changed = append(tx.changed, id)
	tx.reshaped = true
}

// Save folds a draft's entries into its State and adds them to the write.
func (tx *Tx) Save(d *Draft) error {
	if len(d.entries) == 0 && !d.rebuilt {
		return nil
	}
	d.logDefaultRules()
	for i := range d.entries {
		if err := d.entries[i].Validate(); err != nil {
			return fault.New(fault.Invalid, "Entry %s cannot be stored: %w.", d.entries[i].ID, err)
		}
	}
	estimates, err := d.fold()
	if err != nil {
		return err
	}
	if d.State.Name == "" {
		return fault.New(fault.Invalid, "The learner with the id %s has no name.", d.Learner)
	}
	tx.changed = append(tx.changed, d.Learner)
	tx.last = d
	return tx.batch.Append(d.Learner, d.entries, estimates, d.State)
}

// logDefaultRules covers courses that set none, since a later release may have
// other defaults.
func (d *Draft) logDefaultRules() {
	for i := range d.entries {
		if key, ok := d.entries[i].Concept(); ok && d.rules(key.Course) == nil {
			d.UseRules(&record.Rules{Course: key.Course, Rule: bkt.DefaultRule()})
		}
	}
}
