package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func filesUnder(t *testing.T, root string) (names []string) {
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func TestInstallingAgainAndRemovingLeaveTheRecordsAlone(t *testing.T) {
	const records = "share/foothold/records.db"
	root := folderOf(t, records)
	h := home{filepath.Join(root, "bin"), filepath.Join(root, "share"), filepath.Join(root, "Applications")}
	for _, program := range []string{"old", "new"} {
		if err := h.add(payload{program: []byte(program)}); err != nil {
			t.Fatal(err)
		}
	}
	want := []string{
		"bin/foothold", "share/applications/foothold.desktop", "share/doc/foothold/NOTICES.txt",
		records, "share/icons/hicolor/scalable/apps/foothold.svg",
	}
	if got := filesUnder(t, root); !slices.Equal(got, want) {
		t.Errorf("installed %q", got)
	}
	if program, _ := os.ReadFile(h.command()); string(program) != "new" {
		t.Errorf("the program is %q", program)
	}

	for range 2 {
		if err := h.remove(); err != nil {
			t.Fatal(err)
		}
	}
	kept, _ := os.ReadFile(filepath.Join(root, records))
	if got := filesUnder(t, root); len(got) != 1 || string(kept) != "text of "+records {
		t.Errorf("left %q, and the records hold %q", got, kept)
	}
}

func TestTheLauncherTakesAnyHomeFolderAsText(t *testing.T) {
	const path, want = `/home/Zoë "Z" $5 100%\/foothold`, `"/home/Zoë \\"Z\\" \\$5 100%%\\\\/foothold"`
	if got := launcherCommand(path); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
