// Package texteditor opens a file at a line in whichever text editor the user
// has. No argument passes through a shell.
package texteditor

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"foothold/engine/base/fault"
)

// editor is a program with a window of its own, and how it is told a file and a line.
type editor struct {
	names []string
	args  []string
}

// editors are tried in this order: those that people install on purpose come
// before those that come with a desktop.
var editors = []editor{
	{[]string{"code", "codium", "code-insiders", "cursor"}, []string{"--goto", "{file}:{line}"}},
	{[]string{"zeditor", "subl", "sublime_text"}, []string{"{file}:{line}"}},
	{[]string{"notepad++"}, []string{"-n{line}", "{file}"}},
	{[]string{"kate", "kwrite", "mate", "mousepad"}, []string{"--line", "{line}", "{file}"}},
	{[]string{"bbedit", "geany", "gnome-text-editor", "gedit", "xed", "pluma"}, []string{"+{line}", "{file}"}},
}

// ifAsked are used only when $VISUAL names them. Finding one says little: it
// may be another program of that name, or a build for the terminal.
var ifAsked = []editor{
	{[]string{"zed"}, []string{"{file}:{line}"}},
	{[]string{"idea", "goland", "pycharm", "webstorm"}, []string{"--line", "{line}", "{file}"}},
	{[]string{"gvim", "mvim", "emacs", "emacsclient"}, []string{"+{line}", "{file}"}},
}

// Open starts an editor on file, which must be an absolute path. It reports
// whether the editor could be told the line.
func Open(file string, line int) (atLine bool, err error) {
	command, args := choose()
	atLine = command != nil
	if !atLine {
		command, args = opener(), []string{"{file}"}
	}
	fill := strings.NewReplacer("{file}", file, "{line}", strconv.Itoa(line))
	for _, arg := range args {
		command = append(command, fill.Replace(arg))
	}
	if err := start(command); err != nil {
		return false, fault.New(fault.NotFound, "No text editor would open %s (%s: %w). Open it from your own editor.",
			file, filepath.Base(command[0]), err)
	}
	return atLine, nil
}

func choose() (command, args []string) {
	visual := os.Getenv("VISUAL")
	for _, words := range [][]string{{visual}, strings.Fields(visual)} { // a path with spaces, or a program with options
		if len(words) == 0 || slices.ContainsFunc(words, forTerminal) {
			continue
		}
		name := strings.ToLower(strings.TrimSuffix(filepath.Base(words[0]), filepath.Ext(words[0])))
		for _, e := range slices.Concat(editors, ifAsked) {
			if program := locate(words[0]); program != "" && slices.Contains(e.names, name) {
				return append([]string{program}, words[1:]...), e.args
			}
		}
	}
	for _, e := range editors {
		for _, name := range e.names {
			if program := locate(name); program != "" {
				return []string{program}, e.args
			}
		}
	}
	return nil, nil
}

func forTerminal(option string) bool {
	return slices.Contains([]string{"-nw", "--no-window-system", "-t", "--tty"}, option)
}

// locate passes over a batch file, which Windows runs through its shell, for the
// program that VS Code and its kin keep in the folder above.
func locate(name string) string {
	program, err := exec.LookPath(name)
	if extension := strings.ToLower(filepath.Ext(program)); extension == ".cmd" || extension == ".bat" {
		base := filepath.Base(program)
		program, err = exec.LookPath(filepath.Join(filepath.Dir(program), "..", base[:len(base)-len(extension)]+".exe"))
	}
	if err != nil {
		return ""
	}
	return program
}

func opener() []string {
	switch runtime.GOOS {
	case "darwin":
		return []string{"open", "-t"}
	case "windows":
		return []string{"notepad.exe"} // Windows has no program for .yaml files
	}
	return []string{"xdg-open"}
}

// start waits just long enough to hear of a program that gives up at once.
func start(command []string) error {
	process := exec.Command(command[0], command[1:]...)
	if err := process.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- process.Wait() }()
	select {
	case err := <-ended:
		return err
	case <-time.After(time.Second):
		return nil
	}
}
