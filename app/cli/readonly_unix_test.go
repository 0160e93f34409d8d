//go:build unix

package cli_test

import (
	"archive/zip"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

func TestCommandsThatOnlyReadWorkOnAReadOnlyFolder(t *testing.T) {
	top := t.TempDir()
	data := filepath.Join(top, "data")
	out := filepath.Join(top, "out")
	binary := filepath.Join(top, "foothold")
	must.Do(os.WriteFile(binary, must.Get(os.ReadFile(must.Get(os.Executable()))), 0o755))
	for _, dir := range []string{filepath.Dir(top), top, data, out} {
		must.Do(os.MkdirAll(dir, 0o700))
		must.Do(os.Chmod(dir, 0o777))
	}
	run := func(args ...string) string {
		command := exec.Command(binary, append([]string{"--data", data}, args...)...)
		command.Dir = out
		command.Env = []string{
			"FOOTHOLD_PASSPHRASE=plum kettle fox", "TMPDIR=" + out, "GORACE=atexit_sleep_ms=0", builtInVariable + "=" + t.TempDir(),
		}
		if os.Geteuid() == 0 { // who may write anywhere
			const nobody = 65534
			command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		}
		output, err := command.CombinedOutput()
		if err != nil {
			return "refused: " + string(output)
		}
		return string(output)
	}
	setModes := func(folders, files fs.FileMode) {
		must.Do(filepath.WalkDir(data, func(path string, entry fs.DirEntry, _ error) error {
			if entry.IsDir() {
				return os.Chmod(path, folders)
			}
			return os.Chmod(path, files)
		}))
	}
	t.Cleanup(func() { setModes(0o700, 0o600) })

	fixture := must.Get(zip.OpenReader("../sharing/laptoptest/testdata/format1.zip"))
	defer fixture.Close()
	must.Do(os.WriteFile(filepath.Join(data, "records.db"), must.Get(io.ReadAll(must.Get(fixture.Open("records.db")))), 0o600))
	for _, format := range []string{"format 1", "the present format"} {
		setModes(0o555, 0o444)
		want.Mention(t, run("verify"), ": 0 problems.")
		want.Mention(t, run("backup", "--out", "all.foothold"), "Wrote")
		want.Mention(t, run("erase", "anyone", "--yes"), "refused", "permission denied")
		exported := run("export", "trials") + run("export", "mastery")
		want.Equal(t, format+": files made", len(must.Get(os.ReadDir(out))), 1)

		setModes(0o777, 0o666)
		want.Equal(t, format+": exported", exported, run("export", "trials")+run("export", "mastery"))
	}
	want.Mention(t, run("restore", "all.foothold"), "Restored")
}
