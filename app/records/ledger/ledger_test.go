package ledger

import (
	"bytes"
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"foothold/app/storage/store"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

var (
	al   = record.ID{1}
	ball = course.Key{Course: "c", Concept: "ball"}
)

func trial(outcome record.Outcome, prompt string) record.Body {
	return record.Body{Trial: &record.Trial{Key: ball, Mark: record.Mark{Outcome: outcome, Kind: record.Teaching, Prompt: prompt}}}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newLedger(t *testing.T, changed func([]record.ID)) *Ledger {
	return openLedger(t, filepath.Join(t.TempDir(), "records.db"), changed)
}

// openLedger returns a ledger that has the learner Al.
func openLedger(t *testing.T, path string, changed func([]record.ID)) *Ledger {
	s, err := store.Open(path, store.Options{Disposable: true})
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	l := New(s, Config{
		Now: time.Now, Entropy: rand.Reader, Changed: changed,
		Instructor: func() string { return "Tutor" }, Courses: func() course.Set { return course.Set{} },
	})
	if _, ok := l.Row(al); ok {
		return l
	}
	check(t, l.Write(func(tx *Tx) error {
		d, err := tx.Open(al)
		check(t, err)
		d.Add(record.Body{Name: &record.Name{Text: "Al"}})
		return tx.Save(d)
	}))
	return l
}

func add(t *testing.T, l *Ledger, body record.Body) (id record.ID) {
	t.Helper()
	_, err := l.Update(al, func(d *Draft) error { id = d.Add(body); return nil })
	check(t, err)
	return id
}

func problems(t *testing.T, l *Ledger) string {
	audit, err := l.Verify(t.Context(), nil)
	check(t, err)
	return strings.Join(audit.Problems, "\n")
}

func TestEachTrialIsStoredWithItsEstimateAndAnUndoAppendsOne(t *testing.T) {
	l := newLedger(t, nil)
	first, second := add(t, l, trial(record.Correct, "")), add(t, l, trial(record.Correct, "model"))
	add(t, l, record.Body{Amendment: &record.Amendment{Of: second, Undone: true}}) // changes no estimate
	add(t, l, record.Body{Amendment: &record.Amendment{Of: first, Undone: true}})

	e, err := l.Estimates(al)
	check(t, err)
	if len(e) != 3 ||
		e[0].Entry != first || e[0].Learned < 0.57 || e[0].Engine != learner.Engine ||
		e[1].Entry != second || e[1].Learned != e[0].Learned || e[1].Reason != record.WasPrompted ||
		!e[2].Entry.IsZero() || e[2].Learned != 0.2 || e[2].Status != record.Unstarted {
		t.Errorf("got %+v", e)
	}
	if found := problems(t, l); found != "" {
		t.Error(found)
	}
}

func TestAWriteThatFailsStoresAndAnnouncesNothing(t *testing.T) {
	announced := 0
	l := newLedger(t, func([]record.ID) { announced++ })
	refusal := errors.New("no")
	err := l.Write(func(tx *Tx) error {
		d, err := tx.Open(al)
		check(t, err)
		d.Add(trial(record.Correct, ""))
		check(t, tx.Save(d))
		return refusal
	})
	if log, _ := l.Log(al); !errors.Is(err, refusal) || len(log) != 1 || announced != 1 {
		t.Errorf("got %v, with %d entries and %d announcements", err, len(log), announced)
	}
}

func TestVerifyFindsWhatTheLogDoesNotBearOut(t *testing.T) {
	for want, tamper := range map[string]func(*learner.State, []record.Entry) ([]record.Entry, []record.Estimate){
		"stored summary of Al differs": func(s *learner.State, _ []record.Entry) ([]record.Entry, []record.Estimate) {
			s.Concepts[ball].Status = record.Mastered
			return nil, nil
		},
		"summary of Al differs from": func(s *learner.State, _ []record.Entry) ([]record.Entry, []record.Estimate) {
			s.Concepts[ball].Learned += 0.0001 // far more than rounding
			return nil, nil
		},
		"newest estimate of Al for c:ball is 0.9900": func(*learner.State, []record.Entry) ([]record.Entry, []record.Estimate) {
			return nil, []record.Estimate{{Key: ball, Learned: 0.99}}
		},
		"stored twice": func(_ *learner.State, log []record.Entry) ([]record.Entry, []record.Estimate) { return log[:1], nil },
	} {
		l := newLedger(t, nil)
		add(t, l, trial(record.Correct, ""))
		log, err := l.Log(al)
		check(t, err)
		state := learner.Fold(log, nil)
		entries, estimates := tamper(state, log)
		batch := l.store.Begin()
		check(t, errors.Join(batch.Append(al, entries, estimates, state), batch.Commit()))
		if found := problems(t, l); !strings.Contains(found, want) {
			t.Errorf("got %q, want %q", found, want)
		}
	}
}

func TestAnUnreadableSnapshotIsRebuiltFromTheLog(t *testing.T) {
	path := filepath.Join(t.TempDir(), "records.db")
	l := openLedger(t, path, nil)
	add(t, l, trial(record.Correct, ""))
	check(t, l.store.Close())

	// Only a snapshot has this field's name in it.
	file, err := os.ReadFile(path)
	check(t, err)
	check(t, os.WriteFile(path, bytes.ReplaceAll(file, []byte("Rulebook"), []byte("Rulebxxk")), 0o600))
	l = openLedger(t, path, func([]record.ID) { t.Error("a rebuild was announced") })
	if found := problems(t, l); !strings.Contains(found, "checksum") {
		t.Errorf("before the rebuild, verify found %q", found)
	}
	state, err := l.State(al)
	check(t, err)
	if found := problems(t, l); state.Concepts[ball].Traced != 1 || found != "" {
		t.Errorf("got %+v, and verify found %q", state.Concepts[ball], found)
	}
}
