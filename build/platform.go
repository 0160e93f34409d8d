package main

import (
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
)

// chromiumSetting names the environment variable that chooses the tests' browser.
const chromiumSetting = "FOOTHOLD_CHROMIUM"

// A platform is the machine that the runner is on.
type platform struct {
	goos     string
	families []string // a Linux distribution's id and those it derives from
	compiler string   // the C compiler that Go calls, perhaps with arguments
}

func (p *project) platform() platform {
	osRelease, _ := os.ReadFile("/etc/os-release") // absent outside Linux
	return platform{goos: runtime.GOOS, families: families(string(osRelease)), compiler: p.goEnv.Compiler}
}

// families reads ID and ID_LIKE from the text of /etc/os-release.
func families(osRelease string) []string {
	var ids []string
	for line := range strings.Lines(osRelease) {
		if key, value, _ := strings.Cut(strings.TrimSpace(line), "="); key == "ID" || key == "ID_LIKE" {
			ids = append(ids, strings.Fields(strings.Trim(value, `"'`))...)
		}
	}
	return ids
}

func (on platform) is(family string) bool { return slices.Contains(on.families, family) }

func (on platform) hasApt() bool { return on.is("debian") || on.is("ubuntu") }

func (on platform) hasCompiler() bool {
	program, _, _ := strings.Cut(on.compiler, " ")
	return succeeds(program, "--version")() // macOS has a stub that only fails
}

// chromium returns the path of a working Chromium or one of its relatives, or "".
func (on platform) chromium() string {
	if chosen := os.Getenv(chromiumSetting); chosen != "" {
		return chosen
	}
	for _, name := range []string{
		"chromium-headless-shell", // the same engine, without the cost of a browser's own interface
		"chromium", "chromium-browser", "google-chrome",
		"/Applications/Chromium.app/Contents/MacOS/Chromium",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		os.ExpandEnv(`${ProgramFiles}\Google\Chrome\Application\chrome.exe`),
		os.ExpandEnv(`${ProgramFiles(x86)}\Microsoft\Edge\Application\msedge.exe`),
	} {
		// Ubuntu's is a stub until its snap is installed. On Windows, asking would open a window.
		if path, err := exec.LookPath(name); err == nil && (on.goos == "windows" || succeeds(path, "--version")()) {
			return path
		}
	}
	return ""
}

// A requirement is something that only the system's package manager can provide.
type requirement struct {
	name     string
	packages string // on Debian and Ubuntu
	met      func() bool
}

// windowNeeds lists what compiling the window takes.
func windowNeeds(on platform) []requirement {
	switch on.goos {
	case "windows":
		return nil
	case "darwin":
		return []requirement{{"Xcode's command line tools (xcode-select --install)", "", on.hasCompiler}}
	default:
		return []requirement{
			{"a C compiler", "gcc libc6-dev", on.hasCompiler},
			{"pkg-config", "pkg-config", onPath("pkg-config")},
			{"GTK 3 with its headers", "libgtk-3-dev", succeeds("pkg-config", "--exists", "gtk+-3.0")},
			{"WebKitGTK 4.1 with its headers", "libwebkit2gtk-4.1-dev", succeeds("pkg-config", "--exists", "webkit2gtk-4.1")},
		}
	}
}

// installerNeeds lists what compiling the window and making the Windows installer takes.
func installerNeeds(on platform) []requirement {
	return append(windowNeeds(on), requirement{"NSIS (makensis)", "nsis", onPath(installerCompiler())})
}

// debianNeeds adds what making a .deb takes, where one can be made.
func debianNeeds(on platform) []requirement {
	if !on.hasApt() {
		return installerNeeds(on)
	}
	return append(installerNeeds(on), requirement{"dpkg-shlibdeps", "dpkg-dev", onPath("dpkg-shlibdeps")})
}

// testNeeds lists what compiling the window and then driving it takes.
func testNeeds(on platform) []requirement {
	browser := requirement{
		name:     "Chromium or Chrome (or its path in " + chromiumSetting + ")",
		packages: "chromium-headless-shell",
		met:      func() bool { return on.chromium() != "" },
	}
	if on.is("ubuntu") {
		browser.packages = "chromium-browser"
	}
	needs := append(windowNeeds(on), browser)
	if on.goos == "linux" {
		needs = append(needs,
			requirement{"Xvfb", "xvfb", onPath("Xvfb")},
			requirement{"xdotool", "xdotool", onPath("xdotool")},
			requirement{"strace", "strace", onPath("strace")},
			requirement{"pdftotext", "poppler-utils", onPath("pdftotext")},
			// A test listens to the window through it. Installing it would displace a desktop's PipeWire.
			requirement{"PulseAudio", "pulseaudio", func() bool { return onPath("pulseaudio")() || onPath("pipewire")() }},
			requirement{"ImageMagick", "imagemagick", onPath("import")})
	}
	return needs
}

func onPath(program string) func() bool {
	return func() bool {
		_, err := exec.LookPath(program)
		return err == nil
	}
}

func succeeds(program string, args ...string) func() bool {
	return func() bool { return exec.Command(program, args...).Run() == nil }
}
