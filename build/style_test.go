package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestDenseLinesAreFound(t *testing.T) {
	for statement, isDense := range map[string]bool{
		"if a = f(); b {}":           true,
		"if a++; a > 3 {}":           true,
		"switch a = f(); {}":         true,
		"if a {} else if f(); b {}":  true,
		"a, b, c = 1, 2, 3":          true,
		"if a, b, c := 1, 2, 3; a{}": true,
		"if a := f(); a {}":          false,
		"a, b = b, a":                false,
		"a, b, err := f()":           false,
		"for i = 0; i < 3; i++ {}":   false,
	} {
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, "a.go"), []byte("package a\nfunc _() {\n"+statement+"\n}"), 0o600); err != nil {
			t.Fatal(err)
		}
		if found := denseLinesIn(folder); (len(found) > 0) != isDense {
			t.Errorf("%s: found %v", statement, found)
		}
	}
}
