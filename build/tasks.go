package main

import (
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

func (p *project) test([]string) error {
	if err := p.prepare(append(p.frontendSteps(testNeeds), p.installTool(linter))...); err != nil {
		return err
	}
	// Node's tools each use one core. The tests that drive a window wait on it, so they get the machine to themselves.
	frontend := p.checkInBackground(func(p *project) []step {
		return append(p.frontendLinters(), step{"Vitest", p.npm("test").Run})
	})
	return failureOf(slices.Concat(
		p.failures([]step{
			{"go mod tidy", p.command("go", "mod", "tidy", "-diff").Run},
			p.lintGo("./..."),
			p.goTests(),
			p.portableKernelTests(),
			p.compileStep(commandsOnly),
			p.compileStep(windowsRelease),
		}),
		frontend(),
		p.failures([]step{p.browserTests(), p.windowTests()}),
	))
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
		return p.prepare(p.installTool(linter), p.lintGo(packages...))
	}
	if err := p.prepare(p.installTool(linter), p.installNodePackages(), p.generateBindings()); err != nil {
		return err
	}
	return p.check(append(p.frontendLinters(), p.lintGo("./..."))...)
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
