// Command build is Foothold's task runner: go run ./build run|test|bench|install|package.
// Each task first installs what it needs, so the runner itself imports only
// the standard library.
package main

import (
	"fmt"
	"os"
	"slices"
	"text/tabwriter"
)

type task struct {
	name      string
	arguments string // as shown in the usage; empty if the task takes none
	summary   string
	do        func(p *project, args []string) error
}

var tasks = []task{
	{"run", "[app arguments]", "build Foothold and open its window", (*project).run},
	{"test", "[quick]", "run every check, or only the Go and Vitest tests", (*project).test},
	{"bench", "[pattern]", "run the Go benchmarks, then those in the browser", (*project).bench},
	{"install", "", "put Foothold on your path and in your launcher", (*project).install},
	{"uninstall", "", "take it away again, and keep the records", (*project).uninstall},
	{"package", "", "make this system's packages in " + packagesFolder, (*project).pack},
	{"build", "", "build the release binary into build/bin", (*project).build},
	{"lint", "[Go packages]", "run every linter, or golangci-lint on some packages", (*project).lint},
	{"fmt", "[Go folders]", "format all code, or some Go folders", (*project).format},
	{"e2e", "[Playwright arguments]", "run the browser tests", (*project).e2e},
	{"window", "[go test flags]", "run the tests that drive the release window", (*project).window},
}

func main() {
	chosen, ok := chooseTask(os.Args[1:])
	if !ok {
		printUsage()
		os.Exit(2)
	}
	p, err := findProject()
	if err == nil {
		err = chosen.do(p, os.Args[2:])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func chooseTask(args []string) (task, bool) {
	i := slices.IndexFunc(tasks, func(t task) bool {
		return len(args) > 0 && t.name == args[0] && (len(args) == 1 || t.arguments != "")
	})
	if i < 0 {
		return task{}, false
	}
	return tasks[i], true
}

func printUsage() {
	table := tabwriter.NewWriter(os.Stderr, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "Usage: go run ./build TASK\n\n")
	for _, t := range tasks {
		fmt.Fprintf(table, "  %s %s\t%s\n", t.name, t.arguments, t.summary)
	}
	_ = table.Flush() // there is nowhere left to report to
}
