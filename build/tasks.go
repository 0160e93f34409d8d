package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
)

func (p *project) run(args []string) error {
	app := release
	if hasDisplay(runtime.GOOS, os.Getenv) {
		if err := p.build(nil); err != nil {
			return err
		}
	} else {
		app = commandsOnly
		if len(args) == 0 {
			fmt.Fprintln(p.log, "There is no display to open a window on, so here is the sample practice's mastery table.")
			args = []string{"--sample", "mastery"}
		}
		if err := p.compile(app); err != nil {
			return err
		}
	}
	cmd := p.command(p.binaryPath(app), args...)
	cmd.Dir = "" // paths among the arguments start from where the user is
	cmd.Stdin = os.Stdin
	return cmd.Run()
}

func (p *project) build([]string) error {
	return p.prepare(p.releaseSteps(windowNeeds)...)
}

func (p *project) releaseSteps(needs func(platform) []requirement) []step {
	return append(p.frontendSteps(needs), p.compileStep(release))
}

func (p *project) test(args []string) error {
	// Most of a first run is compiling, and much of that is collecting garbage.
	if err := os.Setenv("GOGC", cmp.Or(os.Getenv("GOGC"), "400")); err != nil {
		return err
	}
	switch {
	case len(args) == 0:
		return p.testEverything()
	case slices.Equal(args, []string{"quick"}):
		return p.testQuickly()
	default:
		return errors.New(`test takes "quick", or nothing`)
	}
}

// testQuickly leaves out the linters, the race detector, the browser and the window.
func (p *project) testQuickly() error {
	if err := p.prepare(p.installNodePackages(), p.generateBindings()); err != nil {
		return err
	}
	vitest := p.checkInBackground(func(p *project) []step { return []step{p.frontendTests()} })
	return failureOf(slices.Concat(p.failures([]step{p.quickGoTests()}), vitest()))
}

func (p *project) testEverything() error {
	// What waits on the network or on a window, or uses one core, runs beside what compiles.
	tool := p.checkInBackground(func(p *project) []step { return []step{p.installTool(linter)} })
	if err := errors.Join(p.prepare(p.frontendSteps(testNeeds)...), failureOf(tool())); err != nil {
		return err
	}
	frontend := p.checkInBackground(func(p *project) []step {
		return append(p.frontendLinters(), p.frontendTests())
	})
	failed := slices.Concat(
		p.failures([]step{
			{"go mod tidy", p.command("go", "mod", "tidy", "-diff").Run},
			p.lintGo("./..."),
			p.lintStyle("./..."),
			p.goTests(),
			p.portableKernelTests(),
			p.compileStep(commandsOnly),
		}),
		frontend(),
		p.failures([]step{p.browserTests()}),
	)
	windows := p.checkInBackground(func(p *project) []step { return []step{p.compileStep(windowsRelease)} })
	return failureOf(slices.Concat(failed, p.failures([]step{p.windowTests()}), windows()))
}

func (p *project) bench(args []string) error {
	pattern := "."
	if len(args) > 1 {
		return errors.New("bench takes one pattern; join several with |")
	} else if len(args) == 1 {
		pattern = args[0]
	}
	if err := p.prepare(p.releaseSteps(testNeeds)...); err != nil {
		return err
	}
	return p.check(p.goBenchmarks(pattern), p.browserBenchmarks(pattern))
}

func (p *project) lint(packages []string) error {
	if len(packages) > 0 {
		return p.prepare(p.installTool(linter), p.lintGo(packages...), p.lintStyle(packages...))
	}
	if err := p.prepare(p.installTool(linter), p.installNodePackages(), p.generateBindings()); err != nil {
		return err
	}
	return p.check(append(p.frontendLinters(), p.lintGo("./..."), p.lintStyle("./..."))...)
}

func (p *project) format(folders []string) error {
	if len(folders) > 0 {
		return p.prepare(p.installTool(linter), p.formatGo(folders...))
	}
	return p.prepare(p.installTool(linter), p.formatGo(), p.installNodePackages(), step{"Prettier", p.npm("format").Run})
}

func (p *project) e2e(args []string) error {
	return p.prepare(append(p.frontendSteps(testNeeds), p.browserTests(args...))...)
}

func (p *project) window(flags []string) error {
	return p.prepare(append(p.frontendSteps(testNeeds), p.windowTests(flags...))...)
}
