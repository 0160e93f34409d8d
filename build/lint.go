package main

import "os/exec"

var linter = tool{"build/tools", "github.com/golangci/golangci-lint/v2/cmd/golangci-lint"}

func (p *project) frontendLinters() []step {
	return []step{
		{"ESLint", p.npm("lint").Run},
		{"Prettier", p.npm("format:check").Run},
		{"svelte-check", p.npm("check").Run},
		{"types of the tests", p.npm("check:tests").Run},
	}
}

func (p *project) lintGo(packages ...string) step {
	return step{"golangci-lint", p.golangci("run", packages...).Run}
}

func (p *project) formatGo(folders ...string) step {
	return step{"gofumpt and goimports", p.golangci("fmt", folders...).Run}
}

func (p *project) golangci(verb string, args ...string) *exec.Cmd {
	return withEnv(p.command(p.path(linter.file()), append([]string{verb}, args...)...), "CGO_ENABLED=0")
}
