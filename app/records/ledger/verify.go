package ledger

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/fxamacker/cbor/v2"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"foothold/engine/base/task"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// Audit is the result of checking all of the records.
type Audit struct {
	Learners  int      `json:"learners"`
	Entries   int      `json:"entries"`
	Trials    int      `json:"trials"`
	Estimates int      `json:"estimates"`
	Problems  []string `json:"problems"`
}

// Verify checks the file, and that what is stored about each learner is what
// their log leads to. It changes nothing. progress may be nil.
func (l *Ledger) Verify(ctx context.Context, progress task.Progress) (Audit, error) {
	audit, rows := Audit{Problems: []string{}}, l.Rows()
	for i, row := range rows {
		if err := ctx.Err(); err != nil {
			return audit, err
		}
		if err := l.verifyLearner(row.ID, &audit); err != nil {
			audit.Problems = append(audit.Problems, err.Error())
		}
		progress.Report(float64(i+1) / float64(len(rows)))
	}
	l.writing.Lock()
	defer l.writing.Unlock()
	if err := l.store.Check(); err != nil {
		audit.Problems = append(audit.Problems, err.Error())
	}
	return audit, nil
}

// CheckPages tests the structure of the file, between two writes.
func (l *Ledger) CheckPages() error {
	l.writing.Lock()
	defer l.writing.Unlock()
	return l.store.CheckPages()
}

// Refold makes all that is stored about each learner follow from their log again.
func (l *Ledger) Refold() error {
	return l.Write(func(tx *Tx) error {
		for _, row := range l.Rows() {
			d, err := tx.Open(row.ID)
			if err != nil {
				return err
			}
			d.rebuilt = true
			if err := tx.Save(d); err != nil {
				return err
			}
		}
		return nil
	})
}

// verifyLearner holds writes back only to look again at what seems wrong, which
// may be a write that came between two of its reads.
func (l *Ledger) verifyLearner(id record.ID, audit *Audit) error {
	before := *audit
	if l.audit(id, audit) == nil {
		return nil
	}
	*audit = before
	l.writing.Lock()
	defer l.writing.Unlock()
	return l.audit(id, audit)
}

func (l *Ledger) audit(id record.ID, audit *Audit) error {
	audit.Learners++
	log, err := l.store.Log(id)
	if err != nil {
		return err
	}
	estimates, err := l.store.Estimates(id)
	if err != nil {
		return err
	}
	snapshot, err := l.store.Snapshot(id)
	if err != nil {
		return err
	}
	state := learner.Fold(log, nil)
	audit.Entries += len(log)
	audit.Trials += state.Trials
	audit.Estimates += len(estimates)

	if err := verifyEntries(log); err != nil {
		return fmt.Errorf("In the record of %s, %w.", state.Name, err)
	}
	if snapshot == nil { // it will be rebuilt, with new estimates, when next needed
		return nil
	}
	if !encodeAlike(snapshot, state) && !agree(snapshot, state) {
		return fmt.Errorf("The stored summary of %s differs from what their trials lead to.", state.Name)
	}
	newest := newestBeliefs(estimates)
	for _, key := range slices.SortedFunc(maps.Keys(state.Concepts), learner.CompareKeys) {
		if got, want := newest[key], beliefOf(state.Concepts[key]); got.status != want.status || !agree(got.learned, want.learned) {
			return fmt.Errorf("The newest estimate of %s for %s is %.4f (%s), but their trials lead to %.4f (%s).",
				state.Name, key, got.learned, got.status, want.learned, want.status)
		}
	}
	return nil
}

var canonical, _ = cbor.EncOptions{Sort: cbor.SortBytewiseLexical, NilContainers: cbor.NilContainerAsEmpty}.EncMode()

// encodeAlike is many times quicker than agree, and is all that it takes on the processor that did the fold.
func encodeAlike(stored, folded *learner.State) bool {
	a, err := canonical.Marshal(stored)
	b, failure := canonical.Marshal(folded)
	return err == nil && failure == nil && bytes.Equal(a, b)
}

// agree allows for rounding, which differs from one processor to another. A stored
// value that has been altered, by however little, fails its checksum.
func agree[T any](stored, folded T) bool {
	const share, least = 1e-5, 1e-9 // beliefs are float32, and their rounding gathers over a log
	return cmp.Equal(stored, folded, cmpopts.EquateApprox(share, least), cmpopts.EquateEmpty())
}

func verifyEntries(log []record.Entry) error {
	seen := make(map[record.ID]bool, len(log))
	for i := range log {
		e := &log[i]
		if err := e.Validate(); err != nil {
			return fmt.Errorf("entry %s is not valid: %w", e.ID, err)
		}
		if seen[e.ID] {
			return fmt.Errorf("entry %s is stored twice", e.ID)
		}
		seen[e.ID] = true
	}
	return nil
}
