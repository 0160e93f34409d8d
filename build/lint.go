package main

import (
	"os/exec"
	"runtime"
)

var linterFile = executable(cacheFolder+"/golangci-lint", runtime.GOOS)

// installLinter compiles the version that build/tools/go.mod pins.
func (p *project) installLinter() step {
	cmd := p.command("go", "build", "-ldflags", "-s -w", "-o", p.path(linterFile),
		"github.com/golangci/golangci-lint/v2/cmd/golangci-lint")
	return p.unlessUnchanged(recipe{
		name:    "pinned tools",
		inputs:  []string{"build/tools"},
		outputs: []string{linterFile},
		make:    withEnv(p.in("build/tools", cmd), "CGO_ENABLED=0").Run,
	})
}

func (p *project) linters() []step {
	return []step{
		p.lintGo("./..."),
		{"ESLint", p.npm("lint").Run},
		{"Prettier", p.npm("format:check").Run},
		{"svelte-check", p.npm("check").Run},
	}
}

func (p *project) lintGo(packages ...string) step {
	return step{"golangci-lint", p.golangci("run", packages...).Run}
}

func (p *project) formatGo(folders ...string) step {
	return step{"gofumpt and goimports", p.golangci("fmt", folders...).Run}
}

func (p *project) golangci(verb string, args ...string) *exec.Cmd {
	return withEnv(p.command(p.path(linterFile), append([]string{verb}, args...)...), "CGO_ENABLED=0")
}
