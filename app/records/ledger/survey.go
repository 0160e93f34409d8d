package ledger

import (
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Length returns the number of entries in a learner's log. A log only grows, so
// one of the same length is unchanged.
func (l *Ledger) Length(id record.ID) int { return l.store.Length(id) }

// Survey is Replay for work that goes through every learner. It writes nothing,
// and neither waits for nor displaces the log of the learner being taught.
func (l *Ledger) Survey(id record.ID, visit func(learner.Step)) error {
	log, err := l.store.Log(id)
	if err == nil {
		learner.Fold(log, visit)
	}
	return err
}
