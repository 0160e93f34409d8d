package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

const (
	packagesFolder = "build/bin/packages"
	stagingFolder  = "build/bin/staging"
	noticesFile    = "NOTICES.txt"
)

// A payload is what every kind of package carries.
type payload struct {
	version          string
	program, notices []byte
}

func (p *project) pack([]string) error {
	var needs func(platform) []requirement
	var steps []step
	switch runtime.GOOS {
	case "darwin":
		needs, steps = windowNeeds, []step{p.macApp(p.path(packagesFolder))}
	case "windows":
		needs, steps = installerNeeds, p.windowsSteps()
	default:
		needs, steps = debianNeeds, append([]step{p.tarball(), p.debianPackage()}, p.windowsSteps()...)
	}
	if err := p.prepare(slices.Concat(p.releaseSteps(needs), []step{p.clearPackages()}, steps)...); err != nil {
		return err
	}
	fmt.Fprintln(p.log, "The packages are in", p.path(packagesFolder))
	return nil
}

func (p *project) clearPackages() step {
	return step{"clear old packages", func() error { return emptyFolder(p.path(packagesFolder)) }}
}

// packing is a step that works on a compiled binary.
func (p *project) packing(name string, b binary, do func(payload) error) step {
	return step{name, func() error {
		// This machine's own binary is asked, since b may be for another.
		said, err := output(p.command(p.binaryPath(release), "--version"))
		if err != nil {
			return err
		}
		program, err := os.ReadFile(p.binaryPath(b))
		if err != nil {
			return err
		}
		notices, err := p.notices(b)
		if err != nil {
			return err
		}
		return do(payload{strings.TrimPrefix(said, "foothold "), program, notices})
	}}
}

func (load payload) nameOn(goos string) string {
	return fmt.Sprintf("foothold-%s-%s-%s", load.version, goos, runtime.GOARCH)
}

// stage writes files to a folder that holds nothing else, for another tool to pack.
func (p *project) stage(name string, files ...file) (folder string, err error) {
	folder = filepath.Join(p.path(stagingFolder), name)
	if err := emptyFolder(folder); err != nil {
		return "", err
	}
	return folder, writeFiles(folder, files...)
}

func emptyFolder(path string) error {
	if err := os.RemoveAll(path); err != nil {
		return err
	}
	return os.MkdirAll(path, runnable)
}

// fill takes pairs of a {{blank}} in template and its text.
func fill(template string, pairs ...string) []byte {
	return []byte(strings.NewReplacer(pairs...).Replace(template))
}
