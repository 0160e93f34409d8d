package main

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|ofl)\b|[-_]licen[cs]es?$`)
	noticeName  = regexp.MustCompile(`(?i)^(notice|patents|credits)\b`)
	sourceName  = regexp.MustCompile(`\.(go|[cm]?[jt]s|json|map|svg|svelte)$`) // such as license.go, or an icon
)

// A component is someone's work that the binary holds.
type component struct {
	root    string
	folders map[string]bool // those of its folders that are used, and all above them up to root
}

// components are known by the names that head their notices.
type components map[string]component

// use notes that the binary holds something from folder, which is root or under it.
func (all components) use(name, root, folder string) {
	if _, known := all[name]; !known {
		all[name] = component{root, map[string]bool{root: true}}
	}
	for ; len(folder) > len(root); folder = filepath.Dir(folder) {
		all[name].folders[folder] = true
	}
}

// notices fails if any component has no licence, and names them all.
func (all components) notices() ([]byte, error) {
	var text bytes.Buffer
	text.WriteString("Foothold includes the work below, under the terms that follow each name.\n")
	var failures []error
	for _, name := range slices.Sorted(maps.Keys(all)) {
		rule := strings.Repeat("=", 78)
		fmt.Fprintf(&text, "\n%s\n%s\n%s\n", rule, name, rule)
		if err := all[name].writeTerms(&text); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", name, err))
		}
	}
	return text.Bytes(), errors.Join(failures...)
}

func (c component) writeTerms(text *bytes.Buffer) error {
	licensed := false
	for _, folder := range slices.Sorted(maps.Keys(c.folders)) {
		paths, err := termsIn(folder)
		if err != nil {
			return err
		}
		for _, path := range paths {
			terms, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			terms = bytes.TrimSpace(terms)
			licensed = licensed || len(terms) > 0 && !noticeName.MatchString(filepath.Base(path))
			fmt.Fprintf(text, "\n--- %s\n\n%s\n", filepath.ToSlash(path[len(c.root)+1:]), terms)
		}
	}
	if !licensed {
		return fmt.Errorf("there is no licence in %s", c.root)
	}
	return nil
}

// termsIn lists a folder's licences and notices, with those in a folder such as THIRD_PARTY_LICENSES.
func termsIn(folder string) (paths []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(folder, entry.Name())
		switch {
		case sourceName.MatchString(name) || !licenceName.MatchString(name) && !noticeName.MatchString(name):
		case entry.IsDir():
			inside, err := termsIn(path)
			if err != nil {
				return nil, err
			}
			paths = append(paths, inside...)
		default:
			paths = append(paths, path)
		}
	}
	return paths, err
}
