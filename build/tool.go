package main

import (
	"path"
	"runtime"
)

// A tool is a Go program whose version is pinned by a module of its own, outside the app's.
type tool struct{ module, pkg string }

func (t tool) file() string { return executable(cacheFolder+"/"+path.Base(t.pkg), runtime.GOOS) }

func (p *project) installTool(t tool) step {
	cmd := p.command("go", "build", "-ldflags", "-s -w", "-o", p.path(t.file()), t.pkg)
	return p.unlessUnchanged(recipe{
		name:    path.Base(t.pkg) + " binary",
		inputs:  []string{t.module},
		outputs: []string{t.file()},
		make:    withEnv(p.in(t.module, cmd), "CGO_ENABLED=0").Run,
	})
}
