package main

import (
	_ "embed"
	"path/filepath"
	"strings"
)

var (
	//go:embed linux/foothold.desktop
	launcherEntry string
	//go:embed appicon.svg
	vectorIcon []byte
)

// freedesktopFiles lays the app out under a prefix such as /usr. The launcher is to run command.
func freedesktopFiles(load payload, command string) []file {
	return append(under("share", sharedFiles(load, command)), programFile("bin", load))
}

func programFile(folder string, load payload) file {
	return file{folder + "/foothold", runnable, load.program}
}

// sharedFiles go in a data folder. None may be under foothold/ there, which is where the records are.
func sharedFiles(load payload, command string) []file {
	return []file{
		{"applications/foothold.desktop", readable, fill(launcherEntry, "{{program}}", command)},
		{"icons/hicolor/scalable/apps/foothold.svg", readable, vectorIcon},
		{"doc/foothold/" + noticesFile, readable, load.notices},
	}
}

// launcherCommand quotes a path for a desktop entry's Exec line, which is unescaped twice.
func launcherCommand(path string) string {
	return `"` + strings.NewReplacer(`\`, `\\\\`, `"`, `\\"`, "`", "\\\\`", `$`, `\\$`, `%`, `%%`).Replace(path) + `"`
}

func (p *project) tarball() step {
	return p.packing("tarball", release, func(load payload) error {
		name := load.nameOn(release.goos)
		return writeTarball(filepath.Join(p.path(packagesFolder), name+".tar.gz"), name, freedesktopFiles(load, "foothold"))
	})
}
