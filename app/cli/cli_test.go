package cli_test

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"foothold/app"
	"foothold/app/cli"
	"foothold/app/desktop"
	"foothold/app/storage/vault"
	"foothold/engine/base/test/must"
)

// Every command reads the built-in courses, which is most of what it costs. So a
// script that needs them says: env BUILT_IN_COURSES=$SHIPPED
const builtInVariable = "BUILT_IN_COURSES"

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"foothold": func() {
		vault.Work = 10
		program := cli.Program{
			BuiltIn: os.DirFS(os.Getenv(builtInVariable)),
			Window:  func(config app.Config, sample bool) error { return desktop.Run(nil, config, sample) },
			Stdout:  os.Stdout,
			Stderr:  os.Stderr,
		}
		os.Exit(program.Run(os.Args[1:]))
	}})
}

func TestScripts(t *testing.T) {
	shipped, none := must.Get(filepath.Abs("../../courses")), t.TempDir()
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv(builtInVariable, none)
			env.Setenv("SHIPPED", shipped)
			env.Setenv("FOOTHOLD_DATA", filepath.Join(env.WorkDir, "data"))
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "hold": hold, "sample": sampler(t, shipped)},
	})
}

// exits STATUS COMMAND... runs a command that must end with that status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if failed, ok := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...)); ok {
		status = failed.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// hold keeps the records open, as the window does, until the script ends.
func hold(ts *testscript.TestScript, _ bool, _ []string) {
	home, err := app.Open(app.Config{BuiltIn: os.DirFS(ts.Getenv(builtInVariable)), Dir: ts.Getenv("FOOTHOLD_DATA")})
	ts.Check(err)
	records, err := home.Records(nil)
	ts.Check(err)
	ts.Defer(func() { ts.Check(records.Close()) })
}

// sampler returns a command that gives a script the shipped courses and the
// sample practice, which is simulated once for them all.
func sampler(t *testing.T, shipped string) func(*testscript.TestScript, bool, []string) {
	simulated := sync.OnceValues(func() ([]byte, error) {
		dir := t.TempDir()
		cli.Program{BuiltIn: os.DirFS(shipped), Stdout: io.Discard, Stderr: t.Output()}.Run([]string{"--data", dir, "--sample", "learners"})
		return os.ReadFile(filepath.Join(dir, "sample.db"))
	})
	return func(ts *testscript.TestScript, _ bool, _ []string) {
		records, err := simulated()
		ts.Check(err)
		ts.Check(os.MkdirAll(ts.Getenv("FOOTHOLD_DATA"), 0o700))
		ts.Check(os.WriteFile(filepath.Join(ts.Getenv("FOOTHOLD_DATA"), "sample.db"), records, 0o600))
		ts.Setenv(builtInVariable, shipped)
	}
}
