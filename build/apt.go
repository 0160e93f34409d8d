package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

// An installer meets requirements with apt, or else names them.
type installer struct {
	on      platform
	root    bool
	ci      bool
	answers io.Reader
	log     io.Writer
	run     func(command []string) error
}

func (p *project) installSystemPackages(needs func(platform) []requirement) step {
	in := installer{
		on:      p.platform(),
		root:    os.Geteuid() == 0,
		ci:      os.Getenv("CI") != "",
		answers: os.Stdin,
		log:     p.log,
		run:     func(command []string) error { return p.command(command[0], command[1:]...).Run() },
	}
	return step{"system packages", func() error { return in.install(needs(in.on)) }}
}

func (in installer) install(needs []requirement) error {
	names, packages := missing(needs)
	if names == "" {
		return skippedError("all present")
	}
	if !in.on.hasApt() {
		return fmt.Errorf("install these, then try again: %s", names)
	}
	list := strings.Join(packages, " ")
	if !in.root && !in.ci && !in.agrees("Foothold needs "+names+".\nInstall "+list+" with sudo apt-get?") {
		return fmt.Errorf("nothing was installed. To do it yourself: sudo apt-get install %s", list)
	}
	// One unreachable source fails the update, though the others may hold all that is needed.
	if err := in.apt("update"); err != nil {
		fmt.Fprintf(in.log, "apt-get update failed (%v); trying with the lists at hand.\n", err)
	}
	if err := in.apt(append([]string{"install", "--yes", "--no-install-recommends"}, packages...)...); err != nil {
		return fmt.Errorf("apt-get could not install %s: %w", list, err)
	}
	if names, _ := missing(needs); names != "" {
		return fmt.Errorf("apt-get finished, but these still do not work: %s", names)
	}
	return nil
}

func missing(needs []requirement) (names string, packages []string) {
	var unmet []string
	for _, need := range needs {
		if !need.met() {
			unmet = append(unmet, need.name)
			packages = append(packages, strings.Fields(need.packages)...)
		}
	}
	return strings.Join(unmet, ", "), packages
}

// agrees takes a bare Enter as yes, and the end of input as no.
func (in installer) agrees(question string) bool {
	fmt.Fprintf(in.log, "%s [Y/n] ", question)
	answer, err := bufio.NewReader(in.answers).ReadString('\n')
	return err == nil && slices.Contains([]string{"", "y", "yes"}, strings.ToLower(strings.TrimSpace(answer)))
}

func (in installer) apt(args ...string) error {
	command := append([]string{"env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"}, args...)
	if !in.root {
		command = append([]string{"sudo"}, command...)
	}
	return in.run(command)
}
