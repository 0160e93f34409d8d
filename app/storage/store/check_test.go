package store

import (
	"os"
	"sync"
	"testing"

	bolt "go.etcd.io/bbolt"

	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/record"
)

func TestStoringAModelDuringACheckIsNoDamage(t *testing.T) {
	s := must.Get(Open(newPath(t), Options{Disposable: true}))
	defer func() { must.Do(s.Close()) }()
	write(t, s, record.ID{1}, named(4*pageLength, "Al"))
	var fitting sync.WaitGroup
	defer fitting.Wait()
	fitting.Go(func() {
		for i := range 500 {
			must.Do(s.Keep("model", make([]byte, i%7*10_000)))
		}
	})
	for range 2000 {
		check(t, s.CheckPages())
	}
}

func TestADamagedListOfFreePagesIsStillDamageAtTheSecondTry(t *testing.T) {
	path := newPath(t)
	s := must.Get(Open(path, Options{}))
	write(t, s, record.ID{1}, named(1, "Al"))
	spoilt := must.Get(os.ReadFile(path))
	must.Do(s.db.View(func(tx *bolt.Tx) error {
		for id := range int(tx.Size()) / os.Getpagesize() {
			if must.Get(tx.Page(id)).Type == "freelist" {
				clear(spoilt[id*os.Getpagesize():][:16])
			}
		}
		return nil
	}))
	must.Do(s.Close())
	must.Do(os.WriteFile(path, spoilt, 0o600))
	for _, try := range []string{"first", "second"} {
		_, err := Open(path, Options{})
		want.Equal(t, try, fault.CodeOf(err), fault.Damaged)
	}
}
