package main

import "os/exec"

// frontendSteps lead from a fresh clone to a filled frontend/dist, which main.go embeds.
func (p *project) frontendSteps(needs func(platform) []requirement) []step {
	return []step{p.installSystemPackages(needs), p.installNodePackages(), p.generateBindings(), p.bundleFrontend()}
}

// npm runs a script of frontend/package.json.
func (p *project) npm(script string) *exec.Cmd {
	return p.in("frontend", p.command("npm", "run", "--silent", script))
}

func (p *project) installNodePackages() step {
	return p.unlessUnchanged(recipe{
		name:    "npm packages",
		inputs:  []string{"frontend/package.json", "frontend/package-lock.json"},
		outputs: []string{"frontend/node_modules/.package-lock.json"},
		make:    p.in("frontend", p.command("npm", "ci", "--include=dev", "--no-audit", "--no-fund")).Run,
	})
}

// generateBindings writes frontend/wailsjs and frontend/src/api/go: under this tag, the app does that in place of opening a window.
func (p *project) generateBindings() step {
	return step{"bindings", p.command("go", "run", "-tags", "bindings", ".").Run}
}

func (p *project) bundleFrontend() step {
	return p.unlessUnchanged(recipe{
		name: "frontend",
		inputs: []string{
			"frontend/index.html", "frontend/src", "frontend/public", "frontend/wailsjs",
			"frontend/package.json", "frontend/package-lock.json",
			"frontend/vite.config.ts", "frontend/svelte.config.js", "frontend/tsconfig.json",
		},
		outputs: []string{"frontend/dist"},
		make:    p.npm("build").Run,
	})
}
