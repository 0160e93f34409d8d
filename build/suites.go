package main

import (
	"os/exec"
	"runtime"
	"slices"
	"strings"
)

// The window's tests drive it with xdotool, which needs X.
const canDriveWindow = runtime.GOOS == "linux"

func (p *project) goTests() step {
	if runtime.GOOS == "windows" && !p.platform().hasCompiler() {
		return step{"Go tests, without the race detector, which needs a C compiler", p.command("go", "test", "./...").Run}
	}
	return step{"Go tests", withEnv(p.command("go", "test", "-race", "./..."), "CGO_ENABLED=1").Run}
}

// portableKernelTests runs the layers as every processor but amd64 does.
func (p *project) portableKernelTests() step {
	return step{"Go tests of the portable kernels", p.command("go", "test", "-tags=purego", "./engine/nn").Run}
}

func (p *project) windowTests(flags ...string) step {
	return step{"release window", func() error {
		if !canDriveWindow {
			return skippedError("it is driven on Linux only")
		}
		if err := p.compile(release); err != nil {
			return err
		}
		// Go's test cache cannot see the binary change.
		args := append([]string{"-count=1", "./app/desktop/windowtest"}, flags...)
		return runOnVirtualDisplay(p.goTestWithWindow(args...))
	}}
}

// goBenchmarks takes one package at a time, so that nothing compiles beside a
// timing. It is verbose so that a benchmark that skips says why.
func (p *project) goBenchmarks(pattern string) step {
	args := []string{"-p=1", "-v", "-run=^$", "-bench=" + pattern, "-benchmem", "./..."}
	return step{"Go benchmarks", func() error {
		if !canDriveWindow {
			return p.command("go", append([]string{"test"}, args...)...).Run()
		}
		return runOnVirtualDisplay(p.goTestWithWindow(args...))
	}}
}

func (p *project) goTestWithWindow(args ...string) *exec.Cmd {
	cmd := p.command("go", append([]string{"test", "-tags=window"}, args...)...)
	return withEnv(cmd, "FOOTHOLD_BINARY="+p.binaryPath(release))
}

func (p *project) browserTests(args ...string) step {
	return p.playwright("Playwright", withDefaultProject(args))
}

func (p *project) browserBenchmarks(pattern string) step {
	return p.playwright("browser benchmarks", []string{"--project=bench", "--pass-with-no-tests", "--grep=" + pattern})
}

// withDefaultProject leaves the benchmarks out unless args choose a project themselves.
func withDefaultProject(args []string) []string {
	if slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "--project") }) {
		return args
	}
	return append([]string{"--project=e2e"}, args...)
}

func (p *project) playwright(name string, args []string) step {
	return step{name, func() error {
		if err := p.compile(development); err != nil {
			return err
		}
		// Not through npm, which on Windows would hand the arguments to a shell.
		cmd := p.command("node", append([]string{"node_modules/@playwright/test/cli.js", "test"}, args...)...)
		return runOnVirtualDisplay(withEnv(p.in("frontend", cmd),
			"FOOTHOLD_DEV_BINARY="+p.binaryPath(development),
			chromiumSetting+"="+p.platform().chromium()))
	}}
}
