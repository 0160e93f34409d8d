package main

import (
	"slices"
	"strings"
	"testing"
)

const (
	debian = "PRETTY_NAME=\"Debian GNU/Linux 12 (bookworm)\"\nVERSION_ID=\"12\"\nID=debian\n"
	ubuntu = "ID=ubuntu\nID_LIKE=debian\n"
	popOS  = "ID=pop\nID_LIKE=\"ubuntu debian\"\n"
	fedora = "ID=fedora\nVARIANT_ID=debian\n"
)

func linux(osRelease string) platform { return platform{goos: "linux", families: families(osRelease)} }

// installXvfb asks in for one requirement that is met and one that apt-get install would meet.
func installXvfb(t *testing.T, in installer, typed string) (commands []string, err error) {
	installed := false
	in.answers, in.log = strings.NewReader(typed), t.Output()
	in.run = func(command []string) error {
		commands = append(commands, strings.Join(command, " "))
		installed = slices.Contains(command, "install")
		return nil
	}
	err = in.install([]requirement{
		{"a C compiler", "gcc", func() bool { return true }},
		{"Xvfb", "xvfb", func() bool { return installed }},
	})
	return commands, err
}

func TestOnlyWhatIsMissingIsInstalled(t *testing.T) {
	const apt = "env DEBIAN_FRONTEND=noninteractive apt-get -qq "
	for name, c := range map[string]struct {
		in          installer
		typed, sudo string
	}{
		"root is not asked":     {installer{on: linux(debian), root: true}, "", ""},
		"CI is not asked":       {installer{on: linux(ubuntu), ci: true}, "", "sudo "},
		"a user who says yes":   {installer{on: linux(popOS)}, "Yes\n", "sudo "},
		"a user who hits Enter": {installer{on: linux(debian)}, "\n", "sudo "},
	} {
		t.Run(name, func(t *testing.T) {
			want := []string{c.sudo + apt + "update", c.sudo + apt + "install --yes --no-install-recommends xvfb"}
			if got, err := installXvfb(t, c.in, c.typed); err != nil || !slices.Equal(got, want) {
				t.Errorf("ran %q and returned %v, want %q", got, err, want)
			}
		})
	}
}

func TestNothingIsInstalledWithoutConsent(t *testing.T) {
	for _, typed := range []string{"n\n", "what?\n", ""} {
		ran, err := installXvfb(t, installer{on: linux(debian)}, typed)
		if ran != nil || err == nil || !strings.HasSuffix(err.Error(), "sudo apt-get install xvfb") {
			t.Errorf("after %q: ran %q and returned %v", typed, ran, err)
		}
	}
}

func TestOtherSystemsAreToldWhatToInstall(t *testing.T) {
	ran, err := installXvfb(t, installer{on: linux(fedora), root: true}, "")
	if ran != nil || err == nil || !strings.HasSuffix(err.Error(), ": Xvfb") {
		t.Errorf("ran %q and returned %v", ran, err)
	}
}

func TestAPackageThatInstallsButDoesNotWorkIsNamed(t *testing.T) {
	in := installer{on: linux(ubuntu), root: true, run: func([]string) error { return nil }}
	err := in.install([]requirement{{"Chromium", "chromium-browser", func() bool { return false }}})
	if err == nil || !strings.HasSuffix(err.Error(), ": Chromium") {
		t.Errorf("returned %v", err)
	}
}

func TestChromiumHasAnotherNameOnUbuntu(t *testing.T) {
	for osRelease, want := range map[string]string{debian: "chromium-headless-shell", ubuntu: "chromium-browser", popOS: "chromium-browser"} {
		if !slices.ContainsFunc(testNeeds(linux(osRelease)), func(r requirement) bool { return r.packages == want }) {
			t.Errorf("%q is not asked for on %q", want, osRelease)
		}
	}
}
