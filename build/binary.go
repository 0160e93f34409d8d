package main

import (
	"os/exec"
	"runtime"
)

// A binary is one way to compile the main package.
type binary struct {
	title string
	file  string
	goos  string
	tags  string // Wails compiles its window only under the production or dev tag
}

const releaseTags = "desktop,production,webkit2_41"

// oldestMac is the system that Info.plist promises. Without it the app would need one as new as the builder's.
const oldestMac = " -mmacosx-version-min=13.0"

var (
	release        = binary{"release binary", "build/bin/foothold", runtime.GOOS, releaseTags}
	windowsRelease = binary{"Windows binary", "build/bin/windows/foothold", "windows", releaseTags}
	// windowsConsole is installed as foothold.com, which shells choose over the .exe. They do not
	// wait for the .exe, so they would lose its exit status and compete for the keys of a passphrase.
	windowsConsole = binary{"Windows binary for consoles", "build/bin/windows/foothold-console", "windows", releaseTags}
	commandsOnly   = binary{"binary without cgo", "build/bin/foothold-commands", runtime.GOOS, ""}
	// development also serves the page and its bindings on a loopback port, for Playwright.
	development = binary{"development binary", "build/bin/foothold-dev", runtime.GOOS, "dev,webkit2_41"}
)

func (p *project) binaryPath(b binary) string {
	return p.path(executable(b.file, b.goos))
}

func (p *project) compileStep(b binary) step {
	return step{b.title, p.compiler(b).Run}
}

func (p *project) compile(b binary) error {
	return p.compiler(b).Run()
}

// compiler gives go build the flags that the Wails command would.
func (p *project) compiler(b binary) *exec.Cmd {
	linkerFlags := "-s -w"
	if b.goos == "windows" && b.tags == releaseTags && b != windowsConsole {
		linkerFlags += " -H windowsgui"
	}
	cmd := p.command("go", "build", "-tags", b.tags, "-ldflags", linkerFlags, "-o", p.binaryPath(b), ".")
	return withEnv(cmd, p.compilerEnv(b)...)
}

// compilerEnv always sets CGO_ENABLED, which Go would silently turn off for want of a C compiler.
func (p *project) compilerEnv(b binary) []string {
	env := []string{"GOOS=" + b.goos}
	switch {
	case b.tags == "" || b.goos == "windows":
		return append(env, "CGO_ENABLED=0")
	case b.goos == "darwin":
		return append(env, "CGO_ENABLED=1", "CGO_CFLAGS="+p.goEnv.CFlags+oldestMac,
			"CGO_LDFLAGS="+p.goEnv.Linker+" -framework UniformTypeIdentifiers"+oldestMac)
	default:
		return append(env, "CGO_ENABLED=1")
	}
}
