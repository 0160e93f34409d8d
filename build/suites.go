package main

import (
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"strings"
)

// The window's tests drive it with xdotool, which needs X.
const canDriveWindow = runtime.GOOS == "linux"

const mostBrowsers = 4

// goTest leaves vetting to the linter, which does more of it.
func (p *project) goTest(args ...string) *exec.Cmd {
	return p.command("go", append([]string{"test", "-vet=off"}, args...)...)
}

func (p *project) goTests() step {
	if runtime.GOOS == "windows" && !p.platform().hasCompiler() {
		return step{"Go tests, without the race detector, which needs a C compiler", p.goTest("./...").Run}
	}
	return step{"Go tests", func() error {
		packages, err := output(p.command("go", "list", "./..."))
		if err != nil {
			return err
		}
		racy, calm, err := p.sortByRisk(strings.Fields(packages))
		if err != nil {
			return err
		}
		return errors.Join(
			withEnv(p.goTest(calm...), "CGO_ENABLED=0").Run(), // as the linter has compiled them
			withEnv(p.goTest(append([]string{"-race"}, racy...)...), "CGO_ENABLED=1", "GORACE=atexit_sleep_ms=0").Run(),
		)
	}}
}

func (p *project) quickGoTests() step {
	return step{"Go tests", withEnv(p.goTest("./..."), "CGO_ENABLED=0").Run}
}

func (p *project) frontendTests() step {
	return step{"Vitest", p.npm("test").Run}
}

// portableKernelTests runs the layers as every processor but amd64 does.
func (p *project) portableKernelTests() step {
	return step{"Go tests of the portable kernels", p.goTest("-tags=purego", "./engine/modelling/nn").Run}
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
		return runOnVirtualDisplays(1, p.goTestWithWindow(args...))
	}}
}

// goBenchmarks takes one package at a time, so that nothing compiles beside a
// timing. It is verbose so that a benchmark that skips says why.
func (p *project) goBenchmarks(pattern string) step {
	args := []string{"-p=1", "-v", "-run=^$", "-bench=" + pattern, "-benchmem", "./..."}
	return step{"Go benchmarks", func() error {
		if !canDriveWindow {
			return p.goTest(args...).Run()
		}
		return runOnVirtualDisplays(1, p.goTestWithWindow(args...))
	}}
}

func (p *project) goTestWithWindow(args ...string) *exec.Cmd {
	cmd := p.goTest(append([]string{"-tags=window"}, args...)...)
	return withEnv(cmd, "FOOTHOLD_BINARY="+p.binaryPath(release))
}

func (p *project) browserTests(args ...string) step {
	return p.playwright("Playwright", withDefaultProject(byFileName(args)))
}

func (p *project) browserBenchmarks(pattern string) step {
	return p.playwright("browser benchmarks", []string{"--project=bench", "--pass-with-no-tests", "--grep=" + pattern})
}

// byFileName makes each name before the first flag match a file's own name.
// Playwright would look for it in the whole path, which includes the checkout's.
func byFileName(args []string) []string {
	args = slices.Clone(args)
	for i := 0; i < len(args) && !strings.HasPrefix(args[i], "-"); i++ {
		if name, _, _ := strings.Cut(args[i], ":"); !strings.Contains(name, "/") {
			args[i] = fmt.Sprintf(`(?=[^/\\]*$)(%s)%s`, name, args[i][len(name):]) // a line number may follow
		}
	}
	return args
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
		// One test keeps about one core busy. Each worker types into file dialogs, so it needs a display of its own.
		return runOnVirtualDisplays(min(runtime.NumCPU(), mostBrowsers), withEnv(p.in("frontend", cmd),
			"FOOTHOLD_DEV_BINARY="+p.binaryPath(development),
			chromiumSetting+"="+p.platform().chromium()))
	}}
}
