package store

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	bolt "go.etcd.io/bbolt"

	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/learner"
	"foothold/engine/record"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "data", "records.db") }

// openChecked opens a store that must be consistent when the test ends.
func openChecked(t *testing.T, path string) *Store {
	s := must.Get(Open(path, Options{Disposable: true}))
	t.Cleanup(func() {
		check(t, s.Check())
		check(t, s.db.View(func(tx *bolt.Tx) error { return <-tx.Check() }))
		check(t, s.Close())
	})
	return s
}

func named(count int, text string) []record.Entry {
	entries := make([]record.Entry, count)
	for i := range entries {
		entries[i] = record.Entry{Place: int64(i), Body: record.Body{Name: &record.Name{Text: text}}}
	}
	return entries
}

func write(t *testing.T, s *Store, id record.ID, entries []record.Entry) {
	t.Helper()
	batch := s.Begin()
	check(t, batch.Append(id, entries, nil, learner.Fold(entries, nil)))
	check(t, batch.Commit())
}

func TestRandomWritesAgreeWithAModel(t *testing.T) {
	path, rng := newPath(t), rand.New(rand.NewPCG(5, 5))
	model := map[record.ID][]record.Entry{}
	s := must.Get(Open(path, Options{Disposable: true}))
	for round := range 60 {
		batch, pending := s.Begin(), map[record.ID][]record.Entry{}
		for _, n := range rng.Perm(6)[:1+rng.IntN(3)] {
			id := record.ID{byte(n)}
			pending[id] = named(1+rng.IntN(3)*rng.IntN(pageLength), strings.Repeat("x", 1+round))
			check(t, batch.Append(id, pending[id], nil, learner.New()))
			if rng.IntN(2) == 0 {
				check(t, batch.stage())
			}
		}
		switch rng.IntN(4) {
		case 0:
			batch.Abandon()
		case 1: // the process dies before the last commit
			check(t, s.Close())
			s = must.Get(Open(path, Options{Disposable: true}))
		default:
			check(t, batch.Commit())
			for id, entries := range pending {
				model[id] = append(model[id], entries...)
			}
		}
		check(t, s.Check())
	}
	check(t, s.Close())

	s = openChecked(t, path)
	if len(s.Rows()) != len(model) {
		t.Errorf("%d learners, want %d", len(s.Rows()), len(model))
	}
	for id, want := range model {
		if diff := cmp.Diff(want, must.Get(s.Log(id)), cmpopts.EquateComparable(record.Session{})); diff != "" {
			t.Error(diff)
		}
	}
}

func TestEntriesWrittenOneAtATimeShareTheirPagesAndCanLoseTheirWordsAnywhere(t *testing.T) {
	s, id := openChecked(t, newPath(t)), record.ID{1}
	var notes []record.Entry
	for i := range 300 {
		note := record.Entry{ID: record.Derive(id, strconv.Itoa(i)), Body: record.Body{Note: &record.Note{Text: "needle"}}}
		notes = append(notes, note)
		write(t, s, id, []record.Entry{note})
	}
	h, _ := s.head(id)
	if h.LogPages > 10 || len(h.LogTail) == 0 {
		t.Errorf("%d pages, and a tail of %d bytes", h.LogPages, len(h.LogTail))
	}

	omission := Omission{Entries: map[record.ID]bool{}, Holder: func(Row) bool { return true }}
	for i := range notes {
		omission.Entries[notes[i].ID], notes[i] = true, notes[i].Blanked()
	}
	path := filepath.Join(t.TempDir(), "copy.db")
	check(t, Build(path, nil, omission.From(s.Items())))
	if bytes.Contains(must.Get(os.ReadFile(path)), []byte("needle")) {
		t.Error("the copy holds a note's words")
	}
	if diff := cmp.Diff(notes, must.Get(openChecked(t, path).Log(id)), cmpopts.EquateComparable(record.Session{})); diff != "" {
		t.Error(diff)
	}
}

func TestAStagedWriteIsInvisibleUntilItsLastCommit(t *testing.T) {
	s, id := openChecked(t, newPath(t)), record.ID{1}
	write(t, s, id, named(1, "Al"))
	batch := s.Begin()
	check(t, batch.Append(id, named(stageBytes/1000+1, strings.Repeat("x", 1000)), nil, learner.New()))
	if got := len(must.Get(s.Log(id))); !batch.staged || got != 1 {
		t.Errorf("staged = %v, with %d entries visible", batch.staged, got)
	}
	check(t, batch.Commit())
	if got := len(must.Get(s.Log(id))); got != stageBytes/1000+2 {
		t.Errorf("%d entries after the commit", got)
	}
}

func TestOnlyTheOwnerCanReadTheFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no permission bits")
	}
	path := newPath(t)
	openChecked(t, path)
	if file, folder := must.Get(os.Stat(path)).Mode().Perm(), must.Get(os.Stat(filepath.Dir(path))).Mode().Perm(); file != 0o600 ||
		folder != 0o700 {
		t.Errorf("the file is %v in a folder that is %v", file, folder)
	}
}

func TestLockedRecordsAreRefusedByName(t *testing.T) {
	path := newPath(t)
	openChecked(t, path)
	if _, err := Open(path, Options{}); fault.CodeOf(err) != fault.Locked || !strings.Contains(err.Error(), filepath.Dir(path)) {
		t.Errorf("got %v", err)
	}
}

func TestANewerFormatIsRefusedByName(t *testing.T) {
	path := newPath(t)
	s := must.Get(Open(path, Options{}))
	check(t, s.update(func(tx *bolt.Tx) error { return codec{}.put(tx, metaBucket, formatKey(), len(migrations())+2) }))
	check(t, s.Close())
	if _, err := Open(path, Options{}); fault.CodeOf(err) != fault.TooNew || !strings.Contains(err.Error(), "format 2") {
		t.Errorf("got %v", err)
	}
}

