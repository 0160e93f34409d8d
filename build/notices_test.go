package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// folderOf writes files that each hold "text of" their own name.
func folderOf(t *testing.T, names ...string) string {
	root := t.TempDir()
	for _, name := range names {
		if err := writeFiles(root, file{name, readable, []byte("text of " + name)}); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func TestNoticesHoldTheTermsOfTheFoldersThatAreUsed(t *testing.T) {
	wanted := []string{"License.txt", "LICENSE-SIL", "NOTICE", "THIRD_PARTY_LICENSES/Sun-LICENSE", "fonts/COPYING"}
	unwanted := []string{"license.go", "README.md", "unused/LICENSE"}
	root := folderOf(t, slices.Concat(wanted, unwanted, []string{"fonts/sans/sans.go"})...)
	all := components{}
	all.use("fonts v1", root, filepath.Join(root, "fonts", "sans"))
	text, err := all.notices()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range wanted {
		if !strings.Contains(string(text), "text of "+name) {
			t.Errorf("%s is left out", name)
		}
	}
	for _, name := range unwanted {
		if strings.Contains(string(text), "text of "+name) {
			t.Errorf("%s is put in", name)
		}
	}
}

func TestEveryComponentWithoutALicenceIsNamed(t *testing.T) {
	all := components{}
	all.use("bare", folderOf(t, "README.md"), "")
	all.use("credited", folderOf(t, "CREDITS.md", "NOTICE"), "")
	all.use("sound", folderOf(t, "LICENSE"), "")
	_, err := all.notices()
	if err == nil {
		t.Fatal("nothing was refused")
	}
	for name, want := range map[string]bool{"bare:": true, "credited:": true, "sound:": false} {
		if strings.Contains(err.Error(), name) != want {
			t.Errorf("%s in %q", name, err)
		}
	}
}

func TestABundledSourceBelongsToTheInnermostPackage(t *testing.T) {
	for source, want := range map[string]string{
		"node_modules/katex/dist/fonts/a.woff2":             "node_modules/katex",
		"node_modules/@lucide/svelte/dist/Icon.svelte?type": "node_modules/@lucide/svelte",
		"node_modules/a/node_modules/@b/c/index.js":         "node_modules/a/node_modules/@b/c",
	} {
		if got := npmPackage.FindString(source); got != want {
			t.Errorf("%s is in %q", source, got)
		}
	}
}
