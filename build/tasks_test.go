package main

import (
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestArgumentsGoOnlyToTasksThatTakeThem(t *testing.T) {
	for line, want := range map[string]string{
		"test": "test", "run --sample": "run", "build ./engine": "", "deploy": "", "": "",
	} {
		if got, ok := chooseTask(strings.Fields(line)); got.name != want || ok != (want != "") {
			t.Errorf("%q chose %q, want %q", line, got.name, want)
		}
	}
}

func TestBrowserBenchmarksRunOnlyWhenAskedFor(t *testing.T) {
	for given, want := range map[string]string{
		"":                "--project=e2e",
		"practice -g map": "--project=e2e practice -g map",
		"--project bench": "--project bench",
	} {
		if got := strings.Join(withDefaultProject(strings.Fields(given)), " "); got != want {
			t.Errorf("%q became %q, want %q", given, got, want)
		}
	}
}

func TestANameChoosesBrowserTestsByTheirFileAlone(t *testing.T) {
	got := strings.Join(byFileName([]string{"visit", "safe.spec:12", "e2e/paper", "--grep", "map"}), " ")
	if want := `(?=[^/\\]*$)(visit) (?=[^/\\]*$)(safe.spec):12 e2e/paper --grep map`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEachPlatformGetsTheFlagsThatItsWindowNeeds(t *testing.T) {
	p := project{goEnv: goEnv{Linker: "-O2"}}
	for _, c := range []struct{ goos, tags, linkerFlags, lastSetting string }{
		{"linux", releaseTags, "-s -w", "CGO_ENABLED=1"},
		{"linux", commandsOnly.tags, "-s -w", "CGO_ENABLED=0"},
		{"darwin", releaseTags, "-s -w", "CGO_LDFLAGS=-O2 -framework UniformTypeIdentifiers -mmacosx-version-min=13.0"},
		{"windows", releaseTags, "-s -w -H windowsgui", "CGO_ENABLED=0"},
		{"windows", development.tags, "-s -w", "CGO_ENABLED=0"},
	} {
		cmd := p.compiler(binary{goos: c.goos, tags: c.tags})
		if last := cmd.Env[len(cmd.Env)-1]; !slices.Contains(cmd.Args, c.linkerFlags) || last != c.lastSetting {
			t.Errorf("%s with tags %q: %q and %q", c.goos, c.tags, cmd.Args, last)
		}
	}
}

func TestTheWindowsBinaryForConsolesIsNotMarkedAsAWindow(t *testing.T) {
	if cmd := new(project).compiler(windowsConsole); strings.Contains(cmd.String(), "windowsgui") {
		t.Errorf("compiled with %s", cmd)
	}
}

func TestOnlyXAndWaylandSystemsCanLackADisplay(t *testing.T) {
	for _, c := range []struct {
		goos, variable string
		want           bool
	}{
		{"linux", "", false},
		{"linux", "DISPLAY", true},
		{"linux", "WAYLAND_DISPLAY", true},
		{"darwin", "", true},
		{"windows", "", true},
	} {
		getenv := func(name string) string { return map[string]string{c.variable: "set"}[name] }
		if got := hasDisplay(c.goos, getenv); got != c.want {
			t.Errorf("%s with %q set: %v", c.goos, c.variable, got)
		}
	}
}

func TestTheVirtualDisplayLastsAsLongAsItsCommand(t *testing.T) {
	if runtime.GOOS != "linux" || !onPath("Xvfb")() || !onPath("xdotool")() {
		t.Skip("needs Xvfb and xdotool")
	}
	var out strings.Builder
	cmd := exec.Command("sh", "-c", "xdotool getdisplaygeometry && echo ${DISPLAY#:}")
	cmd.Env, cmd.Stdout = os.Environ(), &out
	if err := runOnVirtualDisplays(1, cmd); err != nil {
		t.Fatal(err)
	}
	size, number, _ := strings.Cut(strings.TrimSpace(out.String()), "\n")
	if size != "1600 1000" {
		t.Errorf("the screen is %q", size)
	}
	if _, err := os.Stat("/tmp/.X11-unix/X" + number); err == nil {
		t.Errorf("display %s is still there", number)
	}
}
