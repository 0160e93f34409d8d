package store

import (
	"sync"
	"testing"

	"foothold/engine/record"
	"foothold/engine/test/must"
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
