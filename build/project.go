package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A project is the checkout that tasks work on.
type project struct {
	root  string
	goEnv goEnv
	out   io.Writer // what programs print
	log   io.Writer // their complaints, and the runner's own lines
}

// goEnv holds the settings of the go command that the runner adds to or relies on.
type goEnv struct {
	Mod      string `json:"GOMOD"`
	Root     string `json:"GOROOT"`
	Flags    string `json:"GOFLAGS"`
	Compiler string `json:"CC"`
	CFlags   string `json:"CGO_CFLAGS"`
	Linker   string `json:"CGO_LDFLAGS"`
}

func findProject() (*project, error) {
	settings, err := exec.Command("go", "env", "-json").Output()
	var env goEnv
	if err == nil {
		err = json.Unmarshal(settings, &env)
	}
	if err != nil {
		return nil, fmt.Errorf("reading go env: %w", err)
	}
	return &project{root: filepath.Dir(env.Mod), goEnv: env, out: os.Stdout, log: os.Stderr}, nil
}

// path turns a slash-separated name inside the checkout into a full path.
func (p *project) path(name string) string {
	return filepath.Join(p.root, filepath.FromSlash(name))
}

// command makes a command that runs in the checkout's root.
func (p *project) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = p.root
	cmd.Stdout, cmd.Stderr = p.out, p.log
	// -trimpath is part of every build cache key. The release needs it, so
	// giving it to all steps lets them share compiled packages.
	cmd.Env = append(os.Environ(), "GOFLAGS="+p.goEnv.Flags+" -trimpath")
	return cmd
}

// in moves cmd to a folder of the checkout.
func (p *project) in(folder string, cmd *exec.Cmd) *exec.Cmd {
	cmd.Dir = p.path(folder)
	return cmd
}

// withEnv adds NAME=value settings to cmd's environment.
func withEnv(cmd *exec.Cmd, settings ...string) *exec.Cmd {
	cmd.Env = append(cmd.Env, settings...)
	return cmd
}

// output runs cmd and returns what it printed.
func output(cmd *exec.Cmd) (string, error) {
	var printed strings.Builder
	cmd.Stdout = &printed
	err := cmd.Run()
	return strings.TrimSpace(printed.String()), err
}

// executable adds the ending that programs have on goos.
func executable(name, goos string) string {
	if goos == "windows" {
		return name + ".exe"
	}
	return name
}
