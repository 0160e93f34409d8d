package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

const cacheFolder = "build/.cache"

// A recipe makes some files or folders of the checkout from others.
type recipe struct {
	name            string
	inputs, outputs []string
	make            func() error
}

// unlessUnchanged follows r only if its inputs or outputs differ from when it last succeeded.
func (p *project) unlessUnchanged(r recipe) step {
	return step{r.name, func() error {
		// Inputs are read before the work, so that an edit made during it counts as a change.
		inputs, inputErr := p.fingerprint(r.inputs)
		outputs, outputErr := p.fingerprint(r.outputs)
		if err := errors.Join(inputErr, outputErr); err != nil {
			return err
		}
		stamp := p.path(cacheFolder + "/" + r.name + ".stamp")
		if last, err := os.ReadFile(stamp); err == nil && string(last) == inputs+outputs {
			return skippedError("up to date")
		}
		if err := r.make(); err != nil {
			return err
		}
		outputs, err := p.fingerprint(r.outputs)
		if err != nil {
			return err
		}
		if err := os.MkdirAll(filepath.Dir(stamp), 0o755); err != nil {
			return err
		}
		return os.WriteFile(stamp, []byte(inputs+outputs), 0o644)
	}}
}

// fingerprint digests the names and contents of the files at or under paths.
// It includes the platform and Go's version, because compiled tools are tied to both.
func (p *project) fingerprint(paths []string) (string, error) {
	digest := sha256.New()
	fmt.Fprintln(digest, runtime.GOOS, runtime.GOARCH, runtime.Version())
	checkout := os.DirFS(p.root)
	for _, path := range paths {
		err := fs.WalkDir(checkout, path, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() {
				return err
			}
			content, err := fs.ReadFile(checkout, name)
			fmt.Fprintf(digest, "%q %x\n", name, sha256.Sum256(content))
			return err
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return fmt.Sprintf("%x\n", digest.Sum(nil)), nil
}
