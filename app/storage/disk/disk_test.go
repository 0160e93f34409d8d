package disk

import (
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

func contentsOf(dir string) (all string) {
	for _, entry := range must.Get(os.ReadDir(dir)) {
		all += string(must.Get(os.ReadFile(filepath.Join(dir, entry.Name()))))
	}
	return all
}

func TestADraftWithANameStaysEmptyUntilTheWorkIsDone(t *testing.T) {
	dir := t.TempDir()
	d := must.Get(namedDraft(dir))
	defer d.discard()
	must.Do(Spool(d.File, func(w io.Writer) error {
		must.Get(io.WriteString(w, "Wilhelmina"))
		if entries := must.Get(os.ReadDir(dir)); len(entries) == 1 { // Windows lists the spool, and deletes it on a kill
			want.Equal(t, "what a kill would leave", contentsOf(dir), "")
		}
		return nil
	}))
	want.Equal(t, "afterwards", contentsOf(dir), "Wilhelmina")
}

func TestTheNextSaveClearsAwayAnOldDraft(t *testing.T) {
	dir, yesterday := t.TempDir(), time.Now().AddDate(0, 0, -1)
	for name, written := range map[string]time.Time{draftPrefix + "old": yesterday, draftPrefix + "busy": time.Now(), "mine": yesterday} {
		must.Do(os.WriteFile(filepath.Join(dir, name), []byte(name+" "), 0o600))
		must.Do(os.Chtimes(filepath.Join(dir, name), written, written))
	}
	must.Do(Replace(filepath.Join(dir, "new"), func(*os.File) error { return nil }))
	want.Equal(t, "left", contentsOf(dir), draftPrefix+"busy mine ")
}
