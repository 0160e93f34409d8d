package names_test

import (
	"testing"

	"foothold/engine/base/names"
	"foothold/engine/base/test/want"
)

func TestNoFolderIsNamedAfterAWindowsDevice(t *testing.T) {
	for slug, folder := range map[string]string{"con": "con-1", "NUL": "NUL-1", "com3": "com3-1", "com": "com", "con-sin": "con-sin"} {
		want.Equal(t, slug, names.Folder(slug), folder)
	}
}