func TestDamageIsNamedAndTheFileIsLeftAlone(t *testing.T) {
	path, id := newPath(t), record.ID{1}
	s := must.Get(Open(path, Options{}))
	write(t, s, id, append(named(3000, "needle"), record.Entry{Recorded: 1, Body: record.Body{Name: &record.Name{Text: "Al"}}}))
	check(t, s.Close())
	whole, page := must.Get(os.ReadFile(path)), os.Getpagesize()

	for name, spoilt := range map[string][]byte{
		"empty":            {},
		"text":             []byte("learner,concept,outcome\n"),
		"long text":        bytes.Repeat([]byte("learner,concept,outcome\n"), 5000),
		"cut to its heads": whole[:2*page],
		"cut in the data":  whole[:12*page],
		"zeroed":           append(bytes.Clone(whole[:2*page]), make([]byte, len(whole)-2*page)...),
		"one letter":       bytes.ReplaceAll(whole, []byte("needle"), []byte("needlf")),
	} {
		path := filepath.Join(t.TempDir(), "records.db")
		check(t, os.WriteFile(path, spoilt, 0o600))
		s, err := Open(path, Options{})
		if err == nil {
			_, err = s.Log(id)
			check(t, s.Close())
		}
		if fault.CodeOf(err) != fault.Damaged || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got %v", name, err)
		}
		if !bytes.Equal(must.Get(os.ReadFile(path)), spoilt) {
			t.Errorf("%s: the file was changed", name)
		}
	}
}

func TestALostPageIsNoticed(t *testing.T) {
	s, id := must.Get(Open(newPath(t), Options{})), record.ID{1}
	defer func() { check(t, s.Close()) }()
	write(t, s, id, named(3*pageLength, "Al"))
	check(t, s.update(func(tx *bolt.Tx) error { return logBucket.in(tx).Delete(pageKey(1, 1)) }))
	if _, err := s.Log(id); fault.CodeOf(err) != fault.Damaged || !strings.Contains(err.Error(), "record of Al, page 2") {
		t.Errorf("got %v", err)
	}
}

func TestASnapshotThatCannotBeTrustedIsLeftToBeRebuilt(t *testing.T) {
	s, id := openChecked(t, newPath(t)), record.ID{1}
	write(t, s, id, named(1, "Al"))
	if state := must.Get(s.Snapshot(id)); state.Name != "Al" {
		t.Fatalf("got %+v", state)
	}
	h := s.heads[id]
	h.Engine--
	s.heads[id] = h
	if must.Get(s.Snapshot(id)) != nil {
		t.Error("another engine's snapshot was used")
	}
}

// The header of each page steers every read, so that is where a flipped bit does most harm.
func TestAFlippedBitIsNoticedOrHarmless(t *testing.T) {
	path, id := newPath(t), record.ID{1}
	s := must.Get(Open(path, Options{Disposable: true}))
	for range 12 {
		write(t, s, id, named(40, "needle"))
	}
	want, size := len(must.Get(s.Log(id))), 0
	check(t, s.db.View(func(tx *bolt.Tx) error { size = int(tx.Size()); return nil }))
	check(t, s.Close())
	whole := must.Get(os.ReadFile(path))
	rng := rand.New(rand.NewPCG(8, 8))
	noticed := 0

	for round := range 400 {
		spoilt, at := bytes.Clone(whole), rng.IntN(size/os.Getpagesize())*os.Getpagesize()+rng.IntN(80)
		spoilt[at] ^= 1 << rng.IntN(8)
		path := path + strconv.Itoa(round)
		check(t, os.WriteFile(path, spoilt, 0o600))
		s, err := Open(path, Options{Disposable: true})
		var log []record.Entry
		if err == nil {
			err = s.Check()
			if err == nil {
				log, err = s.Log(id)
			}
			check(t, s.Close())
		}
		if fault.CodeOf(err) == fault.Damaged {
			noticed++
		} else if len(log) != want {
			t.Errorf("byte %d: %d of %d entries, and %v", at, len(log), want, err)
		}
	}
	if noticed < 50 {
		t.Errorf("only %d flips were noticed", noticed)
	}
}

func TestALostCommitIsReportedOnceAndACopyKept(t *testing.T) {
	path := newPath(t)
	s := must.Get(Open(path, Options{}))
	write(t, s, record.ID{1}, named(1, "Al"))
	check(t, s.Close())
	spoilt := must.Get(os.ReadFile(path))
	spoilt[os.Getpagesize()+64]++
	check(t, os.WriteFile(path, spoilt, 0o600))

	_, err := Open(path, Options{})
	copies := must.Get(filepath.Glob(path + ".damaged-*"))
	if fault.CodeOf(err) != fault.Damaged || len(copies) != 1 || !bytes.Equal(must.Get(os.ReadFile(copies[0])), spoilt) {
		t.Fatalf("got %v, with the copies %q", err, copies)
	}
	write(t, openChecked(t, path), record.ID{2}, named(1, "Bo"))
}

func TestALearnerLostFromTheListIsNoticedOnOpening(t *testing.T) {
	path := newPath(t)
	s := must.Get(Open(path, Options{Disposable: true}))
	write(t, s, record.ID{1}, named(1, "Al"))
	write(t, s, record.ID{2}, named(1, "Bea"))
	check(t, s.update(func(tx *bolt.Tx) error { return headBucket.in(tx).Delete(slotKey(2)) }))
	check(t, s.Close())
	if _, err := Open(path, Options{}); fault.CodeOf(err) != fault.Damaged {
		t.Errorf("got %v, want damage", err)
	}
}
