package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
)

// A home is where one user's own programs go, outside Windows.
type home struct{ bin, data, applications string }

func findHome() (home, error) {
	dir, err := os.UserHomeDir()
	return home{
		bin:          filepath.Join(dir, ".local", "bin"),
		data:         cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(dir, ".local", "share")),
		applications: filepath.Join(dir, "Applications"),
	}, err
}

func (h home) command() string { return filepath.Join(h.bin, "foothold") }

func (p *project) install([]string) error {
	if runtime.GOOS == "windows" {
		return p.installOnWindows()
	}
	h, err := findHome()
	if err != nil {
		return err
	}
	steps := []step{p.packing("install", release, h.add)}
	if runtime.GOOS == "darwin" {
		steps = []step{p.macApp(h.applications), {"command", h.linkToApp}}
	}
	if err := p.prepare(append(p.releaseSteps(windowNeeds), steps...)...); err != nil {
		return err
	}
	fmt.Fprintf(p.log, "Foothold is in your launcher, and its command is %s.\n", h.command())
	if !slices.Contains(filepath.SplitList(os.Getenv("PATH")), h.bin) {
		fmt.Fprintf(p.log,
			"That folder is not on your PATH. Many systems add it at the next login; otherwise put this in your shell's profile:\n"+
				"  export PATH=\"$HOME/.local/bin:$PATH\"\n")
	}
	fmt.Fprintln(p.log, `The clone is no longer needed. To remove the app and keep your records: go run ./build uninstall`)
	return nil
}

func (p *project) installOnWindows() error {
	if err := p.pack(nil); err != nil {
		return err
	}
	return p.prepare(p.packing("install", release, func(load payload) error {
		return p.command(filepath.Join(p.path(packagesFolder), load.nameOn("windows")+"-setup.exe")).Run()
	}))
}

func (p *project) uninstall([]string) error {
	if runtime.GOOS == "windows" {
		return p.command(os.ExpandEnv(`${LOCALAPPDATA}\Programs\Foothold\uninstall.exe`)).Run()
	}
	h, err := findHome()
	if err == nil {
		err = h.remove()
	}
	if err == nil {
		fmt.Fprintln(p.log, "Foothold is no longer installed in your home folder. Your records were not touched.")
	}
	return err
}

// add gives the launcher the program's full path, since a desktop's PATH may lack the folder.
func (h home) add(load payload) error {
	if err := writeFiles(h.bin, programFile(".", load)); err != nil {
		return err
	}
	return writeFiles(h.data, sharedFiles(load, launcherCommand(h.command()))...)
}

func (h home) linkToApp() error {
	if err := errors.Join(os.MkdirAll(h.bin, runnable), removeFile(h.command())); err != nil {
		return err
	}
	return os.Symlink(filepath.Join(h.applications, macAppName, "Contents", "MacOS", "foothold"), h.command())
}

func (h home) remove() error {
	failures := []error{removeFile(h.command()), os.RemoveAll(filepath.Join(h.applications, macAppName))}
	for _, f := range sharedFiles(payload{}, "") {
		failures = append(failures, removeFile(filepath.Join(h.data, f.name)))
	}
	_ = os.Remove(filepath.Join(h.data, "doc", "foothold")) // stays if the user has put something there
	return errors.Join(failures...)
}

func removeFile(path string) error {
	if err := os.Remove(path); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}
