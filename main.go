// Foothold keeps every answer that a learner gives and an honest estimate of
// what they know. With no command it opens its window.
package main

import (
	"embed"
	"io/fs"
	"os"

	"foothold/app"
	"foothold/app/cli"
	"foothold/app/desktop"
)

//go:embed all:frontend/dist courses
var embedded embed.FS

func main() {
	if len(os.Args) > 1 { // a window alone stays clear of the console, whose closing would end it
		cli.JoinConsole()
	}
	program := cli.Program{
		BuiltIn: folder("courses"),
		Window: func(config app.Config, sample bool) error {
			return desktop.Run(folder("frontend/dist"), config, sample)
		},
		Stdout: os.Stdout,
		Stderr: os.Stderr,
	}
	os.Exit(program.Run(os.Args[1:]))
}

func folder(name string) fs.FS {
	sub, _ := fs.Sub(embedded, name) // fails only on a malformed name
	return sub
}
