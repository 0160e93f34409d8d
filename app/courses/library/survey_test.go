package library

import (
	"os"
	"path/filepath"
	"testing"

	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
)

func TestNoFolderAroundACourseIsWatched(t *testing.T) {
	home := realPath(t.TempDir())
	in := func(name string) string { return filepath.Join(home, name) }
	for _, name := range []string{"maths/broken.yaml", "Downloads/one.yaml"} {
		must.Do(os.MkdirAll(filepath.Dir(in(name)), 0o700))
		must.Do(os.WriteFile(in(name), []byte("course:\n"), 0o600))
	}
	found := takeSurvey([]string{in("maths"), in("Downloads/one.yaml"), in("gone/for/now")}, &survey{}, nil, newLastGood(""))
	want.Equal(t, "watched", found.watchable(), map[string]bool{in("maths"): true, in("Downloads/one.yaml"): true})
	want.Equal(t, "outdated at once", found.outdated(), false)
	must.Do(os.MkdirAll(in("gone/for/now"), 0o700))
	want.Equal(t, "outdated by a folder that is back", found.outdated(), true)
}
