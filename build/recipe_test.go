package main

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

// A kitchen is a checkout with one recipe, which makes dist from src.
type kitchen struct {
	project
	t      *testing.T
	during func() error
}

func newKitchen(t *testing.T) *kitchen {
	k := &kitchen{project: project{root: t.TempDir()}, t: t, during: func() error { return nil }}
	k.write("src/main.ts", "one")
	return k
}

func (k *kitchen) write(name, content string) {
	k.t.Helper()
	path := k.path(name)
	k.must(os.MkdirAll(filepath.Dir(path), 0o755))
	k.must(os.WriteFile(path, []byte(content), 0o644))
}

func (k *kitchen) must(err error) {
	k.t.Helper()
	if err != nil {
		k.t.Fatal(err)
	}
}

// cooks reports whether the recipe had to be followed.
func (k *kitchen) cooks() bool {
	followed := false
	err := k.unlessUnchanged(recipe{"bundle", []string{"absent", "src"}, []string{"dist"}, func() error {
		followed = true
		k.write("dist/main.js", "bundled")
		return k.during()
	}}).do()
	if _, skipped := errors.AsType[skippedError](err); !skipped && !errors.Is(err, errBroken) {
		k.must(err)
	}
	return followed
}

func TestWorkIsRedoneOnlyAfterAChange(t *testing.T) {
	for name, c := range map[string]struct {
		change func(k *kitchen)
		redone bool
	}{
		"nothing":                  {func(*kitchen) {}, false},
		"an input saved unchanged": {func(k *kitchen) { k.write("src/main.ts", "one") }, false},
		"an unrelated file":        {func(k *kitchen) { k.write("README.md", "hello") }, false},
		"an edited input":          {func(k *kitchen) { k.write("src/main.ts", "two") }, true},
		"a new nested input":       {func(k *kitchen) { k.write("src/ui/new.ts", "") }, true},
		"a renamed input":          {func(k *kitchen) { k.must(os.Rename(k.path("src/main.ts"), k.path("src/app.ts"))) }, true},
		"an edited output":         {func(k *kitchen) { k.write("dist/main.js", "other") }, true},
		"a deleted output":         {func(k *kitchen) { k.must(os.RemoveAll(k.path("dist"))) }, true},
	} {
		t.Run(name, func(t *testing.T) {
			k := newKitchen(t)
			if !k.cooks() {
				t.Fatal("the first run was skipped")
			}
			c.change(k)
			if got := k.cooks(); got != c.redone {
				t.Errorf("redone = %v, want %v", got, c.redone)
			}
		})
	}
}

func TestFailedWorkIsTriedAgain(t *testing.T) {
	k := newKitchen(t)
	k.during = func() error { return errBroken }
	k.cooks()
	if !k.cooks() {
		t.Error("a failure was remembered as done")
	}
}

func TestAnEditDuringTheWorkCountsAsAChange(t *testing.T) {
	k := newKitchen(t)
	k.during = func() error {
		k.write("src/main.ts", "two")
		return nil
	}
	k.cooks()
	if !k.cooks() {
		t.Error("the edit was remembered as built")
	}
}
